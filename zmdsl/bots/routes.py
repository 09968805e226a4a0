"""Ways across the board: to a far errand, within one Turn, and as enemies come."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from itertools import islice, pairwise
from typing import NamedTuple

from zmdsl.board.distances import Ways
from zmdsl.bots.arms import Arm
from zmdsl.bots.tasks import DOOR_TOLL, World
from zmdsl.engine.terrain import Terrain
from zmdsl.engine.view import View
from zmdsl.engine.wielding import can_reach
from zmdsl.logic import states as v
from zmdsl.logic.borders.route_map import turned_round
from zmdsl.logic.system import Step

_KEPT = 2000
HORIZON = 6
"""The most steps from which enemies count as a danger."""
LOST = 40
"""The steps that are counted where there is no way."""
_MOST_ROUTES = 12
_LONGEST_DETOUR = 4


class Leg(NamedTuple):
    """From one Zone."""

    cost: int
    """Of the whole way."""
    onward: str


class Route(NamedTuple):
    """A walk within one Turn."""

    zones: tuple[str, ...]
    tolls: tuple[int, ...]
    """The Actions for each step, enemies aside."""
    cost: int


class Chart:
    """What can be known of one terrain without looking at the enemies."""

    def __init__(self, world: World, terrain: Terrain, unlocked: Terrain) -> None:
        self._world, self.terrain, self.unlocked = world, terrain, unlocked
        self._toward: dict[tuple[str, bool], dict[str, Leg]] = {}
        self._camps: dict[tuple[str, int], dict[str, int]] = {}
        self._routes: dict[tuple[str, str, int], list[Route]] = {}
        self._approaches: dict[str, dict[str, int]] = {}
        self._rooms_to_run: dict[tuple[str, str, int], int] = {}
        self._targets: dict[tuple[str, Arm], list[str]] = {}

    def toward(self, target: str, opens_doors: bool = True) -> dict[str, Leg]:
        if (target, opens_doors) not in self._toward:
            ways_back = self._unlocked_ways_back if opens_doors else self._ways_back
            self._toward[target, opens_doors] = self._legs(target, ways_back)
        return self._toward[target, opens_doors]

    def steps(self, origin: str, target: str, opens_doors: bool = True) -> int:
        leg = self.toward(target, opens_doors).get(origin)
        return leg.cost if leg else LOST

    def camps(self, origin: str, most_steps: int) -> dict[str, int]:
        """The Zones to end a Turn in, each with the steps to it."""
        if (origin, most_steps) not in self._camps:
            zones, ways = self._world.scenario.zones, self.terrain.ways
            found, edge = {origin: 0}, [origin]
            for steps in range(1, most_steps + 1):
                edge = list(dict.fromkeys(z for zone in edge for z in ways[zone] if z not in found))
                found |= dict.fromkeys(edge, steps)
            self._camps[origin, most_steps] = {
                z: steps for z, steps in found.items() if zones[z].kind != "turnstile" or not steps
            }
        return self._camps[origin, most_steps]

    def routes(self, origin: str, target: str, actions: int) -> list[Route]:
        """The shortest by open ways, however long. Then the others that leave an Action over."""
        if (origin, target, actions) not in self._routes:
            legs, zones = self.toward(target, opens_doors=False), [origin]
            while zones[-1] != target and zones[-1] in legs:
                zones.append(legs[zones[-1]].onward)
            shortest = self._route(tuple(zones))
            most = min(max(actions - 1, shortest.cost), shortest.cost + _LONGEST_DETOUR, actions)
            walks = islice(self._walks((origin,), legs, most), _MOST_ROUTES)
            others = [self._route(walk) for walk in walks if walk != shortest.zones]
            self._routes[origin, target, actions] = [shortest, *others]
        return self._routes[origin, target, actions]

    def door(self, origin: str, target: str) -> Step | None:
        """The free one that must be opened first, if any."""
        if target in self.terrain.ways[origin]:
            return None
        free = self._world.knowledge.free_doors
        return next((s for s in self._world.doors[origin, target] if s.label.subject in free), None)

    def first_door(self, origin: str, target: str) -> tuple[str, Step] | None:
        """The first shut one on the way, with the Zone to open it from."""
        legs, zone = self.toward(target), origin
        while zone != target and zone in legs:
            if door := self.door(zone, legs[zone].onward):
                return zone, door
            zone = legs[zone].onward
        return None

    def approach(self, zone: str) -> dict[str, int]:
        """The Zones from which enemies who make for this one soon arrive, with their Actions.

        Those whose own route ends at a fence are left out, though a longer way may be open.
        """
        if zone not in self._approaches:
            routes, found = self.terrain.enemy_routes, {zone: 0}
            waiting = [zone]
            for nearer in waiting:
                for origin in self._enemy_ways_back.get(nearer, ()):
                    if origin not in found and nearer in routes.headings(origin, zone):
                        found[origin] = found[nearer] + 1
                        if found[origin] < HORIZON:
                            waiting.append(origin)
            self._approaches[zone] = found
        return self._approaches[zone]

    def room_to_run(self, zone: str, pursuer: str, most: int) -> int:
        """How many steps one can go from the Zone, each further from the pursuer's."""
        if (zone, pursuer, most) not in self._rooms_to_run:
            legs, edge, steps = self.toward(pursuer, opens_doors=False), {zone}, 0
            away = {at: legs[at].cost if at in legs else LOST for at in self.terrain.ways}
            while steps < most:
                edge = {z for at in edge for z in self.terrain.ways[at] if away[z] > away[at]}
                if not edge:
                    break
                steps += 1
            self._rooms_to_run[zone, pursuer, most] = steps
        return self._rooms_to_run[zone, pursuer, most]

    def targets(self, view: View, origin: str, arm: Arm) -> list[str]:
        """The Zones that the weapon reaches."""
        if (origin, arm) not in self._targets:
            can_attack = view.scenario.zones[origin].kind != "turnstile"
            zones = (origin, *self.terrain.sight(origin)) if can_attack else ()
            self._targets[origin, arm] = [
                zone for zone in zones if can_reach(view, origin, arm.card, arm.wielded, zone)
            ]
        return self._targets[origin, arm]

    @cached_property
    def _enemy_ways_back(self) -> Ways:
        return turned_round(self.terrain.enemy_routes.unhindered_ways)

    @cached_property
    def _ways_back(self) -> Ways:
        return turned_round(self.terrain.ways)

    @cached_property
    def _unlocked_ways_back(self) -> Ways:
        return turned_round(self.unlocked.ways)

    def _route(self, zones: tuple[str, ...]) -> Route:
        tolls = self._world.scenario.tolls
        each = tuple([tolls[origin][target] for origin, target in pairwise(zones)])
        return Route(zones, each, sum(each))

    def _walks(
        self, so_far: tuple[str, ...], legs: dict[str, Leg], actions: int
    ) -> Iterator[tuple[str, ...]]:
        """Each way on to where the legs lead. None enters a Zone for the third time."""
        zone = so_far[-1]
        if zone in legs and legs[zone].cost == 0:
            yield so_far
        for onward in self.terrain.ways[zone]:
            left = actions - self._world.scenario.tolls[zone][onward]
            if onward in legs and legs[onward].cost <= left and so_far.count(onward) < 2:
                yield from self._walks((*so_far, onward), legs, left)

    def _legs(self, target: str, ways_back: Ways) -> dict[str, Leg]:
        scenario, legs = self._world.scenario, {}
        waiting = [(Leg(0, target), target)]
        while waiting:
            leg, zone = heappop(waiting)
            if zone in legs:
                continue
            legs[zone] = leg
            for origin in ways_back.get(zone, ()):
                if origin not in legs:
                    toll = scenario.tolls[origin][zone]
                    toll += 0 if zone in self.terrain.ways[origin] else DOOR_TOLL
                    heappush(waiting, (Leg(leg.cost + toll, zone), origin))
        return legs


class Charts:
    def __init__(self, world: World) -> None:
        self._world = world
        self._slot = lru_cache(_KEPT)(lambda _terrain: list[Chart]())

    def of(self, view: View) -> Chart:
        slot = self._slot(view.terrain)
        if not slot:
            state, scenario = view.state, view.scenario
            for id in self._world.knowledge.free_doors:
                state = view.referee.with_value(state, v.state(scenario.mission.pieces[id]), 1)
            slot.append(Chart(self._world, view.terrain, scenario.terrains.of(state)))
        return slot[0]
