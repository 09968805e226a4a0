"""The mission as the planner sees it: tasks that lead from one position to the next."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from zmdsl.board.distances import distances
from zmdsl.bots.goals import Goals
from zmdsl.bots.hauling import destinations, needs_escort, spots_asked
from zmdsl.bots.knowledge import Belief, Knowledge
from zmdsl.engine.scenario import Scenario
from zmdsl.games.numbers import CAR_SEATS
from zmdsl.logic import formula as f
from zmdsl.logic import states as v
from zmdsl.logic.borders.links import steps_past
from zmdsl.logic.referee import Do, State
from zmdsl.logic.system import Go, Step, StepLabel, changes_in
from zmdsl.mission import rules
from zmdsl.mission.pieces import Piece

DOOR_TOLL = 2
"""In steps. A door takes an Action, and may let enemies out."""
_KEPT = 50_000


class Position(NamedTuple):
    belief: Belief
    places: tuple[str, ...]
    """Of the living, in order."""


class Task(NamedTuple):
    who: tuple[int, ...]
    """Indexes into the living. With nobody, it is something to wait for."""
    zone: str
    serial: int | None = None
    """Of the step to do there. With none, being there is all.

    A step that hauls a piece into a Zone stands for hauling it the whole way there.
    """
    branch: int = 0
    """Which outcome to pick, if the team has a choice."""


Plan = tuple[Task, ...]


class Way(NamedTuple):
    locks: int
    """How many doors. It comes first, so that a way that needs none is preferred."""
    cost: int
    doors: tuple[tuple[str, int], ...]
    """Those to open on the way, but for the free ones: where from, and the step's serial."""


def _is_in_one_zone(fight: rules.Condition) -> bool:
    if not isinstance(fight, rules.NoEnemies):
        return False
    return fight.here or (fight.area is not None and len(fight.area.zones) == 1)


def _without_riders(step: Step) -> Step:
    """A plan has the whole party follow a car, whoever sits in it."""
    if step.label.verb != "haul":
        return step
    effects = (Go(e.place) if isinstance(e, Go) else e for e in step.effects)
    return replace(step, effects=tuple(effects))


class World:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.knowledge = scenario, Knowledge(scenario)
        self._referee, system = scenario.referee, scenario.system
        self.goals = Goals(scenario)
        fights = (found for found in scenario.lowering.observed if isinstance(found, rules.ByTeam))
        self.ends_on_arrival = all(map(_is_in_one_zone, fights))
        """No goal asks for a fight anywhere but where the team stands."""
        jobs = (step for step in system.steps if step.label.verb not in ("haul", "destroy"))
        is_free = (step.cost == 0 and step.places is not None for step in jobs)
        self.has_free_jobs = scenario.kit.rules.doors == "free" or any(is_free)
        self.can_be_lost = system.lost is not f.FALSE
        """By one of the mission's own rules."""
        self.steps = {step.label.serial: _without_riders(step) for step in system.steps}
        self.doors: dict[tuple[str, str], list[Step]] = defaultdict(list)
        """The steps that open the way from one Zone to the next."""
        for step in scenario.steps["open"]:
            door = scenario.mission.pieces[step.label.subject]
            for ends in steps_past(scenario.mission, door):
                self.doors[ends].append(step)
        self._hauled = [p for p in scenario.hauled if v.spot(p) in self.knowledge.relevant]
        self.useful = [step for step in system.steps if self._is_useful(step)]
        atoms = (atom for formula in system.formulas() for atom in f.atoms(formula))
        crowds = (atom.places for atom in atoms if isinstance(atom, f.Crowd))
        self.crowds = [places for places in dict.fromkeys(crowds) if not places <= system.absent]
        self._marked = list(dict.fromkeys([*self.crowds, *self._delivery_places()]))
        """The lots of Zones in which it matters to a rule who stands there."""
        self.most_parties = max(self._count_stands() + self.knowledge.located_goods, 1)
        """Into how many the team may have to split."""
        self.destinations = {
            piece: destinations(scenario, piece, self.useful, self.crowds) for piece in self._hauled
        }
        self.escorted = [piece for piece in self._hauled if needs_escort(scenario, piece)]
        self._landmarks = sorted({s for formula in system.formulas() for s in spots_asked(formula)})
        self.area = self._areas()
        """A name for each lot of Zones that nothing can part and no rule tells apart."""
        self.ways_from = lru_cache(_KEPT)(self._ways_from)
        self.haul_routes = lru_cache(_KEPT)(self._haul_routes)
        self._edges = lru_cache(_KEPT)(self._find_edges)
        self._outcomes = lru_cache(_KEPT)(self._find_outcomes)

    def state(self, position: Position, actor: int = 0, makes_room: bool = False) -> State:
        return self.knowledge.unpooled(position.belief, position.places, actor, makes_room)

    def zone_of(self, belief: Belief, piece: Piece) -> str:
        """Of a hauled piece."""
        value = self._referee.value(State(belief.shared, (), ()), v.spot(piece))
        return self.scenario.lowering.spots[piece.id][value]

    def landmarks(self, belief: Belief) -> list[str]:
        """The Zones of the hauled pieces beside which it matters who stands."""
        state = State(belief.shared, (), ())
        return [zone for spot in self._landmarks if (zone := self._referee.place_of(state, spot))]

    def areas_of(self, position: Position) -> list[tuple[str, bool]]:
        """For each Survivor, all that a rule can tell of where they stand."""
        landmarks = self.landmarks(position.belief) if self._landmarks else ()
        return [(z, True) if z in landmarks else (self.area[z], False) for z in position.places]

    def outcomes(self, position: Position, task: Task) -> list[Position]:
        """Whether the Survivors can get there is for the caller to know."""
        if task.serial is not None and self.steps[task.serial].label.verb == "haul":
            return self._hauled_all_the_way(position, task, self.steps[task.serial].label)
        return self._after_one_step(position, task)

    def after(self, position: Position, task: Task) -> Position | None:
        """None if the task cannot be done, or would lose the game."""
        if any(n >= len(position.places) for n in task.who):
            return None  # The recruit for whom it was planned has not joined.
        for origin in {position.places[n] for n in task.who}:
            way = self.ways_from(position.belief, origin).get(task.zone)
            if way is None or way.doors:
                return None
        outcomes = self.outcomes(position, task)
        return outcomes[min(task.branch, len(outcomes) - 1)] if outcomes else None

    def wins(self, position: Position, plan: Plan) -> bool:
        for task in plan:
            if (onward := self.after(position, task)) is None:
                return False
            position = onward
        return not self.goals.unmet(self.state(position))

    def course(self, position: Position, plan: Plan) -> Iterator[Position]:
        """The position after each task, as far as they can be done."""
        for task in plan:
            if (onward := self.after(position, task)) is None:
                return
            yield (position := onward)

    def can_walk(self, belief: Belief, origin: str, target: str) -> bool:
        """Through no door but the free ones."""
        way = self.ways_from(belief, origin).get(target)
        return way is not None and not way.locks

    def can_reach(self, position: Position, zone: str) -> bool:
        """Whether any Survivor can walk there."""
        return any(self.can_walk(position.belief, at, zone) for at in set(position.places))

    def hunting(self, position: Position, flag: str, zone: str) -> Position:
        """The same, but a fight is taken as won only once the team has got to this Zone."""
        state = self._referee.with_value(self.state(position), flag, 0)
        belief = position.belief._replace(shared=state.shared, quarry=(flag, zone))
        return position._replace(belief=belief)

    def settled(self, position: Position) -> Position:
        outcomes = self.outcomes(position, Task((), ""))
        return outcomes[0] if outcomes else position

    def _after_one_step(self, position: Position, task: Task) -> list[Position]:
        places = tuple([task.zone if n in task.who else z for n, z in enumerate(position.places)])
        is_leaving = task.serial is not None and self.steps[task.serial].label.verb == "leave"
        actors = task.who[: CAR_SEATS if is_leaving else 1] or (0,)
        return self._outcomes(position.belief, places, task.serial, actors)

    def _hauled_all_the_way(self, start: Position, task: Task, haul: StepLabel) -> list[Position]:
        """Zone by Zone, since a rule may fire on the way. Only the last step leaves a choice."""
        piece = self.scenario.mission.pieces[haul.subject]
        route = self.haul_routes(start.belief, piece).get(haul.detail, ())
        positions = [start] if len(route) > 1 else []
        for origin, target in pairwise(route):
            stand = origin if piece in self.escorted else task.zone
            hops = [
                Task(task.who, stand, step.label.serial)
                for step in self.scenario.hauls[piece.id, target]
            ]
            positions = [
                p for at in positions[:1] for h in hops for p in self._after_one_step(at, h)
            ]
        arrival = Task(task.who, task.zone)
        return [p for at in dict.fromkeys(positions) for p in self._after_one_step(at, arrival)]

    def _haul_routes(self, belief: Belief, piece: Piece) -> dict[str, tuple[str, ...]]:
        """To each Zone, the nearest first, past no locked door and no Zone that loses the game."""
        referee, state = self._referee, self.state(Position(belief, ()))
        spots, origin = self.scenario.lowering.spots[piece.id], self.zone_of(belief, piece)

        def loses(zone: str) -> bool:
            there = referee.with_value(state, v.spot(piece), spots.index(zone))
            return referee.holds(referee.system.lost, there)

        # With nobody on the board a `lose` rule may hold anywhere, and then it tells nothing.
        is_telling = not loses(origin)
        routes: dict[str, tuple[str, ...]] = {origin: (origin,)}
        waiting = [origin]
        for zone in waiting:
            for target, way in self._edges(belief)[zone]:
                is_open = not way.locks and self._can_haul(piece, zone, target)
                if is_open and target not in routes and not (is_telling and loses(target)):
                    routes[target] = (*routes[zone], target)
                    waiting.append(target)
        return routes

    def _can_haul(self, piece: Piece, origin: str, target: str) -> bool:
        """A car fits through no passage."""
        steps = self.scenario.hauls.get((piece.id, target), ())
        return any(piece.hauled != "driven" or origin in (step.places or ()) for step in steps)

    def _find_outcomes(
        self, belief: Belief, places: tuple[str, ...], serial: int | None, actors: tuple[int, ...]
    ) -> list[Position]:
        """There are several `actors` if they drive off together. The first makes the step."""
        referee, actor, quarry = self._referee, actors[0], belief.quarry
        step = None if serial is None else self.steps[serial]
        before = Position(belief, places)
        state = self.state(before, actor, bool(step and self.knowledge.limited_gifts(step)))
        if quarry and quarry[1] in places:
            state, quarry = referee.with_value(state, quarry[0], 1), None
        states = [state] if referee.is_over(state) else referee.settle([state], actor)
        if step and not referee.is_won(states[0]):
            states = referee.outcomes(states[0], Do(None if step.places is None else actor, step))
        if step and step.label.verb == "leave":
            aboard = [n in actors for n in range(len(places))]
            states = [s for s in states if [p == v.AWAY for p in s.places[: len(places)]] == aboard]
        alive = (found for found in states if not referee.holds(referee.system.lost, found))
        return list(dict.fromkeys(self._position(found, before, quarry) for found in alive))

    def _position(self, state: State, before: Position, quarry: tuple[str, str] | None) -> Position:
        lowering, absent = self.scenario.lowering, self._referee.system.absent
        for name in (*lowering.pending.values(), *(throw.variable for throw in lowering.throws)):
            state = self._referee.with_value(state, name, 0)
        belief = self.knowledge.pooled(state)._replace(quarry=quarry)
        # The task says where everyone stands. The step says only who has left, and who joined.
        stayed = [
            own for own, now in zip(before.places, state.places, strict=False) if now not in absent
        ]
        joined = [place for place in state.places[len(before.places) :] if place not in absent]
        if belief.carriers and len(stayed) == len(before.places):
            # `state` lends the actor what is carried in the same Zone, but nothing changed hands.
            had = dict(before.belief.carriers)
            carriers = [(good, had.get(good, n)) for good, n in belief.carriers]
            belief = belief._replace(carriers=tuple(carriers))
        return Position(belief, (*stayed, *joined))

    def _count_stands(self) -> int:
        """The lots of Zones that may each need somebody at one time."""
        may_be_anywhere = any(piece.site.is_here for piece in self.scenario.pieces["exit"])
        if may_be_anywhere:
            atoms = self.scenario.mission.atoms()
            return sum(isinstance(atom, rules.SurvivorsIn | rules.Escaped) for atom in atoms)
        return len(self.crowds)

    def _ways_from(self, belief: Belief, origin: str) -> Mapping[str, Way]:
        edges, found = self._edges(belief), {}
        waiting = [(Way(0, 0, ()), origin)]
        while waiting:
            way, zone = heappop(waiting)
            if zone not in found:
                found[zone] = way
                for target, (locks, cost, doors) in edges[zone]:
                    if target not in found:
                        onward = Way(way.locks + locks, way.cost + cost, way.doors + doors)
                        heappush(waiting, (onward, target))
        return found

    def _find_edges(self, belief: Belief) -> dict[str, list[tuple[str, Way]]]:
        referee, state = self._referee, self.state(Position(belief, ()))
        edges: dict[str, list[tuple[str, Way]]] = {zone: [] for zone in self.scenario.zones}
        for path in referee.system.paths:
            doors = self.doors.get((path.origin, path.target), ())
            if referee.holds(path.guard, state):
                is_shut = any(self._starts_shut(step) for step in doors)
                edges[path.origin].append((path.target, Way(0, 1 + DOOR_TOLL * is_shut, ())))
                continue
            for step in doors:
                door = self.scenario.mission.pieces[step.label.subject]
                opened = referee.with_value(state, v.state(door), 1)
                can_open = path.origin in (step.places or ()) and referee.holds(
                    step.guard, state, 0
                )
                if can_open and referee.holds(path.guard, opened):
                    way = Way(1, 1 + DOOR_TOLL, ((path.origin, step.label.serial),))
                    edges[path.origin].append((path.target, way))
        return edges

    def _starts_shut(self, step: Step) -> bool:
        door = self.scenario.mission.pieces[step.label.subject]
        return door.id in self.knowledge.free_doors and door.state != "open"

    def _is_useful(self, step: Step) -> bool:
        """Other doors are opened on the way to something."""
        scenario, (verb, subject) = self.scenario, (step.label.verb, step.label.subject)
        if verb == "open":
            asked = (a for a in scenario.mission.atoms() if isinstance(a, rules.InState))
            is_asked = any(subject in atom.selector.pieces for atom in asked)
            takes_several = any(isinstance(atom, f.Crowd) for atom in f.atoms(step.guard))
            is_task = is_asked or bool(self._hauled) or takes_several
            return is_task and subject not in self.knowledge.free_doors
        changed = (change.variable for change in changes_in(step.effects))
        return verb != "haul" and not self.knowledge.relevant.isdisjoint(changed)

    def _delivery_places(self) -> Iterator[frozenset[str]]:
        """Where a rule asks for something to be carried, or may want a piece placed `here`."""
        system = self.scenario.system
        atoms = (atom for formula in system.formulas() for atom in f.atoms(formula))
        yield from (
            a.places for a in atoms if isinstance(a, f.HeldAt) and not a.places <= system.absent
        )
        for change in system.changes():
            if change.variable in self.knowledge.relevant:
                yield from (a.places for a in f.atoms(change.when) if isinstance(a, f.ActorAt))

    def _areas(self) -> dict[str, str]:
        scenario, free = self.scenario, self.knowledge.free_doors
        marks = {zone: [zone in places for places in self._marked] for zone in scenario.zones}
        sure = []
        for path in scenario.system.paths:
            doors = self.doors.get((path.origin, path.target), ())
            if path.guard is f.TRUE or any(step.label.subject in free for step in doors):
                sure.append((path.origin, path.target))
        sure_back = {(target, origin) for origin, target in sure}
        lasting: dict[str, list[str]] = defaultdict(list)
        for origin, target in sure:
            if (origin, target) in sure_back and marks[origin] == marks[target]:
                lasting[origin].append(target)
        area: dict[str, str] = {}
        for zone in scenario.zones:
            if zone not in area:
                area |= dict.fromkeys(distances(lasting, [zone]), zone)
        return area

    def stations(self, is_split: bool) -> Iterator[list[str]]:
        """Each lot of Zones in which it may be worth just standing."""
        gates, zones = self.scenario.mission.gates, self.scenario.zones
        places = (zone for step in self.useful for zone in step.places or ())
        busy = {self.area[zone] for zone in (*gates, *places)} if is_split else set()
        fit = [zone for zone in zones if zones[zone].kind != "turnstile"]
        for name in dict.fromkeys(self.area.values()):
            if name in busy or any(name in places for places in self._marked):
                yield [zone for zone in fit if self.area[zone] == name]
        yield from ([zone for zone in fit if zone not in places] for places in self._marked)
