"""What Survivors and events can do, beside walking and handing things on."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement, product

from zmdsl.logic import effects
from zmdsl.logic import formula as f
from zmdsl.logic import vocabulary as v
from zmdsl.logic.formula import FALSE, TRUE, Formula
from zmdsl.logic.system import Deed, Effect, ForOne, Latch, Step
from zmdsl.logic.vocabulary import Vocabulary
from zmdsl.mission import rules
from zmdsl.mission.model import Action, Event, Piece

TURNS = {"clockwise": 1, "anticlockwise": -1}


def lower_steps(words: Vocabulary) -> Iterator[Step]:
    mission = words.mission
    for piece in mission.pieces.values():
        if piece.kind in _PIECE_STEPS:
            yield from _PIECE_STEPS[piece.kind](words, piece)
    for index, action in enumerate(mission.actions):
        yield from _action_steps(words, index, action)
    for index, event in enumerate(mission.events):
        unused, use = _once(words, f"event-{index}", event)
        guard = f.every(unused, words.formula(event.needs))
        changes = (*use, *effects.lower_effects(words, event.effects))
        yield Step(Deed("event", str(index)), None, guard, changes, cost=0)


def door_latches(words: Vocabulary, steps: Iterable[Step]) -> Iterator[Latch]:
    """Doors that whoever comes to them can open, so that being shut hardly matters."""
    mission = words.mission
    openings = (e for e in mission.effects() if isinstance(e, rules.Alter) and e.verb == "open")
    opened_by_rule = {id for effect in openings for id in effect.selector.pieces}
    for step in steps:
        if step.deed.verb != "open":
            continue
        door = mission.pieces[step.deed.subject]
        opens_without_key = door.needs and (door.state == "open" or door.id in opened_by_rule)
        if step.places == frozenset(door.site.zones) and not opens_without_key:
            needs = words.formula(door.needs, personal=True)
            yield Latch(v.state(door), step, f.every(f.is_(v.sealed(door), 0), needs), needs)


def working_places(words: Vocabulary, zones: Iterable[str]) -> frozenset[str]:
    """A Survivor in a turnstile may only move."""
    return frozenset(z for z in zones if words.mission.board.zones[z].kind != "turnstile")


def bound_to_switch(words: Vocabulary, objective: Piece, switch: Piece) -> Formula:
    """Whether this switch's first pull takes this objective."""
    if objective.fixed or switch.colour is None or switch.site.zone != objective.site.zone:
        return FALSE
    return words.has_colour(objective, switch.colour)


def _step(
    words: Vocabulary, deed: Deed, piece: Piece, ready: Formula, changes: Iterable[Effect]
) -> Step:
    guard = f.every(ready, words.formula(piece.needs, personal=True))
    site = piece.machine.switch if piece.machine else piece.site
    return Step(deed, working_places(words, site.zones), guard, tuple(changes))


def _door_steps(words: Vocabulary, door: Piece) -> Iterator[Step]:
    if not words.mission.switches_of(door):
        shut = f.every(words.in_state(door, "closed"), f.is_(v.sealed(door), 0))
        yield _step(words, Deed("open", door.id), door, shut, [words.assign(v.state(door), 1)])


def _objective_steps(words: Vocabulary, objective: Piece) -> Iterator[Step]:
    if not objective.fixed:
        bound = (bound_to_switch(words, objective, s) for s in words.mission.of_kind("switch"))
        ready = f.every(words.is_at(objective, v.THERE), f.negate(f.some(*bound)))
        deed = Deed("take", objective.id)
        yield _step(words, deed, objective, ready, effects.take(words, objective))


def _switch_steps(words: Vocabulary, switch: Piece) -> Iterator[Step]:
    controlled = words.mission.selected(*switch.controls)
    gates = [piece for piece in controlled if piece.kind == "gate"]
    changes: list[Effect] = [
        effects.flip(words, piece) for piece in (switch, *controlled) if piece.kind != "gate"
    ]
    # Later pulls find the token gone, so every pull may as well reach for it.
    for objective in words.mission.of_kind("objective"):
        if (bound := bound_to_switch(words, objective, switch)) is not FALSE:
            there = words.is_at(objective, v.THERE)
            changes += effects.take(words, objective, f.every(bound, there))
    ready = f.is_(v.state(switch), 0) if switch.once else TRUE
    way_matters = any(len(v.gate_positions(gate)) > 2 for gate in gates)
    for way, quarters in TURNS.items() if way_matters else [("", 1)]:
        turns = [effects.turn(gate, quarters) for gate in gates]
        yield _step(words, Deed("pull", switch.id, way), switch, ready, changes + turns)


def _machine_steps(words: Vocabulary, machine: Piece) -> Iterator[Step]:
    deed = Deed("flip", machine.id)
    yield _step(words, deed, machine, words.present(machine), [effects.flip(words, machine)])


_PIECE_STEPS = {
    "door": _door_steps,
    "objective": _objective_steps,
    "switch": _switch_steps,
    "steam machine": _machine_steps,
}


def _action_steps(words: Vocabulary, index: int, action: Action) -> Iterator[Step]:
    unused, use = _once(words, f"action-{index}", action)
    ready = f.every(unused, words.formula(action.needs, personal=True))
    places = working_places(words, action.area.zones)
    changes = tuple(effects.lower_effects(words, action.effects))
    for price in _prices(words, action):
        can_pay = (f.Holds((good,), count, team=False) for good, count in price.items())
        pay = ForOne(tuple(effects.gain(words, good, -count) for good, count in price.items()))
        deed = Deed("act", str(index))
        yield Step(deed, places, f.every(ready, *can_pay), (*use, pay, *changes), action.cost)


def _prices(words: Vocabulary, action: Action) -> Iterator[Counter[str]]:
    """Each way to pay, since the spender chooses which tokens go."""
    ways = []
    for load in action.spends:
        goods = words.goods.of_load(load)
        is_affordable = load.count <= sum(words.goods.limits[good] for good in goods)
        ways.append(list(combinations_with_replacement(goods, load.count)) if is_affordable else [])
    for choice in product(*ways):
        yield Counter(good for goods in choice for good in goods)


def _once(words: Vocabulary, name: str, cause: Action | Event) -> tuple[Formula, list[Effect]]:
    if not cause.once:
        return TRUE, []
    used = words.flag(f"{name}.used")
    return f.is_(used, 0), [words.assign(used, 1)]
