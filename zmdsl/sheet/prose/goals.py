"""The numbered objectives."""

from dataclasses import dataclass

from zmdsl.mission import rules
from zmdsl.mission.model import Goal
from zmdsl.sheet.prose import conditions
from zmdsl.sheet.prose.text import lead_in
from zmdsl.sheet.prose.voice import Voice


@dataclass(frozen=True)
class Objective:
    number: int
    lead: str
    text: str
    divider: str | None
    """Printed above the first objective of a later stage."""


def introduction(voice: Voice) -> str:
    goals, say = voice.mission.goals, voice.words.say
    if len(goals) == 1:
        return say("goals.single")
    text = say(f"goals.{_order(voice)}")
    if all(goal.stays_met for goal in goals):
        return f"{text} {say('goals.all_stay')}"
    return f"{text} {say('goals.some_stay')}" if any(goal.stays_met for goal in goals) else text


def objectives(voice: Voice) -> list[Objective]:
    goals = voice.mission.goals
    found = []
    for index, goal in enumerate(goals):
        opens_stage = _order(voice) == "stages" and index and goal.stage != goals[index - 1].stage
        divider = voice.words.say("goals.then") if opens_stage else None
        found.append(Objective(index + 1, lead_in(goal.title), _text(voice, goal), divider))
    return found


def _order(voice: Voice) -> str:
    stages = len({goal.stage for goal in voice.mission.goals})
    if stages == 1:
        return "any_order"
    return "in_order" if stages == len(voice.mission.goals) else "stages"


def _text(voice: Voice, goal: Goal) -> str:
    if order := _as_order(voice, goal.condition):
        return order
    key = "goal.met" if goal.stays_met else "goal.at_end"
    return voice.words.say(key, condition=conditions.clause(voice, goal.condition))


def _as_order(voice: Voice, condition: rules.Condition) -> str | None:
    """`Take the blue Objective.`, where the condition is simple enough to be put that way."""
    say = voice.words.say
    match condition:
        case rules.InState(quantity, selector, state) if quantity != "no":
            if voice.words.has(f"goal.state.{state}"):
                things = conditions.pieces(voice, quantity, selector)
                return say(f"goal.state.{state}", things=things)
        case rules.SurvivorsIn(quantity, area) if quantity != "no":
            team = conditions.survivors(voice, quantity)
            return say("goal.reach", survivors=team, where=voice.places.area(area))
        case rules.Escaped(quantity) if quantity != "no":
            team = conditions.survivors(voice, quantity)
            return say("goal.escape", survivors=team, where=conditions.exits(voice))
        case rules.Together():
            return say("goal.together")
    return None
