"""Turns a task of the plan into an errand: a Zone to make for, and a job to do there."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import NamedTuple, assert_never

from zmdsl.board.distances import distances
from zmdsl.bots import cars, jobs, prey
from zmdsl.bots.agenda import Agenda
from zmdsl.bots.gear import can_open
from zmdsl.bots.routes import Chart
from zmdsl.bots.schedule import Option
from zmdsl.bots.tasks import Plan, Task, World
from zmdsl.engine.actions import FIGHTS
from zmdsl.engine.activation import spawn_zones
from zmdsl.engine.conditions import holds_now, infested
from zmdsl.engine.events import timings
from zmdsl.engine.kit import Breed
from zmdsl.engine.lowering import Observed
from zmdsl.engine.terrain import FAR
from zmdsl.engine.view import Survivor, View
from zmdsl.games.numbers import CAR_SEATS
from zmdsl.logic import formula as f
from zmdsl.logic.system import Step
from zmdsl.mission import rules

Offer = Callable[[Survivor, str], jobs.Job | None]
"""What a Survivor could do for an errand, if they stood in that Zone."""


def _nothing(survivor: Survivor, zone: str) -> None:
    return None


class Errand(NamedTuple):
    zone: str
    job: Offer = _nothing
    places: Collection[str] = ()
    """The Zones in which the job might be done, if there are others than that."""
    prey: tuple[str, ...] = ()
    """The Zones of enemies whose death brings a goal nearer."""
    is_a_sweep: bool = False
    """All of those must be empty at one time."""
    is_a_door: bool = False

    @property
    def has_job(self) -> bool:
        return self.job is not _nothing


class Dispatch:
    def __init__(
        self, view: View, world: World, agenda: Agenda, chart: Chart, party: list[Survivor]
    ) -> None:
        self._view, self._world, self._agenda, self._chart = view, world, agenda, chart
        self._scenario, self._party = view.scenario, party

    def errand(self) -> Errand | None:
        """For the plan's first task. None if all that it takes is to be where the plan says."""
        if urgent := self.urgent():
            return urgent
        plan = self._agenda.plan
        if not plan:
            if self._view.scenario.cars and (boarding := self._boarding()):
                return boarding
            chore = self._chores(self._world.goals.due(self._view.state))
            return chore if not chore or self._is_fit_for(chore) else self._rummage() or chore
        if self._agenda.is_hunting:
            return self._sweep(self._agenda.locked_away)
        return self.errand_for(Option(plan[0], plan[1:]))

    def urgent(self) -> Errand | None:
        """What comes before the plan's next task."""
        if chase := self._hunt(self._fugitives()):
            return chase
        if not self._agenda.plan:
            return None
        task = self._agenda.plan[0]
        if self._lacks_a_tool(task):
            return self._rummage()
        if arming := self._arming_first(self._agenda.plan):
            return arming
        return None if task.serial is None else self._chores([self._world.steps[task.serial].guard])

    def errand_for(self, option: Option) -> Errand | None:
        task = option.task
        if task.serial is None:
            return None if self._agenda.plan else self.errand()
        step = self._world.steps[task.serial]
        view, label = self._view, step.label
        job = partial(jobs.step_job, view, self._world, self._agenda, option)
        if label.verb in FIGHTS and view.has_enemies:
            return self._fight(task, step)
        match label.verb:
            case "leave":
                car = self._scenario.mission.pieces[label.subject]
                return Errand(task.zone, partial(cars.leaving_job, view, car, step, self._party))
            case "haul":
                return self._haul(task, step)
            case "event":
                kind = next(t.on_kill for t in timings(self._scenario) if t.step is step)
                crowds = view.enemies.items()
                return self._hunt([z for z, crowd in crowds if any(b.plain is kind for b in crowd)])
            case "destroy" if task.zone in self._chart.toward(label.detail):
                return Errand(label.detail, job, step.places or ())
            case "wait":
                return None
            case "search":
                places = (zone for zone in self._scenario.zones if zone in (step.places or ()))
                return self._search(zone for zone in places if self._can_find(step, zone))
        is_a_door = label.verb == "open"
        return Errand(task.zone, job, step.places or (), self._fair_game(), is_a_door=is_a_door)

    def _fair_game(self) -> tuple[str, ...]:
        """The Zones of enemies whose death would save a hunt that the plan has further on."""
        view, steps = self._view, self._world.steps
        if not self._scenario.lowering.kills.kinds:
            return ()
        serials = {task.serial for task in self._agenda.plan or ()}
        hunts = (steps[n].label for n in serials if n is not None and steps[n].label.verb == "hunt")
        return tuple(prey.lairs_of(view, (b for h in hunts for b in prey.breeds_for(view, h))))

    def _can_find(self, step: Step, zone: str) -> bool:
        return zone not in self._view.pits() and self._view.holds(step.guard)

    def _fight(self, task: Task, step: Step) -> Errand:
        """After the real enemies, wherever they are by now."""
        if step.label.verb == "lure":
            return Errand(task.zone)  # It follows by itself.
        fair = filter(self._can_kill, self._breeds_for(step))
        return self._hunt(prey.lairs_of(self._view, fair)) or Errand(task.zone)

    def _breeds_for(self, fight: Step) -> list[Breed]:
        spared = self._agenda.spared()
        return [breed for breed in prey.breeds_for(self._view, fight.label) if breed not in spared]

    def _can_kill(self, breed: Breed) -> bool:
        return prey.can_kill(self._view, self._party, breed)

    def _arming_first(self, plan: Plan) -> Errand | None:
        """No door is opened on what must be killed next, until the party can kill it."""
        view = self._view
        locked_away = (
            breed for zone in self._agenda.locked_away for breed in view.enemies.get(zone, ())
        )
        if tough := [breed for breed in locked_away if not self._can_kill(breed)]:
            return self._arming(tough)
        steps = (self._world.steps[task.serial] for task in plan if task.serial is not None)
        step = next((step for step in steps if step.label.verb != "open"), None)
        if not (step and step.label.verb in ("slay", "hunt") and view.has_enemies):
            return None
        breeds = self._breeds_for(step)
        return None if any(map(self._can_kill, breeds)) else self._arming(breeds)

    def _sweep(self, lairs: list[str]) -> Errand | None:
        """First to those whom the party can kill, and then after a weapon for the others."""
        view, legs = self._view, self._chart.toward(self._party[0].zone)
        fair, too_tough = [], []
        for lair in lairs:
            is_afar, crowd = lair not in legs, view.enemies.get(lair, {})
            if is_afar and legs.keys().isdisjoint(prey.vantage_points(view, lair)):
                continue
            tough = [b for b in crowd if not prey.can_kill(view, self._party, b, is_afar)]
            # One that stands on an exit follows the party off it.
            if not tough or len(tough) < len(crowd) or lair in view.exits():
                fair.append(lair)
            else:
                too_tough.append((tough, is_afar))
        if too_tough and not fair and (arming := self._arming(*too_tough[0])):
            return arming
        hunt = self._hunt(fair or lairs)
        return hunt._replace(is_a_sweep=True) if hunt else None

    def _arming(self, breeds: list[Breed], from_afar: bool = False) -> Errand | None:
        """After a weapon that kills any of these kinds: one that lies in sight, or by Searches."""
        options = (self._agenda.arming(breed, from_afar) for breed in breeds)
        if option := next(filter(None, options), None):
            return self.errand_for(option)
        cards = prey.findable(self._view)
        if not any(prey.would_kill(self._view, cards, breed, from_afar) for breed in breeds):
            return None
        return self._rummage() or self._rummage(self._chart.toward(self._party[0].zone))

    def _boarding(self) -> Errand | None:
        """For `escaped by car`, once the cars stand on the exits."""
        view = self._view
        if not any(escape.by_car for escape in self._scenario.escapes):
            return None
        asked = {
            name for demand in self._world.goals.due(view.state) for name in f.variables(demand)
        }
        flags = self._scenario.lowering.observed
        if not any(
            e.by_car and flags[e] in asked and not holds_now(view, e)
            for e in self._scenario.escapes
        ):
            return None
        exits = view.exits()
        parked = [car for car in self._scenario.cars if set(view.zones_of(car)) & set(exits)]
        zones = (
            zone
            for car in parked
            if len(view.aboard(car)) < CAR_SEATS
            for zone in view.zones_of(car)
        )
        return self._nearest(zones, partial(cars.boarding_job, view, parked))

    def _haul(self, task: Task, step: Step) -> Errand | None:
        """The party goes along, to open the doors, unless it must stand somewhere else."""
        piece = self._scenario.mission.pieces[step.label.subject]
        route = self._world.haul_routes(self._agenda.position.belief, piece).get(step.label.detail)
        if not route or len(route) < 2:
            return None
        origin, onward = route[:2]
        if piece in self._scenario.cars:
            return Errand(origin, partial(cars.driving_job, self._view, self._chart, piece, route))
        job = partial(jobs.haul_job, self._view, self._chart, piece, origin, onward)
        can_follow = origin in self._chart.toward(self._party[0].zone)
        goes_along = piece in self._world.escorted or (can_follow and not f.asks_places(step.guard))
        stand = origin if goes_along else task.zone or self._agenda.position.places[0]
        return Errand(stand, job, self._scenario.zones)

    def _chores(self, asking: Iterable[f.Formula]) -> Errand | None:
        """The plan takes every fight as won. These are the ones that are not."""
        view, asked = self._view, {name for formula in asking for name in f.variables(formula)}
        for condition, flag in self._scenario.lowering.observed.items():
            is_due = flag in asked and not view.referee.value(view.state, flag)
            if is_due and (errand := self._chore(condition)):
                return errand
        return None

    def _chore(self, condition: Observed) -> Errand | None:
        view = self._view
        match condition:
            case rules.HordeEmpty():
                engines = filter(view.has_trebuchet, self._scenario.zones)
                return self._nearest(engines, partial(jobs.shelling_job, view))
            case rules.LevelReached():
                if hunt := self._hunt(list(view.enemies)):
                    return hunt
                prize = self._agenda.earning()
                return self.errand_for(prize) if prize else None
            case rules.NoEnemies():
                return None if condition.here else self._sweep(infested(view, condition))
            case rules.Escaped():
                return None  # The plan has brought the team to the exit, where it fights anyway.
            case rules.EnemiesIn() | rules.SurvivorsEliminated():
                return None  # The enemies bring these about.
            case _:
                assert_never(condition)

    def _hunt(self, lairs: list[str]) -> Errand | None:
        """To the nearest of these Zones, or else to one from which to shoot into it."""
        in_sight = (zone for lair in lairs for zone in prey.vantage_points(self._view, lair))
        errand = self._nearest(lairs) or self._nearest(in_sight)
        return errand._replace(prey=tuple(lairs)) if errand else None

    def _fugitives(self) -> list[str]:
        """The Zones of Necromancers whose escape would lose the game."""
        view = self._view
        tokens = len(spawn_zones(view, only_active=False)) + bool(view.necromancer_spawn)
        if tokens < (view.kit.spawn_limit or FAR):
            return []
        crowds = view.enemies.items()
        return [zone for zone, crowd in crowds if any(b.role == "necromancer" for b in crowd)]

    def _is_fit_for(self, chore: Errand) -> bool:
        is_armed = any(card.attacks for survivor in self._party for card in survivor.cards)
        return is_armed and (self._opens_doors() or chore.zone in self._in_reach())

    def _opens_doors(self) -> bool:
        return self._view.rules.doors == "free" or any(map(can_open, self._party))

    def _lacks_a_tool(self, task: Task) -> bool:
        if self._opens_doors():
            return False
        is_door = task.serial is not None and self._world.steps[task.serial].label.verb == "open"
        return is_door or (bool(task.who) and task.zone not in self._in_reach())

    def _rummage(self, zones: Iterable[str] = ()) -> Errand | None:
        """In these Zones, or else in those that lie behind no shut door."""
        searchable, gates = self._scenario.searchable, self._scenario.mission.gates
        rooms = (zone for zone in zones or self._in_reach() if self._view.holds(searchable[zone]))
        return self._search(zone for zone in rooms if zone not in gates)

    def _in_reach(self) -> Iterable[str]:
        return distances(self._chart.terrain.ways, [self._party[0].zone])

    def _search(self, rooms: Iterable[str]) -> Errand | None:
        rooms = list(rooms)
        errand = self._nearest(rooms, partial(jobs.search_job, self._view, rooms))
        return errand._replace(places=rooms) if errand else None

    def _nearest(self, zones: Iterable[str], job: Offer = _nothing) -> Errand | None:
        if not (zones := list(zones)):
            return None
        legs = self._chart.toward(self._party[0].zone)
        nearest = min((zone for zone in zones if zone in legs), key=legs.__getitem__, default=None)
        return Errand(nearest, job) if nearest else None
