"""Picks the Zone in which a party should end the round: as far on as is safe."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from heapq import heapify, heappop, heappush
from math import inf
from typing import NamedTuple

from zmdsl.bots import gear
from zmdsl.bots import weights as w
from zmdsl.bots.fighter import Fighter
from zmdsl.bots.itinerary import rehearse
from zmdsl.bots.judgement import fitted
from zmdsl.bots.outlook import Outlook
from zmdsl.bots.prospect import Prospect, aftermath_of, footing_of, setting_of
from zmdsl.bots.rehearsal import Rehearsal, Stance
from zmdsl.bots.routes import LOST
from zmdsl.bots.sums import added
from zmdsl.engine.view import Survivor

_MOST = 3
"""The most camps that are rehearsed."""
_MOST_IN_PERIL = 6
_AT_HAND = 3
PERIL = 1.0
"""In Wounds."""


class Camp(NamedTuple):
    zone: str
    cost: float
    """In Wounds."""
    harm: float
    """The part of that which enemies do."""
    ends: Mapping[Survivor, str]
    """Where each is likely to get to, in the order of their Turns."""
    stance: Stance = Stance.STEADY
    judged: float = inf
    """The cost, corrected by the fitted judgement. The least is picked."""
    prospect: Prospect | None = None
    steps: float = 0


def noise():
    return 0


def pick_camp(outlook: Outlook) -> Camp:
    return _Choice(outlook).best()


def settled_zones(outlook: Outlook) -> list[str]:
    """Of those who will not move again in this round, or not with this party."""
    view, members = outlook.view, outlook.party.members
    return [
        one.zone
        for one in view.living
        if one not in members or (one.last_turn == view.round and one is not view.active)
    ]


class _Choice:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, view = outlook, outlook.view
        fighters = [outlook.fighter(one) for one in outlook.party.members if one.on_board]
        self._movers = [f for f in fighters if f.is_fresh or f.survivor is view.active]
        self._resting = [f for f in fighters if f not in self._movers]
        self._settled = settled_zones(outlook)
        self._size = len(fighters)
        self._starts = Counter([(fighter.zone, fighter.reach) for fighter in self._movers])
        ((self._origin, _), _), *_ = self._starts.most_common(1)
        self._starts.update([(fighter.zone, 0) for fighter in self._resting])
        self._searchers = sum([fighter.may_search for fighter in self._movers])
        rates = [max(fighter.force.light, fighter.force.shots) for fighter in self._movers]
        self._rate = added(rates) / len(rates)
        self._can_slay = any(fighter.force.huge for fighter in self._movers)
        self._setting = setting_of(outlook, fighters, len(self._movers))
        self._primed = fitted().primed(self._setting)

    def best(self) -> Camp:
        """Rehearses the most promising first, for as long as another might be better.

        The queue starts with bounds that cost nothing. Each becomes a guess when it comes up.
        """
        outlook, tried = self._outlook, 0
        searches = outlook.hunger * w.ARMOURY * self._searchers
        upside = searches + outlook.step + w.WINDFALL
        steps_left = self._steps_left(self._starts)
        queue = [(outlook.step * steps - upside, False, z) for z, steps in steps_left.items()]
        heapify(queue)
        best = Camp(self._origin, inf, inf, {})
        while queue and tried < (_MOST_IN_PERIL if best.harm > PERIL else _MOST):
            hope, is_a_guess, zone = heappop(queue)
            if hope >= best.cost + w.DOUBT:
                break
            if not is_a_guess:
                heappush(queue, (outlook.step * steps_left[zone] + self._guess(zone), True, zone))
                continue
            camp, tried = self._rehearsed(zone, Stance.STEADY), tried + 1
            best = camp if camp.judged < best.judged else best
        for stance in (Stance.SHARING, Stance.ALL_OUT) if self._has_a_fight(best) else ():
            camp = self._rehearsed(best.zone, stance)
            best = camp if camp.judged < best.judged else best
        return best

    def _has_a_fight(self, camp: Camp) -> bool:
        approach = self._outlook.chart.approach(camp.zone)
        return any(approach.get(zone, LOST) <= _AT_HAND for zone in self._outlook.view.enemies)

    def _guess(self, zone: str) -> float:
        """A hopeful one, at what a camp there costs beside the steps that are left."""
        outlook = self._outlook
        legs, spare, lag = outlook.chart.toward(zone, opens_doors=False), 0, 0
        for (start, reach), count in self._starts.items():
            over = reach - (legs[start].cost if start in legs else LOST)
            if over > 0:
                spare += over * count
            elif -over > lag:
                lag = -over
        search = max(outlook.search(self._origin), outlook.search(zone))
        gain = search * min(spare, self._searchers) + outlook.step * bool(outlook.sites)
        way = outlook.chart.routes(self._origin, zone, 0)[0].zones
        return lag * (outlook.step * w.TAIL + w.STRAGGLER) - gain + self._opposition(way, spare)

    def _steps_left(self, starts: Iterable[tuple[str, int]]) -> dict[str, int]:
        """From each Zone in reach, if the jobs on the way there get done."""
        outlook, chart = self._outlook, self._outlook.chart
        least: dict[str, int] = {}
        for origin, reach in starts:
            near = chart.camps(origin, reach)
            for zone in near:
                if zone not in least:
                    least[zone] = outlook.to_go(zone, 0)
            for site, bits in outlook.sites.items():
                if site in near and near[site] < reach + outlook.has_free_jobs:
                    for zone in chart.camps(site, reach - near[site] - 1):
                        if zone in least:
                            least[zone] = min(least[zone], outlook.to_go(zone, sum(bits)))
        return least

    def _opposition(self, way: Sequence[str], spare: int) -> float:
        """Roughly, the Wounds from those on the way whom the spare Actions will not kill."""
        view, lairs = self._outlook.view, self._outlook.danger.lairs
        met = sum([view.enemies_in(zone) for zone in way if zone in view.enemies])
        if not met:
            return 0
        monsters = sum([zone in lairs for zone in way[:-1]])
        kills = (spare - monsters * len(self._movers)) * self._rate
        left = max(met - monsters - kills, way[-1] in lairs and not self._can_slay)
        return w.DAUNTING * left - w.WINDFALL

    def _rehearsed(self, camp: str, stance: Stance) -> Camp:
        rehearsal = Rehearsal(self._outlook, camp, self._settled, stance)
        order = sorted(self._movers, key=lambda fighter: self._precedence(fighter, camp, stance))
        groups: dict[str, list[Fighter]] = {}
        for fighter in self._resting:
            groups.setdefault(fighter.zone, []).append(fighter)
        turns = [rehearse(rehearsal, one, len(order) - n) for n, one in enumerate(order, 1)]
        for turn in turns:
            groups.setdefault(turn.end, []).append(turn.fighter)
        outlook = self._outlook
        bulk = max(groups, key=lambda zone: len(groups[zone]))
        harm = spread = victory = 0.0
        footings = []
        for zone, group in groups.items():
            siege = outlook.danger.siege(outlook.chart, zone, rehearsal.enemies, outlook.ahead)
            own, odds = outlook.danger.harm(siege, group), self._chance_to_win(rehearsal, zone, group)
            apart = outlook.chart.steps(zone, bulk, opens_doors=False)
            harm += (1 - odds) * own
            victory += odds * w.VICTORY if len(group) == self._size else 0
            spread += apart * (w.STRAGGLER + w.STRAGGLERS * len(group)) * outlook.view.has_enemies
            footings.append(footing_of(outlook, siege, group, own, apart, odds))
        prospect = Prospect(self._setting, aftermath_of(outlook, turns, len(groups)), footings)
        steps = self._way_left(groups, rehearsal.done)
        progress = outlook.step * steps - victory - w.IDLE * sum([turn.actions for turn in turns])
        jobs = added([turn.bonus for turn in turns])
        cost = progress + harm + spread - rehearsal.gain - jobs
        judged = cost
        if outlook.view.has_enemies:
            judged = progress - jobs + w.HARM * (harm + spread) - w.GAIN * rehearsal.gain
            judged -= w.JUDGEMENT * fitted().log_odds(self._primed, prospect)
        ends = {turn.fighter.survivor: turn.end for turn in turns}
        return Camp(camp, cost, harm, ends, stance, judged + noise(), prospect, steps - outlook.to_go(self._origin, 0))

    def _chance_to_win(self, rehearsal: Rehearsal, zone: str, group: Sequence[Fighter]) -> float:
        outlook, party = self._outlook, self._outlook.party
        errand = party.errands[0]
        if not party.is_last or zone != errand.zone or (errand.has_job and not rehearsal.done & 1):
            return 0
        if len(group) < len(outlook.view.living) and not outlook.view.scenario.escapes:
            return 0
        return max(1 - added(rehearsal.enemies.get(zone, {}).values()), 0)

    def _way_left(self, groups: Mapping[str, Sequence[Fighter]], done: int) -> float:
        """In steps. A party is nearly as slow as its slowest."""
        steps = {zone: self._outlook.to_go(zone, done) for zone in groups}
        average = sum([steps[zone] * len(group) for zone, group in groups.items()]) / self._size
        return w.TAIL * max(steps.values()) + (1 - w.TAIL) * average

    def _precedence(self, fighter: Fighter, camp: str, stance: Stance) -> tuple[int, float]:
        """Fighters clear the way out, doors are opened early, and shots come before a charge.

        Otherwise the least experienced go first, and so get the kills and the objectives.
        """
        outlook, survivor = self._outlook, fighter.survivor
        view, lairs, force = outlook.view, outlook.danger.lairs, fighter.force
        if survivor is view.active:
            return -2, 0
        if lairs and gear.blast_of(survivor.cards):
            # A blast spares nobody, so the others get clear first.
            return (5 if any(one.zone in lairs for one in view.living) else -1), 0
        if stance is Stance.SHARING and not self._opens_a_door(fighter):
            return 2, survivor.xp
        if stance is Stance.ALL_OUT and not self._opens_a_door(fighter):
            return 2, -max(force.light, force.shots) * fighter.actions
        if fighter.zone in view.enemies:
            if camp == fighter.zone:
                return 0, fighter.xp_price - w.PROWESS * force.light
            is_needed = any(breed.toughness == 2 for breed in view.enemies[fighter.zone])
            prowess = (force.light + force.heavy * is_needed + force.huge) * fighter.actions
            return 0, w.MODESTY * fighter.xp_price - prowess
        if self._opens_a_door(fighter):
            return 1, -fighter.reach
        if camp in view.enemies and force.shots:
            return 2, force.light - force.shots
        return 3, fighter.xp_price

    def _opens_a_door(self, fighter: Fighter) -> bool:
        outlook = self._outlook
        if not (fighter.opens_doors and outlook.doorstep) or fighter.zone in outlook.view.enemies:
            return False
        return outlook.chart.steps(fighter.zone, outlook.doorstep) < fighter.reach
