"""What it is likely to cost to end the round in a Zone, in Wounds."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt

from zmdsl.bots import weights as w
from zmdsl.bots.gear import force
from zmdsl.bots.routes import Chart
from zmdsl.engine.activation import spawn_zones
from zmdsl.engine.game import Game, Survivor
from zmdsl.engine.kit import Breed


class Danger:
    def __init__(self, game: Game) -> None:
        self._game = game
        deck = game.kit.spawn_deck
        # Players know what a deck holds, though not its order.
        rushes = Counter(card.who for card in deck if card.who)
        self._rush_odds = {breed: count / len(deck) for breed, count in rushes.items()}
        self._summons = sum(card.special == "abomination" for card in deck) / max(len(deck), 1)
        self._rush: dict[Breed, float] = {}
        self._spawns: list[str] = []

    def survey(self) -> None:
        """How likely each kind is to activate again when the spawn cards are drawn."""
        game = self._game
        self._spawns = spawn_zones(game)
        for breed, left in game.in_box.items():
            odds = self._rush_odds.get(breed, 0) if game.level else 0
            if breed.role == "abomination":
                odds = self._summons
            elif left < 2 + 2 * game.level:
                odds += 0.3 if breed.count > 20 else 0.08
            self._rush[breed] = min(odds * len(self._spawns), 1)

    def harm(self, chart: Chart, zone: str, party: Iterable[tuple[Survivor, int]]) -> float:
        """`party` is who ends there, each with the Actions that they have left for fighting."""
        game, enemies = self._game, self._game.enemies
        coming = [(enemies[other], steps) for other, steps in chart.near(zone) if other in enemies]
        lurking = w.ON_SPAWN * (1 + game.level) * self._spawns.count(zone)
        if not coming and zone not in enemies:
            return lurking
        now, later, spare_health = self._strength(party)
        wounds, arriving = 0.0, [0.0, 0.0, 0.0]
        if zone in enemies:
            wounds = self._survivors_of_a_fight(enemies[zone], now)
        sprinters = 0.0
        for crowd, steps in coming:
            for breed, count in crowd.items():
                reach, blow = breed.actions * breed.stride, count * self._weight(breed)
                if steps < breed.actions:
                    if breed.bulletproof or len(crowd) > 1:
                        wounds += blow * (breed.actions - steps)
                    else:
                        sprinters += blow * (breed.actions - steps)
                if steps <= reach:
                    wounds += blow * breed.actions * self._rush[breed]
                    arriving[min(breed.toughness, 3) - 1] += blow
                elif steps < 2 * breed.actions:
                    wounds += blow * self._rush[breed]
        if sprinters:
            wounds += _shortfall(sprinters, now[3] * 0.7)
        light, heavy, huge = arriving
        trouble = _shortfall(light + heavy, later[0]) * w.NEXT_ROUND if light or heavy else 0
        for count, strength in ((heavy, later[1]), (huge, later[2])):
            trouble += _shortfall(count, strength) * w.CORNERED if count else 0
        trouble += w.DELAY * (light + heavy)
        deaths = _shortfall(wounds, spare_health) if wounds else 0
        return wounds + w.DEATH * deaths + trouble + lurking

    def _strength(
        self, party: Iterable[tuple[Survivor, int]]
    ) -> tuple[tuple[float, ...], tuple[float, ...], int]:
        """Kills now and in the next round, and the Wounds that can be taken with no death."""
        rules = self._game.rules
        light = heavy = huge = shots = light2 = heavy2 = huge2 = 0.0
        spare_health = 0
        for survivor, actions in party:
            one, two, three, far = force(tuple(survivor.hands), rules.concentrated_attacks)
            if actions:
                light, heavy = light + one * actions, heavy + two * actions
                huge, shots = huge + three * actions, shots + far * actions
            full = 4 if survivor.level else 3
            light2, heavy2, huge2 = light2 + one * full, heavy2 + two * full, huge2 + three * full
            spare_health += rules.health - 1 - survivor.wounds
        return (light, heavy, huge, shots), (light2, heavy2, huge2), spare_health

    def _survivors_of_a_fight(self, crowd: dict[Breed, int], strength: tuple[float, ...]) -> float:
        """The Wounds that those will deal who outlast the attacks."""
        wounds = busy = 0.0
        for toughness in (3, 2, 1):
            alike = [(b, count) for b, count in crowd.items() if min(b.toughness, 3) == toughness]
            if total := sum([count for _, count in alike]):
                left = _shortfall(total, max(strength[toughness - 1] - busy, 0))
                blows = sum([self._weight(b) * b.actions * count for b, count in alike])
                wounds += left * blows / total
                busy += total - left
        return wounds

    def _weight(self, breed: Breed) -> float:
        """A blow that kills outright cannot be shared out."""
        return breed.damage * (2 if breed.damage >= self._game.rules.health else 1)


def _shortfall(needed: float, likely: float) -> float:
    """How much of what is needed is likely to be left over, given the spread of the dice."""
    gap = needed - likely
    return min((gap + sqrt(gap * gap + w.SPREAD * min(likely, needed * 2))) / 2, needed)
