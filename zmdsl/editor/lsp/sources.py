"""Files as the editor has them, saved or not. The worker imports this, so it has no pygls."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from zmdsl.diagnostics import Span
from zmdsl.files import MAX_BYTES, UNREADABLE, Sources
from zmdsl.project import OUTSIDE_PROJECT, Project

# An editor can hold half of an emoji, and no file or file name can. It saves U+FFFD instead.
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


def identity(file: str) -> str:
    """The same for two names of one file, such as `c:` and `C:` on Windows."""
    try:
        return os.path.normcase(os.path.realpath(file))
    except (OSError, ValueError):
        return file


@dataclass(frozen=True)
class Snapshot:
    """One open file, and the texts of all that are open, at one moment."""

    file: str
    has_folder: bool
    text: str
    others: Mapping[str, str]
    """By identity."""


class EditorSources(Sources):
    def __init__(self, snapshot: Snapshot) -> None:
        # With a project in hand, an untitled text never looks for one around the server.
        super().__init__(project=None if snapshot.has_folder else Project(Path()))
        self.asked_for: set[str] = set()
        """The identity of each file that was wanted, whether or not it exists."""
        self._snapshot = snapshot

    def read(self, file: str) -> str:
        self.asked_for.add(identity(file))
        if file not in self.texts and (typed := self._typed(file)) is not None:
            typed = _HALF_CHARACTER.sub("\ufffd", typed)
            if len(typed.encode()) > MAX_BYTES:
                message = "The text is larger than 1 MB, the limit for a mission."
                help = "Check that this is the right file."
                raise UNREADABLE.problem(Span.top_of(file), message, help)
            self.texts |= Sources({file: typed}).texts
        return super().read(file)

    def require_inside(self, file: str, span: Span) -> None:
        if not self._snapshot.has_folder:
            message = "This text is in no folder yet, so no file lies beside it."
            raise OUTSIDE_PROJECT.problem(span, message, "Save it next to the files that it names.")
        super().require_inside(file, span)

    def _typed(self, file: str) -> str | None:
        if file == self._snapshot.file:
            return self._snapshot.text
        self.require_inside(file, Span.top_of(file))
        return self._snapshot.others.get(identity(file))
