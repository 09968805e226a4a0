"""Lines of play to step through: a win, each shuffle that fails, and a dead end."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal

from zmdsl.checks.case import Case
from zmdsl.checks.dead_ends import dead_end_line
from zmdsl.checks.inquiry import Inquiry
from zmdsl.checks.naming import deal_text
from zmdsl.checks.solution import steps_of
from zmdsl.checks.unwinnable import MAX_CAUSES_SHOWN, Finding, findings
from zmdsl.checks.walkthrough import scenes
from zmdsl.diagnostics import Span
from zmdsl.editor.preview.position import Position, position_of
from zmdsl.english import capitalised
from zmdsl.logic import formula as f
from zmdsl.logic.lower import goal_counts
from zmdsl.logic.referee import Line
from zmdsl.prover.atlas import Atlas
from zmdsl.prover.proof import Proof
from zmdsl.report.solution import Leg

_MAX_TOKENS_FETCHED = 12


@dataclass(frozen=True)
class Frame:
    text: str
    position: Position
    legs: tuple[Leg, ...] = ()
    goals: tuple[str, ...] = ()
    """The titles of those that it meets."""
    ending: Literal["won", "lost", None] = None
    culprit: Span | None = None
    unreached: tuple[str, ...] = ()


@dataclass(frozen=True)
class Story:
    kind: Literal["win", "failure", "dead-end"]
    title: str
    frames: tuple[Frame, ...]


def stories_of(case: Case, proof: Proof, atlas: Atlas) -> list[Story]:
    run = case.budget.run
    win = _win(case, proof.winning_line) if proof.winning_line else None
    failures = run(lambda: list(_failures(case, atlas))) or []
    dead_end = run(lambda: _dead_end(case, atlas)) if proof.dead_end else None
    return list(filter(None, [*failures, win, dead_end]))


def _win(case: Case, line: Line) -> Story:
    *before, last = _frames(case, line)
    last = replace(last, text=f"{last.text} The game is won.", ending="won")
    return Story("win", "Walkthrough", (*before, last))


def _dead_end(case: Case, atlas: Atlas) -> Story:
    line = dead_end_line(case, atlas)
    *before, last = _frames(case, line)
    is_lost = case.referee.is_over(line.end)
    ending = "The game is lost." if is_lost else "From here no win is left."
    last = replace(last, text=f"{last.text} {ending}", ending="lost")
    return Story("dead-end", "A way to lose" if is_lost else "Dead end", (*before, last))


def _failures(case: Case, atlas: Atlas) -> Iterator[Story]:
    found = list(islice(findings(case, atlas), MAX_CAUSES_SHOWN))
    for number, finding in enumerate(found, 1):
        title = "Failing shuffle" if case.system.deals > 1 else "Where it fails"
        yield _failure(case, atlas, finding, title + f" {number}" * (len(found) > 1))


def _failure(case: Case, atlas: Atlas, finding: Finding, title: str) -> Story:
    inquiry = Inquiry(case, atlas, atlas.dealt(finding.deal))
    frames = _frames(case, _best_try(case, atlas, inquiry))
    cause, reached = finding.cause, inquiry.reached()
    stuck = Frame(
        f'The goal "{finding.goal.title}" cannot be met. {capitalised(cause.text)}',
        frames[-1].position,
        ending="lost",
        culprit=cause.span,
        unreached=tuple(zone for zone in case.mission.board.zones if zone not in reached),
    )
    return Story("failure", title, (*frames, stuck))


def _best_try(case: Case, atlas: Atlas, inquiry: Inquiry) -> Line:
    """The team meets what goals it can, and takes what tokens it can, before it is stuck."""
    words, deal = case.words, atlas.dealt(inquiry.deal)
    tokens = [piece for piece in case.mission.pieces.values() if piece.is_takeable]
    wishes = [goal_counts(words, index) for index in range(len(case.mission.goals))]
    wishes += [words.in_state(piece, "taken") for piece in tokens[:_MAX_TOKENS_FETCHED]]
    done = f.negate(case.system.lost)
    for wish in wishes:
        deals = atlas.allowing(f.every(done, wish))
        if deals and deals & deal:
            done = f.every(done, wish)
    whole = {**case.system.deal_number(0), **inquiry.deal}
    return inquiry.line_to(done) or Line(whole, case.referee.openings(whole)[0], ())


def _frames(case: Case, line: Line) -> list[Frame]:
    shuffle = deal_text(case.mission, line.deal)
    opening = f"Set-up. The shuffle puts {shuffle}." if shuffle else "Set-up."
    frames = [Frame(opening, position_of(case, line.deal, line.start))]
    for step, scene in zip(steps_of(case, line), scenes(case, line), strict=True):
        goals = tuple(case.mission.goals[number - 1].title for number in step.goals)
        frames.append(Frame(step.text, position_of(case, line.deal, scene.after), step.legs, goals))
    return frames
