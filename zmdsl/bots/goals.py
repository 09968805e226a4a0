"""How far a state is from winning."""

from collections.abc import Iterator

from zmdsl.engine.lowering import DEAD
from zmdsl.engine.scenario import GoalFormulas, Scenario
from zmdsl.logic import formula as f
from zmdsl.logic import states as v
from zmdsl.logic.formula import AtLeast, Beside, Crowd, Formula, Gathered, Holds, Is, Not
from zmdsl.logic.referee import State
from zmdsl.mission.model import GAUGE
from zmdsl.mission.rules import NoEnemies


class Goals:
    def __init__(self, scenario: Scenario) -> None:
        self._referee = scenario.referee
        self._goals = scenario.goals
        lowering, mission = scenario.lowering, scenario.mission
        self._counts = {v.ROUND, v.counter(GAUGE), *map(v.counter, mission.counters)}
        """The variables in which a nearer value is nearer the goal."""
        self.optional = [lowering.formula(goal.condition) for goal in mission.optional_goals]
        self.sweeps = {
            flag: condition
            for condition, flag in lowering.observed.items()
            if isinstance(condition, NoEnemies) and not condition.here
        }
        """By its flag, each `no zombies` that is asked of fixed ground."""

    def unmet(self, state: State) -> list[GoalFormulas]:
        return [goal for goal in self._goals if not self._referee.holds(goal.met, state)]

    def due(self, state: State) -> Iterator[Formula]:
        """What the unmet goals of the present stage ask for."""
        return (g.demand for g in self.unmet(state) if self._referee.holds(g.is_due, state))

    def due_sweeps(self, state: State) -> list[str]:
        """The flags of those that the unmet goals of the present stage ask for."""
        demands = list(self.due(state)) if self.sweeps else []
        return [flag for flag in self.sweeps if any(flag in f.variables(d) for d in demands)]

    def lacking(self, state: State) -> int:
        """How many things must change, at least, to meet those."""
        return sum(self._lacks(demand, state, True) for demand in self.due(state))

    def optional_lacking(self, state: State) -> int:
        return sum(self._lacks(demand, state, True) for demand in self.optional)

    def need_the_dead(self, state: State) -> bool:
        return not all(_can_be(goal.demand, state, True) for goal in self.unmet(state))

    def _lacks(self, formula: Formula, state: State, wanted: bool) -> int:
        if isinstance(formula, Not):
            return self._lacks(formula.part, state, not wanted)
        if isinstance(formula, AtLeast):
            lacks = sorted([self._lacks(part, state, wanted) for part in formula.parts])
            least = formula.parts_needed(wanted)
            return sum(lacks[:least]) + max(least - len(lacks), 0)
        if isinstance(formula, Holds) and wanted:
            held = sum(self._referee.value(state, good) for good in formula.goods)
            return max(formula.count - held, 0)
        if isinstance(formula, Is) and wanted and formula.variable in self._counts:
            value = self._referee.value(state, formula.variable)
            return min([abs(aim - value) for aim in formula.values], default=1)
        return self._referee.holds(formula, state) != wanted


def _can_be(formula: Formula, state: State, wanted: bool) -> bool:
    """As far as the number of Survivors decides it."""
    dead = state.places.count(DEAD)
    if isinstance(formula, Not):
        return _can_be(formula.part, state, not wanted)
    if isinstance(formula, AtLeast):
        able = sum(_can_be(part, state, wanted) for part in formula.parts)
        return not dead or able >= formula.parts_needed(wanted)
    if wanted and isinstance(formula, Crowd):
        return formula.count <= len(state.places) - dead or DEAD in formula.places
    if wanted and isinstance(formula, Beside):
        return formula.count <= len(state.places) - dead
    return not (wanted and dead and isinstance(formula, Gathered))
