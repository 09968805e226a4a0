"""Plays games on all cores and notes each in a file, so that no benchmark plays one twice.

The file is named after the code that plays, so a change to the rules or the bots starts a new one.
"""

import gc
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from time import process_time

from zmdsl.cli import batch
from zmdsl.playtest import trials
from zmdsl.playtest.trials import Fixture, Record, Trial

ROOT = Path(__file__).parent.parent
_PLAYING = ("bots", "engine", "logic")
_GAMES_A_BATCH = 3


class Ledger:
    def __init__(self, spread: batch.Spread) -> None:
        files = (file for name in _PLAYING for file in (ROOT / "zmdsl" / name).rglob("*"))
        sources = sorted(file for file in files if file.suffix in (".py", ".json"))
        code = sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:12]
        self.file, self._spread = ROOT / "out" / f"games-{code}.jsonl", spread
        self.file.parent.mkdir(exist_ok=True)
        self.file.touch()
        lines = self.file.read_text(encoding="utf-8").splitlines()
        self.games = {tuple(game["key"]): game for game in map(json.loads, lines)}
        """By the mission's digest, the game's number and its handicap."""

    def play(self, fixtures: Sequence[Fixture]) -> list[Record]:
        new = [fixture for fixture in fixtures if _key(fixture) not in self.games]
        batches = [new[n : n + _GAMES_A_BATCH] for n in range(0, len(new), _GAMES_A_BATCH)]
        for games in self._spread(_timed, batches, _died):
            self.games |= {game["key"]: game for game in games}
            with self.file.open("a", encoding="utf-8") as file:
                file.write("".join(json.dumps(game) + "\n" for game in games))
        return [_as_record(self.games[_key(fixture)]) for fixture in fixtures]

    def games_of(self, trial: Trial) -> list[dict]:
        return [game for key, game in self.games.items() if key[0] == _digest(trial)]


@contextmanager
def opened(jobs: int | None = None) -> Iterator[Ledger]:
    with batch.spread_over(jobs or batch.cores()) as spread:
        yield Ledger(spread)


@cache
def _digest(trial: Trial) -> str:
    return sha256(repr(trial).encode()).hexdigest()[:12]


def _key(fixture: Fixture) -> tuple[str, int, float]:
    return _digest(fixture.trial), fixture.number, fixture.skipped


@lru_cache(1)
def _take_up(trial: Trial) -> None:
    """Done once for a mission, so it is no game's time. What the last one left can now go."""
    trials.scenario_of(trial)
    gc.unfreeze()


def _timed(fixtures: Sequence[Fixture]) -> list[dict]:
    games = []
    for fixture in fixtures:
        _take_up(fixture.trial)
        # The collector's walk through all that earlier games have noted is not this game's time.
        gc.collect()
        gc.freeze()
        start = process_time()
        (record,) = trials.play_here([fixture])
        facts = {name: getattr(record, name) for name in ("won", "cause", "rounds", "progress")}
        games.append({"key": _key(fixture), **facts, "seconds": process_time() - start})
    return games


def _as_record(game: dict) -> Record:
    facts = (game[name] for name in ("won", "cause", "rounds", "progress"))
    return Record(game["key"][1], *facts, deaths=[], levels=[], crowds=Counter())


def _died(_: object) -> None:
    raise SystemExit("A worker died. Run this again, and it goes on from there.")
