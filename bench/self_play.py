"""Plays the games from which `bench/fit.py` learns."""

import gc
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import zmdsl
from zmdsl.bots import gear, judgement, team, weights
from zmdsl.bots.camp import pick_camp
from zmdsl.bots.playing import Bots
from zmdsl.bots.signs import Signs
from zmdsl.engine import playing, rounds
from zmdsl.engine.scenario import Scenario

RULEBOOKS = Path(__file__).parent.parent / "tests" / "rulebooks"
Ground = tuple[str, int]
GROUNDS: dict[Ground, int] = {
    **{("po-m00", 6): 3, ("po-m02", 6): 4, ("po-m04", 6): 3, ("po-m06", 6): 3, ("po-m08", 6): 1},
    **{("po-m10", 6): 3, ("gh-q00", 6): 2, ("gh-q02", 6): 1, ("ds-m02", 6): 1, ("gg-m02", 6): 1},
    **{("po-m00", 1): 1, ("po-m00", 2): 2, ("po-m06", 3): 1, ("gh-q00", 2): 1},
}
"""Each mission and size of team, with how often it is played beside the others."""
FITTED_ON = {name for name, _ in GROUNDS}
MOST_ROUNDS = 45
WHIMS = (0.01, 0.04, 0.1)
"""In log odds. The judgement can learn nothing about camps that are never picked."""


class Mission:
    def __init__(self, name: str, size: int | None = None) -> None:
        self.scenario = Scenario(zmdsl.compile_config(RULEBOOKS / f"{name}.zm"), size)
        self.notes = team.MissionNotes(self.scenario)

    def set_up(self, seed: int, **options):
        return rounds.new_game(self.scenario, seed, line_up=self.notes.line_up, **options)

    def played(self, seed: int, enemies: bool = True):
        game = self.set_up(seed, enemies=enemies)
        playing.play(game, Bots(game.view(), self.notes))
        return game


class Fixture(NamedTuple):
    ground: Ground
    seed: int
    skipped: float


class Pick(NamedTuple):
    """Of a camp."""

    signs: Signs
    round: int
    tokens_left: int
    """With the buildings that are unopened. It tells how far the game has got."""


class Played(NamedTuple):
    fixture: Fixture
    won: bool
    rounds: int
    picks: list[Pick]


class _Whimsical(NamedTuple):
    judgement: judgement.Judgement
    random: Random
    whim: float

    def primed(self, setting):
        return self.judgement.primed(setting)

    def log_odds(self, primed, signs):
        return self.judgement.log_odds(primed, signs) + self.random.gauss(0, self.whim)


def play_with(
    values: dict[str, float], network: judgement.Judgement, fixtures: list[Fixture]
) -> list[Played]:
    """With these weights, which stay in force in this process."""
    for name, value in values.items():
        setattr(weights, name, value)
    for function in vars(gear).values():
        if getattr(function, "__module__", "") == gear.__name__ and hasattr(
            function, "cache_clear"
        ):
            function.cache_clear()
    return [_play(network, fixture) for fixture in fixtures]


def _play(network: judgement.Judgement, fixture: Fixture) -> Played:
    def noted(outlook):
        camp, view = pick_camp(outlook), outlook.view
        tokens = sum(bool(view.zones_of(token)) for token in view.scenario.takeables)
        picks.append(Pick(camp.signs, view.round, tokens + len(view.unopened)))
        return camp

    gc.collect()
    gc.freeze()  # Or the collector walks through all that the bots have noted, again and again.
    mission, random, picks = _mission(*fixture.ground), Random(fixture.seed), []
    game = mission.set_up(fixture.seed, skipped=fixture.skipped)
    whimsical = _Whimsical(network, random, random.choice(WHIMS))
    with (
        patch.object(team, "pick_camp", noted),
        patch.object(judgement, "fitted", lambda: whimsical),
    ):
        playing.play(game, Bots(game.view(), mission.notes), most_rounds=MOST_ROUNDS)
    return Played(fixture, game.outcome.won, game.round, picks)


_mission = cache(Mission)
