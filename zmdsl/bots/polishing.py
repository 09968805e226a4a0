"""Makes a plan that wins into one that players might follow."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import pairwise, permutations

from zmdsl.board.distances import distances
from zmdsl.bots.tasks import Plan, Position, Task, World
from zmdsl.logic import states as v
from zmdsl.logic.borders.links import linked_zones
from zmdsl.logic.system import StepLabel

_LEAST_FOR_A_PAIR = 5
"""A smaller team cannot spare a second Survivor."""
_WALK = StepLabel("walk", "")


def polished(world: World, start: Position, plan: Plan) -> Plan:
    """Without needless tasks, and with each run of tokens as a short tour.

    The plan rests on a guess at the face-down tokens. So while one of them is needed, so are all
    of its line that can be had before it.
    """
    polish = _Polish(world, start)
    plan = polish.recalled(polish.reunited(polish.trimmed(plan)))
    plan = polish.toured(polish.with_all_tokens(plan))
    return polish.with_a_keeper(polish.balanced(polish.paired(plan)))


def without_the_search(world: World, start: Position, plan: Plan) -> Plan:
    """Once what was sought has turned up, the other face-down tokens are left where they lie."""
    return _Polish(world, start).without_tokens(plan)


class _Polish:
    def __init__(self, world: World, start: Position) -> None:
        self._world, self._start = world, start

    def trimmed(self, plan: Plan) -> Plan:
        for at in reversed(range(len(plan))):
            plan = next(filter(self._wins, self._shortenings(plan, at)), plan)
        return plan

    def without_tokens(self, plan: Plan) -> Plan:
        shorter = tuple([task for task in plan if self._pile(task) is None])
        return shorter if len(shorter) < len(plan) and self._wins(shorter) else plan

    def reunited(self, plan: Plan) -> Plan:
        """Nobody is left behind for longer than the mission asks."""
        everyone = tuple(range(len(self._start.places)))
        for at in reversed(range(len(plan))):
            if 0 < len(plan[at].who) < len(everyone):
                together = (*plan[:at], plan[at]._replace(who=everyone), *plan[at + 1 :])
                plan = together if self._wins(together) else plan
        return plan

    def recalled(self, plan: Plan) -> Plan:
        """The few who were left behind do their last task early, if they can then catch up."""
        team = len(self._start.places)
        at = max((n for n, task in enumerate(plan) if 0 < 2 * len(task.who) < team), default=None)
        if at is None:
            return plan
        early = next(filter(self._wins, self._brought_forward(plan, at)), None)
        if early is None:
            return plan
        together = self.reunited(early)
        return together if _tasks_apart(together, team) < _tasks_apart(plan, team) else plan

    def with_all_tokens(self, plan: Plan) -> Plan:
        for step in (step for step in self._world.useful if step.label.verb == "take"):
            task = Task((), min(step.places or [""]), step.label.serial)
            pile = self._pile(task)
            alike = [n for n, found in enumerate(plan) if self._pile(found) == pile]
            if pile is not None and alike and all(found.serial != task.serial for found in plan):
                at = alike[-1]
                longer = (*plan[:at], task._replace(who=plan[at].who), *plan[at:])
                plan = longer if self._wins(longer) else plan
        return plan

    def toured(self, plan: Plan) -> Plan:
        while True:
            length = self._length(plan)
            shorter = (other for other in self._reorderings(plan) if self._length(other) < length)
            if (better := next(filter(self._wins, shorter), None)) is None:
                return plan
            plan = better

    def paired(self, plan: Plan) -> Plan:
        """Nobody is left alone where enemies can come."""
        world, team = self._world, len(self._start.places)
        if team < _LEAST_FOR_A_PAIR or not _ever_parts(plan, team):
            return plan
        for there in world.course(self._start, plan):
            for leader, post in enumerate(there.places if len(there.places) == team else ()):
                is_alone = there.places.count(post) == 1
                spawns = self._spawn_zones(there) if is_alone else ()
                if any(world.can_walk(there.belief, spawn, post) for spawn in spawns):
                    helper = max(n for n in range(team) if n != leader)
                    return self._reinforced(plan, leader, helper) or plan
        return plan

    def balanced(self, plan: Plan) -> Plan:
        """Parties that end up shut off from each other, each with a spawn to clear, are even."""
        while len(parties := self._sweepers(plan)) > 1:
            few, *_, many = sorted(parties, key=len)
            is_uneven = len(many) - len(few) > 1
            if not (is_uneven and (evened := self._reinforced(plan, few[0], many[-1]))):
                break
            plan = evened
        return plan

    def with_a_keeper(self, plan: Plan) -> Plan:
        """One stays to lock up as soon as the hunt is over, before more enemies can get in."""
        quarry = self._start.belief.quarry
        if not quarry or len(plan) != 2:
            return plan
        hunt, task = plan
        if hunt != Task(task.who, quarry[1]) or len(task.who) < 2 or task.serial is None:
            return plan
        split = hunt._replace(who=hunt.who[:-1]), task._replace(who=task.who[-1:])
        return split if self._wins(split) else plan

    def _reinforced(self, plan: Plan, leader: int, helper: int) -> Plan | None:
        """With the helper following the leader, if they are together now and that still wins."""
        if self._start.places[helper] != self._start.places[leader]:
            return None
        other = tuple(filter(None, (_followed(task, leader, helper) for task in plan)))
        return other if other != plan and self._wins(other) else None

    def _spawn_zones(self, position: Position) -> Iterator[str]:
        scenario, state = self._world.scenario, self._world.state(position)
        for spawn in scenario.pieces["spawn"]:
            if scenario.referee.value(state, v.state(spawn)):
                yield from spawn.site.zones

    def _brought_forward(self, plan: Plan, at: int) -> Iterator[Plan]:
        """The earliest first. The others may have to walk clear of what that task shuts."""
        world, task = self._world, plan[at]
        course = [self._start, *world.course(self._start, plan)]
        busy = [n for n in range(at) if not set(task.who).isdisjoint(plan[n].who)]
        for to in range(max(busy, default=-1) + 1, at):
            before, after, who = plan[:to], (*plan[to:at], *plan[at + 1 :]), plan[to].who
            yield (*before, task, *after)
            for zone in self._refuges(course[to], who[0]) if who else ():
                yield (*before, Task(who, zone), task, *after)

    def _refuges(self, position: Position, walker: int) -> Iterable[str]:
        """The nearest Zone of each area that this Survivor can walk to."""
        world, nearest = self._world, dict[str, str]()
        for zone, way in world.ways_from(position.belief, position.places[walker]).items():
            if not way.locks and world.scenario.zones[zone].kind != "turnstile":
                nearest.setdefault(world.area[zone], zone)
        return nearest.values()

    def _sweepers(self, plan: Plan) -> list[tuple[int, ...]]:
        """For each active spawn on ground that must be cleared, who ends up on its side."""
        world, everyone = self._world, range(len(self._start.places))
        if not _ever_parts(plan, len(everyone)):
            return []
        *_, end = self._start, *world.course(self._start, plan)
        if len(end.places) != len(everyone):
            return []
        areas = [sweep.area for sweep in world.goals.sweeps.values()]
        zones = (z for z in self._spawn_zones(end) if any(not a or z in a.zones for a in areas))
        walks = partial(world.can_walk, end.belief)
        parties = (
            tuple([n for n, at in enumerate(end.places) if walks(at, zone) and walks(zone, at)])
            for zone in zones
        )
        return list(filter(None, dict.fromkeys(parties)))

    def _shortenings(self, plan: Plan, at: int) -> Iterator[Plan]:
        before, task, after = plan[:at], plan[at], plan[at + 1 :]
        pile, label = self._pile(task), self._deed(task)
        if pile is not None and pile in map(self._pile, after):
            return
        yield before + after
        if not after and task.who and task.serial is not None:
            yield (*before, Task(task.who, task.zone))  # Getting there may be all that wins.
        # A switch that was pulled for nothing may have been pulled back later.
        for n, later in enumerate(map(self._deed, after)):
            if label.verb == later.verb == "pull" and label.subject == later.subject:
                yield before + after[:n] + after[n + 1 :]

    def _reorderings(self, plan: Plan) -> Iterator[Plan]:
        for origin, target in permutations(range(len(plan)), 2):
            low, high = sorted((origin, target))
            run = plan[low : high + 1]
            if all(self._deed(task).verb == "take" for task in run):
                moved = (*run[1:], run[0]) if origin == low else (run[-1], *run[:-1])
                yield from (plan[:low] + order + plan[high + 1 :] for order in (moved, run[::-1]))

    def _length(self, plan: Plan) -> int:
        """Roughly, since it takes the board as it is now."""
        stops = [*self._start.places[:1], *(task.zone for task in plan if task.zone)]
        total = 0
        for origin, target in pairwise(stops):
            way = self._world.ways_from(self._start.belief, origin).get(target)
            total += way.cost if way else 2 * _as_the_crow_flies(self._world, origin).get(target, 0)
        return total

    def _pile(self, task: Task) -> int | None:
        """The shuffle of the face-down token that it takes, if it does."""
        if (label := self._deed(task)).verb != "take":
            return None
        piece = self._world.scenario.mission.pieces[label.subject]
        is_seen = self._world.knowledge.is_seen(self._start.belief.shared, piece)
        return None if is_seen else piece.shuffle

    def _deed(self, task: Task) -> StepLabel:
        return _WALK if task.serial is None else self._world.steps[task.serial].label

    def _wins(self, plan: Plan) -> bool:
        return self._world.wins(self._start, plan)


def _ever_parts(plan: Plan, team: int) -> bool:
    return any(0 < len(task.who) < team for task in plan)


def _tasks_apart(plan: Plan, team: int) -> int:
    """Walks aside."""
    return sum(0 < len(task.who) < team for task in plan if task.serial is not None)


def _followed(task: Task, leader: int, helper: int) -> Task | None:
    """The helper goes where the leader does, and nowhere else. None if that leaves nobody."""
    who = {*task.who, helper} if leader in task.who else set(task.who) - {helper}
    return task._replace(who=tuple(sorted(who))) if who or not task.who else None


@lru_cache(500)
def _as_the_crow_flies(world: World, origin: str) -> dict[str, int]:
    return distances(linked_zones(world.scenario.mission), [origin])
