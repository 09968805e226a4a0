"""The HTTP server, which only this computer can reach."""

import json
import os
import secrets
import socketserver
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import parse_qsl

from zmdsl.editor.background import Failure
from zmdsl.editor.preview import Json, Refusal, answers, guards
from zmdsl.editor.preview.answers import Answer, refused
from zmdsl.editor.preview.orders import BadRequest
from zmdsl.editor.preview.session import Session

_MAX_BODY_BYTES = 16_000
_POLL_SECONDS = 0.1


# Not `HTTPServer`, which looks its own name up on the network as it starts.
class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # On Windows this would let two programs share a port, so a busy one would go unnoticed.
    allow_reuse_address = os.name != "nt"
    session: Session

    def __init__(self, port: int) -> None:
        """Port 0 is any free one. Raises `OSError` if the port cannot be had."""
        super().__init__(("127.0.0.1", port), _Handler)
        self.port = self.server_address[1]
        self.token = secrets.token_urlsafe(18)

    @property
    def address(self) -> str:
        """A browser never sends what follows the `#`, and no answer of ours holds the token."""
        return f"http://127.0.0.1:{self.port}/#{self.token}"

    def serve(self, session: Session) -> None:
        self.session = session
        self.serve_forever(_POLL_SECONDS)

    def handle_error(self, request: object, client_address: object) -> None:
        error = sys.exception()
        if error and not isinstance(error, OSError):  # Which only means that a tab was closed.
            self.session.log(Failure.of(error))


class _Handler(BaseHTTPRequestHandler):
    server: Server
    server_version, sys_version = "zmdsl", ""
    timeout = 30
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        answer = self._guarded(path, dict(parse_qsl(query)))
        self.send_response(answer.status)
        sizes = {"Content-Type": answer.type, "Content-Length": str(len(answer.body))}
        for name, value in (sizes | guards.safety_headers(path)).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(answer.body)

    do_POST = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is the author's, and not a log of requests."""

    def _guarded(self, path: str, query: dict[str, str]) -> Answer:
        server = self.server
        # Read first: to close on a body that is unread makes Windows drop our answer.
        body = self._body()
        if why := guards.objection(self.command, path, self.headers, server.port, server.token):
            return refused(why, HTTPStatus.FORBIDDEN)
        try:
            if self.command == "GET":
                return answers.get(server.session, path, query)
            return answers.post(server.session, path, _order(body))
        except BadRequest as refusal:
            return refused(str(refusal), HTTPStatus.BAD_REQUEST)
        except Refusal as refusal:
            return refused(str(refusal), HTTPStatus.CONFLICT)
        except Exception as error:
            failure = Failure.of(error)
            server.session.log(failure)
            message = f"A fault in zmdsl stopped this: {failure.reason}"
            return refused(message, HTTPStatus.INTERNAL_SERVER_ERROR)

    def _body(self) -> bytes:
        try:
            length = int(self.headers.get("Content-Length", "0"))
        except ValueError:
            return b""
        return self.rfile.read(length) if 0 < length <= _MAX_BODY_BYTES else b""


def _order(body: bytes) -> Json:
    try:
        order = json.loads(body)
    except (ValueError, RecursionError):
        order = None
    if not isinstance(order, dict):
        raise BadRequest("The request is not a short JSON object. Reload the page.")
    return order
