"""Puts a mission's whole system together."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, cycle, islice

from zmdsl.logic import formula as f
from zmdsl.logic import states as v
from zmdsl.logic.actions import working_places
from zmdsl.logic.assumed import burst, stage_open
from zmdsl.logic.effects import give, lower_effects
from zmdsl.logic.formula import Formula
from zmdsl.logic.paths import lower_paths
from zmdsl.logic.steps import door_latches, lower_steps
from zmdsl.logic.system import Change, ForOne, Reaction, System
from zmdsl.logic.vocabulary import Vocabulary


def lower(words: Vocabulary) -> System:
    mission = words.mission
    paths = tuple(lower_paths(words))
    numbered = enumerate(lower_steps(words, paths))
    steps = tuple(replace(step, deed=replace(step.deed, serial=n)) for n, step in numbered)
    reactions = tuple(_reactions(words))
    lost = f.some(
        *(words.formula(loss.condition) for loss in mission.losses), fallen(words), burst(words)
    )
    scoring = tuple(_scoring(words, lost))
    met = (goal_counts(words, index) for index in range(len(mission.goals)))
    return System(
        variables=words.variables,
        shuffles=tuple(words.shuffles()),
        places=tuple(mission.board.zones),
        starts=_starts(words),
        handing_places=working_places(words, mission.board.zones),
        paths=paths,
        steps=steps,
        latches=tuple(door_latches(words, steps)),
        reactions=reactions,
        scoring=scoring,
        lost=lost,
        won=f.every(f.negate(lost), *met),
        drawn_starts=tuple(
            (words.has_colour(start, "used"), start.site.zones[0])
            for start in mission.of_kind("start")
            if start.shuffle is not None
        ),
    )


def goal_counts(words: Vocabulary, index: int) -> Formula:
    """Whether the goal is met, in a state that is not lost."""
    goal = words.mission.goals[index]
    if goal.stays_met:
        return f.is_(v.goal_met(index), 1)
    return f.every(stage_open(words, goal.stage), words.formula(words.mission.demand(goal)))


def fallen(words: Vocabulary) -> Formula:
    """Whether a Survivor went with a tile."""
    zones_by_fate: dict[Formula, list[str]] = {}
    for zone in words.mission.board.zones:
        zones_by_fate.setdefault(words.zone_gone(zone), []).append(zone)
    fates = zones_by_fate.items()
    return f.some(*(f.every(gone, f.Crowd(frozenset(zones), 1)) for gone, zones in fates))


def fired(index: int) -> str:
    return f"when-{index}.fired"


def _starts(words: Vocabulary) -> tuple[str, ...]:
    """Named Survivors go to their own starts, and the others are dealt to the rest in turn."""
    starts = words.mission.of_kind("start")
    named = [start.site.zones[0] for start in starts for _ in start.survivors]
    free = [start for start in starts if not start.survivors] or starts
    return tuple(islice(chain(named, cycle(start.site.zones[0] for start in free)), words.team))


def _reactions(words: Vocabulary) -> Iterator[Reaction]:
    """Those of the `when` rules come last, in their order."""
    if brought := [card for card in words.mission.team_has if card.count]:
        flag = words.flag("set-up.done")
        gifts = (ForOne(tuple(give(words, [card]))) for card in brought)
        yield Reaction(f.is_(flag, 0), (words.assign(flag, 1), *gifts))
    for index, trigger in enumerate(words.mission.triggers):
        flag = words.flag(fired(index))
        guard = f.every(f.is_(flag, 0), words.formula(trigger.condition))
        yield Reaction(guard, (words.assign(flag, 1), *lower_effects(words, trigger.effects)))


def _scoring(words: Vocabulary, lost: Formula) -> Iterator[Change]:
    """In the order of the stages, so that one step can meet several."""
    for index, goal in enumerate(words.mission.goals):
        if goal.stays_met:
            holds = f.every(
                stage_open(words, goal.stage), words.formula(words.mission.demand(goal))
            )
            yield words.assign(words.flag(v.goal_met(index)), 1, f.every(f.negate(lost), holds))
