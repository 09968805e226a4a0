"""Errors as data: where, why and what to do. Every phase reports in this one shape."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True, order=True)
class Span:
    """A run of source text. Lines and columns start at 1; the end column is past the text."""

    file: str
    line: int
    column: int
    end_line: int
    end_column: int

    @classmethod
    def top_of(cls, file: str) -> "Span":
        return cls(file, 1, 1, 1, 1)

    def to(self, last: "Span") -> "Span":
        return Span(self.file, self.line, self.column, last.end_line, last.end_column)

    def holds(self, other: "Span") -> bool:
        start, end = (self.line, self.column), (self.end_line, self.end_column)
        return self.file == other.file and start <= (other.line, other.column) <= end


@dataclass(frozen=True)
class Label:
    """Another place in the source that has a part in a diagnostic."""

    span: Span
    text: str


@dataclass(frozen=True)
class Edit:
    """Puts `text` in the place of a span."""

    span: Span
    text: str


@dataclass(frozen=True)
class Diagnostic:
    code: str
    severity: Severity
    span: Span
    message: str
    help: str
    related: tuple[Label, ...] = ()
    fix: tuple[Edit, ...] = ()
    """The change that `help` describes, where it has been proved to make the mission winnable."""


@dataclass(frozen=True)
class Code:
    """One kind of diagnostic, with the page that `zmdsl explain` prints for it.

    `bad` and `good` are fragments of a mission. The tests complete them and hold that the
    first raises this code and the second does not.
    """

    name: str
    severity: Severity
    explanation: str
    bad: str = ""
    good: str = ""

    def at(self, span: Span, message: str, help: str, *related: Label) -> Diagnostic:
        return Diagnostic(self.name, self.severity, span, message, help, related)

    def problem(self, span: Span, message: str, help: str, *related: Label) -> "Problem":
        return Problem(self.at(span, message, help, *related))


class Problem(Exception):
    """Abandons one statement. With no diagnostic, its cause has been reported already."""

    def __init__(self, diagnostic: Diagnostic | None = None) -> None:
        super().__init__(diagnostic.message if diagnostic else "")
        self.diagnostic = diagnostic


def closest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that `word` is most likely a slip for."""
    by_fold = {choice.casefold(): choice for choice in choices}
    word = word.casefold()
    swapped = [fold for fold in by_fold if len(word) > 2 and sorted(fold) == sorted(word)]
    matches = swapped or get_close_matches(word, sorted(by_fold), n=1, cutoff=cutoff)
    return by_fold[matches[0]] if matches else None


def did_you_mean(word: str, choices: Iterable[str], otherwise: str, quote: str = "`") -> str:
    match = closest(word, choices)
    return f"Did you mean {quote}{match}{quote}?" if match else otherwise
