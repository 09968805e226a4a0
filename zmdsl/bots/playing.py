"""The bots as a player of the engine: they get a view and the legal moves, and return one."""

from collections.abc import Callable, Sequence

from zmdsl.bots import gear
from zmdsl.bots.endings import NEEDS_EVERYONE, lost_cause
from zmdsl.bots.skill_choice import best_skill
from zmdsl.bots.team import MissionNotes, Team
from zmdsl.bots.turn import Turn, out_of_turn
from zmdsl.engine import moves as m
from zmdsl.engine import playing
from zmdsl.engine.experience import on_offer
from zmdsl.engine.kit import Card
from zmdsl.engine.playing import STALLED as STALLED
from zmdsl.engine.playing import LegalMoves
from zmdsl.engine.state import GameState
from zmdsl.engine.view import View
from zmdsl.logic.referee import State

_ROUNDS_OF_GRACE = 5
"""For so long the bots play on in a lost cause, since the enemies may open a way."""


def play(
    game: GameState, notes: MissionNotes, watch: Callable[[GameState], None] = lambda game: None
) -> None:
    """`watch` is called at the end of each round, the last one too."""
    playing.play(game, Bots(game.view(), notes), watch)


class Bots:
    """They play one game."""

    def __init__(self, view: View, notes: MissionNotes) -> None:
        self._team = Team(view, notes)
        self._turn: Turn | None = None
        self._round = 0
        self._hopeless_rounds = 0

    def decide(self, view: View, legal: LegalMoves) -> m.Move:
        if one := view.choosing:
            return m.ChooseSkill(best_skill(one, on_offer(view, one)))
        if view.interlude and view.active:
            return out_of_turn(self._team, view.active, legal)
        if view.active is None:
            self._turn = None
            return self._between_turns(view)
        self._turn = self._turn or Turn(self._team, view.active)
        return self._turn.next_move(legal)

    def pick(self, view: View, outcomes: Sequence[State]) -> int:
        return self._team.agenda.choose(outcomes)

    def appeal(self, card: Card) -> float:
        return gear.appeal(self._team.view.kit, card)

    def _between_turns(self, view: View) -> m.Move:
        team, is_new_round = self._team, view.round != self._round
        team.take_stock(anew=is_new_round)
        if team.agenda.needs_everyone:
            return m.Concede(NEEDS_EVERYONE)
        if is_new_round:
            self._round = view.round
            cause = lost_cause(view, team.agenda)
            self._hopeless_rounds = self._hopeless_rounds + 1 if cause else 0
            if cause and self._hopeless_rounds > _ROUNDS_OF_GRACE:
                return m.Concede(cause)
        return m.BeginTurn(team.next_up().number)
