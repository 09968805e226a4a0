"""Converts between an editor's positions and the reader's spans.

The reader counts characters from 1, in a text with composed accents and no byte order mark. An
editor counts code units from 0, in the text as it was typed.
"""

import re
import unicodedata
from bisect import bisect_right

from lsprotocol import types

from zmdsl.diagnostics import Span

_LINE_END = re.compile(r"\r\n|\r|\n")  # Not `splitlines`, which knows more than editors do.
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Text:
    def __init__(self, typed: str, encoding: str) -> None:
        self.typed = typed
        self._lines = _LINE_END.split(typed)
        self._codec, self._unit = _CODECS[encoding]

    @property
    def line_end(self) -> str:
        first = _LINE_END.search(self.typed)
        return first[0] if first else "\n"

    def range(self, span: Span) -> types.Range:
        start = self._position(span.line, span.column)
        return types.Range(start, self._position(span.end_line, span.end_column))

    def cursor(self, file: str, position: types.Position) -> Span:
        """An empty span. A position past the end of its line means that end."""
        row = min(position.line, len(self._lines) - 1)
        line = self._lines[row]
        ends = range(len(line) + 1)
        index = bisect_right(ends, position.character, key=lambda end: self._units(line[:end])) - 1
        column = _read_length(line[:index], row) + 1
        return Span(file, row + 1, column, row + 1, column)

    def edit(self, span: Span, text: str) -> types.TextEdit:
        return types.TextEdit(self.range(span), text.replace("\n", self.line_end))

    def edits_to(self, other: str) -> list[types.TextEdit]:
        """For a text with the same line breaks. An edit a line leaves the cursor where it is."""
        pairs = enumerate(zip(self._lines, _LINE_END.split(other), strict=True))
        return [types.TextEdit(self.whole_line(n), new) for n, (old, new) in pairs if old != new]

    def whole_line(self, row: int) -> types.Range:
        end = types.Position(row, self._units(self._lines[row]))
        return types.Range(types.Position(row, 0), end)

    def _position(self, line_number: int, column: int) -> types.Position:
        row = line_number - 1
        if row >= len(self._lines):
            return self.whole_line(len(self._lines) - 1).end
        line = self._lines[row]
        index = column - 1
        if line.startswith("\ufeff") or not unicodedata.is_normalized("NFC", line):
            # The last index that fits, so that an accent stays with its letter.
            ends = range(len(line) + 1)
            index = bisect_right(ends, index, key=lambda end: _read_length(line[:end], row)) - 1
        return types.Position(row, self._units(line[:index]))

    def _units(self, text: str) -> int:
        return len(text.encode(self._codec, "surrogatepass")) // self._unit


def _read_length(start_of_line: str, row: int) -> int:
    kept = start_of_line.lstrip("\ufeff") if row == 0 else start_of_line
    return len(unicodedata.normalize("NFC", kept))
