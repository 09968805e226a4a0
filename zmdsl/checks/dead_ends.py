"""Tells the shortest story in which a team throws away a game that it could have won."""

from zmdsl.checks.case import Case
from zmdsl.checks.naming import deal_text, deed_source
from zmdsl.checks.walkthrough import Scene, folded, scenes, sentence, triggers_fired
from zmdsl.diagnostics import Code, Diagnostic, Span
from zmdsl.logic import formula as f
from zmdsl.logic.assumed import burst
from zmdsl.logic.lower import fallen
from zmdsl.logic.referee import Do, Line
from zmdsl.prover.atlas import Atlas

_SHUT_IN = "objective at A1\ndoor at A1/B1 open\nbarrier at A1/A2\n"

DEAD_END = Code(
    "dead-end",
    "warning",
    "The team can do something after which the mission can no longer be won, and nothing tells "
    "them that it is over. The verdict stands, since a careful team wins. If the trap is not "
    "meant, put a `needs` on the fatal step. If it is, add a `lose` rule, so that the game ends.",
    bad=f"{_SHUT_IN}when objective taken {{ seal doors }}",
    good=f"{_SHUT_IN}when objective taken {{ close doors }}",
)
CAN_BE_LOST = Code(
    "can-be-lost",
    "note",
    "The only way to throw the game away is to walk into a `lose` rule, which the sheet prints. "
    "That is most likely what the rule is for.",
    bad='lose "The floor gives way" when any survivor in A3',
)


def dead_end_story(case: Case, atlas: Atlas) -> Diagnostic:
    line = dead_end_line(case, atlas)
    for name, span, holds in _losses(case):
        if case.referee.holds(holds, line.end):
            message = f"The team can lose by {name}. {_story(case, line)}"
            return CAN_BE_LOST.at(span, message, "Nothing to do, if that is what the rule is for.")
    return _trap(case, line)


def dead_end_line(case: Case, atlas: Atlas) -> Line:
    """By choice one that no rule on the sheet warns of. The proof must have found a dead end."""
    printed = f.some(*(formula for _, _, formula in _losses(case)))
    line = atlas.line_to_dead_end(f.negate(printed)) or atlas.line_to_dead_end(printed)
    assert line
    return line


def _losses(case: Case) -> list[tuple[str, Span, f.Formula]]:
    mission = case.mission
    losses = [
        (f'the rule "{x.title}"', x.span, case.words.formula(x.condition)) for x in mission.losses
    ]
    losses += [("the gauge", mission.gauge.span, burst(case.words))] if mission.gauge else []
    return losses


def untold(case: Case) -> Diagnostic:
    message = (
        "The team can ruin a game that it could have won. Time ran out before it was found how."
    )
    return DEAD_END.at(case.mission.spans["win"], message, "Allow more time with `--timeout`.")


def _trap(case: Case, line: Line) -> Diagnostic:
    told = list(scenes(case, line))
    if not told:
        message = "A gift at set-up can go to a Survivor who cannot win with it."
        help = "Give it by an objective or an action, so that it is clear who gets it."
        return DEAD_END.at(case.mission.spans["win"], message, help)
    has_fallen = case.referee.holds(fallen(case.words), line.end)
    ending = "A Survivor goes down with a tile." if has_fallen else "No win is left."
    move = told[-1].move
    culprit = "An event" if isinstance(move, Do) and move.agent is None else "The team"
    message = f"{culprit} can ruin a game that could have been won. {_story(case, line)} {ending}"
    help = "If the trap is not meant, put a `needs` on that step. If it is, add a `lose` rule."
    return DEAD_END.at(_fatal_line(case, told[-1]), message, help)


def _story(case: Case, line: Line) -> str:
    *safe, fatal = [sentence(case, line, scene) for scene in scenes(case, line)] or ["At set-up."]
    shuffle = deal_text(case.mission, line.deal)
    opening = [f"Say the shuffle puts {shuffle}."] if shuffle else []
    return " ".join(
        [*opening, *folded(safe), f"The step of no return: {fatal[0].lower()}{fatal[1:]}"]
    )


def _fatal_line(case: Case, scene: Scene) -> Span:
    mission = case.mission
    if isinstance(scene.move, Do):
        return deed_source(mission, scene.move.step.deed)[1]
    fired = triggers_fired(case, scene.before, scene.after)
    return mission.triggers[fired[0]].span if fired else mission.spans["win"]
