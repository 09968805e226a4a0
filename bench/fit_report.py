"""How well and how fast the bots play the official missions, with no handicap.

Usage: python bench/fit_report.py [GAMES [PATTERN]]

PATTERN picks the missions, and is `po-*` if left out. None of these seeds is fitted on.
"""

import gc
import sys
from statistics import median
from time import process_time

from measure import table
from self_play import FITTED_ON, RULEBOOKS, Mission

from zmdsl.bots.playing import STALLED

HEADINGS = ["Mission", "Fitted on", "Won", "Rounds", "With no enemies", "Stalled", "ms", "Slowest"]
GAMES_WITH_NO_ENEMIES = 5


def row(name: str, games: int) -> list[str]:
    """Rounds and milliseconds are medians. The slowest game is in times the median."""
    gc.freeze()  # Or the collector's walk through earlier missions would count as a slow game.
    mission = Mission(name)
    walks = [mission.played(seed, enemies=False) for seed in range(GAMES_WITH_NO_ENEMIES)]
    walked = [game.round for game in walks if game.outcome.won]
    played, seconds = [], []
    for seed in range(games):
        start = process_time()
        played.append(mission.played(seed))
        seconds.append(process_time() - start)
    return [
        name,
        "yes" if name in FITTED_ON else "no",
        f"{sum(game.outcome.won for game in played)} of {games}",
        f"{median(game.round for game in played):g}",
        f"{median(walked):g}" if walked else "not won",
        str(sum(game.outcome.cause == STALLED for game in played)),
        f"{median(seconds) * 1000:.0f}",
        f"{max(seconds) / median(seconds):.0f}",
    ]


if __name__ == "__main__":
    games, pattern = [*sys.argv[1:], *["200", "po-*"][len(sys.argv) - 1 :]]
    files = sorted(RULEBOOKS.glob(f"{pattern}.zm"))
    table(HEADINGS, (row(file.stem, int(games)) for file in files))
