"""Divides the team into parties, and gives each its errands."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zmdsl.bots import weights as w
from zmdsl.bots.agenda import Agenda
from zmdsl.bots.danger import is_monster
from zmdsl.bots.errands import Dispatch, Errand
from zmdsl.bots.gear import can_open, worth
from zmdsl.bots.routes import Chart
from zmdsl.bots.schedule import JOB_TOLL, Option, Schedule, Stops, Tour
from zmdsl.bots.sums import added
from zmdsl.bots.tasks import Task, World
from zmdsl.engine.view import Survivor, View

_IN_TOUCH = 3
"""The most steps from the bulk of a party at which one still belongs to it."""
_ERRANDS_IN_MIND = 3
_LEAST_PARTY = 3
_RESOLVE = 2
"""The steps that a party would rather walk than change its mind."""
_BOTH = (False, True)

Group = list[Survivor]


class Party(NamedTuple):
    members: Group
    errands: list[Errand]
    """In order. The last may have no job, and only say where the party goes on to."""
    is_last: bool = False
    """The game is won once all are at the one errand, it is done, and no enemy is left there."""
    is_detached: bool = False
    """It has left the others, to take a share of their errands."""
    has_time: bool = False
    """Its next task is some way down the plan."""
    sidelines: Sequence[Errand] = ()


class Muster:
    """Forms the parties for the game as it stands."""

    def __init__(
        self,
        view: View,
        world: World,
        schedule: Schedule,
        agenda: Agenda,
        chart: Chart,
        before: Sequence[Party],
    ) -> None:
        """`before` are the parties so far. They keep their members and their aims if they can."""
        self._detached = [one for party in before if party.is_detached for one in party.members]
        self._aim = before[0].errands[0].zone if before else None
        self._view, self._world, self._schedule = view, world, schedule
        self._agenda, self._chart, self._plan = agenda, chart, agenda.plan or ()

    def parties(self) -> Iterator[Party]:
        """The plan's next task is for some. The others wait where it has them, or go ahead."""
        living, plan = self._view.living, self._plan
        stations = _stations(self._agenda.position.places, plan)
        busy = plan[0].who if plan else ()
        busy = busy or _all_at(max(stations, key=stations.count), stations)
        yield from self._at_work([living[n] for n in busy], stations[busy[0]])
        for station in dict.fromkeys(stations):
            if idle := tuple(n for n in _all_at(station, stations) if n not in busy):
                errand = self._head_start(idle) or Errand(station)
                due = next((at for at, task in enumerate(plan) if idle[0] in task.who), 0)
                has_time = due > 1 and errand.zone == station and not errand.has_job
                for group in self._groups([living[n] for n in idle]):
                    yield Party(group, [errand], has_time=has_time)

    def _at_work(self, members: Group, station: str) -> Iterator[Party]:
        groups = self._groups(members)
        dispatch = self._dispatch([one for group in groups for one in group])
        options = self._schedule.options(self._agenda.position, self._plan)
        if options and not dispatch.urgent():
            yield from self._on_tour(groups, dispatch, options)
            return
        errand = dispatch.errand() or Errand(station)
        if errand.is_a_sweep and len(errand.prey) > 1:
            yield from self._sweeping(groups, errand)
            return
        zones = (errand.zone, *(task.zone for task in self._plan))
        is_last = self._world.ends_on_arrival and all(zone == station for zone in zones)
        for group in groups:
            yield Party(group, [errand], is_last)

    def _sweeping(self, groups: list[Group], errand: Errand) -> Iterator[Party]:
        """One party would find the first Zone full again by the time that it cleared the last."""
        legs = self._chart.toward(errand.zone)
        lairs = sorted((zone for zone in errand.prey if zone in legs), key=legs.__getitem__)
        stops = tuple(sorted({errand.zone, *lairs[:2], *lairs[-2:]}))
        for group, tour, is_detached in self._tours(groups, stops, None, must_part=True):
            yield Party(group, [errand._replace(zone=tour[0])], is_detached=is_detached)

    def _on_tour(
        self, groups: list[Group], dispatch: Dispatch, options: list[Option]
    ) -> Iterator[Party]:
        stops = tuple(sorted(option.task.zone for option in options))
        finish = self._finish(options[0].task, self._plan[len(options) :])
        is_last = self._world.ends_on_arrival and len(self._plan) == 1
        for group, tour, is_detached in self._tours(groups, stops, finish):
            due = [o for zone in dict.fromkeys(tour) for o in options if o.task.zone == zone]
            errands = list(filter(None, map(dispatch.errand_for, due[:_ERRANDS_IN_MIND])))
            if finish and len(due) < _ERRANDS_IN_MIND:
                errands.append(Errand(finish))
            yield Party(group, errands, is_last, is_detached)

    def _finish(self, task: Task, later: Sequence[Task]) -> str | None:
        """Where those who have the task must go in the end, if they could go there now."""
        zone = next((other.zone for other in later if task.who[0] in other.who), None)
        return zone if zone and task.zone in self._chart.toward(zone) else None

    def _tours(
        self, groups: list[Group], stops: Stops, finish: str | None, must_part: bool = False
    ) -> list[tuple[Group, Stops, bool]]:
        """Two parties share the stops if the time saved outweighs the risk of being few."""
        terrain, schedule = self._chart.unlocked, self._schedule
        members = [one for group in groups for one in group]
        whole = self._whole_tour(members[0].zone, stops, finish)
        sides = [[one for one in members if (one in self._detached) == side] for side in _BOTH]
        pair = sides if all(sides) else groups[:2]
        origins = pair[0][0].zone, pair[-1][0].zone
        tours = schedule.shared(terrain, origins, stops, finish)
        risk = (w.STAY_APART if all(sides) else w.APART) if self._view.has_enemies else 0
        if tours and (must_part or (1 + risk) * max(tours).length + 1 < whole.length):
            if len(pair) == 1:
                pair = self._halves(members, [tour.stops[0] for tour in tours])
            least = w.FIT_TO_SWEEP if must_part else w.FIT_TO_PART
            if all(self._can_go_alone(group, least) for group in pair):
                others = [one for one in members if one not in pair[1]]
                return [
                    (group, tour.stops, side is not others)
                    for side, tour in zip((others, pair[1]), tours, strict=True)
                    for group in self._groups(side)
                ]
        return [(group, whole.stops, False) for group in groups]

    def _whole_tour(self, origin: str, stops: Stops, finish: str | None) -> Tour:
        """The doors on the first leg count, so that a party goes on through one that it opened."""
        chart, tours = self._chart, []
        for at, stop in enumerate(stops):
            rest = self._schedule.tour(chart.unlocked, stop, stops[:at] + stops[at + 1 :], finish)
            steps = chart.steps(origin, stop)
            tour = Tour(steps + JOB_TOLL + rest.length, (stop, *rest.stops))
            tours.append((tour.length - _RESOLVE * (stop == self._aim), steps, tour))
        return min(tours)[-1]

    def _halves(self, group: Group, firsts: Sequence[str]) -> list[Group]:
        """Each goes where they are nearer to. Ties share out the door tools and good weapons."""
        steps = self._chart.steps
        ranked = sorted(group, key=lambda one: (not can_open(one), -worth(tuple(one.hands))))
        dealt = ranked[::2] + ranked[1::2]
        dealt.sort(key=lambda one: steps(one.zone, firsts[0]) - steps(one.zone, firsts[1]))
        half = (len(dealt) + 1) // 2
        return [dealt[:half], dealt[half:]]

    def _can_go_alone(self, group: Group, least_armed: float) -> bool:
        has_tool = self._view.rules.doors == "free" or any(map(can_open, group))
        is_all_open = self._chart.terrain is self._chart.unlocked
        armed = added([worth(tuple(one.hands)) for one in group])
        has_monster = any(any(map(is_monster, crowd)) for crowd in self._view.enemies.values())
        is_strong = len(group) >= _LEAST_PARTY and armed >= least_armed and not has_monster
        is_safe = is_strong if self._view.has_enemies else bool(group)
        return is_safe and (has_tool or is_all_open)

    def _head_start(self, who: tuple[int, ...]) -> Errand | None:
        option = self._schedule.head_start(self._agenda.position, self._plan, who)
        if option is None:
            return None
        dispatch = self._dispatch([self._view.living[n] for n in who])
        return dispatch.errand_for(option) or Errand(option.task.zone)

    def _groups(self, members: Group) -> list[Group]:
        """Those who are in touch with each other. The largest group is first, its bulk in front."""
        groups = []
        while members:
            ((bulk, _),) = Counter([one.zone for one in members]).most_common(1)
            away = {one: self._chart.steps(one.zone, bulk, opens_doors=False) for one in members}
            near = [one for one in members if away[one] <= _IN_TOUCH]
            groups.append(sorted(near, key=away.__getitem__))
            members = [one for one in members if one not in near]
        return sorted(groups, key=len, reverse=True)

    def _dispatch(self, members: Group) -> Dispatch:
        return Dispatch(self._view, self._world, self._agenda, self._chart, members)


def _all_at(station: str, stations: Sequence[str]) -> tuple[int, ...]:
    return tuple(n for n, zone in enumerate(stations) if zone == station)


def _stations(places: Sequence[str], plan: Sequence[Task]) -> list[str]:
    """Walks change nothing, so whoever has the task after them can set out already."""
    walks = next((n for n, task in enumerate(plan) if task.serial is not None), len(plan))
    return [
        next((task.zone for task in plan[: walks + 1] if n in task.who), place)
        for n, place in enumerate(places)
    ]
