"""What Survivors and events can do, beside walking and handing things on."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from zmdsl.logic import effects
from zmdsl.logic import formula as f
from zmdsl.logic import states as v
from zmdsl.logic.actions import action_steps, working_places
from zmdsl.logic.assumed import assumed_steps
from zmdsl.logic.formula import FALSE, TRUE, Formula
from zmdsl.logic.goods import card_good
from zmdsl.logic.system import Deed, Effect, ForOne, Latch, Path, Step
from zmdsl.logic.vocabulary import Vocabulary
from zmdsl.mission import rules
from zmdsl.mission.kinds import KINDS
from zmdsl.mission.pieces import TAKEABLE, Piece

TURNS = {"clockwise": 1, "anticlockwise": -1}


def lower_steps(words: Vocabulary, paths: Sequence[Path]) -> Iterator[Step]:
    mission = words.mission
    for piece in mission.pieces.values():
        if piece.kind in _PIECE_STEPS:
            yield from _PIECE_STEPS[piece.kind](words, piece)
        elif KINDS[piece.kind].is_hauled:
            yield from _hauling_steps(words, piece, paths)
    for index, action in enumerate(mission.actions):
        yield from action_steps(words, index, action)
    for index, event in enumerate(mission.events):
        unused, use = effects.once(words, f"event-{index}", event.once)
        guard = f.every(unused, words.formula(event.needs))
        changes = (*use, *effects.lower_effects(words, event.effects))
        yield Step(Deed("event", str(index)), None, guard, changes, cost=0)
    yield from assumed_steps(words)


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
        if step.places == frozenset(door.site.zones) and not (
            opens_without_key or door.placed_later
        ):
            needs = words.formula(door.needs, personal=True)
            yield Latch(v.state(door), step, f.every(f.is_(v.sealed(door), 0), needs), needs)


def bound_to_switch(words: Vocabulary, objective: Piece, switch: Piece) -> Formula:
    """Whether this switch's first pull takes this objective."""
    if (
        objective.kind != "objective"
        or objective.fixed
        or switch.colour is None
        or switch.site.zone != objective.site.zone
    ):
        return FALSE
    return words.has_colour(objective, switch.colour)


def _step(
    words: Vocabulary, deed: Deed, piece: Piece, ready: Formula, changes: Iterable[Effect]
) -> Step:
    guard = f.every(ready, words.formula(piece.needs, personal=True))
    site = piece.worked_from
    return Step(deed, working_places(words, site.zones), guard, tuple(changes))


def _door_steps(words: Vocabulary, door: Piece) -> Iterator[Step]:
    if not words.mission.switches_of(door):
        shut = f.every(words.in_state(door, "closed"), f.is_(v.sealed(door), 0))
        yield _step(words, Deed("open", door.id), door, shut, [words.assign(v.state(door), 1)])


def _taking_steps(words: Vocabulary, piece: Piece) -> Iterator[Step]:
    if piece.is_takeable:
        bound = (
            bound_to_switch(words, piece, switch) for switch in words.mission.of_kind("switch")
        )
        ready = f.every(words.is_at(piece, v.THERE), f.negate(f.some(*bound)))
        yield _step(words, Deed("take", piece.id), piece, ready, effects.take(words, piece))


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


def _barrier_steps(words: Vocabulary, piece: Piece) -> Iterator[Step]:
    """A carried barrier is put down on a mark, or where a movable one lay."""
    good = card_good(rules.BARRIER)
    if good not in words.goods.limits or not (piece.kind == "mark" or "movable" in piece.traits):
        return
    name, (down, up) = (
        (v.state(piece), (1, 0)) if piece.kind == "mark" else (v.where(piece), (v.THERE, v.REMOVED))
    )
    lifting: list[Effect] = [ForOne((effects.gain(words, good, 1),)), words.assign(name, up)]
    yield _step(words, Deed("lift", piece.id), piece, f.is_(name, down), lifting)
    laying: list[Effect] = [ForOne((effects.gain(words, good, -1),)), words.assign(name, down)]
    has_one = f.every(f.is_(name, up), f.Holds((good,), 1, team=False))
    yield replace(_step(words, Deed("bar", piece.id), piece, has_one, laying), cost=0)


def _hauling_steps(words: Vocabulary, piece: Piece, paths: Sequence[Path]) -> Iterator[Step]:
    """From one stretch of open ground to the next. A trebuchet arrives with its pusher."""
    spots = {zone: index for index, zones in enumerate(words.spots[piece.id]) for zone in zones}
    board = words.mission.board
    is_pushed = piece.kind == "trebuchet"
    ready = f.every(words.present(piece), words.formula(piece.needs))
    ways: dict[tuple[int, int, Formula], list[Path]] = defaultdict(list)
    for path in paths:
        origin, target = spots.get(path.origin), spots.get(path.target)
        is_stuck = is_pushed and board.zones[path.origin].kind == "water"
        if origin is not None and target is not None and origin != target and not is_stuck:
            ways[origin, target, path.guard].append(path)
    for (origin, target, guard), alike in ways.items():
        yield Step(
            Deed("haul", piece.id, alike[0].target),
            frozenset(path.target for path in alike) if is_pushed else None,
            f.every(ready, f.is_(v.spot(piece), origin), guard),
            (words.assign(v.spot(piece), target),),
            cost=0,
        )


_PIECE_STEPS = {
    "door": _door_steps,
    "switch": _switch_steps,
    "steam machine": _machine_steps,
    "barrier": _barrier_steps,
    "mark": _barrier_steps,
    **dict.fromkeys(TAKEABLE, _taking_steps),
}
