"""One Survivor's Turn on the way to a camp, with each attack killing its average."""

from typing import NamedTuple

from zmdsl.bots import weights as w
from zmdsl.bots.arms import Arm, Toll, toll_of
from zmdsl.bots.fighter import Fighter
from zmdsl.bots.hops import Hop, longest_hop
from zmdsl.bots.jobs import Job
from zmdsl.bots.rehearsal import Rehearsal
from zmdsl.bots.routes import Route
from zmdsl.engine.hits import cover_in

_GONE = 0.4
"""So small a share of an enemy is taken to hinder nobody."""
_SHORT = 3.0
"""In Wounds, the price of each step by which a Turn falls short of the camp."""
_MOST_FOLLOWERS = 5
_SECOND_TRY = 0.4
"""The factor by which each spare Action lowers the chance that a fight fails."""
_NEVER = 99
"""The cost of a weapon that is used up, and the stop of a first work that there is not."""


class Blow(NamedTuple):
    arm: Arm
    target: str
    kills: float


Work = Blow | Job | None
"""None is a Search."""
_Shot = tuple[int, Arm, str]
"""The stop to attack from, the weapon and the target."""


def best_itinerary(rehearsal: Rehearsal, fighter: Fighter, followers: int) -> "Itinerary":
    """`followers` of the party have their Turns after this one."""
    routes = rehearsal.outlook.chart.routes(fighter.zone, rehearsal.camp, fighter.reach)
    rehearsal.manned.remove(fighter.zone)
    best = straight = Itinerary(rehearsal, fighter, routes[0], followers)
    for route in routes[1:]:
        if _is_tempting(rehearsal, fighter, route, straight):
            other = Itinerary(rehearsal, fighter, route, followers)
            # No prize is worth being stranded by a detour, away from the others.
            if other.value > best.value and other.end in (rehearsal.camp, straight.end):
                best = other
    rehearsal.manned.append(fighter.zone)
    return best


def rehearse(rehearsal: Rehearsal, fighter: Fighter, followers: int) -> "Itinerary":
    """Plays the best one on the imagined board."""
    turn = best_itinerary(rehearsal, fighter, followers)
    rehearsal.manned[-1] = turn.end
    rehearsal.enemies, rehearsal.done = turn.enemies, turn.done
    rehearsal.gain += turn.gain
    return turn


def standing(rehearsal: Rehearsal, fighter: Fighter) -> "Itinerary":
    """The best Turn of one who stays where they are."""
    rehearsal.manned.remove(fighter.zone)
    return Itinerary(rehearsal, fighter, Route((fighter.zone,), (), 0), 0)


def _is_tempting(
    rehearsal: Rehearsal, fighter: Fighter, route: Route, straight: "Itinerary"
) -> bool:
    """Whether it has anything that the straight way has not."""
    if straight.was_hindered:
        return route.cost == straight.route.cost or straight.actions > 2
    outlook, enemies = rehearsal.outlook, rehearsal.enemies
    can_snipe = straight.actions > 2 and (fighter.force.shots or outlook.danger.lairs)
    for zone in route.zones:
        if zone in straight.route.zones:
            continue
        if zone in outlook.sites or (zone in enemies and straight.actions):
            return True
        if straight.may_search and outlook.search(zone):
            return True
        if can_snipe and not enemies.keys().isdisjoint(outlook.chart.terrain.ways[zone]):
            return True
    return False


class Itinerary:
    """Along one route: first what it takes to get through, then the best of the rest."""

    __slots__ = (
        "_costs", "_first_stop", "_followers", "_free_blows", "_gambles", "_hops", "_outlook",
        "_rehearsal", "_restraint", "_stops", "actions", "bonus", "done", "end", "enemies",
        "fighter", "first_work", "gain", "has_blasted", "has_searched", "may_search", "risk",
        "rooms", "route", "value", "was_hindered", "xp",
    )  # fmt: skip

    def __init__(self, rehearsal: Rehearsal, fighter: Fighter, route: Route, followers: int):
        self._rehearsal, self._outlook = rehearsal, rehearsal.outlook
        self.fighter, self._followers, self.route = fighter, followers, route
        self._costs, self._free_blows = fighter.costs, fighter.free_blows
        self.actions, self.may_search = fighter.actions, fighter.may_search
        self.enemies, self.done = rehearsal.enemies, rehearsal.done
        self.value = self.gain = 0.0
        """What it is worth to choose it, and the part of that which outlasts this round."""
        self.was_hindered = self.has_searched = self.has_blasted = False
        self.xp = self.risk = 0.0
        """The experience that it brings, and the chance that the dice cut the walk short."""
        self.bonus = 0.0
        """What its jobs gain or risk, beside the steps that they save."""
        self.rooms = 0
        """Those that spawn because of it."""
        self._gambles: list[tuple[int, float]] = []
        """The stops that take a fight to get away from, each with the chance that it fails."""
        self._restraint = rehearsal.restraint * (1 + w.DEFERENCE * followers / _MOST_FOLLOWERS)
        self._stops = [fighter.zone]
        """The Zones in which something can be done: the first, and where each move ends."""
        self._hops: dict[int, Hop] = {}
        """By the stop that they lead to, the moves that are more than a step."""
        self._first_stop = _NEVER
        self.first_work: Work = None
        if route.tolls:
            self._walk()
        self.end = self._stops[-1]
        if self.end != rehearsal.camp:
            self.value -= _SHORT * self._outlook.chart.steps(self.end, rehearsal.camp)
        if self._outlook.sites:
            self._do_jobs()
        if self._gambles:
            self._weigh_gambles()
        if self.actions or self._free_blows or fighter.free_searches:
            self._use_spare_actions()
        self.value += w.IDLE * self.actions

    @property
    def has_work(self) -> bool:
        return self._first_stop != _NEVER

    @property
    def way_to_work(self) -> list[Hop]:
        """The moves before the first work, or with none, of the whole Turn."""
        stops = self._stops[: self._first_stop + 1]
        return [self._hops.get(at) or Hop([zone]) for at, zone in enumerate(stops) if at]

    def _walk(self) -> None:
        """As far as the Survivor gets."""
        zones, tolls, ahead = self.route
        fighter, jets, at = self.fighter, self._outlook.danger.jets, 0
        free, leaps = fighter.free_moves, fighter.leaps
        while at < len(tolls):
            hindrance, hop, steps, cost = 0, None, 1, tolls[at]
            if zones[at] in self.enemies and not fighter.slips:
                hindrance = self._break_out(zones[at], -(-ahead // fighter.stride) - free)
            if fighter.force.shots and zones[at + 1] in self.enemies and at + 1 < len(tolls):
                self._shoot_a_way(zones[at + 1], -(-ahead // fighter.stride) - free + hindrance)
            if leaps or fighter.stride > 1:
                hop = longest_hop(self._outlook, zones[at:], self.enemies, fighter.stride, leaps)
                steps = len(hop.zones)
                cost = sum(tolls[at : at + steps]) - steps + (hop.skill != "charge")
            spent = min(free, cost + hindrance) if free and not (hop and hop.skill) else 0
            left, onward = self.actions + spent - cost - hindrance, zones[at + steps]
            is_last = at + steps == len(tolls)
            if left < 0 or (not is_last and self._is_a_trap(onward, left + free - spent)):
                return
            if hop:
                self._hops[len(self._stops)] = hop
                leaps = tuple([name for name in leaps if name != hop.skill])
                left += hop.skill == "bloodlust" and is_last  # It comes with an attack.
            if onward in jets:
                self._note(-w.SCALD, -w.SCALD)
            self._stops.append(onward)
            self.actions, free, ahead, at = left, free - spent, ahead - steps, at + steps

    def _is_a_trap(self, zone: str, actions: int) -> bool:
        """Whether one who stepped in on the way could neither fight nor walk on."""
        if actions > 1:
            return False
        if zone in self.enemies and self._count(zone) > _GONE:
            return not (actions and self.fighter.slips)
        return not actions and self._outlook.view.scenario.zones[zone].kind == "turnstile"

    def _break_out(self, zone: str, ahead: int) -> int:
        """Fights until it is better to push past. Returns the Actions that pushing takes."""
        shots, before = self._shots_at_hand(zone), self.enemies
        while hindrance := int(self._count(zone) + 1 - _GONE):
            self.was_hindered = True
            if (best := self._best_blow(shots, 0, w.STUCK)) is None:
                break
            is_just_enough = self.actions == ahead + hindrance and not self._free_blows
            if is_just_enough and best[-1].kills < (w.QUICK if self._followers else w.SURE):
                break
            self._strike(*best)
        if self.enemies is not before:
            chance = max(self._count(zone) - hindrance, w.BAD_LUCK)
            self._gambles.append((len(self._stops) - 1, chance))
        return hindrance

    def _shoot_a_way(self, target: str, ahead: int) -> None:
        """Into the next Zone, if shots clear it as well as blows would once there."""
        outlook, at, zone = self._outlook, len(self._stops) - 1, self._stops[-1]
        shots = [
            (at, arm, target)
            for arm, seen in outlook.shots(self.fighter.arms, zone)
            if seen == target and (arm.spares_friends or self._is_safe(zone, arm, target))
        ]
        while shots and self.actions + self._free_blows > ahead and self._count(target) > _GONE:
            best = self._best_blow(shots, 0, w.STUCK)
            if not best or best[-1].kills < w.FROM_AFAR * min(
                self.fighter.force.light, self._count(target)
            ):
                return
            self._strike(*best)

    def _weigh_gambles(self) -> None:
        """One who charges into a Zone may be left there alone."""
        for at, chance in self._gambles:
            if at < len(self._stops) - 1:
                chance *= _SECOND_TRY**self.actions
                self.risk += chance
                if at:
                    self.value -= chance * self._peril(self._stops[at])

    def _peril(self, zone: str) -> float:
        peril = self._outlook.peril(self.fighter, zone)
        return peril * w.RESCUE if self._followers else peril

    def _do_jobs(self) -> None:
        outlook = self._outlook
        if self.actions or outlook.has_free_jobs:
            for at, zone in enumerate(self._stops):
                for bit, job in outlook.jobs(self.fighter, zone) if zone in outlook.sites else ():
                    if not self.done & bit and job.cost <= self.actions:
                        self._consider(at, zone, bit, job)

    def _consider(self, at: int, zone: str, bit: int, job: Job) -> None:
        outlook, camp = self._outlook, self._rehearsal.camp
        if job.rooms and zone != self.end and outlook.view.has_enemies:
            return  # Nobody wakes a building and then walks off.
        bonus = outlook.bonus(self.fighter.survivor, job, self._followers)
        if job.ambush:
            flight = 2 if zone == self.end else 1
            is_stuck = self.actions - job.cost < flight or self._has_company(zone)
            bonus -= w.AMBUSH * job.ambush * is_stuck
        saved = outlook.to_go(camp, self.done) - outlook.to_go(camp, self.done | bit)
        worth = bonus + outlook.step * saved
        if worth > 0 and not self._is_needed_for_a_fight(worth):
            self.done, self.actions = self.done | bit, self.actions - job.cost
            self.xp, self.rooms = self.xp + job.xp, self.rooms + job.rooms
            self.bonus += bonus
            self._note(worth, 0)
            self._plan(at, job)

    def _has_company(self, zone: str) -> bool:
        """Whether a team-mate has ended their Turn there."""
        view, me = self._outlook.view, self.fighter.survivor
        fresh = [one for one in view.waiting if one.zone == zone and one is not me]
        return self._rehearsal.manned.count(zone) > min(len(fresh), self._followers)

    def _is_needed_for_a_fight(self, worth: float) -> bool:
        """Whether the Action had better go on enemies that too few others are left to kill."""
        if self._count(self.end) <= self._followers * w.RELIEF:
            return False
        return self._best_blow(self._shots_at_hand(self.end), worth, 0) is not None

    def _use_spare_actions(self) -> None:
        shots, free_searches = self._shots_on_the_way(), self.fighter.free_searches
        while True:
            at, worth = 0, 0.0
            # The last spare Action is kept until the fights on the way are over.
            not_before = self._gambles[-1][0] if self._gambles and self.actions < 2 else 0
            if self.may_search and (self.actions or free_searches):
                at, worth = self._best_search(self.actions + free_searches, not_before)
            least = w.IDLE if free_searches else max(worth, w.IDLE)
            is_free = free_searches and worth > w.IDLE
            if shots and not is_free and (best := self._best_blow(shots, least, 0, not_before)):
                self._strike(*best)
            elif worth > w.IDLE:
                self.may_search, self.actions = False, self.actions - (not free_searches)
                free_searches, self.has_searched = 0, True
                self._note(worth, worth)
                self._plan(at, None)
            else:
                return

    def _best_search(self, actions: int, not_before: int) -> tuple[int, float]:
        """As early as can be, for a weapon is of use at once. A Search may turn up an enemy."""
        outlook, rehearsal = self._outlook, self._rehearsal
        best, most = 0, 0.0
        for at, zone in enumerate(self._stops):
            if at < not_before or not (worth := outlook.search(zone)):
                continue
            if zone in rehearsal.enemies:
                is_cleared = self._first_stop <= at or zone not in outlook.view.enemies
                if self._count(zone) > _GONE or not (is_cleared or self.fighter.is_fresh):
                    continue
            if actions == 1 and at < len(self._stops) - 1:
                worth -= w.AAAHH * self._peril(zone)
            elif actions == 1 and not (self._followers and zone == rehearsal.camp):
                worth -= w.AAAHH * w.STARTLED
            if worth > most:
                best, most = at, worth
        return best, most

    def _shots_at_hand(self, zone: str) -> list[_Shot]:
        """At those in the Zone of the last stop so far."""
        outlook, at = self._outlook, len(self._stops) - 1
        return [
            (at, arm, zone)
            for arm in self.fighter.arms
            if zone in outlook.chart.targets(outlook.view, zone, arm)
            if arm.spares_friends or self._is_safe(zone, arm, zone)
        ]

    def _shots_on_the_way(self) -> list[_Shot]:
        """Each weapon and target, with the first stop from which the one reaches the other."""
        outlook, enemies = self._outlook, self.enemies
        found: dict[tuple[Arm, str], _Shot] = {}
        for at, zone in enumerate(self._stops):
            for arm, target in outlook.shots(self.fighter.arms, zone):
                is_new = target in enemies and (arm, target) not in found
                if is_new and (arm.spares_friends or self._is_safe(zone, arm, target)):
                    found[arm, target] = at, arm, target
        return list(found.values())

    def _is_safe(self, zone: str, arm: Arm, target: str) -> bool:
        """Whether it would hit no Survivor."""
        if arm.wielded.kills_all and (target == zone or not self._outlook.may_blast(arm, target)):
            return False
        return target not in self._rehearsal.manned

    def _best_blow(
        self, shots: list[_Shot], least: float, relief: float, not_before: int = 0
    ) -> tuple[int, Arm, str, float, float, Toll] | None:
        """The one that gains most for each Action, if that is more than `least`."""
        rehearsal, fighter, best = self._rehearsal, self.fighter, None
        view, spared, price_of = self._outlook.view, self._outlook.spared, fighter.prices.of
        for at, arm, target in shots:
            cost, crowd = self._costs.get(arm, arm.wielded.cost), self.enemies.get(target)
            is_free = self._free_blows and cost == 1 and arm in fighter.free_arms
            if not crowd or (cost > self.actions and not is_free):
                continue
            if at < not_before and target != self._stops[not_before]:
                continue
            cover = cover_in(view, self._stops[at], target) if view.rules.pits else 0
            toll, values = (
                toll_of(arm, tuple(crowd.items()), cover, spared),
                rehearsal.values(target),
            )
            value = gain = -w.BLAST if arm.wielded.kills_all else 0.0
            for breed, share in toll.fallen:
                in_all, lasting = values[breed]
                value, gain = value + share * in_all, gain + share * lasting
            price = price_of(self.xp + toll.xp) - price_of(self.xp)
            value, gain = value - price * (self._restraint if price > 0 else 1), gain - price
            if target != rehearsal.camp:
                is_pinned = target == self._stops[-1] or target in rehearsal.manned
                value += toll.kills * (relief or w.STUCK * is_pinned)
            if value > least * cost or (is_free and value > 0 and not best):
                best, least = (at, arm, target, value, gain, toll), value / cost
        return best

    def _strike(
        self, at: int, arm: Arm, target: str, value: float, gain: float, toll: Toll
    ) -> None:
        cost = self._costs.get(arm, arm.wielded.cost)
        if self._free_blows and cost == 1 and arm in self.fighter.free_arms:
            self._free_blows -= 1
        else:
            self.actions -= cost
        enemies = {**self.enemies, target: toll.left}
        if not toll.left:
            del enemies[target]
        self.enemies, self.xp = enemies, self.xp + toll.xp
        if arm.wielded.kills_all:
            self._costs, self.has_blasted = {**self._costs, arm: _NEVER}, True
        elif arm.card.reload and not arm.mode.is_melee:
            self._costs = {**self._costs, arm: 2}
        self._note(value, gain)
        if at < self._first_stop:
            self._plan(at, Blow(arm, target, toll.kills))

    def _note(self, value: float, gain: float) -> None:
        self.value += value
        self.gain += gain

    def _plan(self, at: int, work: Work) -> None:
        if at < self._first_stop:
            self._first_stop, self.first_work = at, work

    def _count(self, zone: str) -> float:
        count = 0.0
        for share in self.enemies[zone].values() if zone in self.enemies else ():
            count += share
        return count
