"""What it is likely to cost to end the round in a Zone, in Wounds."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from zmdsl.bots import weights as w
from zmdsl.bots.arms import Remains, menace
from zmdsl.bots.fighter import Fighter
from zmdsl.bots.routes import HORIZON, Chart
from zmdsl.bots.sums import added
from zmdsl.engine.activation import spawn_zones
from zmdsl.engine.kit import Breed, Kit
from zmdsl.engine.view import View
from zmdsl.games import LEVELS
from zmdsl.games.numbers import SCALDING_LEVEL

AFAR = HORIZON + 1
"""The steps of an enemy that is no danger for now."""
RINGS = 5
"""Enemies are told apart by the activations that they need to arrive, from none to this less 1."""
SORTS = 4
_PLAIN, _QUICK, _TOUGH, _MONSTROUS = range(SORTS)
_ALWAYS = 10_000


class Threat(NamedTuple):
    """Of one enemy, at some number of steps."""

    blows: float
    """In the coming activation."""
    rushed: float
    """The further blows if it activates twice."""
    arrives: float
    """Not 0 if it will share the Zone when the next round begins."""
    nuisance: float
    """The price of having it so near."""
    tier: int
    """0, 1 or 2: whether it takes Damage 1, Damage 2, or more."""
    slot: int
    """Where it is counted in `Siege.rings`."""


class Siege(NamedTuple):
    """What closes in on one Zone."""

    zone: str
    sure: float
    """The blows of the coming activation."""
    likely: float
    """More, from enemies who may have been killed by then."""
    rushes: Sequence[tuple[float, float]]
    """For each kind: the chance of an extra activation, and the blows that it would add."""
    company: Sequence[float]
    """By tier, the enemies who will share the Zone when the next round begins."""
    pursuers: Sequence[float]
    """Those of them that come from behind."""
    nuisance: float
    spawned: float
    rings: Sequence[float]
    """For each ring, from the innermost: how many there are of each sort."""

    @property
    def has_monster(self) -> bool:
        return any(self.rings[_MONSTROUS::SORTS])


class Danger:
    def __init__(self, view: View, is_death_ruin: bool) -> None:
        self._view, self.is_death_ruin = view, is_death_ruin
        self._death = w.RUIN if is_death_ruin else w.LOSS
        self._odds = _rush_odds(view.kit)
        self._threats = {
            breed: [_threat(view, breed, steps) for steps in range(AFAR + 1)]
            for breed in (*view.kit.breeds.values(), *view.scenario.foes.values())
        }
        self._rush: dict[Breed, float] = {}
        """The chance that each kind gets an extra activation in this round."""
        self.spawns: list[str] = []
        self._level, self._card_size = 0, 0.0
        self._prices: dict[int, dict[Breed, float]] = {}
        self.lairs: list[str] = []
        """The Zones of Abominations, and of bosses as tough."""
        self.jets: frozenset[str] = frozenset()
        """Those that wound, now or in the next round."""

    def look(self) -> None:
        """Call it when enemies have moved or come."""
        view, level = self._view, self._view.level
        self.spawns = spawn_zones(view) if view.has_enemies else []
        self._level, self._card_size = level, _card_sizes(view.kit)[level]
        gauge = view.scenario.mission.gauge
        is_hot = gauge is not None and view.gauge + gauge.step >= SCALDING_LEVEL
        self.jets = view.terrain.jets if is_hot else frozenset()
        crowds = view.enemies.items()
        self.lairs = [zone for zone, crowd in crowds if any(map(is_monster, crowd))]
        self._prices = {}
        for breed in self._threats:
            cards, boxed = self._odds[level][breed.plain], view.in_box[breed.plain]
            odds = added([chance for needed, chance in cards if needed > boxed])
            self._rush[breed] = 1 - (1 - odds) ** len(self.spawns)

    @property
    def is_stale(self) -> bool:
        """Whether the Danger Level has risen since the last look, or a monster has come."""
        view = self._view
        others = (crowd for zone, crowd in view.enemies.items() if zone not in self.lairs)
        return view.level != self._level or any(is_monster(b) for crowd in others for b in crowd)

    @property
    def inflow(self) -> float:
        """The enemies that a round is likely to bring."""
        return self._card_size * len(self.spawns)

    @property
    def chance_of_a_rush(self) -> float:
        """Added up over the kinds that are on the board."""
        present = dict.fromkeys([breed for crowd in self._view.enemies.values() for breed in crowd])
        return added([self._rush[breed] for breed in present])

    def prices(self, steps: int) -> Mapping[Breed, float]:
        """What it is worth to kill one of each kind, so many steps from where Survivors end."""
        if steps not in self._prices:
            threats = ((breed, self._threats[breed][steps]) for breed in self._rush)
            self._prices[steps] = {
                breed: w.URGENT * (threat.blows + self._rush[breed] * threat.rushed)
                + w.COMPANY * threat.arrives
                + threat.nuisance
                for breed, threat in threats
            }
        return self._prices[steps]

    def siege(
        self, chart: Chart, zone: str, enemies: Mapping[str, Remains], ahead: Mapping[str, int]
    ) -> Siege:
        """Enemies on the way `ahead` must be met in any case, so only their blows count."""
        approach, threats = self._approach(chart, zone), self._threats
        sure = likely = nuisances = 0.0
        company, pursuers, here = [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], ahead.get(zone, -1)
        rushing: dict[Breed, float] = {}
        rings = [0.0] * (RINGS * SORTS)
        for other, crowd in enemies.items():
            if (steps := approach.get(other)) is None:
                continue
            pursues = ahead.get(other, -1) <= here
            for breed, count in crowd.items():
                blows, rushed, arrives, nuisance, tier, slot = threats[breed][steps]
                rings[slot] += count
                if pursues:
                    nuisances += count * nuisance
                    pursuers[tier] += count * arrives
                if rushed:
                    rushing[breed] = rushing.get(breed, 0) + count * rushed
                    company[tier] += count * arrives
                    if count % 1:
                        likely += count * blows
                    else:  # Nobody has attacked them.
                        sure += count * blows
        spawned = self._card_size * self.spawns.count(zone)
        company[0] += spawned
        rushes = [(self._rush[breed], blows) for breed, blows in rushing.items()]
        return Siege(zone, sure, likely, rushes, company, pursuers, nuisances, spawned, rings)

    def harm(self, siege: Siege, group: Sequence[Fighter]) -> float:
        cost = siege.nuisance + w.ON_SPAWN * siege.spawned
        if siege.zone in self.jets:
            cost += 2 * w.SCALD * len(group)
        if not siege.rushes and not siege.spawned:
            return cost
        health = sum([fighter.health for fighter in group])
        cost += self._toll_with_rushes(siege, health, sum([fighter.is_tough for fighter in group]))
        return cost + min(_trouble(siege.company, siege.pursuers, group, health), self._death)

    def _approach(self, chart: Chart, zone: str) -> Mapping[str, int]:
        """An Abomination tears the fence that holds the others back."""
        approach = chart.approach(zone)
        for lair in self.lairs:
            if lair not in approach:
                steps = chart.terrain.enemy_routes.distances(zone).get(lair, AFAR)
                approach = {**approach, lair: steps} if steps < AFAR else approach
        return approach

    def _toll_with_rushes(self, siege: Siege, health: int, ignored: int) -> float:
        cost = toll = self._toll(siege.sure - ignored, siege.likely, health)
        for chance, blows in siege.rushes:
            if chance:
                worse = self._toll(siege.sure + blows - ignored, siege.likely, health)
                cost += w.RUSH * chance * (worse - toll)
        return cost

    def _toll(self, sure: float, likely: float, health: int) -> float:
        """Nothing is worse than losing the game, so the cost of Wounds has a ceiling."""
        wounds = sure + likely
        if wounds <= 0:
            return 0
        sure, likely = max(sure, 0), min(likely, wounds)
        spare = health - sure
        deaths = 1.0 if spare < 0 else min(likely / (spare + 1), 1) ** (1 + w.STEADY * spare)
        pain = min(wounds, health) * (1 + w.FRAIL / (1 + health))
        return pain + self._death * deaths + w.OVERKILL * max(wounds - health, 0)


def is_monster(breed: Breed) -> bool:
    return breed.toughness > 2 if breed.foe else breed.role == "abomination"


def _threat(view: View, breed: Breed, steps: int) -> Threat:
    tier = min(breed.toughness, 3) - 1
    if steps == AFAR:
        return Threat(0, 0, 0, 0, tier, 0)
    # A blow that kills outright cannot be shared out, however many stand together.
    blow = w.LETHAL if breed.damage >= view.team[0].health else breed.damage
    walk = -(-steps // breed.stride)
    blows = max(breed.actions - walk, 0)
    rushed = max(2 * breed.actions - walk, 0) - blows
    rounds = max(walk - breed.actions, 0) / max(breed.actions, 1)
    nuisance = (w.STALKED if is_monster(breed) else w.NEAR * menace(breed)) * w.FADING**rounds
    arrives = min(breed.damage, 2) if walk <= breed.actions else 0
    ring = min(-(-walk // max(breed.actions, 1)), RINGS - 1)
    slot = ring * SORTS + _sort_of(breed)
    return Threat(blow * blows, blow * rushed, arrives, nuisance, tier, slot)


def _sort_of(breed: Breed) -> int:
    if is_monster(breed):
        return _MONSTROUS
    if breed.toughness > 1:
        return _TOUGH
    return _QUICK if breed.actions > 1 else _PLAIN


def _trouble(
    company: Sequence[float], pursuers: Sequence[float], group: Sequence[Fighter], health: int
) -> float:
    """What the enemies who will share the Zone at the start of the next round will cost."""
    light, heavy, huge = company
    kills = heavy_kills = huge_kills = 0.0
    for fighter in group:
        actions, force = fighter.full_actions, fighter.force
        kills += actions * force.light
        heavy_kills += actions * force.heavy
        huge_kills += actions * force.huge
    # Whoever must fight before they can walk on falls behind, and so holds the party up.
    cost = w.DELAY * sqrt(pursuers[0] + pursuers[1]) + w.CORNERED * pursuers[2] * (not huge_kills)
    risk = w.NEXT_ROUND * _shortfall(light + heavy, w.CAUTION * kills)
    unkillable = _shortfall(huge, huge_kills / 2) + w.OUTGUNNED * _shortfall(heavy, heavy_kills / 2)
    # Whoever stays to kill its company cannot get away from it.
    risk += unkillable * (w.TRAPPED + w.PINNED * min(max(light + heavy + huge - 1, 0), 3))
    # With too few Actions to get away from what cannot be killed, the blows go on and on.
    slowest = min([fighter.full_actions for fighter in group])
    risk += w.STUCK_FAST * unkillable * max(unkillable + min(light + heavy, 1) + 2 - slowest, 0)
    return cost + risk * (1 + w.FRAIL / (1 + health))


def _shortfall(needed: float, likely: float) -> float:
    """How much of what is needed is likely to be left over, given the spread of the dice."""
    if not needed:
        return 0
    gap = needed - likely
    return min((gap + sqrt(gap * gap + min(likely, needed * 2))) / 2, needed)


@lru_cache(8)
def _card_sizes(kit: Kit) -> list[float]:
    """By level, the enemies that a spawn card brings on average."""
    lines = [[card.lines[level] for card in kit.spawn_deck] for level in range(len(LEVELS))]
    return [sum(line.size for line in row if line) / max(len(row), 1) for row in lines]


@lru_cache(8)
def _rush_odds(kit: Kit) -> list[dict[Breed, list[tuple[int, float]]]]:
    """By level and kind: the chance of a card that activates it, if fewer than so many are boxed.

    Players know what a deck holds, though not its order.
    """
    odds: list[dict[Breed, Counter[int]]] = [
        {b: Counter() for b in kit.breeds.values()} for _ in LEVELS
    ]
    for card in kit.spawn_deck:
        for level, line in enumerate(card.lines):
            if card.who and level:
                odds[level][card.who][_ALWAYS] += 1
            elif card.special == "abomination":
                for breed in kit.with_role("abomination"):
                    odds[level][breed][_ALWAYS] += 1
            elif line and kit.rules.shortage == "rush" and not line.breed.substitute:
                odds[level][line.breed][line.size] += 1
                if line.breed.escort:
                    odds[level][kit.breeds[line.breed.escort]][2 * line.size] += 1
    size = len(kit.spawn_deck)
    return [
        {b: [(n, c / size) for n, c in found.items()] for b, found in row.items()} for row in odds
    ]
