"""What a verdict takes for granted, and the rules that it could not look at."""

from collections.abc import Iterator

from zmdsl.checks.case import Case
from zmdsl.checks.naming import survivors
from zmdsl.diagnostics import Code, Diagnostic
from zmdsl.games import era_tiles
from zmdsl.mission.catalogue import catalogue_plan
from zmdsl.mission.model import Mission, Section

UNCHECKED_RULE = Code(
    "unchecked-rule",
    "note",
    "A `rule` block holds only text. The sheet prints it, but the proof cannot read it. If it "
    "opens or shuts a way, or bears on a goal, say that in the language too.",
    bad='rule "Alarm" { text "The spawn wakes when the key is found." }',
    good="objective at B1\nblue spawn at C1\n"
    'rule "Alarm" { when objective taken { activate blue spawn } }',
)


def assumptions(case: Case) -> Iterator[str]:
    mission = case.mission
    yield f"The team of {survivors(case.team)} wins its fights, and has all the time it needs."
    yield f"No {mission.game.words['enemy']} opens a way, unless an event says so."
    if mission.of_kind("door"):
        yield "The team has something that opens doors."
    if mission.shuffles:
        yield "Each shuffle is played as if the tokens lay face up."
    for event in mission.events:
        yield f'The event "{event.title}" happens when the team needs it (line {event.span.line}).'
    for section in _text_only(mission):
        yield f'The rule "{section.title}" does not bear on winning (line {section.span.line}).'
    known = era_tiles(mission.game.era)
    real = [(t.plan, known[t.id]) for t in mission.board.tiles if t.id in known]
    if any(source.box != "practice" and plan is catalogue_plan(source) for plan, source in real):
        yield "The catalogue's tile plans, which are model-labelled, match the cardboard."


def unchecked_rules(mission: Mission) -> Iterator[Diagnostic]:
    for section in _text_only(mission):
        message = f'The rule "{section.title}" is only text, so it is printed but not checked.'
        yield UNCHECKED_RULE.at(
            section.span, message, "If it bears on winning, add it as a rule too."
        )


def _text_only(mission: Mission) -> list[Section]:
    used = {piece.section for piece in mission.pieces.values()}
    used |= {cause.section for cause in mission.causes()} | {
        loss.section for loss in mission.losses
    }
    used |= {counter.section for counter in mission.counters.values()}
    return [s for index, s in enumerate(mission.sections) if index not in used and s.text]
