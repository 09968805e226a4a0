"""How fast `zmdsl playtest` is, and whether its results move as they should. Needs Linux.

Usage: python bench/playtest.py [GAMES [MISSION...]]

GAMES is as for `playtest --games`. Games that bench/reference.py has played are not played again.
With missions, such as po-m03, it measures only what one more spawn does to those.
"""

import os
import sys
from collections.abc import Iterator, Sequence
from statistics import median

import ledger
from measure import BASELINE, RUNS, compile_zmdsl, process, table
from missions import OFFICIAL
from self_play import Mission

import zmdsl
from zmdsl.editor.variations import Variations
from zmdsl.playtest import USUAL_GAMES, chance
from zmdsl.playtest.result import play_and_rate
from zmdsl.playtest.trials import Trial, scenario_of
from zmdsl.playtest.wording import rating_figure, signed, span

SIX_TILES = OFFICIAL / "po-m00.zm"
GIVEN_A_SPAWN = ("po-m00", "po-m02", "po-m03")
MOST_WALKS = 40


def speed(games: int) -> list[str]:
    """The baseline is taken on both sides of the games, as a machine's pace drifts."""
    compile_zmdsl()
    before = [process(BASELINE)[0] for _ in range(RUNS)]
    seconds, _ = process(["-m", "zmdsl", "playtest", str(SIX_TILES), f"--games={games}"])
    baseline = median(before + [process(BASELINE)[0] for _ in range(RUNS)])
    label = f"`playtest --games {games}` of M00 on two cores, in times the baseline"
    return [label, f"{seconds / baseline:.0f} ({seconds:.1f} s over {baseline:.3f} s)", "250"]


def with_no_enemies(games: int) -> list[str]:
    mission = Mission("po-m02")
    played = [mission.played(seed, enemies=False) for seed in range(min(games, MOST_WALKS))]
    rounds = [game.round for game in played if game.outcome.won]
    found = f"{median(rounds):g}" if rounds else "none"
    won = f"{len(rounds)} of {len(played)} won"
    return ["Median rounds to win M02 with no enemies", f"{found} ({won})", "12"]


def with_one_more_spawn(
    names: Sequence[str], games: int, book: ledger.Ledger
) -> Iterator[list[str]]:
    """The spawn goes where `--advise` would put it."""
    for name in names:
        document = zmdsl.load(OFFICIAL / f"{name}.zm")
        plain = Trial.of(zmdsl.compile_config(document))
        (change,) = Variations(document, scenario_of(plain).kit).one_more_spawn()
        changed = Trial.of(zmdsl.compile_config(zmdsl.load(document.file, text=change.text)))
        before, after = (play_and_rate(one, games, book.play).rating for one in (plain, changed))
        rise = chance.difference(after.estimate, before.estimate).as_json()
        ratings = (rating_figure(rating.as_json()) for rating in (before, after))
        yield [f"{name}: {change.title}", *ratings, f"{signed(rise['value'])} ({span(rise)})"]


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else USUAL_GAMES
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    if not sys.argv[2:]:
        table(["", "Measured", "Target"], [speed(games), with_no_enemies(games)])
    with ledger.opened() as book:
        rows = with_one_more_spawn(sys.argv[2:] or GIVEN_A_SPAWN, games, book)
        table(["Change", "Rating before", "After", "Rise"], rows)
