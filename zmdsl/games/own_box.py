"""Reads an author's own box. Its `game.toml` is typed by hand, so every value is checked."""

import re
import tomllib
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from zmdsl.diagnostics import Code, Diagnostic, Problem, Span
from zmdsl.files import Sources
from zmdsl.games import BOX_FILE, Game, game_from
from zmdsl.games.box_format import Fault, faults

BAD_BOX = Code(
    "bad-box",
    "error",
    "A box of your own is a folder with a `game.toml`, which gives its title, era, contents, "
    "enemies and words, and with the plans of its tiles in `tiles/`. Something in it cannot be "
    "understood. docs/boxes.md has one to copy.",
)


def has_box(folder: str, sources: Sources) -> bool:
    file = str(Path(folder) / BOX_FILE)
    try:
        return file in sources.texts or Path(file).is_file()
    except OSError:  # A name that is too long, say.
        return False


def tile_files(folder: str) -> list[str]:
    return [str(file) for file in sorted(Path(folder).glob("tiles/*.zm"))]


def read_box(folder: str, sources: Sources, diagnostics: list[Diagnostic]) -> Game:
    file = str(Path(folder) / BOX_FILE)
    text = sources.read(file)
    data = _parsed(text, file)
    if found := list(_located(faults(data), text, file)):
        diagnostics += found
        raise Problem
    return game_from(data, Path(folder).resolve())


def _parsed(text: str, file: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        why, _, place = str(error).partition(" (at ")
        lines = text.rstrip().split("\n")
        at = re.match(r"line (\d+)", place)
        number = min(int(at[1]), len(lines)) if at else len(lines)
        help = 'Write `name = value`, once for each name. Text goes in straight quotes: "My Box".'
        message = f"This line cannot be read: {why[:1].lower()}{why[1:80]}."
        raise BAD_BOX.problem(_line_span(file, lines, number), message, help) from None


def _located(found: Iterator[Fault], text: str, file: str) -> Iterator[Diagnostic]:
    lines = text.split("\n")
    for keys, message, help in found:
        yield BAD_BOX.at(_line_span(file, lines, _line_of(keys, lines)), message, help)


def _line_of(keys: Collection[str], lines: list[str]) -> int:
    """The TOML reader keeps no places, so each key is sought from the line of the one before."""
    at = 0
    for key in keys:
        pattern = re.compile(rf"""^[^#]*(?<![\w-]){re.escape(key)}["']?\s*[=\].]""")
        at = next((n for n in range(at, len(lines)) if pattern.match(lines[n])), at)
    return at + 1


def _line_span(file: str, lines: list[str], number: int) -> Span:
    return Span(file, number, 1, number, len(lines[number - 1]) + 1)
