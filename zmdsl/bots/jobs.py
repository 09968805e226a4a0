"""What one Survivor could do for the plan, if they stood in a given Zone."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from zmdsl.bots.agenda import Agenda
from zmdsl.bots.gear import best_hands_with
from zmdsl.bots.routes import Chart
from zmdsl.bots.schedule import Option
from zmdsl.bots.tasks import World
from zmdsl.engine import actions, combat, doors, hauling
from zmdsl.engine import moves as m
from zmdsl.engine.scenario import Scenario
from zmdsl.engine.skills import at_hand, powers
from zmdsl.engine.survivors import room_for, state_with
from zmdsl.engine.view import Survivor, View
from zmdsl.games.numbers import TREBUCHET_COST
from zmdsl.logic import formula as f
from zmdsl.logic import states as v
from zmdsl.logic.referee import Do
from zmdsl.logic.system import Change, Step, changes_in, tests_in
from zmdsl.logic.triggers import fired
from zmdsl.mission import rules
from zmdsl.mission.pieces import Piece
from zmdsl.vocabulary.kinds import ENEMY


class Job(NamedTuple):
    cost: int
    move: m.TurnMove
    """The first, if it takes several."""
    rooms: int = 0
    """Those that will spawn."""
    xp: int = 0
    ambush: float = 0
    """The chance that it puts an enemy in the Zone."""
    finishes: Option | None = None
    """The task of the plan that is done with it."""
    is_a_sideline: bool = False


def door_job(view: View, survivor: Survivor, step: Step) -> Job | None:
    sides = view.scenario.mission.pieces[step.label.subject].site.zones
    rooms = sum(len(found) for found in view.unopened if any(zone in found for zone in sides))
    needed = doors.tool_needed(view, view.scenario.mission.pieces[step.label.subject])
    tool = needed if needed in survivor.cards else doors.door_tool(view, survivor.cards)
    hands = at_hand(survivor)
    is_ready = needed in hands if tool is needed and tool else doors.door_tool(view, hands)
    if is_ready or view.rules.doors == "free" or "break-in" in powers(survivor):
        return Job(doors.cost_of_opening(view, survivor, step), m.Do(step), rooms)
    if tool:
        return Job(2, m.Reorganise(best_hands_with(tool, tuple(survivor.cards))), rooms)
    return None


def step_job(
    view: View,
    world: World,
    agenda: Agenda,
    option: Option,
    survivor: Survivor,
    zone: str,
) -> Job | None:
    task = option.task
    assert task.serial is not None
    step = world.steps[task.serial]
    if zone not in (step.places or ()) or (zone != task.zone and _places_here(step)):
        return None
    if not would_allow(view, step, survivor, zone):
        return pooling_job(view, step, survivor, zone)
    if step.label.verb == "open":
        return door_job(view, survivor, step) or _key_job(view, step, survivor, zone)
    if step.label.verb == "destroy" and not _has_in_reach(view, survivor, zone, step.label.detail):
        return None
    gifts = world.knowledge.limited_gifts(step)
    if _is_deadly(view, step, survivor) or not agenda.is_safe(task, survivor, zone):
        return None
    if not _has_room(view, survivor, gifts) and any(_has_room(view, s, gifts) for s in view.living):
        return None
    tokens = [token for token in _tokens_taken(view.scenario, step) if view.zones_of(token)]
    rewards = [reward for token in tokens for reward in token.rewards]
    return Job(
        actions.step_cost(view, survivor, step),
        m.Do(step),
        xp=sum(reward.points for reward in rewards if isinstance(reward, rules.Experience)),
        ambush=max([_ambush(view, token) for token in tokens], default=0),
        finishes=option,
    )


def search_job(view: View, rooms: Collection[str], survivor: Survivor, zone: str) -> Job | None:
    can = zone in rooms and actions.can_search(view, survivor, zone)
    return Job(1, m.Search()) if can else None


def haul_job(
    view: View,
    chart: Chart,
    piece: Piece,
    origin: str,
    onward: str,
    survivor: Survivor,
    zone: str,
) -> Job | None:
    if door := chart.door(origin, onward):
        return door_job(view, survivor, door) if zone == origin else None
    if piece.heading_for:
        return None  # It keeps its own course.
    steps = view.scenario.hauls[piece.id, onward]
    if not any(would_allow(view, step, survivor, zone) for step in steps):
        return pooling_job(view, steps[0], survivor, zone)
    cost = hauling.haul_cost(view, piece, origin, onward)
    return Job(cost, m.Haul(piece, onward))


def shelling_job(view: View, survivor: Survivor, zone: str) -> Job | None:
    """At the Horde, with the lightest shot that harms those in front."""
    if not (view.horde and view.has_trebuchet(zone)):
        return None
    toughness = min(view.horde, key=lambda breed: breed.priority).toughness
    fit = [name for name, mode in combat.AMMUNITION.items() if mode.damage >= toughness]
    return Job(TREBUCHET_COST, m.FireTrebuchet(next(iter(fit), "boulder"), None))


def _tokens_taken(scenario: Scenario, step: Step) -> list[Piece]:
    """A pull also takes the objective that lies on the switch."""
    if step.label.verb == "take":
        return [scenario.mission.pieces[step.label.subject]]
    changed = {change.variable for change in changes_in(step.effects)}
    return [token for token in scenario.takeables if v.where(token) in changed]


def _has_in_reach(view: View, survivor: Survivor, zone: str, target: str) -> bool:
    modes = ((card, mode) for card in at_hand(survivor) for mode in card.attacks if mode.dice)
    return any(combat.can_reach(view, zone, card, mode, target) for card, mode in modes)


def _has_room(view: View, survivor: Survivor, goods: list[str]) -> bool:
    return all(room_for(view, survivor, good) for good in goods)


def _is_deadly(view: View, step: Step, survivor: Survivor) -> bool:
    """Whether its own Wounds are sure to eliminate this Survivor."""
    sure = {c.variable for c in changes_in(e for e in step.effects if isinstance(e, Change))}
    due = (effect for effect, count in view.scenario.lowering.pending.items() if count in sure)
    wounds = sum(e.amount for e in due if isinstance(e, rules.Wound) and e.verb == "wound")
    return survivor.wounds + wounds >= survivor.health


def _places_here(step: Step) -> bool:
    """Whether what it does depends on the Zone that it is done in."""
    atoms = (atom for test in tests_in(step.effects) for atom in f.atoms(test))
    return any(isinstance(atom, f.ActorAt) for atom in atoms)


def would_allow(view: View, step: Step, survivor: Survivor, zone: str) -> bool:
    actor = None if step.places is None else survivor.number
    return view.referee.allows(state_with(view, survivor, zone), Do(actor, step))


def pooling_job(view: View, step: Step, survivor: Survivor, zone: str) -> Job | None:
    """What a step needs in one pair of hands is handed to the first who holds some."""
    holders = [one for one in view.living if _held_for(view, step, one)]
    if survivor not in holders[1:] or holders[0].zone != zone:
        return None
    return _handing_job(view, step, survivor, holders[0])


def _key_job(view: View, step: Step, survivor: Survivor, zone: str) -> Job | None:
    """One who has a door's key, and no tool to open it with, hands the key on."""
    able = [one for one in view.survivors_in(zone) if doors.door_tool(view, one.cards)]
    return _handing_job(view, step, survivor, able[0]) if able else None


def _handing_job(view: View, step: Step, giver: Survivor, receiver: Survivor) -> Job | None:
    held = _held_for(view, step, giver)
    goods = [(good, n) for good, has in held if (n := min(has, room_for(view, receiver, good)))]
    return Job(1, m.Trade(receiver.number, goods=tuple(goods))) if goods else None


def _held_for(view: View, step: Step, survivor: Survivor) -> list[tuple[str, int]]:
    loads = (atom for atom in f.atoms(step.guard) if isinstance(atom, f.Holds))
    needed = dict.fromkeys(good for load in loads for good in load.goods)
    return [(g, n) for g in needed if (n := view.referee.held(view.state, survivor.number, g))]


def _ambush(view: View, token: Piece) -> float:
    """By the rules that have yet to `place` enemies `here`, and the tokens still face down."""
    mission, value = view.scenario.mission, partial(view.referee.value, view.state)
    if token.shuffle is None:
        return 0
    waiting = (rule for n, rule in enumerate(mission.triggers) if not value(fired(n)))
    placings = (e for rule in waiting for e in rule.effects if isinstance(e, rules.Place))
    placed = (mission.pieces[id] for placing in placings for id in placing.pieces)
    traps = sum(piece.kind == ENEMY and not piece.site.zone for piece in placed)
    line = (mission.pieces[id] for id in mission.shuffles[token.shuffle].pieces)
    return min(traps / sum(value(v.where(piece)) != v.TAKEN for piece in line), 1.0)
