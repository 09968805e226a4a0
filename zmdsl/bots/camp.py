"""Picks the Zone in which a party should end the round: as far on as is safe."""

from collections import defaultdict
from typing import NamedTuple

from zmdsl.bots import weights as w
from zmdsl.bots.danger import Danger, Spare
from zmdsl.bots.errands import Errand
from zmdsl.bots.gear import force, worth
from zmdsl.bots.routes import Chart, Leg, within
from zmdsl.engine.game import Game, Survivor

_LOST = Leg(30, "")
_FURTHEST_BEHIND = 4


class Stance(NamedTuple):
    survivor: Survivor
    zone: str
    actions: int
    """Left in this round."""


class Camp(NamedTuple):
    zone: str
    cost: float
    """In Wounds."""


def pick_camp(
    game: Game, chart: Chart, danger: Danger, stances: list[Stance], errand: Errand, haste: float
) -> Camp:
    """The stances are in the order of the Turns."""
    groups: dict[str, Spare] = defaultdict(list)
    for survivor, zone, left in stances:
        groups[zone].append((survivor, left))
    departures = [_Departure(game, danger, chart, zone, group) for zone, group in groups.items()]
    toward, zones = chart.toward(errand.zone), game.scenario.zones
    options = dict.fromkeys(z for d in departures for z in d.legs if zones[z].kind != "turnstile")
    hunger = {one: max(w.WELL_ARMED - worth(tuple(one.hands)), 0.2) for one, *_ in stances}
    best, least = departures[0].origin, float("inf")
    for camp in sorted(options, key=lambda zone: toward.get(zone, _LOST)):
        cost = w.STEP * haste * toward.get(camp, _LOST).cost
        party: Spare = []
        for departure in departures:
            arrivals, price = departure.to(camp)
            party += arrivals
            cost += price
        if _is_searchable(game, camp):
            cost -= w.RUMMAGE * sum([hunger[one] for one, spare in party if spare >= 1])
        cost -= w.KILL * min(game.enemies_in(camp), len(party))
        if errand.is_last and camp == errand.zone and len(party) == len(stances):
            odds = danger.odds_to_clear(camp, party)
            cost += (1 - odds) * danger.harm(chart, camp, party) - odds * w.VICTORY
        elif cost < least:
            cost += danger.harm(chart, camp, party)
        if cost < least:
            best, least = camp, cost
    return Camp(best, least)


def fights_first(game: Game, survivor: Survivor, can_leave: bool) -> bool:
    """Whether killing what is in the Zone is quicker than pushing past it."""
    rates = force(tuple(survivor.hands), game.rules.concentrated_attacks)
    crowd = game.enemies[survivor.zone]
    rate = max(rates[min(breed.toughness, 3) - 1] for breed in crowd)
    is_safe_to_stay = all(rates[min(breed.toughness, 3) - 1] for breed in crowd)
    return rate >= w.QUICK and is_safe_to_stay and can_leave and survivor.actions > 2


def _is_searchable(game: Game, zone: str) -> bool:
    scenario = game.scenario
    return scenario.zones[zone].kind in scenario.mission.game.search_in or zone in scenario.cars


class _Departure:
    """Survivors who set out from one Zone, fighting their way out if they must."""

    def __init__(self, game: Game, danger: Danger, chart: Chart, origin: str, group: Spare) -> None:
        self._game, self._danger, self._chart = game, danger, chart
        self.origin, self._group = origin, group
        self.legs = within(game, origin, int(max(left for _, left in group)), unhindered=True)
        self._by_steps: dict[int, tuple[Spare, int, float]] = {}

    def to(self, camp: str) -> tuple[Spare, float]:
        """Who arrives, and the price of those who do not."""
        if camp == self.origin:
            return self._group, 0
        steps = self.legs.get(camp, _LOST).cost
        if steps not in self._by_steps:
            self._by_steps[steps] = self._leave(steps)
        arrivals, late, harm = self._by_steps[steps]
        apart = min(self._chart.toward(camp).get(self.origin, _LOST).cost, _FURTHEST_BEHIND)
        return arrivals, harm + w.STRAGGLER * late * apart

    def _leave(self, steps: int) -> tuple[Spare, int, float]:
        crowd = self._game.enemies.get(self.origin, {})
        counts = [0.0, 0.0, 0.0]
        for breed, count in crowd.items():
            counts[min(breed.toughness, 3) - 1] += count
        arrivals: Spare = []
        stuck: Spare = []
        for survivor, left in self._group:
            spare = self._fight_free(survivor, left, steps, counts) if crowd else left - steps
            if spare >= 0:
                arrivals.append((survivor, spare))
            elif crowd or not left:
                stuck.append((survivor, 0))
        harm = self._danger.harm(self._chart, self.origin, stuck, counts) if stuck else 0
        return arrivals, len(self._group) - len(arrivals), harm

    def _fight_free(
        self, survivor: Survivor, left: float, steps: int, counts: list[float]
    ) -> float:
        """The Actions left on arrival, or less than none. Lowers `counts` by the likely kills."""
        rates = force(tuple(survivor.hands), self._game.rules.concentrated_attacks)
        while left > 0:
            toll = steps + round(sum(counts))
            prey = next((n for n in (2, 1, 0) if rates[n] and counts[n] > 0.3), None)
            if prey is None or (toll <= left and (toll == left or steps == toll)):
                break
            counts[prey] = max(counts[prey] - rates[prey], 0)
            left -= 1
        return left - steps - round(sum(counts))
