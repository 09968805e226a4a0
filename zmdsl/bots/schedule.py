"""Which of the plan's tasks can be done in any order, and how parties should share them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from zmdsl.board.distances import distances
from zmdsl.bots.tasks import Plan, Position, Task, World
from zmdsl.engine.terrain import FAR, Terrain

_KEPT = 100_000
_MOST_OPTIONS = 9
"""The best tour of twice as many would take five hundred times as long to find."""
ONE_ACTION = ("take", "pull", "act", "store", "fetch")
JOB_TOLL = 2
"""In steps, what a job holds a party up by."""

Stops = tuple[str, ...]


class Option(NamedTuple):
    """A task that could be done next, with the plan that would be left."""

    task: Task
    rest: Plan


class Tour(NamedTuple):
    length: int
    """In steps."""
    stops: Stops


class Schedule:
    """Its answers depend on nothing but the question, so all games of a mission share them."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.options = lru_cache(_KEPT)(self._options)
        self.head_start = lru_cache(_KEPT)(self._head_start)
        self.tour = lru_cache(_KEPT)(self._tour)
        self.shared = lru_cache(_KEPT)(self._shared)
        self._steps_from = lru_cache(_KEPT)(lambda terrain, zone: distances(terrain.ways, [zone]))

    def _options(self, position: Position, plan: Plan) -> list[Option]:
        """The tasks at the head of the plan, as long as each could as well come first."""
        found: list[Option] = []
        for at, task in enumerate(plan[:_MOST_OPTIONS]):
            option = Option(task, plan[:at] + plan[at + 1 :])
            if not self._is_one_action(task) or task.who != plan[0].who:
                break
            if found and not self._wins(position, option):
                break
            found.append(option)
        return found

    def _head_start(self, position: Position, plan: Plan, who: tuple[int, ...]) -> Option | None:
        """For those who would wait: their next task, or the walk to it, if it can come first.

        Once the plan is done, that is to hold their ground, where fights may be left.
        """
        if not plan:
            return Option(Task(who, position.places[who[0]]), plan)
        at = next((at for at, task in enumerate(plan) if set(who) <= set(task.who)), None)
        if at is None:
            return None
        task = plan[at]
        options = [Option(Task(who, task.zone), plan)]
        if self._is_one_action(task):
            options.insert(0, Option(task._replace(who=who), plan[:at] + plan[at + 1 :]))
        return next((option for option in options if self._wins(position, option)), None)

    def _tour(self, terrain: Terrain, origin: str, stops: Stops, finish: str | None) -> Tour:
        """The shortest way through all the stops, which are sorted, and on to the finish."""
        away = self._steps_from(terrain, origin)
        if not stops:
            return Tour(away.get(finish, FAR) if finish else 0, ())
        tours = []
        for at, stop in enumerate(stops):
            length, onward = self.tour(terrain, stop, stops[:at] + stops[at + 1 :], finish)
            tours.append(
                (away.get(stop, FAR) + JOB_TOLL + length, away.get(stop, FAR), stop, onward)
            )
        length, _, first, onward = min(tours)
        return Tour(length, (first, *onward))

    def _shared(
        self, terrain: Terrain, origins: tuple[str, str], stops: Stops, finish: str | None
    ) -> tuple[Tour, Tour] | None:
        """The tours, of one stop or more each, by which two parties are done soonest.

        One party takes a stretch of the whole tour, and the other what is left.
        """
        whole = self.tour(terrain, origins[0], stops, finish).stops
        ends = range(len(whole) + 1)
        shares = [(whole[:a] + whole[b:], whole[a:b]) for a in ends for b in ends if a < b]
        pairs = (
            (
                self.tour(terrain, origins[0], tuple(sorted(first)), finish),
                self.tour(terrain, origins[1], tuple(sorted(second)), finish),
            )
            for share in shares
            if all(share)
            for first, second in (share, share[::-1])
        )
        return min(pairs, key=_lengths, default=None)

    def _is_one_action(self, task: Task) -> bool:
        return task.serial is not None and self._world.steps[task.serial].label.verb in ONE_ACTION

    def _wins(self, position: Position, option: Option) -> bool:
        return self._world.wins(position, (option.task, *option.rest))


def _lengths(tours: Sequence[Tour]) -> list[int]:
    return sorted([tour.length for tour in tours], reverse=True)
