"""The one door through which files come in and go out."""

import os
import re
import secrets
import shutil
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from zmdsl.diagnostics import Code, Edit, Span
from zmdsl.project import OUTSIDE_PROJECT, SETTINGS_FILE, Project, project_root, read_settings

MAX_BYTES = 1_000_000

UNREADABLE = Code(
    "unreadable-file",
    "error",
    "A mission is a plain text file of at most 1 MB. Save it from Notepad or any text editor, "
    "as UTF-8 if it asks. A word processor's own format is not plain text.",
)

_MARKED_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")
_NOT_TEXT = (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")


class Sources:
    """The text of every file read so far, by name, kept so that messages can quote it."""

    def __init__(
        self, texts: Mapping[str, str] | None = None, project: Project | None = None
    ) -> None:
        self.project = project
        self.texts = {file: tidy(text) for file, text in (texts or {}).items()}

    def read(self, file: str) -> str:
        if file not in self.texts:
            self.require_inside(file, Span.top_of(file))
            self.texts[file] = tidy(read_exactly(file)[0])
        return self.texts[file]

    def excerpt(self, span: Span) -> str:
        """The text of a span, on one line."""
        start, end = self._offsets(span)
        return " ".join(self.texts[span.file][start:end].split())

    def edited(self, edits: Iterable[Edit]) -> "Sources":
        """A copy in memory. No file is touched."""
        texts = dict(self.texts)
        for edit in sorted(edits, key=lambda edit: edit.span, reverse=True):
            start, end = self._offsets(edit.span)
            text = texts[edit.span.file]
            texts[edit.span.file] = text[:start] + edit.text + text[end:]
        return Sources(texts, self.project)

    def _offsets(self, span: Span) -> tuple[int, int]:
        lines = self.texts[span.file].split("\n")

        def offset(line: int, column: int) -> int:
            return sum(len(text) + 1 for text in lines[: line - 1]) + column - 1

        return offset(span.line, span.column), offset(span.end_line, span.end_column)

    def beside(self, file: str, name: str) -> str:
        """The file that `file` means by `name`. Either slash parts folders, on any system."""
        return str(Path(file).parent / name.replace("\\", "/").replace("\0", "?"))

    def require_inside(self, file: str, span: Span) -> None:
        if self.project and not self.project.holds(Path(file)):
            help = f"Move it into the project, or put a {SETTINGS_FILE} in a folder above both."
            raise OUTSIDE_PROJECT.problem(span, f'"{file}" is outside the project.', help)

    def join_project(self, file: str) -> Project:
        """Finds the project of a mission, and from then on reads nothing outside it."""
        self.project = Project(project_root(file))
        settings = str(self.project.root / SETTINGS_FILE)
        if os.path.lexists(settings):
            self.project = read_settings(self.project.root, self.read(settings))
        return self.project

    def identity(self, file: str) -> object:
        """The same for two names of one file."""
        return os.path.realpath(file)


def _read_bytes(file: str) -> bytes:
    top, name = Span.top_of(file), Path(file).name
    try:
        if not Path(file).is_file():
            help = "Check its name and its folder. Windows may hide an ending such as `.txt`."
            raise UNREADABLE.problem(top, f'There is no file "{name}".', help)
        with Path(file).open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        message = f'"{name}" cannot be read: {error.strerror}.'
        raise UNREADABLE.problem(top, message, "Check that you may open it.") from None
    if len(data) > MAX_BYTES:
        message = f'"{name}" is larger than 1 MB, the limit for a mission.'
        raise UNREADABLE.problem(top, message, "Check that this is the right file.")
    return data


def read_exactly(file: str) -> tuple[str, str]:
    """A file's text, with its byte order mark and its line ends, and its encoding."""
    data = _read_bytes(file)
    marked = [name for name in _MARKED_ENCODINGS if data.startswith("\ufeff".encode(name))]
    _refuse_mixed_encodings(data, file)
    for encoding in () if data.startswith(_NOT_TEXT) else marked[:1] or _guesses(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text, encoding
    help = "Open it in your editor and save it as plain text, in UTF-8."
    why = ": it holds NUL bytes" * (b"\0" in data and not data.startswith(_NOT_TEXT))
    message = f'"{Path(file).name}" is not plain text{why}.'
    raise UNREADABLE.problem(Span.top_of(file), message, help)


def _refuse_mixed_encodings(data: bytes, file: str) -> None:
    """To read such a file as Windows-1252 would garble all its other accents, in silence."""
    if b"\0" in data or data.startswith(_NOT_TEXT):
        return
    text = data.decode("utf-8", "surrogateescape")
    stray = list(re.finditer("[\udc80-\udcff]", text))
    sound = re.findall("[^\0-\x7f\udc80-\udcff]", text) if stray else []
    # `É”` in Windows-1252 is sound UTF-8 by chance, but of a rare letter, and seldom often.
    if "".join(sound).encode("cp1252", "ignore") or len(sound) > 2 * len(stray) > 0:
        before = text[: stray[0].start()]
        line, column = before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1
        message = "The file is in UTF-8, but the character here is in another encoding."
        help = "It was most likely pasted in. Type it again, and save the file as UTF-8."
        raise UNREADABLE.problem(Span(file, line, column, line, column + 1), message, help)


def _guesses(data: bytes) -> list[str]:
    if b"\0" not in data:
        return ["utf-8", "cp1252"]
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) < len(data) / 4:
        return []
    return ["utf-16-be" if even > odd else "utf-16-le"]


def tidy(text: str) -> str:
    # Composed accents, so that a name typed on a Mac matches the same name typed elsewhere.
    text = unicodedata.normalize("NFC", text.lstrip("\ufeff").rstrip("\x1a"))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_all(contents: Mapping[Path, bytes], last_look: Callable[[], None] | None = None) -> None:
    """Writes each file whole or not at all, and replaces none until all are ready.

    `last_look` is called at that moment, and may raise to leave all files as they are.
    """
    drafts: dict[Path, Path] = {}
    try:
        for path, data in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.with_name(f".zmdsl-{secrets.token_hex(6)}.tmp")
            drafts[path].write_bytes(data)
            if path.is_file():
                shutil.copymode(path, drafts[path])
        if last_look:
            last_look()
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
