"""Fits the bots by self-play, and rewrites weights.py and judgement.json in zmdsl/bots.

Usage: python bench/fit.py [GENERATIONS [FIRST_SEED]]

Each game is played twice, with weights that are shaken at random in opposite directions. A
generation moves the weights toward the shakes that did better, and its games teach the judgement
(see fit_judgement.py). Each mission is played at a handicap that drifts toward where the bots win
half, since a mission that is always lost tells nothing.

Both files are written after each generation, so it can be stopped. The games are kept in out/, and
the next run learns from them too: delete them when the signs or the missions change, and give a
FIRST_SEED that is beyond theirs, at 528 seeds a generation.
`bench/fit_report.py` measures the result, on other missions too.
"""

import pickle
import re
import sys
from math import exp, sqrt
from pathlib import Path
from random import Random
from statistics import fmean

import fit_judgement
from fit_judgement import Learner, Samples, joined, samples_of
from self_play import GROUNDS, Fixture, Ground, Played, play_with

from zmdsl.bots import judgement, weights
from zmdsl.bots.signs import Setting
from zmdsl.cli import batch

KEPT = Path(__file__).parent.parent / "out" / "self-play.pickle"
NOT_FITTED = (
    *("DOUBT", "SURPRISE", "SURPRISE_IN_PERIL", "WINDFALL"),  # They trade skill for speed.
    *("DEADLINE", "SCALD", "LETHAL", "PREY", "FIT_TO_SWEEP"),  # Seldom of use here.
    *("AAAHH", "IDLE", "FADING", "FOREBODING", "DOORS", "JUNK", "WELL_ARMED", "FAR_AHEAD"),
)
SHARES = ("KEEN", "TAIL", "RESCUE", "BAD_LUCK", "CAUTION", "LOITERING")
"""These are never above 1."""
SHAKE = 0.35
"""Each weight is multiplied by e to this power, or divided by it."""
PACE = 0.04
"""How far a weight moves, in the same measure, for each standard error of evidence."""
SHAKES, GAMES_A_SHAKE = 66, 8
DRIFT = 0.8
"""How fast the spawn cards grow in number while the bots win more than half."""
LEAST_GAMES, MOST_GAMES = 4000, 25_000
"""That the judgement learns from. With fewer, the one that there is stays."""
SEEDS_OF_THE_REPORT = 1_000_000
"""No seed below it is fitted on."""


def score(game: Played) -> float:
    """A quick win also makes a play-test quick."""
    return 1 - 0.006 * game.rounds if game.won else 0


def fixtures_for(seeds: range, handicaps: dict[Ground, float]) -> list[Fixture]:
    """Most are harder than the handicap, as real games are."""
    grounds = [ground for ground, times in GROUNDS.items() for _ in range(times)]
    fixtures = []
    for seed in seeds:
        ground, share = grounds[seed % len(grounds)], Random(seed).uniform(0.85, 1.25)
        fixtures.append(Fixture(ground, seed, 1 - (1 - handicaps[ground]) * share))
    return fixtures


def trial(task) -> tuple[float, list[tuple[Ground, bool]], list[Samples]]:
    """How much better the shake did than its opposite, who won what, and the picks."""
    centre, shake, network, fixtures = task
    lead, games = 0.0, []
    for sign in (1, -1):
        values = {name: value * exp(sign * SHAKE * shake[name]) for name, value in centre.items()}
        played = play_with(values, network, fixtures)
        lead += sign * sum(map(score, played))
        games += played
    results = [(game.fixture.ground, game.won) for game in games]
    return lead, results, [samples_of(game) for game in games if game.picks]


class Fit:
    def __init__(self) -> None:
        values = vars(weights).items()
        self.centre = {n: value for n, value in values if n.isupper() and n not in NOT_FITTED}
        self.network, self._learner = judgement.fitted(), None
        self._handicaps, self._games = dict.fromkeys(GROUNDS, 0.2), []
        if KEPT.exists():
            self._handicaps, self._games = pickle.loads(KEPT.read_bytes())

    def generation(self, spread: batch.Spread, first_seed: int) -> None:
        random = Random(first_seed)
        shakes = [{name: random.choice((-1, 1)) for name in self.centre} for _ in range(SHAKES)]
        starts = range(first_seed, first_seed + SHAKES * GAMES_A_SHAKE, GAMES_A_SHAKE)
        lots = (fixtures_for(range(at, at + GAMES_A_SHAKE), self._handicaps) for at in starts)
        tasks = [(self.centre, s, self.network, lot) for s, lot in zip(shakes, lots, strict=True)]
        leads, results, games = zip(*spread(trial, tasks, _died), strict=True)
        self._move_weights(shakes, leads)
        self._move_handicaps([result for lot in results for result in lot])
        self._learn([game for lot in games for game in lot])

    def _move_weights(self, shakes: list[dict[str, int]], leads: tuple[float, ...]) -> None:
        error = sqrt(sum(lead * lead for lead in leads)) or 1
        for name in self.centre:
            evidence = sum(shake[name] * lead for shake, lead in zip(shakes, leads, strict=True))
            moved = self.centre[name] * exp(PACE * evidence / error)
            self.centre[name] = min(moved, 1) if name in SHARES else moved

    def _move_handicaps(self, results: list[tuple[Ground, bool]]) -> None:
        for ground, skipped in self._handicaps.items():
            wins = [won for played_on, won in results if played_on == ground]
            self._handicaps[ground] = 1 - (1 - skipped) * exp(DRIFT * (fmean(wins) - 0.5))
        shares = self._handicaps.items()
        handicaps = ", ".join(f"{name}/{size} {share:+.2f}" for (name, size), share in shares)
        print(f"Won {sum(won for _, won in results) / len(results):.0%}. {handicaps}", flush=True)

    def _learn(self, games: list[Samples]) -> None:
        self._games = (self._games + games)[-MOST_GAMES:]
        KEPT.parent.mkdir(exist_ok=True)
        KEPT.write_bytes(pickle.dumps((self._handicaps, self._games)))
        if len(self._games) >= LEAST_GAMES:
            samples, epochs = joined(self._games), 1 if self._learner else 12
            self._learner = self._learner or Learner(samples)
            self._learner.learn(samples, epochs)
            self.network = self._learner.judgement(len(Setting._fields))


def write(values: dict[str, float]) -> None:
    file = Path(weights.__file__)
    text = file.read_text(encoding="utf-8")
    for name, value in values.items():
        text = re.sub(rf"(?m)^{name} = [\d.]+", f"{name} = {float(f'{value:.2g}')}", text)
    file.write_text(text, encoding="utf-8")


def _died(_: object) -> None:
    raise SystemExit("A worker died.")


def main(generations: int = 30, first_seed: int = 0) -> None:
    fit = Fit()
    with batch.spread_over(batch.cores()) as spread:
        for n in range(generations):
            fit.generation(spread, SEEDS_OF_THE_REPORT + first_seed + n * SHAKES * GAMES_A_SHAKE)
            write(fit.centre)
            fit_judgement.write(fit.network)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
