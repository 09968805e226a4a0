"""Starts the language server, and ends it.

This folder has no `__init__.py`, so that `codes.py` passes it over as it imports every module in
search of diagnostics. pygls takes longer to import than a mission takes to prove.
"""

import logging

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from zmdsl.editor.background import Background
from zmdsl.editor.lsp import notifications, requests
from zmdsl.editor.lsp.state import Server
from zmdsl.editor.worker import private_streams


def serve(seconds: float) -> int:
    """Answers an editor until it leaves. The result is the exit status."""
    streams = private_streams()
    _log_only_faults()
    with Background() as background:
        server = Server(background, seconds)
        notifications.register(server)
        requests.register(server)
        server.start_io(*streams)
    return 0 if server.was_shut_down else 1


def _log_only_faults() -> None:
    """Editors show standard error to their users. A refused rename is an answer, and no fault."""

    def is_fault(record: logging.LogRecord) -> bool:
        error = record.exc_info and record.exc_info[1]
        return not (
            isinstance(error, JsonRpcException) and error.code == types.LSPErrorCodes.RequestFailed
        )

    handler = logging.StreamHandler()
    handler.addFilter(is_fault)
    logging.basicConfig(level=logging.ERROR, handlers=[handler], format="zmdsl: %(message)s")
