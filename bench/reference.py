"""Rates the missions on real maps, and writes the results that `zmdsl playtest` compares with.

The same games show how the bots fare, how well the rating follows the printed difficulty, and
whether any game stalls or drags. Run it before a release, if the engine, the bots, the cards or
those missions have changed. It can be stopped, and then goes on from where it was (see ledger.py).

Usage: python bench/reference.py [GAMES [TOTAL [SLOW...]]]

GAMES is as for `playtest --games`. Once the file is written, more games with no handicap are played
until there are TOTAL in all, which is 20,000 if left out. Each mission gets the same time for
those. The missions named as SLOW, such as c31, are rated from a quarter of the games.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import ceil
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

import ledger
from measure import table
from missions import PRISON_OUTBREAK, ROOT
from self_play import FITTED_ON

import zmdsl
from zmdsl.bots.playing import STALLED
from zmdsl.files import write_all
from zmdsl.playtest import USUAL_GAMES, comparing
from zmdsl.playtest.figures import score
from zmdsl.playtest.result import play_and_rate
from zmdsl.playtest.trials import FIRST_FOR_RATING, Trial, plain_fixtures
from zmdsl.vocabulary.statements import DIFFICULTIES

ON_REAL_MAPS = [*PRISON_OUTBREAK, *sorted((ROOT / "tests" / "published").glob("*.zm"))]
TOTAL = 20_000
HEADINGS = ["Mission", "Printed", "Fitted on", "Won", "Rating", "Interval", "Width", "Games for it"]


class Rated(NamedTuple):
    name: str
    trial: Trial
    entry: dict
    """As in reference.json."""

    @property
    def width(self) -> float:
        return self.entry["rating"]["high"] - self.entry["rating"]["low"]


def rated(file: Path, games: int, book: ledger.Ledger) -> Rated:
    config = zmdsl.compile_config(file)
    trial = Trial.of(config)
    played = play_and_rate(trial, games, book.play)
    entry = {
        "title": config["title"],
        "game": config["game_title"],
        "difficulty": config["difficulty"],
        "rating": played.rating.as_json(),
        **score(played.plain),
    }
    print(f"{file.stem}: {entry['rating']}", file=sys.stderr)
    return Rated(file.stem, trial, entry)


def write(missions: list[Rated]) -> None:
    """A line for each mission, so that a change is easy to read."""
    fingerprint = comparing.fingerprint(zmdsl.compile_config(PRISON_OUTBREAK[0]))
    head = f'{{"{comparing.RULEBOOK}": {{"fingerprint": "{fingerprint}", "missions": [\n  '
    lines = ",\n  ".join(json.dumps(mission.entry) for mission in missions)
    write_all({comparing.REFERENCE: f"{head}{lines}\n]}}}}\n".encode()})


def row(mission: Rated) -> list[str]:
    entry, rating = mission.entry, mission.entry["rating"]
    return [
        f"{mission.name} {entry['title']}",
        entry["difficulty"],
        "yes" if mission.name in FITTED_ON else "no",
        f"{entry['wins']} of {entry['games']}",
        f"{rating['value']:+.2f}" + (" (off the scale)" if rating["off_scale"] else ""),
        f"{rating['low']:+.2f} to {rating['high']:+.2f}",
        f"{mission.width:.3f}",
        str(rating["games"]),
    ]


def targets(missions: list[Rated]) -> Iterator[list[str]]:
    prison = [mission.entry for mission in missions[: len(PRISON_OUTBREAK)]]
    often = sum(5 * entry["wins"] >= entry["games"] for entry in prison)
    yield ["Prison Outbreak missions won one time in five", f"{often} of {len(prison)}", "8"]
    on_scale = [mission for mission in missions if not mission.entry["rating"]["off_scale"]]
    narrow = f"{sum(mission.width < 0.1 for mission in on_scale)} of {len(missions)}"
    off = len(missions) - len(on_scale)
    yield ["Ratings with an interval under 0.1 wide", f"{narrow}; {off} off the scale", "all"]
    unseen = [mission for mission in missions if mission.name not in FITTED_ON]
    label = f"Pairs in the printed order, of the {len(unseen)} missions that were not fitted on"
    yield [f"{label}, by rating", ranking(unseen, lambda e: e["rating"]["value"]), ""]
    yield ["The same, by games lost", ranking(unseen, lambda e: -e["win_rate"]["value"]), ""]


def ranking(missions: list[Rated], hardness) -> str:
    """Of the pairs whose printed difficulties differ. Chance would get half of them right."""
    points = [(DIFFICULTIES.index(m.entry["difficulty"]), hardness(m.entry)) for m in missions]
    pairs = [(a[0] - b[0]) * (a[1] - b[1]) for a, b in combinations(points, 2) if a[0] != b[0]]
    return f"{sum(pair > 0 for pair in pairs)} of {len(pairs)}, and {pairs.count(0)} tied"


def pace(mission: Rated, book: ledger.Ledger) -> list[str]:
    """In processor time, over all its games at any handicap."""
    games = book.games_of(mission.trial)
    usual = median(game["seconds"] for game in games)
    slowest = max(games, key=lambda game: game["seconds"])
    stalls = [game["key"][1:] for game in games if game["cause"] == STALLED]
    return [
        mission.name,
        f"{len(games):,}",
        f"{len(stalls)}, such as {game_named(*stalls[0])}" if stalls else "0",
        f"{usual * 1000:.0f}",
        f"{slowest['seconds'] / usual:.1f}, {game_named(*slowest['key'][1:])}",
    ]


def game_named(number: int, skipped: float) -> str:
    return f"game {number} at {skipped:+.2f}"


def fill_up(missions: list[Rated], total: int, book: ledger.Ledger) -> None:
    played = [book.games_of(mission.trial) for mission in missions]
    lacking = total - sum(map(len, played))
    speeds = [1 / fmean(game["seconds"] for game in games) for games in played]
    for mission, games, speed in zip(missions, played, speeds, strict=True):
        if lacking > 0:
            plain = sum(game["key"][1] < FIRST_FOR_RATING for game in games)
            book.play(plain_fixtures(mission.trial, plain + ceil(lacking * speed / sum(speeds))))


def main(games: int = USUAL_GAMES, total: int = TOTAL, slow: Sequence[str] = ()) -> None:
    with ledger.opened() as book:
        missions = [
            rated(file, ceil(games / 4) if file.stem in slow else games, book)
            for file in ON_REAL_MAPS
        ]
        write(missions)
        table(HEADINGS, map(row, missions))
        table(["With Skills", "Measured", "Target"], targets(missions))
        fill_up(missions, total, book)
        headings = ["Mission", "Games", "Stalled", "Median ms", "Slowest, in times the median"]
        table(headings, (pace(mission, book) for mission in missions))
        print(f"\n{sum(len(book.games_of(m.trial)) for m in missions):,} games, in {book.file}.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]), slow=sys.argv[3:])
