"""The one door through which files come in and go out."""

import codecs
import os
import secrets
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path

from zmdsl.diagnostics import Code, Edit, Span

MAX_BYTES = 1_000_000

UNREADABLE = Code(
    "unreadable-file",
    "error",
    "A mission is a plain text file of at most 1 MB. Save it from Notepad or any text editor, "
    "as UTF-8 if it asks. A word processor's own format is not plain text.",
)

_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NOT_TEXT = (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")


class Sources:
    """The text of every file read so far, by name, kept so that messages can quote it."""

    def __init__(self, texts: Mapping[str, str] | None = None) -> None:
        self.texts = {file: _tidy(text) for file, text in (texts or {}).items()}

    def read(self, file: str) -> str:
        if file not in self.texts:
            self.texts[file] = _tidy(_decode(_read_bytes(file), file))
        return self.texts[file]

    def line(self, file: str, number: int) -> str:
        lines = self.texts.get(file, "").split("\n")
        return lines[number - 1] if number <= len(lines) else ""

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
        return Sources(texts)

    def _offsets(self, span: Span) -> tuple[int, int]:
        lines = self.texts[span.file].split("\n")

        def offset(line: int, column: int) -> int:
            return sum(len(text) + 1 for text in lines[: line - 1]) + column - 1

        return offset(span.line, span.column), offset(span.end_line, span.end_column)

    def beside(self, file: str, name: str) -> str:
        """The file that `file` means by `name`. Either slash parts folders, on any system."""
        return str(Path(file).parent / name.replace("\\", "/"))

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


def _decode(data: bytes, file: str) -> str:
    marked = [encoding for mark, encoding in _MARKED_ENCODINGS if data.startswith(mark)]
    for encoding in () if data.startswith(_NOT_TEXT) else marked[:1] or _guesses(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    help = "Open it in your editor and save it as plain text, in UTF-8."
    raise UNREADABLE.problem(Span.top_of(file), f'"{Path(file).name}" is not plain text.', help)


def _guesses(data: bytes) -> list[str]:
    if b"\0" not in data:
        return ["utf-8", "cp1252"]
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) < len(data) / 4:
        return []
    return ["utf-16-be" if even > odd else "utf-16-le"]


def _tidy(text: str) -> str:
    # Composed accents, so that a name typed on a Mac matches the same name typed elsewhere.
    text = unicodedata.normalize("NFC", text.lstrip("\ufeff").rstrip("\x1a"))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_all(contents: Mapping[Path, bytes]) -> None:
    """Writes each file whole or not at all, and replaces none until all are ready."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.with_name(f".zmdsl-{secrets.token_hex(6)}.tmp")
            drafts[path].write_bytes(data)
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
