"""Follows the plan through one game, and mends it when the game turns out otherwise."""

from collections import Counter
from collections.abc import Callable, Sequence

from zmdsl.bots import prey
from zmdsl.bots.arms import arms_of, force
from zmdsl.bots.planner import Planner
from zmdsl.bots.schedule import Option
from zmdsl.bots.tasks import Plan, Position, Task, World
from zmdsl.engine.conditions import infested
from zmdsl.engine.kit import Breed
from zmdsl.engine.lowering import WALKED_OFF
from zmdsl.engine.survivors import full_actions, state_with
from zmdsl.engine.view import Survivor, View
from zmdsl.logic import states as v
from zmdsl.logic.referee import State
from zmdsl.logic.system import Step, StepLabel
from zmdsl.mission.rules import Experience

_GUESSES = 4


def _hardiness(one: Survivor) -> float:
    """Who can kill an Abomination is needed with the others."""
    rates = force(arms_of(tuple(one.hands)))
    return 0 if rates.huge else rates.light * full_actions(one) * (one.health - one.wounds)


class Agenda:
    def __init__(self, view: View, world: World, planner: Planner) -> None:
        self._view, self._world, self._planner = view, world, planner
        self._seen: object = None
        self.position = Position(world.knowledge.belief(view), ())
        """Its places are where the plan has the Survivors, who may still be on their way."""
        self.plan: Plan | None = None
        self._has_searched_in_vain = False
        self.needs_everyone = False
        self.locked_away: list[str] = []
        """The Zones of enemies that must die, and that only a detour of the plan gets at."""
        self.out_of_reach: list[str] = []
        """Likewise, where the team sees no such detour."""
        self.last_progress = 1
        """The round in which a task was last done."""
        self.doing: Option | None = None
        """The task for which a move has just been handed in."""

    def refresh(self) -> bool:
        """Returns whether the team has something else to do now."""
        view, before = self._view, (self.position.places, self.plan)
        if self.doing:
            self._tick_off(self.doing)
        seen = view.state.shared, view.state.goods, len(view.living), view.round
        is_quarry_dead = bool(self.locked_away) and view.enemies.keys().isdisjoint(self.locked_away)
        if seen != self._seen or (is_quarry_dead and self.is_hunting):
            self._seen = seen
            self._replan()
        while self.plan and self.plan[0].serial is None and self._has_arrived(self.plan[0]):
            if self.is_hunting or not self._tick_off(Option(self.plan[0], self.plan[1:])):
                break
        return before != (self.position.places, self.plan)

    @property
    def is_hunting(self) -> bool:
        """Whether the next task is to kill those `locked_away`, and not just to get there."""
        quarry, task = self.position.belief.quarry, self.plan[0] if self.plan else None
        return bool(quarry and task and task == Task(task.who, quarry[1]))

    def next_fight(self) -> StepLabel | None:
        """The next task, if that is a kill."""
        serial = self.plan[0].serial if self.plan else None
        label = None if serial is None else self._world.steps[serial].label
        return label if label and label.verb in ("slay", "hunt") else None

    def zones_to_clear(self) -> list[str]:
        """The Zones that must be cleared, if nothing else is left to do first."""
        if self.plan and not self.locked_away:
            return []
        view, goals = self._view, self._world.goals
        sweeps = (goals.sweeps[flag] for flag in goals.due_sweeps(view.state))
        return [zone for sweep in sweeps for zone in infested(view, sweep)]

    def needs_all_dead(self) -> bool:
        """If not, an enemy that nobody can kill may be lured off the ground to be cleared."""
        goals = self._world.goals
        return any(goals.sweeps[flag].area is None for flag in goals.due_sweeps(self._view.state))

    def can_reach(self, zone: str) -> bool:
        return self._world.can_reach(self.position, zone)

    def arming(self, breed: Breed, from_afar: bool = False) -> Option | None:
        """The taking of a weapon that kills this kind, if the plan still wins after it."""
        view = self._view
        return self._taking(
            lambda step: prey.would_kill(view, prey.gifts_of(view, step), breed, from_afar)
        )

    def earning(self) -> Option | None:
        """The taking of a token that gives experience, if the plan still wins after it."""
        pieces = self._view.scenario.mission.pieces
        return self._taking(
            lambda step: any(isinstance(r, Experience) for r in pieces[step.label.subject].rewards)
        )

    def _taking(self, is_wanted: Callable[[Step], bool]) -> Option | None:
        view, world, plan = self._view, self._world, self.plan or ()
        everyone = tuple(range(len(self.position.places)))
        for step in view.scenario.steps["take"]:
            if step.places and is_wanted(step):
                task = Task(everyone, min(step.places), step.label.serial)
                rest = tuple([other for other in plan if other.serial != task.serial])
                if view.holds(step.guard) and world.wins(self.position, (task, *rest)):
                    return Option(task, rest)
        return None

    def _tick_off(self, done: Option) -> bool:
        self.doing = None
        if after := self._world.after(self.position, done.task):
            self.position, self.plan = after, self._planner.pruned(after, done.rest)
            self._cast()
            self.last_progress = self._view.round
            self._seen = None  # A roll may have failed, and changed nothing.
        return after is not None

    def _cast(self) -> None:
        """When the plan is about to send one off alone, the best fighter takes that part."""
        living, plan = self._view.living, self.plan or ()
        if (
            not plan
            or len(set(self.position.places)) > 1
            or len(self.position.places) != len(living)
        ):
            return
        others = [n for n in range(len(living)) if n not in plan[0].who]
        alone = min(plan[0].who, others, key=len)
        if len(alone) == 1:
            best = living.index(max(living, key=_hardiness))
            swap = {alone[0]: best, best: alone[0]}
            cast = tuple(t._replace(who=tuple(sorted(swap.get(n, n) for n in t.who))) for t in plan)
            self.plan = cast if self._world.wins(self.position, cast) else plan

    def choose(self, options: Sequence[State]) -> int:
        """The index of the outcome that is most like the plan's."""
        task = self.doing.task if self.doing else self.plan[0] if self.plan else None
        aim = task and self._world.after(self.position, task)
        wanted, absent = aim or self.position, self._view.scenario.system.absent

        def likeness(state: State) -> tuple[int, int]:
            living = (place for place in state.places if place not in absent)
            same_places = sum(map(str.__eq__, living, wanted.places))
            return sum(map(int.__eq__, state.shared, wanted.belief.shared)), same_places

        return options.index(max(options, key=likeness))

    def is_safe(self, task: Task, actor: Survivor, zone: str) -> bool:
        """Whether doing it there now would neither lose the game nor shut anyone out."""
        world, living = self._world, self._view.living
        places = tuple([zone if one is actor else one.zone for one in living])
        now = task._replace(who=(living.index(actor),), zone=zone)
        after = world.after(self.position, task)
        if not after:
            return False
        if world.can_be_lost and not world.outcomes(self.position._replace(places=places), now):
            return False
        pairs = set(zip(places, after.places, strict=False))
        return all(self._joined(after, *pair) for pair in pairs) or self._wins_now(now, places)

    def _wins_now(self, task: Task, places: tuple[str, ...]) -> bool:
        """With the Survivors where they really stand, and no fight left."""
        view, world = self._view, self._world
        flags = view.scenario.lowering.observed.values()
        if not all(view.referee.value(view.state, flag) for flag in flags):
            return False
        return world.wins(self.position._replace(places=places), (task,))

    def spared(self) -> tuple[Breed, ...]:
        """The foes that have yet to be lured somewhere, or whose death would lose the game."""
        return tuple(filter(self._must_live, self._view.foes))

    def _must_live(self, breed: Breed) -> bool:
        view, foe = self._view, breed.foe
        assert foe
        serials = (task.serial for task in self.plan or () if task.serial is not None)
        labels = (self._world.steps[serial].label for serial in serials)
        if any((label.verb, label.subject) == ("lure", foe.id) for label in labels):
            return True
        killed = view.referee.with_value(view.state, v.where(foe), v.TAKEN)
        return view.referee.holds(view.scenario.system.lost, killed)

    def can_do_without(self, survivor: Survivor) -> bool:
        """Whether the others would win by walking alone, if this one escaped now."""
        view, world = self._view, self._world
        if self.plan is None or any(task.serial is not None for task in self.plan):
            return False
        shared = world.knowledge.belief(view).shared
        state = state_with(view, survivor, WALKED_OFF)._replace(shared=shared)
        others = tuple([one.zone for one in view.living if one is not survivor])
        if not others:
            return False  # The game would be won already.
        position = Position(world.knowledge.pooled(state), others)
        walk = Task(tuple(range(len(others))), survivor.zone)
        return bool(world.outcomes(position, Task((), ""))) and world.wins(position, (walk,))

    def _has_arrived(self, task: Task) -> bool:
        zones = (task.zone, *(self._view.living[n].zone for n in task.who))
        return len(set(self._world.areas_of(self.position._replace(places=zones)))) == 1

    def _replan(self) -> None:
        view, world = self._view, self._world
        for guess in range(_GUESSES if view.scenario.system.shuffles and not view.deaths else 1):
            known, old = self._known(guess)
            position = world.settled(known)
            if position == self.position and self.plan and not self._due_sweeps(self.plan):
                return
            self.needs_everyone = world.goals.need_the_dead(world.state(position))
            plan = self.plan if position == self.position else None
            if not (plan or self.needs_everyone):
                plan = self._planned(position, old)
            self.locked_away, self.out_of_reach = [], []
            if plan is not None:
                position, plan = self._hunt(known, plan, old) or (position, plan)
            if plan is not None and len(plan) < len(old or ()):
                self.last_progress = view.round
            self.position, self.plan = position, plan
            if plan is not None or self.needs_everyone:
                return

    def _known(self, guess: int) -> tuple[Position, Plan | None]:
        """Where things stand, and the old plan if the Survivors can still follow it."""
        known = Position(self._world.knowledge.belief(self._view, guess), self.position.places)
        zones = [survivor.zone for survivor in self._view.living]
        joined = (self._joined(known, *ends) for ends in zip(zones, known.places, strict=False))
        if len(zones) == len(known.places) and all(joined):
            return known, self.plan
        everyone = tuple(range(len(zones)))
        is_for_all = all(len(task.who) in (0, len(known.places)) for task in self.plan or ())
        if self.plan and is_for_all:  # Those who are left can go on with it, if they can meet.
            plan = tuple(task._replace(who=everyone) if task.who else task for task in self.plan)
            return self._regrouped(known), plan
        return self._regrouped(known), None

    def _planned(self, position: Position, old: Plan | None) -> Plan | None:
        mended = None if old is None else self._planner.mend(position, old)
        if mended is not None:
            return mended
        # A search that fails is the slowest. It is likely after a death, or after one that failed.
        is_brief = self._has_searched_in_vain or bool(self._view.deaths)
        plan = self._planner.search(position, is_brief)
        self._has_searched_in_vain |= plan is None
        return plan

    def _due_sweeps(self, plan: Plan) -> list[str]:
        """With no task left, that may be one which a rule waits for, and no goal."""
        goals = self._world.goals
        return goals.due_sweeps(self._view.state) if plan else list(goals.sweeps)

    def _hunt(self, known: Position, plan: Plan, old: Plan | None) -> tuple[Position, Plan] | None:
        """A plan that first gets at the enemies that must die, if this one locks them away."""
        world = self._world
        for flag in self._due_sweeps(plan):
            lairs = self._passed_by(known, plan, infested(self._view, world.goals.sweeps[flag]))
            if not lairs:
                continue
            position = world.settled(world.hunting(known, flag, self._aim(known, lairs)))
            if detour := self._planned(position, old):
                self.locked_away = lairs
                return position, detour
            if detour is None and not plan:
                self.out_of_reach += lairs
        return None

    def _passed_by(self, known: Position, plan: Plan, lairs: list[str]) -> list[str]:
        """Those that the plan does not come by again. Once a hunt is on, the end alone counts."""
        if not lairs:
            return []
        world, start = self._world, self._world.settled(known)
        course = [*world.course(start, plan)] or [start]
        chances = course[-1:] if self.position.belief.quarry else course
        # Those who have escaped by the end could have fought before they left.
        chances = [position if position.places else start for position in chances]
        return [z for z in lairs if not any(world.can_reach(at, z) for at in chances)]

    def _aim(self, known: Position, lairs: list[str]) -> str:
        """It stays the same while the enemies roam behind the same doors, and so does the plan."""
        quarry = self.position.belief.quarry
        if quarry and any(self._joined(known, lair, quarry[1]) for lair in lairs):
            return quarry[1]
        return min(lairs)

    def _regrouped(self, position: Position) -> Position:
        """Those who can reach each other count as standing where most of them do."""
        zones = [survivor.zone for survivor in self._view.living]
        crowded = [zone for zone, _ in Counter(zones).most_common()]
        places = (next(z for z in crowded if self._joined(position, zone, z)) for zone in zones)
        return position._replace(places=tuple(places))

    def _joined(self, position: Position, origin: str, target: str) -> bool:
        return self._world.can_walk(position.belief, target, origin)
