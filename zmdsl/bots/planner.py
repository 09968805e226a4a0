"""Finds the tasks that win a mission, nearest first, as if there were no enemies.

A plan depends only on the position that it is made from. So games can share plans, and a game is
the same whichever were played before it.
"""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache, partial
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from zmdsl.bots.hauling import spots_asked
from zmdsl.bots.polishing import polished, without_the_search
from zmdsl.bots.prospects import is_hopeless
from zmdsl.bots.tasks import Plan, Position, Task, World
from zmdsl.logic import states as v
from zmdsl.mission.pieces import Piece

_MOST_POSITIONS = 4000
_FEW_POSITIONS = 200
_MOST_WAITING = 50_000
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
        self._wanted = [
            v.where(scenario.mission.pieces[step.label.subject])
            for step in world.useful
            if step.label.verb == "take"
        ]
        self._may_split = (
            bool(scenario.pieces["switch"] or scenario.steps["leave"]) or world.most_parties > 1
        )
        self._by_a_piece = [step for step in world.useful if spots_asked(step.guard)]
        self._hunts = {step.label.serial for step in world.useful if step.label.verb == "hunt"}
        """They come late in a plan, since what is killed on the way counts too."""
        self._stations = {split: list(world.stations(split)) for split in (False, True)}
        self.search = lru_cache(_KEPT)(self._search)
        self.mend = lru_cache(_KEPT)(self._mend)
        self.pruned = lru_cache(_KEPT)(partial(without_the_search, world))
        self._distance = lru_cache(_KEPT)(self._find_distance)

    def _search(self, start: Position, is_brief: bool) -> Plan | None:
        """The cheapest way to any progress, again and again, going back from dead ends."""
        if is_hopeless(self._world, start):
            return None
        order = count()
        seen: set[object] = set()
        waiting = [_Node(0, 0, next(order), self._distance(start), start, ())]
        most = _FEW_POSITIONS if is_brief else _MOST_POSITIONS
        while waiting and len(seen) < most and len(waiting) < _MOST_WAITING:
            rank, cost, _, best, position, plan = heappop(waiting)
            if self._distance(position) == _WON:
                return polished(self._world, start, plan)
            belief, places = position
            areas = self._world.areas_of(position)
            carried = tuple([areas[carrier] for _, carrier in belief.carriers])
            key = belief, tuple(sorted(areas)), len(set(places)), carried
            for more, tasks, onward in () if key in seen else self._moves(position):
                # What a straggler achieves alone is not yet progress: the others may do it safely.
                is_alone = 0 < 2 * len(tasks[-1].who) < len(places)
                nearest = best if is_alone else min(best, self._distance(onward))
                ranked = rank - (nearest < best), cost + more, next(order)
                heappush(waiting, _Node(*ranked, nearest, onward, plan + tasks))
            seen.add(key)
        return None

    def _mend(self, start: Position, plan: Plan) -> Plan | None:
        """What is still needed of a plan, whose first task may be done. None if it cannot win."""
        rests = ((), plan, plan[1:])
        rest = next((rest for rest in rests if self._world.wins(start, rest)), None)
        return None if rest is None else polished(self._world, start, rest)

    def _moves(self, position: Position) -> Iterator[tuple[int, Plan, Position]]:
        world = self._world
        if not position.places:
            return
        for step in (step for step in world.useful if step.places is None):
            yield from self._tried(position, _WAITING, (), Task((), "", step.label.serial))
        for who in self._parties(position):
            ways = world.ways_from(position.belief, position.places[who[0]])
            apart = _APART * (len(position.places) - len(who))
            for serial, zones in self._aims(position, apart > 0):
                if zone := _nearest(zones, ways):
                    doors = tuple(Task(who, *door) for door in ways[zone].doors)
                    cost = ways[zone].cost + 1 + apart + _WAITING * (serial in self._hunts)
                    yield from self._tried(position, cost, doors, Task(who, zone, serial))
            for piece in world.destinations:
                for cost, tasks, onward in self._hauls(position, who, piece):
                    yield cost + apart, tasks, onward

    def _aims(
        self, position: Position, is_split: bool
    ) -> Iterator[tuple[int | None, Collection[str]]]:
        """Each step, or None for just standing there, with the Zones for it."""
        world, landmarks = self._world, self._world.landmarks(position.belief)
        yield from ((s.label.serial, s.places) for s in world.useful if s.places is not None)
        for step in self._by_a_piece:
            yield from ((step.label.serial, [z]) for z in landmarks if z in (step.places or ()))
        yield from ((None, zones) for zones in self._stations[is_split])
        yield from ((None, [zone]) for zone in dict.fromkeys([*position.places, *landmarks]))
        if quarry := position.belief.quarry:
            yield None, [quarry[1]]
        if landmarks:
            zones = world.scenario.system.handing_places
            yield None, zones.difference(landmarks)

    def _hauls(
        self, position: Position, who: tuple[int, ...], piece: Piece
    ) -> Iterator[tuple[int, Plan, Position]]:
        """To the nearest Zone of each lot that is worth reaching, and to the team."""
        world, belief, stand = self._world, position.belief, position.places[who[0]]
        origin, routes = world.zone_of(belief, piece), world.haul_routes(belief, piece)
        is_escorted = piece in world.escorted
        way = world.ways_from(belief, stand).get(origin if is_escorted else stand)
        if way is None:
            return
        doors = tuple(Task(who, *door) for door in way.doors)
        lots: list[Collection[str]] = [*world.destinations[piece]]
        if not is_escorted and origin in world.landmarks(belief):
            lots.append([stand])
        for target in dict.fromkeys(_nearest(zones, routes) for zones in lots):
            if target and target != origin:
                step = world.scenario.hauls[piece.id, target][0]
                task = Task(who, target if is_escorted else stand, step.label.serial)
                if step.places is None and not is_escorted:
                    task = Task((), "", step.label.serial)
                cost = way.cost + _HAULING + len(routes[target])
                yield from self._tried(position, cost, doors, task)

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
            if self._may_split and len(zones) <= self._world.most_parties:
                parties += [here[-1:], here[:-1]]
        if self._may_split:
            parties += [(carrier,) for _, carrier in position.belief.carriers]
        yield from filter(None, dict.fromkeys(parties))

    def _find_distance(self, position: Position) -> tuple[int, int]:
        """The goals that are not met, and a count of what the next ones lack."""
        goals, state = self._world.goals, self._world.state(position)
        if not (unmet := goals.unmet(state)):
            return _WON
        value = self._world.scenario.referee.value
        untaken = sum(value(state, where) != v.TAKEN for where in self._wanted)
        return len(unmet), goals.lacking(state) + untaken


def _nearest(zones: Collection[str], ways: Mapping[str, object]) -> str | None:
    """`ways` lists the nearest first."""
    return next((zone for zone in ways if zone in zones), None)
