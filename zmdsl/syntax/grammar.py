"""Loads the Lark grammar, through a cache that only this user can write to."""

import re
from dataclasses import dataclass
from functools import cache
from hashlib import sha256

from lark import Lark
from platformdirs import user_cache_path

from zmdsl.resources import GRAMMAR

END = "_END"
_WORD_CLASSES = ("TILE_ZONE", "TILE_ID", "NUMBER", "SQUARE", "LETTER")


@dataclass(frozen=True)
class Grammar:
    lark: Lark
    terminals: dict[str, str]
    """Each keyword or mark, to the name of its terminal."""
    spellings: dict[str, str]
    """The reverse."""
    word_classes: re.Pattern[str]
    """Sorts a word that is no keyword: the group that matches names its terminal."""


@cache
def grammar() -> Grammar:
    text = GRAMMAR.read_text(encoding="utf-8")
    lark = Lark(text, parser="lalr", lexer="basic", keep_all_tokens=True, cache=_cache_file(text))
    patterns = {terminal.name: terminal.pattern for terminal in lark.terminals}
    terminals = {found.value: name for name, found in patterns.items() if found.type == "str"}
    classes = "|".join(f"(?P<{name}>{patterns[name].value})" for name in _WORD_CLASSES)
    spellings = {name: spelling for spelling, name in terminals.items()}
    return Grammar(lark, terminals, spellings, re.compile(classes))


def _cache_file(text: str) -> str | bool:
    # Lark's own default unpickles a file with a guessable name from the shared temp folder.
    try:
        folder = user_cache_path("zmdsl", appauthor=False)
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except (OSError, RuntimeError):
        return False
    return str(folder / f"grammar-{sha256(text.encode()).hexdigest()[:16]}.pickle")
