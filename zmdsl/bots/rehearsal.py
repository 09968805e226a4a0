"""The board as a party imagines it, while it plays its Turns in the head for one camp."""

from collections.abc import Mapping, Sequence
from enum import Enum

from zmdsl.bots import weights as w
from zmdsl.bots.arms import Remains, menace
from zmdsl.bots.danger import AFAR, is_monster
from zmdsl.bots.outlook import Outlook
from zmdsl.engine.kit import Breed


class Stance(Enum):
    """Who goes first, and what they make of their Actions."""

    STEADY = "steady"
    """Fighters clear the way, and the least experienced take the easy kills."""
    SHARING = "sharing"
    """The least experienced go first, and the others kill only what they must."""
    ALL_OUT = "all out"
    """The strongest go first, and kill all they can."""


class Rehearsal:
    def __init__(
        self, outlook: Outlook, camp: str, settled: Sequence[str], stance: Stance = Stance.STEADY
    ) -> None:
        """`settled` are the Zones of those who will not move again in this round."""
        self.stance = stance
        self.restraint = {Stance.SHARING: w.SHARING, Stance.ALL_OUT: w.ALL_OUT}.get(stance, 1.0)
        """The factor for the price of experience."""
        self.outlook, self.camp, self._ends = outlook, camp, (camp, *settled)
        self.enemies: Mapping[str, Remains] = outlook.view.enemies
        self.manned = [survivor.zone for survivor in outlook.view.living]
        self.done = 0
        """The set of jobs."""
        self.gain = 0.0
        """What has been won for good: cards, and enemies that need not be killed later."""
        self._values: dict[str, dict[Breed, tuple[float, float]]] = {}

    def values(self, zone: str) -> Mapping[Breed, tuple[float, float]]:
        """Of a kill of each kind there: in all, and the part that outlasts this round."""
        if zone not in self._values:
            outlook, found = self.outlook, {}
            steps = min([outlook.chart.approach(end).get(zone, AFAR) for end in self._ends])
            prices = outlook.danger.prices(steps)
            for breed in outlook.view.enemies[zone]:
                lasting = w.MONSTER if is_monster(breed) else w.KILL * menace(breed)
                lasting *= w.IN_THE_WAY if zone in outlook.ahead else 1
                lasting += w.PREY * outlook.step if zone in outlook.prey else 0
                now = prices[breed] * (w.FURY if self.stance is Stance.ALL_OUT else 1)
                found[breed] = lasting + now, lasting
            self._values[zone] = found
        return self._values[zone]
