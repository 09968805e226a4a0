"""A play-test's result as data. schemas/playtest.schema.json is its contract."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from zmdsl.config.dump import config
from zmdsl.config.dump_play import Cards, enemies
from zmdsl.english import listed
from zmdsl.mission.model import Mission
from zmdsl.playtest import Json, comparing, figures, rating, trials
from zmdsl.playtest.caveats import caveats
from zmdsl.playtest.trials import Fixture, Play, Record, Trial
from zmdsl.vocabulary.kinds import ENEMY


class Unplayable(Exception):
    """Its message is for the author."""


@dataclass(frozen=True)
class Subject:
    """A mission that is to be play-tested."""

    file: str
    mission: Mission
    cards: Cards
    trial: Trial

    @classmethod
    def of(
        cls, file: str, mission: Mission, cards: Cards, team: int | None, seed: int
    ) -> "Subject":
        _require_known_enemies(mission)
        return cls(file, mission, cards, Trial.of(config(mission, cards), team, seed))


def _require_known_enemies(mission: Mission) -> None:
    """The proof needs no values of an enemy, so for a check this is only a warning."""
    known = enemies(mission.game)
    for piece in mission.of_kind(ENEMY):
        if piece.enemy not in known:
            span, kinds = piece.span, listed(f"`{kind}`" for kind in known)
            raise Unplayable(
                f"{span.file}:{span.line}:{span.column}: The bots cannot play a `{piece.enemy}` in "
                f"this game, whose enemies are {kinds}. Use one of those, or name a box that has "
                "it in a `boxes` line."
            )


class Played(NamedTuple):
    plain: list[Record]
    """The games with no handicap."""
    handicapped: list[Record]
    rating: rating.Rating


def play_test(subject: Subject, games: int, play: Play, other: Subject | None = None) -> Json:
    """The whole result, for the command line and the studio alike. `other` is another draft."""
    ours = play_and_rate(subject.trial, games, play)
    found = whole(subject, ours)
    if other:
        theirs = play_and_rate(other.trial, games, play)
        differences, draft = comparing.paired(ours.plain, theirs.plain), _described(other, theirs)
        standing = comparing.drafts(found, draft, differences)
        found["against"] = {**differences, **standing, "other": draft}
    return found


def whole(subject: Subject, played: Played) -> Json:
    return {
        "format": "zmdsl-playtest",
        "version": 1,
        "seed": subject.trial.seed,
        **_described(subject, played),
        "against": None,
        "replay": None,
        "advice": None,
    }


def play_and_rate(trial: Trial, games: int, play: Play) -> Played:
    plain, handicapped = play(trials.plain_fixtures(trial, games)), list[Record]()

    def wave(shares: Sequence[float]) -> list[bool]:
        numbered = enumerate(shares, trials.FIRST_FOR_RATING + len(handicapped))
        records = play([Fixture(trial, number, share) for number, share in numbered])
        handicapped.extend(records)
        return [record.won for record in records]

    return Played(plain, handicapped, rating.rate([record.won for record in plain], wave))


def logged(trial: Trial, number: int) -> Json:
    """One game in words: the set-up, then each round."""
    ends: list[int] = []
    game = trials.replay(trial, number, lambda game: ends.append(len(game.log or ())))
    log, starts = game.log or [], [0, *ends[:-1]]
    assert game.outcome
    return {
        "game": number,
        "won": game.outcome.won,
        "rounds": [log[start:end] for start, end in zip(starts, ends, strict=True)],
    }


def _described(subject: Subject, played: Played) -> Json:
    mission, records = subject.mission, played.plain
    found = {"rating": played.rating.as_json(), **figures.figures(records)}
    optional = [goal.title for goal in mission.optional_goals]
    return {
        "file": subject.file,
        "title": mission.heading.title,
        "game": mission.game.title,
        "survivors": subject.trial.team,
        **found,
        "length": comparing.length(records + played.handicapped),
        "goals": list(figures.goals([goal.title for goal in mission.goals], records)),
        "optional_goals": list(figures.optional_goals(optional, records)),
        "comparison": comparing.with_official(found, mission.game),
        "caveats": caveats(mission, trials.scenario_of(subject.trial), subject.cards),
    }
