"""What a party has before it: the way still to go, and the jobs and Searches on that way."""

from collections import defaultdict
from copy import copy
from itertools import pairwise

from zmdsl.bots import gear
from zmdsl.bots import weights as w
from zmdsl.bots.arms import Arm
from zmdsl.bots.danger import Danger
from zmdsl.bots.fighter import Armoury, Fighter
from zmdsl.bots.jobs import Job, door_job
from zmdsl.bots.parties import Party
from zmdsl.bots.routes import LOST, Chart, Leg
from zmdsl.bots.schedule import JOB_TOLL
from zmdsl.bots.sums import added
from zmdsl.bots.tasks import DOOR_TOLL, World
from zmdsl.engine.actions import can_search
from zmdsl.engine.kit import Breed
from zmdsl.engine.view import Survivor, View

_FAR_YET = 12
"""The steps from the end at which a new card is still worth as much as ever."""
MOST_SIDELINES = 3
DOOR = 1 << 8
"""A set of jobs is a number: this bit for the next door, and a lower one for each errand."""


def _cleared(view: View) -> View:
    """As it would be with no enemy left, to ask the rules about."""
    cleared = copy(view)
    cleared.enemies = {}
    return cleared


class Outlook:
    """It lasts until the round ends or a job is done."""

    def __init__(
        self,
        view: View,
        world: World,
        armoury: Armoury,
        chart: Chart,
        danger: Danger,
        party: Party,
        haste: float,
        spared: tuple[Breed, ...],
    ) -> None:
        self.view, self.chart, self.danger = view, chart, danger
        self.party, self.spared, self.has_free_jobs = party, spared, world.has_free_jobs
        self.world, self._armoury = world, armoury
        self._shots: dict[tuple[tuple[Arm, ...], str], list[tuple[Arm, str]]] = {}
        self.step = w.STEP * haste * (w.LOITERING if party.has_time else 1)
        """What it is worth to be one step further."""
        members, first = party.members, party.errands[0]
        self._has_tool = view.rules.doors == "free" or any(map(gear.can_open, members))
        self._door = chart.first_door(members[0].zone, first.zone) if self._has_tool else None
        self._errands = [*party.errands, *party.sidelines]
        self.sites = self._sites()
        """By Zone, the jobs that might be done there."""
        self.doorstep = self._door[0] if self._door else first.zone if first.is_a_door else None
        """Where the next door is opened from."""
        self.prey = first.prey
        way = self._way_ahead()
        self.ahead = {zone: place for place, zone in enumerate(way) if place}
        """The next Zones on the party's way, each with its last place in it."""
        zones = view.scenario.zones
        turnstiles = (ends for ends in pairwise(way) if zones[ends[0]].kind == "turnstile")
        self.turnstile = next(turnstiles, None)
        """The first on that way, with the Zone beyond it."""
        self._ways: dict[int, tuple[dict[str, Leg], int]] = {}
        self._jobs: dict[Survivor, dict[str, list[tuple[int, Job]]]] = defaultdict(dict)
        self._fighters: dict[Survivor, Fighter] = {}
        self._anyone = view.newcomer(0, "")
        self._searches: dict[str, float] = {}
        self._perils: dict[tuple[Survivor, str], float] = {}
        self.hunger = self._how_hungry()
        """What a Search is worth."""

    def to_go(self, zone: str, done: int) -> int:
        """The steps from there through the errands that are left."""
        if done not in self._ways:
            self._ways[done] = self._way(done)
        legs, beyond = self._ways[done]
        return beyond + (legs[zone].cost if zone in legs else LOST)

    def shots(self, arms: tuple[Arm, ...], zone: str) -> list[tuple[Arm, str]]:
        """Each weapon, with each Zone in its reach that had enemies when it was first asked."""
        if (arms, zone) not in self._shots:
            view, targets = self.view, self.chart.targets
            self._shots[arms, zone] = [
                (arm, z) for arm in arms for z in targets(view, zone, arm) if z in view.enemies
            ]
        return self._shots[arms, zone]

    def may_blast(self, arm: Arm, zone: str) -> bool:
        """Not if it would fizzle, or destroy what the mission may need."""
        view = self.view
        if arm.card.fire:
            return view.scenario.zones[zone].kind != "water" and not view.has_trebuchet(zone)
        tokens = view.scenario.takeables if arm.card.wrecks else ()
        return not any(zone in view.zones_of(token) for token in tokens)

    def jobs(self, fighter: Fighter, zone: str) -> list[tuple[int, Job]]:
        survivor, known = fighter.survivor, self._jobs[fighter.survivor]
        if zone not in known:
            offers = ((bit, self._job(bit, survivor, zone)) for bit in self.sites[zone])
            known[zone] = [(bit, job) for bit, job in offers if job]
        return known[zone]

    def has_a_free_job(self, survivor: Survivor) -> bool:
        return self.has_free_jobs and survivor.zone in self.sites

    def fighter(self, survivor: Survivor) -> Fighter:
        if survivor not in self._fighters:
            self._fighters[survivor] = self._armoury.fighter(survivor)
        return self._fighters[survivor]

    def forget(self, survivor: Survivor) -> None:
        """Call it when they have acted. Their jobs also depend on where the others have gone."""
        self._fighters.pop(survivor, None)
        self._jobs.pop(survivor, None)
        self._perils = {}

    def peril(self, fighter: Fighter, zone: str) -> float:
        """What it would cost to be left alone there, if no more enemies were killed."""
        if (fighter.survivor, zone) not in self._perils:
            siege = self.danger.siege(self.chart, zone, self.view.enemies, self.ahead)
            self._perils[fighter.survivor, zone] = self.step + self.danger.harm(siege, [fighter])
        return self._perils[fighter.survivor, zone]

    def bonus(self, survivor: Survivor, job: Job, followers: int) -> float:
        """What doing a job now gains or risks, beside the steps that it saves."""
        rested = followers / len(self.party.members)
        gain = w.SIDELINE if job.is_a_sideline else self.step * (w.ERRAND + w.FOLLOW_UP * rested)
        if job.rooms and self.view.has_enemies:
            gain -= job.rooms * (1 + self.view.level) * (w.ROOM + w.BACKUP * (1 - rested))
        is_the_last = job.finishes is not None and not job.finishes.rest
        if job.xp and not is_the_last:
            price = self.fighter(survivor).prices.of(job.xp)
            gain -= price + (w.GREED * self._greed(survivor, job.xp, price) if followers else 0)
        return gain

    def _greed(self, survivor: Survivor, xp: int, price: float) -> float:
        """How much less the experience would cost, if a team-mate who is at hand had it."""
        zone, view = self.party.errands[0].zone, self.view
        near = (
            one
            for one in self.party.members
            if one.on_board and one.xp < survivor.xp and one.last_turn < view.round
            if self.chart.steps(one.zone, zone) < self.fighter(one).reach
        )
        return price - min(
            [self._armoury.experience_prices(one).of(xp) for one in near], default=price
        )

    def search(self, zone: str) -> float:
        """What a Search there is worth, once no enemy is in the Zone."""
        if zone not in self._searches:
            view = _cleared(self.view) if zone in self.view.enemies else self.view
            worth = self.hunger if self.hunger and can_search(view, self._anyone, zone) else 0
            self._searches[zone] = worth * (w.ARMOURY if worth and view.car_to_search(zone) else 1)
        return self._searches[zone]

    def _how_hungry(self) -> float:
        view, members = self.view, self.party.members
        armed = added([gear.worth(tuple(one.hands)) for one in members]) / len(members)
        lack = max(w.WELL_ARMED - armed, w.CURIOSITY) + w.HUNTED * self._is_hunted()
        if self.party.is_last:  # What is found near the end has little time to be of use.
            lack *= min(self.chart.steps(members[0].zone, self.party.errands[0].zone) / _FAR_YET, 1)
        return w.SEARCH * lack if view.has_enemies else 0

    def _is_hunted(self) -> bool:
        """Whether an Abomination is about, and nobody has the means to kill it."""
        members = self.party.members if self.danger.lairs else ()
        means = (self.fighter(one).force.huge or gear.blast_of(one.cards) for one in members)
        return bool(members) and not any(means)

    def _sites(self) -> dict[str, list[int]]:
        sites = {self._door[0]: [DOOR]} if self._door else {}
        for n, errand in enumerate(self._errands):
            for zone in (errand.places or [errand.zone]) if errand.has_job else ():
                if self.view.scenario.zones[zone].kind != "turnstile":
                    sites.setdefault(zone, []).append(1 << n)
        return sites

    def _job(self, bit: int, survivor: Survivor, zone: str) -> Job | None:
        if bit == DOOR:
            return self._door and door_job(self.view, survivor, self._door[1])
        return self._errands[bit.bit_length() - 1].job(survivor, zone)

    def _way(self, done: int) -> tuple[dict[str, Leg], int]:
        """The legs to the first errand that is left, and the steps beyond it."""
        errands, chart = self.party.errands, self.chart
        left = [errand for n, errand in enumerate(errands) if not done >> n & 1]
        beyond = JOB_TOLL * len(left) - (DOOR_TOLL if done & DOOR else 0)
        stops = [errand.zone for errand in left or errands[-1:]]
        for origin, target in pairwise(stops):
            beyond += chart.steps(origin, target)
        legs = chart.toward(stops[0], self._has_tool)
        return legs if self.party.members[0].zone in legs else chart.toward(stops[0]), beyond

    def _way_ahead(self) -> list[str]:
        way = [self.party.members[0].zone]
        for errand in self.party.errands[:2]:
            legs = self.chart.toward(errand.zone)
            while way[-1] != errand.zone and way[-1] in legs:
                way.append(legs[way[-1]].onward)
        return way
