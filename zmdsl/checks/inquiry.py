"""Questions to the proof about one deal that cannot be won."""

from collections.abc import Iterable

from zmdsl.checks.case import Case
from zmdsl.checks.naming import dealt_colour
from zmdsl.diagnostics import Span
from zmdsl.logic import formula as f
from zmdsl.logic import states as v
from zmdsl.logic.formula import TRUE, Formula
from zmdsl.logic.referee import Line
from zmdsl.mission.pieces import Piece
from zmdsl.mission.rules import Selector
from zmdsl.prover.atlas import Atlas, Deals


class Inquiry:
    def __init__(self, case: Case, atlas: Atlas, failing: Deals) -> None:
        self.case = case
        self.mission = case.mission
        self.words = case.words
        self.deal = atlas.pick(failing)
        self.scope = failing
        """The deals that share every fact relied on so far, so the explanation fits them all."""
        self._atlas = atlas
        self._deal = atlas.dealt(self.deal)
        self._alive = f.negate(case.system.lost)

    def can(self, formula: Formula, at: Iterable[str] | None = None) -> bool:
        """Whether play can make it hold. Where the proof cannot say, it is taken that it can."""
        deals = self._atlas.allowing(f.every(formula, self._alive), at)
        return deals is None or bool(deals & self._deal)

    def only_by_losing(self, formula: Formula, at: Iterable[str] | None = None) -> bool:
        """For what is `never` so in a game that goes on. It narrows the scope, as `never` does."""
        deals = self._atlas.allowing(formula, at)
        if deals is None:
            return False
        is_so = bool(deals & self._deal)
        self.scope = self.scope & deals if is_so else self.scope - deals
        return is_so

    def never(self, formula: Formula, at: Iterable[str] | None = None) -> bool:
        """The opposite of `can`, for an answer that is relied on: it narrows `scope`."""
        deals = self._atlas.allowing(f.every(formula, self._alive), at)
        if deals is None or deals & self._deal:
            return False
        self.scope -= deals
        return True

    def reached(self) -> list[str]:
        return [zone for zone in self.mission.board.zones if self.can(TRUE, [zone])]

    def line_to(self, formula: Formula) -> Line | None:
        formula = f.every(formula, self._alive)
        deals = self._atlas.allowing(formula)
        return self._atlas.line_to(formula, self._deal) if deals and deals & self._deal else None

    def selected(self, selector: Selector) -> list[Piece]:
        return [
            piece
            for piece in self.mission.selected(selector)
            if selector.colour is None
            or dealt_colour(self.mission, piece, self.deal) in (selector.colour, None)
        ]

    def colour_of(self, piece: Piece) -> str | None:
        return dealt_colour(self.mission, piece, self.deal)

    def rely_on_colour(self, piece: Piece) -> str | None:
        """A face-down token's colour in this deal."""
        name = v.colour(self.mission, piece)
        if name not in self.deal:
            return None
        self.scope &= self._atlas.dealt({name: self.deal[name]})
        return dealt_colour(self.mission, piece, self.deal)

    def quote(self, span: Span) -> str:
        return f"`{self.case.sources.excerpt(span)}`"
