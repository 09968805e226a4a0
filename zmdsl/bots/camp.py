"""Picks the Zone in which a party should end the round: as far on as is safe."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from heapq import heapify, heappop, heappush

from zmdsl.bots import weights as w
from zmdsl.bots.appraisal import Appraiser, Camp
from zmdsl.bots.outlook import Outlook
from zmdsl.bots.rehearsal import Stance
from zmdsl.bots.routes import LOST
from zmdsl.bots.sums import added

PERIL = 1.0
"""In Wounds."""
_MOST = 3
"""The most Zones that are rehearsed."""
_MOST_IN_PERIL = 6
_AT_HAND = 2
"""In steps."""


def pick_camp(outlook: Outlook) -> Camp:
    return _Choice(outlook).best()


def _cheapest(camps: Iterable[Camp]) -> Camp:
    return min(camps, key=lambda camp: camp.cost)


class _Choice:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._appraiser = outlook, Appraiser(outlook)
        self._movers = self._appraiser.movers
        self._starts = Counter([(fighter.zone, fighter.reach) for fighter in self._movers])
        ((self._origin, _), _), *_ = self._starts.most_common(1)
        self._starts.update([(fighter.zone, 0) for fighter in self._appraiser.resting])
        self._searchers = sum([fighter.may_search for fighter in self._movers])
        rates = [max(fighter.force.light, fighter.force.shots) for fighter in self._movers]
        self._rate = added(rates) / len(rates)
        self._can_slay = any(fighter.force.huge for fighter in self._movers)
        self._steps_left = self._count_steps_left(self._starts)

    def best(self) -> Camp:
        """The Zone is picked first, and then the stance."""
        camps = self._promising_camps()
        for zone in dict.fromkeys(self._fallbacks(_cheapest(camps))):
            if all(camp.zone != zone for camp in camps):
                camps.append(self._appraiser.camp(zone, Stance.STEADY))
        best = _cheapest(camps)
        stances = self._stances(best) if best.stance is Stance.STEADY else ()
        tried = [camp.stance for camp in camps if camp.zone == best.zone]
        others = [self._appraiser.camp(best.zone, s) for s in stances if s not in tried]
        return _cheapest([best, *others])

    def _promising_camps(self) -> list[Camp]:
        """Rehearses the most promising first, for as long as another might be better."""
        camps: list[Camp] = []
        for tried, (hope, zone) in enumerate(self._hopes()):
            if camps:
                best = _cheapest(camps)
                most = _MOST_IN_PERIL if best.harm > PERIL else _MOST
                if tried >= most or hope >= best.reckoned + w.DOUBT:
                    break
            camps.append(camp := self._appraiser.camp(zone, Stance.STEADY))
            if camp.harm > PERIL and camp.idle_actions > 1 and zone in camp.enemies:
                # They may have held back only for fear of experience.
                camps.append(self._appraiser.camp(zone, Stance.ALL_OUT))
        return camps

    def _fallbacks(self, best: Camp) -> Iterator[str]:
        """The Zones that the guesses may have passed over."""
        outlook = self._outlook
        if best.harm > PERIL:
            yield self._origin
            if best.worst_spot in self._steps_left:
                yield best.worst_spot
        # The camps so far may all lie beyond a job that the one who can do it has no time for.
        if not best.done and self._steps_left[best.zone] < outlook.to_go(best.zone, 0):
            yield min(self._steps_left, key=lambda zone: outlook.to_go(zone, 0))

    def _stances(self, steady: Camp) -> Iterator[Stance]:
        """Those that might do better."""
        if steady.xp and len(self._movers) > 1:
            yield Stance.SHARING
        approach = self._outlook.chart.approach(steady.zone)
        if any(approach.get(zone, LOST) <= _AT_HAND for zone in steady.enemies):
            yield Stance.ALL_OUT

    def _hopes(self) -> Iterator[tuple[float, str]]:
        """Each Zone in reach with a hopeful guess at its cost, the least first.

        The queue starts with bounds that cost nothing. Each becomes a guess when it comes up.
        """
        outlook = self._outlook
        upside = outlook.hunger * w.ARMOURY * self._searchers + outlook.step + w.WINDFALL
        steps_left = self._steps_left
        queue = [(outlook.step * steps - upside, False, z) for z, steps in steps_left.items()]
        heapify(queue)
        while queue:
            hope, is_a_guess, zone = heappop(queue)
            if is_a_guess:
                yield hope, zone
            else:
                heappush(queue, (outlook.step * steps_left[zone] + self._guess(zone), True, zone))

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

    def _count_steps_left(self, starts: Iterable[tuple[str, int]]) -> dict[str, int]:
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
