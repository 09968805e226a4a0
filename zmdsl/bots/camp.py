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
        self._by_steps: dict[int, tuple[Spare, Spare, list[float]]] = {}
        self._harms: dict[tuple[str, int], float] = {}

    def to(self, camp: str) -> tuple[Spare, float]:
        """Who arrives, and the price of those who do not."""
        if camp == self.origin:
            return self._group, 0
        steps = self.legs.get(camp, _LOST).cost
        if steps not in self._by_steps:
            self._by_steps[steps] = self._leave(steps)
        arrivals, late, left = self._by_steps[steps]
        if not late:
            return arrivals, 0
        toward = self._chart.toward(camp)
        zone = self._halt(toward, int(min(spare for _, spare in late)))
        if (zone, steps) not in self._harms:
            party = [(one, 0.0) for one, _ in late]
            left = left if zone == self.origin else []
            self._harms[zone, steps] = self._danger.harm(self._chart, zone, party, left)
        apart = toward.get(zone, _LOST).cost
        price = (w.STRAGGLER * len(late) + w.SPLIT) * apart * (1 + w.GULF * (apart - 1))
        return arrivals, self._harms[zone, steps] + price

    def _halt(self, toward: dict[str, Leg], actions: int) -> str:
        """How far stragglers will get, stopping short of enemies."""
        zone, enemies = self.origin, self._game.enemies
        while zone in toward and zone not in enemies:
            onward = toward[zone].onward
            if onward == zone or onward in enemies or self.legs.get(onward, _LOST).cost > actions:
                break
            zone = onward
        return zone

    def _leave(self, steps: int) -> tuple[Spare, Spare, list[float]]:
        """Who arrives, who does not, and the enemies that they leave alive, by toughness."""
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
            else:
                stuck.append((survivor, left))
        return arrivals, stuck, counts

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
