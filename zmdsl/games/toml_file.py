"""Reads a TOML file that was typed by hand, and says where in it each fault is."""

import re
import tomllib
from collections import Counter, deque
from collections.abc import Iterable
from typing import Any

from zmdsl.diagnostics import Code, Diagnostic, Span
from zmdsl.games.toml_rules import Fault, Keys

_TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|"(?:\\.|[^"\\])*"'''
    r"""|'''.*?'{3,5}|'[^']*'|#[^\n]*|[][{}=,.\n]|[^][{}=,.\s#"']+""",
    re.DOTALL,
)
_HOW_TO_WRITE = (
    'Write `name = value`, once for each name. Text goes in straight quotes: "like this", and so '
    "does a name with a space in it."
)


def parsed(text: str, file: str, code: Code) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        why, _, place = str(error).partition(" (at ")
        lines = text.rstrip().split("\n")
        at = re.match(r"line (\d+), column (\d+)", place)
        line, column = map(int, at.groups()) if at and int(at[1]) <= len(lines) else (len(lines), 1)
        span = Span(file, line, column, line, max(len(lines[line - 1]) + 1, column))
        message = f"This line cannot be read: {why[:1].lower()}{why[1:80]}."
        raise code.problem(span, message, _HOW_TO_WRITE) from None


def located(faults: Iterable[Fault], text: str, file: str, code: Code) -> list[Diagnostic]:
    """`text` is sound TOML. A fault in a key that it lacks is put at the nearest that it has."""
    faults = list(faults)
    places = _Places(text).found if faults else {}

    def span(keys: Keys) -> Span:
        keys = tuple(key.casefold() for key in keys)
        known = (places[keys[:n]] for n in range(len(keys), 0, -1) if keys[:n] in places)
        start, end = next(known, (0, len(text.partition("\n")[0])))
        line, column = text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start)
        return Span(file, line, column, line, column + end - start)

    return [code.at(span(keys), message, help) for keys, message, help in faults]


class _Places:
    """Where each key is, since the TOML reader does not say. A list's keys are 0, 1 and so on."""

    def __init__(self, text: str) -> None:
        self.found: dict[Keys, tuple[int, int]] = {}
        self._tokens = deque(t for t in _TOKEN.finditer(f"{text}\n") if t[0][0] != "#")
        self._entries: Counter[Keys] = Counter()
        table: Keys = ()
        while self._tokens:
            if self._skip("["):
                table = self._heading()
            elif not self._skip("\n", "]"):
                self._value(self._key(table))

    def _skip(self, *marks: str) -> bool:
        return self._tokens[0][0] in marks and bool(self._tokens.popleft())

    def _heading(self) -> Keys:
        is_entry, place = self._skip("["), self._tokens[0].span()
        keys = self._key(())
        return self._entry(keys, place) if is_entry else keys

    def _entry(self, keys: Keys, place: tuple[int, int]) -> Keys:
        entry = (*keys, str(self._entries[keys]))
        self._entries[keys] += 1
        self.found[entry] = place
        return entry

    def _key(self, keys: Keys) -> Keys:
        while not self._skip("=", "]"):
            if (token := self._tokens.popleft())[0] != ".":
                keys = (*keys, token[0].strip("\"'").casefold())
                self.found.setdefault(keys, token.span())
        return keys

    def _value(self, keys: Keys) -> None:
        if self._skip("{"):
            while not self._skip("}"):
                if not self._skip(",", "\n"):
                    self._value(self._key(keys))
        elif self._skip("["):
            while not self._skip("]"):
                if not self._skip(",", "\n"):
                    start = self._tokens[0].start()
                    self._value(self._entry(keys, (start, start + 1)))
        else:
            while self._tokens[0][0] not in (",", "]", "}", "\n"):
                self._tokens.popleft()
