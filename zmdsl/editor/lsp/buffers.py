"""The texts that the editor has open, and the way from a file's name back to the editor's terms."""

import os
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from lsprotocol import types
from pygls.uris import to_fs_path

from zmdsl.diagnostics import Edit, Problem, Span
from zmdsl.editor.lsp.sources import Snapshot, identity
from zmdsl.editor.lsp.text import Text
from zmdsl.files import read_exactly


@dataclass(frozen=True, eq=False)
class Buffer:
    uri: str
    """As the editor spelt it, which is the only spelling that it is sure to know again."""
    text: Text
    version: int | None
    """None for a file that is not open."""

    @cached_property
    def path(self) -> str | None:
        return path_of(self.uri)

    @property
    def file(self) -> str:
        return self.path or self.uri

    @cached_property
    def identity(self) -> str:
        return identity(self.file)

    def cursor(self, position: types.Position) -> Span:
        return self.text.cursor(self.file, position)


def path_of(uri: str) -> str | None:
    """None for an untitled text, and for anything else that is not on a disk."""
    try:
        path = to_fs_path(uri)
        return path if path and b"\0" not in os.fsencode(path) else None
    except ValueError:
        return None


class Buffers:
    def __init__(self) -> None:
        self.open: dict[str, Buffer] = {}
        """By URI. The last one is the last that was opened or edited."""
        self.encoding = "utf-16"
        self.checks_versions = False
        """Whether the editor can refuse an edit that was meant for an older text."""

    def put(self, uri: str, typed: str, version: int) -> Buffer:
        self.open.pop(uri, None)
        self.open[uri] = Buffer(uri, Text(typed, self.encoding), version)
        return self.open[uri]

    def snapshot(self, buffer: Buffer) -> Snapshot:
        others = {other.identity: other.text.typed for other in self.open.values() if other.path}
        return Snapshot(buffer.file, buffer.path is not None, buffer.text.typed, others)

    def of_file(self, file: str) -> Buffer | None:
        """Open or not. None if it cannot be read."""
        wanted = identity(file)
        same = [buffer for buffer in self.open.values() if buffer.identity == wanted]
        if same:
            return next((buffer for buffer in same if buffer.file == file), same[0])
        try:
            # An editor takes the byte order mark off a file as it opens it.
            typed = read_exactly(file)[0].removeprefix("\ufeff")
        except Problem:
            return None
        uri = Path(os.path.normpath(Path(file).absolute())).as_uri()
        return Buffer(uri, Text(typed, self.encoding), None)

    def locations(self, spans: Iterable[Span]) -> list[types.Location]:
        by_file: dict[str, list[Span]] = defaultdict(list)
        for span in spans:
            by_file[span.file].append(span)
        return [
            types.Location(buffer.uri, buffer.text.range(span))
            for file, own in by_file.items()
            if (buffer := self.of_file(file))
            for span in own
        ]

    def workspace_edit(self, edits: Iterable[Edit]) -> types.WorkspaceEdit:
        by_file: dict[str, list[Edit]] = defaultdict(list)
        for edit in edits:
            by_file[edit.span.file].append(edit)
        changes = {
            buffer: [buffer.text.edit(edit.span, edit.text) for edit in own]
            for file, own in by_file.items()
            if (buffer := self.of_file(file))
        }
        if not self.checks_versions:
            return types.WorkspaceEdit(changes={b.uri: own for b, own in changes.items()})
        versioned = types.OptionalVersionedTextDocumentIdentifier
        return types.WorkspaceEdit(
            document_changes=[
                types.TextDocumentEdit(versioned(uri=buffer.uri, version=buffer.version), own)
                for buffer, own in changes.items()
            ]
        )
