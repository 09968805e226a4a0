"""Turns the plan's next task into a Zone to make for, and something to do there."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from zmdsl.bots.agenda import Agenda
from zmdsl.bots.routes import Chart
from zmdsl.bots.world import Task, World
from zmdsl.engine import actions, combat
from zmdsl.engine.events import timings
from zmdsl.engine.game import Game, Survivor
from zmdsl.engine.kit import Card
from zmdsl.engine.sensors import infested, zones_now
from zmdsl.engine.terrain import FAR, spread
from zmdsl.engine.words import Sensed
from zmdsl.logic import formula as f
from zmdsl.logic.assumed import stage_open
from zmdsl.logic.lower import goal_counts
from zmdsl.logic.referee import Do
from zmdsl.logic.system import Step
from zmdsl.mission import rules
from zmdsl.mission.pieces import Piece


class Job(NamedTuple):
    cost: int
    run: Callable[[], None]
    rooms: int = 0
    """Those that will spawn."""
    xp: int = 0
    is_gamble: bool = False


class Errand(NamedTuple):
    zone: str
    job: Callable[[Survivor, str], Job | None] = lambda survivor, zone: None
    """What this Survivor could do for it, if they stood in that Zone."""
    is_last: bool = False
    """The game is won once it is done, with no enemies left there."""


class Errands:
    def __init__(self, game: Game, world: World, agenda: Agenda) -> None:
        self._game, self._world, self._agenda = game, world, agenda
        feats = (found for found in game.scenario.words.sensors if isinstance(found, rules.Feat))
        self._ends_on_arrival = all(
            feat.here or (feat.area is not None and len(feat.area.zones) == 1) for feat in feats
        )

    def all(self, chart: Chart) -> list[tuple[list[Survivor], Errand]]:
        """For each party."""
        game, plan, stations = self._game, self._agenda.plan or (), self._agenda.position.places
        living, head = game.living, plan[0] if plan else None
        zones = list(stations)
        for task in reversed(list(_until_a_step(plan))):
            zones = [task.zone if n in task.who else zone for n, zone in enumerate(zones)]
        busy = [living[n] for n in head.who] if head and head.who else []
        if not busy:
            busy = [
                one
                for one, z in zip(living, zones, strict=True)
                if z == max(zones, key=zones.count)
            ]
        station = zones[living.index(busy[0])]
        errand = self._main(chart, busy, head) or Errand(station)
        is_last = errand.zone == station and all(task.zone == station for task in plan)
        parties = [(busy, errand._replace(is_last=is_last and self._ends_on_arrival))]
        for zone in dict.fromkeys(zones):
            if idle := [
                s for s, z in zip(living, zones, strict=True) if z == zone and s not in busy
            ]:
                parties.append((idle, Errand(zone)))
        return parties

    def door_job(self, survivor: Survivor, step: Step) -> Job | None:
        game = self._game
        sides = game.scenario.mission.pieces[step.deed.subject].site.zones
        spawns = sum(len(rooms) for rooms in game.unopened if any(z in rooms for z in sides))
        if game.rules.doors == "free" or actions.door_tool(game, survivor.hands):
            cost = actions.step_cost(game, survivor, step)
            return Job(cost, partial(actions.do, game, survivor, step), spawns)
        if tool := actions.door_tool(game, survivor.cards):
            return Job(
                2 - survivor.may_reorganise, partial(self._open_with, survivor, tool, step), spawns
            )
        return None

    def _open_with(self, survivor: Survivor, tool: Card, step: Step) -> None:
        game, other = self._game, [card for card in survivor.hands if card is not tool][:1]
        actions.reorganise(game, survivor, [tool, *other])
        if survivor.alive and not game.outcome and tool in survivor.hands:
            actions.do(game, survivor, step)

    def _main(self, chart: Chart, party: list[Survivor], task: Task | None) -> Errand | None:
        game = self._game
        has_tool = any(card.opens_doors for survivor in party for card in survivor.cards)
        if (
            game.rules.doors == "by weapon"
            and not has_tool
            and task
            and self._needs_tool(chart, party, task)
        ):
            return self._rummage(chart, party)
        if task is None:
            return self._chores(chart, party, self._due_goals())
        if task.serial is None:
            return None
        step = self._world.steps[task.serial]
        return self._chores(chart, party, [step.guard]) or self._for_step(chart, party, task, step)

    def _for_step(
        self, chart: Chart, party: list[Survivor], task: Task, step: Step
    ) -> Errand | None:
        game, mission, (verb, subject) = (
            self._game,
            self._game.scenario.mission,
            (step.deed.verb, step.deed.subject),
        )
        if verb == "haul":
            return self._haul(chart, mission.pieces[subject], [step.deed.detail])
        if verb == "event":
            prey = next(t.on_kill for t in timings(game.scenario) if t.step is step)
            return self._nearest(
                chart, party, [z for z, crowd in game.enemies.items() if prey in crowd]
            )
        if verb == "wait":
            return None
        if verb == "search":
            rooms = [
                z for z in game.scenario.zones if z in (step.places or ()) and z not in game.pits()
            ]
            found = self._nearest(chart, party, rooms)
            return found and found._replace(job=partial(self._search_job, rooms))
        job = partial(self._step_job, task, step)
        if verb == "act" and mission.actions[int(subject)].reach == "trebuchet":
            places = [zone for zone in game.scenario.zones if zone in (step.places or ())]
            for piece in game.scenario.pieces["trebuchet"]:
                for zone in game.zones_of(piece):
                    at_it = Errand(zone, lambda one, z: job(one, z) if z == zone else None)  # noqa: B023
                    return at_it if zone in places else self._haul(chart, piece, places)
        return Errand(task.zone, job)

    def _step_job(self, task: Task, step: Step, survivor: Survivor, zone: str) -> Job | None:
        game = self._game
        if zone not in (step.places or ()):
            return None
        places = tuple([zone if one is survivor else one.zone for one in game.team])
        if not game.referee.allows(game.state._replace(places=places), Do(survivor.number, step)):
            return self._pooling_job(step, survivor, zone)
        if step.deed.verb == "open":
            return self.door_job(survivor, step)
        if not self._agenda.is_safe(task, survivor, zone):
            return None

        def run() -> None:
            actions.do(game, survivor, step)
            self._agenda.tick_off()

        rewards = (
            game.scenario.mission.pieces[step.deed.subject].rewards
            if step.deed.verb == "take"
            else ()
        )
        return Job(
            step.cost,
            run,
            xp=sum(r.points for r in rewards if isinstance(r, rules.Experience)),
            is_gamble=step.deed.verb == "take"
            and game.scenario.mission.pieces[step.deed.subject].shuffle is not None,
        )

    def _pooling_job(self, step: Step, survivor: Survivor, zone: str) -> Job | None:
        """What a step needs in one pair of hands is handed to the first who holds some."""
        game = self._game
        needed = [
            g for atom in f.atoms(step.guard) if isinstance(atom, f.Holds) for g in atom.goods
        ]
        held = {
            s: [(g, game.referee.held(game.state, s.number, g)) for g in dict.fromkeys(needed)]
            for s in game.living
        }
        holders = [one for one, goods in held.items() if any(count for _, count in goods)]
        if survivor not in holders[1:] or holders[0].zone != zone:
            return None
        goods = [(good, count) for good, count in held[survivor] if count]
        return Job(1, partial(actions.trade, game, survivor, holders[0], goods=goods))

    def _search_job(self, rooms: Sequence[str], survivor: Survivor, zone: str) -> Job | None:
        can = zone in rooms and actions.can_search(self._game, survivor, zone)
        return Job(1, partial(actions.search, self._game, survivor)) if can else None

    def _haul(self, chart: Chart, piece: Piece, goals: Sequence[str]) -> Errand | None:
        game = self._game
        fit = {zone for zones in game.scenario.words.spots[piece.id] for zone in zones}
        ways = {z: [to for to in ways if to in fit] for z, ways in chart.unlocked.ways.items()}
        away = spread([zone for zone in goals if zone in fit], ways)
        origin = next(iter(game.zones_of(piece)), "")
        onward = next(
            (z for z in ways.get(origin, ()) if away.get(z, FAR) < away.get(origin, 0)), None
        )
        if onward is None:
            return None

        def job(survivor: Survivor, zone: str) -> Job | None:
            if door := chart.door(origin, onward):
                return self.door_job(survivor, door) if zone == origin else None
            if (piece.kind == "trebuchet" and zone != origin) or not game.holds(
                game.scenario.haul_needs[piece.id]
            ):
                return None
            return Job(
                actions.haul_cost(game, piece, origin, onward),
                partial(actions.haul, game, survivor, piece, onward),
            )

        return Errand(origin, job)

    def _due_goals(self) -> list[f.Formula]:
        game, words = self._game, self._game.scenario.words
        return [
            words.formula(words.mission.demand(goal))
            for index, goal in enumerate(words.mission.goals)
            if game.holds(stage_open(words, goal.stage))
            and not game.holds(goal_counts(words, index))
        ]

    def _chores(
        self, chart: Chart, party: list[Survivor], asking: list[f.Formula]
    ) -> Errand | None:
        """The plan takes every fight as won. These are the ones that are not."""
        game = self._game
        asked = {name for formula in asking for name in f.variables(formula)}
        for condition, flag in game.scenario.words.sensors.items():
            is_due = flag in asked and not game.referee.value(game.state, flag)
            if is_due and (errand := self._chore(chart, party, condition)):
                return errand
        return None

    def _chore(self, chart: Chart, party: list[Survivor], condition: Sensed) -> Errand | None:
        game = self._game
        if isinstance(condition, rules.SurvivorsIn):
            return self._nearest(chart, party, zones_now(game, condition.area))
        if isinstance(condition, rules.Mishap) or condition.here:
            return None
        if condition.kind == "level":
            return self._nearest(chart, party, list(game.enemies))
        if condition.kind == "horde":
            engines = [z for p in game.scenario.pieces["trebuchet"] for z in game.zones_of(p)]
            found = self._nearest(chart, party, engines)
            return found and found._replace(job=partial(self._shelling_job, found.zone))
        return self._nearest(chart, party, infested(game, condition))

    def _shelling_job(self, engine: str, survivor: Survivor, zone: str) -> Job | None:
        game = self._game
        if zone != engine or not game.horde:
            return None
        toughness = min(game.horde, key=lambda breed: breed.priority).toughness
        shot = next(
            name for name, mode in combat.AMMUNITION.items() if mode.damage >= min(toughness, 3)
        )
        return Job(
            combat.TREBUCHET_COST, partial(combat.fire_trebuchet, game, survivor, shot, None)
        )

    def _needs_tool(self, chart: Chart, party: list[Survivor], task: Task) -> bool:
        is_door = task.serial is not None and self._world.steps[task.serial].deed.verb == "open"
        return is_door or (
            bool(task.zone) and task.zone not in spread([party[0].zone], chart.terrain.ways)
        )

    def _rummage(self, chart: Chart, party: list[Survivor]) -> Errand | None:
        scenario = self._game.scenario
        in_reach = spread([party[0].zone], chart.terrain.ways)
        rooms = [
            z
            for z in in_reach
            if scenario.zones[z].kind in scenario.mission.game.search_in
            and z not in scenario.mission.gates
        ]
        return Errand(rooms[0], partial(self._search_job, rooms)) if rooms else None

    def _nearest(self, chart: Chart, party: list[Survivor], zones: Sequence[str]) -> Errand | None:
        legs = chart.toward(party[0].zone)
        reachable = [zone for zone in zones if zone in legs]
        return Errand(min(reachable, key=legs.__getitem__)) if reachable else None


def _until_a_step(plan: Sequence[Task]) -> Iterator[Task]:
    """Walks change nothing, so whoever has the task after them can set out already."""
    for task in plan:
        yield task
        if task.serial is not None:
            return
