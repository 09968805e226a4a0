"""A quick test that a position cannot be won, which saves a search that would fail.

It plays a kinder game, in which a variable keeps every value that it has had, the team stands in
every Zone that it has reached, and nothing loses. What cannot be won there cannot be won at all.
"""

from collections.abc import Iterable, Sequence

from zmdsl.bots.tasks import Position, World
from zmdsl.logic import formula as f
from zmdsl.logic.system import Effect, Enlist, Go, OneOf, changes_in

_MOST_SPLITS = 4
"""Each variable that is tried value by value doubles the work, at least."""


def is_hopeless(world: World, position: Position) -> bool:
    """If not, there may still be no plan."""
    kinder = _KinderGame(world, position)
    kinder.play_out()
    unmet = world.goals.unmet(world.state(position))
    return not all(kinder.may_be(g.met) and kinder.may_hold_at_once(g.demand) for g in unmet)


class _KinderGame:
    def __init__(self, world: World, position: Position) -> None:
        self._system = system = world.scenario.system
        state, value = world.state(position), world.scenario.referee.value
        self._values = {name: {value(state, name)} for name in system.variables}
        for good in system.goods:  # The others hold none, and any share may be handed on.
            self._values[good] = set(range(min(value(state, good) + 1, self._size(good))))
        self._zones, self._quarry = set(position.places), position.belief.quarry
        gone = system.absent - {system.reserve}
        self._gone = [place for place in state.places if place in gone]
        self._walkers = len(state.places) - len(self._gone)
        if system.reserve:
            self._zones.add(system.reserve)

    def play_out(self) -> None:
        system, before = self._system, 0
        while self._extent() > before:
            before = self._extent()
            self._walk()
            for step in system.steps:
                is_reached = step.places is None or not self._zones.isdisjoint(step.places)
                if is_reached and self.may_be(step.guard):
                    self._apply(step.effects)
            for reaction in system.reactions:
                if self.may_be(reaction.guard):
                    self._apply(reaction.effects)
            self._apply(system.scoring)

    def _extent(self) -> int:
        """It grows for as long as anything new comes about."""
        return len(self._zones) + sum(map(len, self._values.values()))

    def may_be(self, formula: f.Formula, wanted: bool = True) -> bool:
        match formula:
            case f.Is(variable, values):
                had = self._values[variable]
                return not (had.isdisjoint(values) if wanted else had <= values)
            case f.Not(part):
                return self.may_be(part, not wanted)
            case f.AtLeast(_, parts):
                able = sum([self.may_be(part, wanted) for part in parts])
                return able >= formula.parts_needed(wanted)
            case f.Crowd(places, count):
                sure = sum(place in places for place in self._gone)
                most = sure if self._zones.isdisjoint(places) else sure + self._walkers
                return most >= count if wanted else sure < count
            case f.Holds(goods, count) if wanted and count:
                return any(any(self._values[good]) for good in goods)
        return True

    def may_hold_at_once(self, formula: f.Formula) -> bool:
        """A variable that one part asks about and another denies has one value for both."""
        denied = {atom.variable for atom in f.denied_atoms(formula) if isinstance(atom, f.Is)}
        open_ones = sorted(name for name in denied if len(self._values[name]) > 1)
        return self._may_hold(formula, open_ones[:_MOST_SPLITS])

    def _may_hold(self, formula: f.Formula, names: Sequence[str]) -> bool:
        if not self.may_be(formula):
            return False
        if not names:
            return True
        name, had = names[0], self._values[names[0]]
        asked = [a.values for a in f.atoms(formula) if isinstance(a, f.Is) and a.variable == name]
        distinct = {tuple([value in values for values in asked]): value for value in had}
        may_hold = False
        for value in distinct.values():
            self._values[name] = {value}
            may_hold = may_hold or self._may_hold(formula, names[1:])
        self._values[name] = had
        return may_hold

    def _walk(self) -> None:
        paths, zones = self._system.paths, self._zones
        while onward := {
            path.target
            for path in paths
            if path.origin in zones and path.target not in zones and self.may_be(path.guard)
        }:
            zones |= onward
        if self._quarry and self._quarry[1] in zones:
            self._values[self._quarry[0]].add(1)

    def _apply(self, effects: Iterable[Effect]) -> None:
        for effect in effects:
            if isinstance(effect, OneOf):
                for _, branch in effect.branches:
                    self._apply(branch)
            elif isinstance(effect, Go | Enlist) and effect.place:
                self._zones.add(effect.place)
            else:
                for change in changes_in([effect]):
                    if self.may_be(change.when):
                        had = self._values[change.variable]
                        had |= {change.table[value] for value in had}

    def _size(self, name: str) -> int:
        return self._system.variables[name].size
