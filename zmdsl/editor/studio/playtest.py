"""The play-test of `zmdsl playtest`, in short jobs, so that the page can show how far it is."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import NamedTuple

from zmdsl import api
from zmdsl.editor.preview import Refusal
from zmdsl.editor.preview.replies import Answer, as_json
from zmdsl.editor.studio.downloads import document_of
from zmdsl.playtest import result, trials
from zmdsl.playtest.as_html import as_html
from zmdsl.playtest.trials import Fixture, Record

_SECONDS_A_JOB = 0.6


class Wanted(NamedTuple):
    file: str
    texts: tuple[tuple[str, str], ...]
    position: int | None
    name: str
    """Of the file, as the report gives it."""
    team: int | None


class _OutOfTime(Exception):
    pass


@dataclass
class _Run:
    subject: result.Subject
    records: dict[Fixture, Record] = field(default_factory=dict)

    def play(self, deadline: float, fixtures: Sequence[Fixture]) -> list[Record]:
        """It plays at least one new game before it gives up, so each job gets further."""
        for fixture in fixtures:
            if fixture not in self.records:
                (self.records[fixture],) = trials.play_here([fixture])
                if time.monotonic() > deadline:
                    raise _OutOfTime
        return [self.records[fixture] for fixture in fixtures]

    def progress(self, games: int, is_done: bool) -> Answer:
        """`played` reaches `games` only once the rating's games are over too."""
        plain = [record for record in self.records.values() if record.number <= games]
        return as_json(
            {
                "played": games if is_done else min(len(plain), games - 1),
                "won": sum(record.won for record in plain),
                "rated": sum(game.number >= trials.FIRST_FOR_RATING for game in self.records),
            }
        )


def play(wanted: Wanted, games: int, as_report: bool) -> Answer:
    """Plays on for a moment and says how many games are done, or plays all and gives the report.

    Each job starts the play-test anew, and finds the games of earlier jobs kept. They are seeded,
    so a new worker would only play them again.
    """
    run = _run_of(wanted)
    deadline = math.inf if as_report else time.monotonic() + _SECONDS_A_JOB
    try:
        found = result.play_test(run.subject, games, partial(run.play, deadline))
        if not as_report:
            return run.progress(games, is_done=True)
        page = as_html(found, run.subject, found["telling_game"])
    except _OutOfTime:
        return run.progress(games, is_done=False)
    except trials.Crash as crash:
        fault = f"zmdsl itself failed in game {crash.number} ({crash.error[:200]})."
        raise Refusal(f"{fault} It is no mistake of yours. Please report it.") from None
    return Answer(page, "text/html; charset=utf-8")


@lru_cache(maxsize=1)
def _run_of(wanted: Wanted) -> _Run:
    mission = api.understood(document_of(wanted.file, dict(wanted.texts), wanted.position))
    try:
        return _Run(result.Subject.of(wanted.name, mission, {}, wanted.team, 0))
    except result.Unplayable as reason:
        raise Refusal(str(reason)) from None
