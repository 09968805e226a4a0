"""The moves of a system, each from settled states to settled states."""

from collections.abc import Iterator
from itertools import permutations

from zmdsl.logic import formula as f
from zmdsl.logic.system import Change, Step, changes_in
from zmdsl.prover.space import Space, States
from zmdsl.prover.updates import (
    PLACES,
    Assignment,
    InTurn,
    Settling,
    Update,
    effects_update,
    stirred_by,
    touches_goods,
)
from zmdsl.prover.walking import Walking


class _Guarded:
    def __init__(self, guard: States, update: Update) -> None:
        self._guard = guard
        self._update = update

    def forward(self, states: States) -> States:
        ready = states & self._guard
        return self._update.forward(ready) if ready.satisfiable() else ready

    def backward(self, states: States) -> States:
        return self._update.backward(states) & self._guard


class Doing(_Guarded):
    """A step by one agent; or, with no actor, by whoever stands there, when it is all the same."""

    def __init__(self, space: Space, step: Step, actor: int | None) -> None:
        self.step = step
        self.actor = actor
        guard = space.where(step.guard, actor)
        if step.places is not None:
            anyone = space.where(f.Crowd(step.places, 1))
            guard &= anyone if actor is None else space.standing(actor, step.places)
        effects = effects_update(space, step.effects, actor)
        super().__init__(guard, InTurn([effects, Settling(space, _written(step), actor)]))


class Handing(_Guarded):
    """Nothing needs settling after it, as what is watched reads only the team's totals."""

    def __init__(self, space: Space, good: str, giver: int, receiver: int) -> None:
        self.good, self.actor, self.receiver = good, giver, receiver
        size = space.system.variables[good].size
        less = Change(good, (0, *range(size - 1)))
        more = Change(good, (*range(1, size), size - 1))
        meet = space.positions[giver].now.equals(space.positions[receiver].now)
        meet &= space.standing(giver, space.system.handing_places)
        guard = meet & ~space.goods[giver][good].values[0]
        super().__init__(
            guard, InTurn([Assignment(space, less, giver), Assignment(space, more, receiver)])
        )


class Crossing:
    def __init__(self, space: Space, walking: Walking, actor: int) -> None:
        self.actor = actor
        self.settling = Settling(space, {PLACES}, actor)
        self._walking = walking

    def forward(self, states: States) -> States:
        return self.settling.forward(self._walking.cross(states, self.actor, forwards=True))

    def backward(self, states: States) -> States:
        return self._walking.cross(self.settling.backward(states), self.actor, forwards=False)


def doings(space: Space) -> Iterator[Doing]:
    for step in space.system.steps:
        space.tick()
        by_each = step.places is not None and _depends_on_actor(space, step)
        yield from (Doing(space, step, a) for a in (space.system.agents if by_each else [None]))


def handings(space: Space) -> Iterator[Handing]:
    for good in space.system.goods:
        yield from (Handing(space, good, *pair) for pair in permutations(space.system.agents, 2))


def _written(step: Step) -> set[str]:
    return {change.variable for change in changes_in(step.effects)}


def _depends_on_actor(space: Space, step: Step) -> bool:
    reactions, _ = stirred_by(space, _written(step))
    effects = [*step.effects, *(effect for reaction in reactions for effect in reaction.effects)]
    holdings = (atom for atom in f.atoms(step.guard) if isinstance(atom, f.Holds))
    asks_actor = any(not atom.team for atom in holdings) and len(space.system.starts) > 1
    return asks_actor or touches_goods(space, effects)
