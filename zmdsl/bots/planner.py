"""Finds the tasks that win a mission, nearest first, as if there were no enemies.

A plan depends only on the position that it is made from. So games can share plans, and a game is
the same whichever were played before it.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count, pairwise, permutations
from typing import NamedTuple

from zmdsl.bots.world import Position, Task, Way, World
from zmdsl.engine.terrain import spread
from zmdsl.engine.words import DEAD
from zmdsl.logic import states as v
from zmdsl.logic.assumed import stage_open
from zmdsl.logic.formula import AtLeast, Crowd, Formula, Gathered, Holds, Not
from zmdsl.logic.lower import goal_counts
from zmdsl.logic.referee import State

Plan = tuple[Task, ...]

_MOST_POSITIONS = 4000
_KEPT = 20_000
# In steps walked.
_WAITING = 30
_HAULING = 10
_APART = 6
_WON = (0, 0)


class _Node(NamedTuple):
    rank: int
    """Falls with each step of progress."""
    cost: int
    order: int
    best: tuple[int, int]
    position: Position
    plan: Plan


class Planner:
    def __init__(self, world: World) -> None:
        self._world, scenario = world, world.scenario
        self._referee, words = scenario.referee, scenario.words
        self._goals = [
            (
                goal_counts(words, n),
                stage_open(words, g.stage),
                words.formula(words.mission.demand(g)),
            )
            for n, g in enumerate(scenario.mission.goals)
        ]
        self._wanted = [
            v.where(scenario.mission.pieces[step.deed.subject])
            for step in world.useful
            if step.deed.verb == "take"
        ]
        self._may_split = bool(scenario.pieces["switch"]) or len(world.crowds) > 1
        self._stations = {split: list(world.stations(split)) for split in (False, True)}
        self.search = lru_cache(_KEPT)(self._search)
        self.mend = lru_cache(_KEPT)(self._mend)
        self._crow = lru_cache(_KEPT)(self._find_crow)
        self._distance = lru_cache(_KEPT)(self._find_distance)

    def needs_everyone(self, position: Position) -> bool:
        """Whether a goal that is not met asks for more Survivors than are left."""
        state, alive = self._world.state(position), len(position.places)

        def can_be(formula: Formula, wanted: bool) -> bool:
            if isinstance(formula, Not):
                return can_be(formula.part, not wanted)
            if isinstance(formula, AtLeast):
                least = formula.count if wanted else len(formula.parts) - formula.count + 1
                return sum(can_be(part, wanted) for part in formula.parts) >= least
            if wanted and isinstance(formula, Crowd):
                return formula.count <= alive or DEAD in formula.places
            return not (wanted and isinstance(formula, Gathered)) or alive == len(state.places)

        unmet = (demand for met, _, demand in self._goals if not self._referee.holds(met, state))
        return not all(can_be(demand, True) for demand in unmet)

    def _search(self, start: Position) -> Plan | None:
        """The cheapest way to any progress, again and again, going back from dead ends."""
        area, order, seen = self._world.area, count(), set()
        waiting = [_Node(0, 0, next(order), self._distance(start), start, ())]
        while waiting and len(seen) < _MOST_POSITIONS:
            node = heappop(waiting)
            belief, places = node.position
            if self._distance(node.position) == _WON:
                return self._polished(start, node.plan)
            key = belief, tuple(sorted([area[zone] for zone in places])), len(set(places))
            if key in seen:
                continue
            seen.add(key)
            for cost, tasks, onward in self._moves(node.position):
                distance, plan = self._distance(onward), node.plan + tasks
                # What a straggler achieves alone is not yet progress: the others may do it safely.
                is_alone = 0 < 2 * len(tasks[-1].who) < len(places)
                if distance < node.best and not is_alone:
                    found = _Node(
                        node.rank - 1, node.cost + cost, next(order), distance, onward, plan
                    )
                else:
                    found = _Node(node.rank, node.cost + cost, next(order), node.best, onward, plan)
                heappush(waiting, found)
        return None

    def _mend(self, start: Position, plan: Plan) -> Plan | None:
        """What is still needed of a plan, after a surprise. None if it no longer wins."""
        for done in range(min(len(plan), 1) + 1):
            if self._wins(start, plan[done:]):
                return self._polished(start, plan[done:])
        return None

    def _wins(self, position: Position, plan: Plan) -> bool:
        for task in plan:
            if (onward := self._world.after(position, task)) is None:
                return False
            position = onward
        return self._distance(position) == _WON

    def _polished(self, start: Position, plan: Plan) -> Plan:
        """Without needless tasks, and with each run of tokens as a short tour.

        While one face-down token is needed, so are all of its line that can be had before it.
        """
        plan = self._trimmed(start, plan)
        for step in (step for step in self._world.useful if step.deed.verb == "take"):
            task = Task((), min(step.places or [""]), step.deed.serial)
            piles = [self._pile(start, found) for found in plan]
            pile = self._pile(start, task)
            if pile is not None and pile in piles and task.serial not in [t.serial for t in plan]:
                at = len(piles) - 1 - piles[::-1].index(pile)
                longer = (*plan[:at], task._replace(who=plan[at].who), *plan[at:])
                plan = longer if self._wins(start, longer) else plan
        return self._toured(start, plan)

    def _toured(self, start: Position, plan: Plan) -> Plan:
        steps, length = self._world.steps, self._length(start, plan)
        for origin, target in permutations(range(len(plan)), 2):
            low, high = sorted((origin, target))
            run = plan[low : high + 1]
            if all(t.serial is not None and steps[t.serial].deed.verb == "take" for t in run):
                moved = (*run[1:], run[0]) if origin == low else (run[-1], *run[:-1])
                for order in (moved, run[::-1]):
                    other = (*plan[:low], *order, *plan[high + 1 :])
                    if self._length(start, other) < length and self._wins(start, other):
                        return self._toured(start, other)
        return plan

    def _length(self, start: Position, plan: Plan) -> int:
        """Roughly, since it takes the board as it is now."""
        stops = [start.places[0], *(task.zone for task in plan if task.zone)]
        ways = (self._world.ways_from(start.belief, a).get(b) for a, b in pairwise(stops))
        return sum(
            way.cost if way else self._crow(a, b)
            for way, (a, b) in zip(ways, pairwise(stops), strict=True)
        )

    def _find_crow(self, origin: str, target: str) -> int:
        return 2 * spread([origin], self._world.scenario.mission.board.graph.adj).get(target, 0)

    def _trimmed(self, start: Position, plan: Plan) -> Plan:
        for at in reversed(range(len(plan))):
            pile = self._pile(start, plan[at]) if at < len(plan) else None
            if at >= len(plan) or (
                pile is not None and pile in [self._pile(start, t) for t in plan[at + 1 :]]
            ):
                continue
            # A switch that was pulled for nothing may have been pulled back later.
            undoing = [
                n for n in range(at + 1, len(plan)) if self._is_same_switch(plan[at], plan[n])
            ]
            for gone in ({at}, *({at, n} for n in undoing)):
                shorter = tuple(task for n, task in enumerate(plan) if n not in gone)
                if self._wins(start, shorter):
                    plan = shorter
                    break
        return plan

    def _pile(self, position: Position, task: Task) -> int | None:
        if task.serial is None or (deed := self._world.steps[task.serial].deed).verb != "take":
            return None
        piece = self._world.scenario.mission.pieces[deed.subject]
        return (
            None if self._world.knowledge.is_seen(position.belief.shared, piece) else piece.shuffle
        )

    def _is_same_switch(self, one: Task, other: Task) -> bool:
        if one.serial is None or other.serial is None:
            return False
        first, second = (self._world.steps[task.serial or 0].deed for task in (one, other))
        return first.verb == second.verb == "pull" and first.subject == second.subject

    def _moves(self, position: Position) -> Iterator[tuple[int, Plan, Position]]:
        world = self._world
        for step in (step for step in world.useful if step.places is None):
            cost = _HAULING if step.deed.verb == "haul" else _WAITING
            yield from self._tried(position, cost, (), Task((), "", step.deed.serial))
        for who in self._parties(position):
            ways = world.ways_from(position.belief, position.places[who[0]])
            apart = _APART * (len(position.places) - len(who))
            goals = [(s.deed.serial, s.places) for s in world.useful if s.places is not None]
            others = [[zone] for zone in dict.fromkeys(position.places)]
            stands = [(None, zones) for zones in (*self._stations[apart > 0], *others)]
            for serial, zones in (*goals, *stands):
                if zone := _nearest(zones, ways):
                    doors = tuple(Task(who, *door) for door in ways[zone].doors)
                    is_haul = serial is not None and world.steps[serial].deed.verb == "haul"
                    cost = ways[zone].cost + 1 + apart + _HAULING * is_haul
                    yield from self._tried(position, cost, doors, Task(who, zone, serial))

    def _tried(
        self, position: Position, cost: int, doors: Plan, task: Task
    ) -> Iterator[tuple[int, Plan, Position]]:
        for door in doors:
            if not (opened := self._world.outcomes(position, door)):
                return
            position = opened[0]
        for branch, onward in enumerate(self._world.outcomes(position, task)):
            yield cost, (*doors, task._replace(branch=branch)), onward

    def _parties(self, position: Position) -> Iterator[tuple[int, ...]]:
        """Who might go somewhere together: all who can, those in one Zone, or one of them alone."""
        places, parties = position.places, []
        zones = list(dict.fromkeys(places))
        for zone in zones:
            ways = self._world.ways_from(position.belief, zone)
            near = (n for n, place in enumerate(places) if place in ways and not ways[place].doors)
            here = tuple(n for n, place in enumerate(places) if place == zone)
            parties.append(tuple(near))
            if self._may_split:
                parties.append(here)
            if self._may_split and len(zones) < max(len(self._world.crowds), 2):
                parties += [here[-1:], here[:-1]]
        yield from filter(None, dict.fromkeys(parties))

    def _find_distance(self, position: Position) -> tuple[int, int]:
        """The goals that are not met, and a count of what the next ones lack."""
        referee, state = self._referee, self._world.state(position)
        unmet = [goal for goal in self._goals if not referee.holds(goal[0], state)]
        if not unmet:
            return _WON
        lacking = (
            self._lacks(demand, state, True)
            for _, is_due, demand in unmet
            if referee.holds(is_due, state)
        )
        untaken = sum(referee.value(state, where) != v.TAKEN for where in self._wanted)
        return len(unmet), sum(lacking) + untaken

    def _lacks(self, formula: Formula, state: State, wanted: bool) -> int:
        if isinstance(formula, Not):
            return self._lacks(formula.part, state, not wanted)
        if isinstance(formula, AtLeast):
            least = formula.count if wanted else len(formula.parts) - formula.count + 1
            lacks = sorted([self._lacks(part, state, wanted) for part in formula.parts])
            return sum(lacks[:least]) + max(least - len(lacks), 0)
        if isinstance(formula, Holds) and wanted:
            held = sum(self._referee.value(state, good) for good in formula.goods)
            return max(formula.count - held, 0)
        return self._referee.holds(formula, state) != wanted


def _nearest(zones: "frozenset[str] | list[str]", ways: Mapping[str, Way]) -> str | None:
    """`ways` lists the nearest first."""
    return next((zone for zone in ways if zone in zones), None)
