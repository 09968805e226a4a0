"""What it costs the team that one Survivor gains experience, in Wounds.

The leader alone sets the Danger Level. So a point is dear for one who is ahead of the others, and
dearest when it raises the level while they still have room below it.
"""

from math import exp

from zmdsl.bots import weights as w
from zmdsl.engine.view import Survivor, View


class ExperiencePrices:
    """For one Survivor, as the team's experience stands."""

    def __init__(self, view: View, survivor: Survivor) -> None:
        self._xp, thresholds = survivor.xp, view.kit.thresholds
        self._average = sum([one.xp for one in view.living]) / len(view.living)
        self._stakes: list[tuple[int, float]] = []
        """Each threshold that nobody has reached, with the price of reaching it."""
        floors, prices = (0, *thresholds), (w.YELLOW, w.ORANGE, w.RED)
        for level in range(view.level, len(thresholds)) if view.has_enemies else ():
            span = max(thresholds[level] - floors[level], 1)
            room = (thresholds[level] - self._average) / span
            self._stakes.append((thresholds[level], prices[level] * (w.CRAMPED + min(room, 1))))
        is_a_laggard = view.level > 0 and survivor.level == 0
        self._to_yellow = thresholds[0] - survivor.xp if is_a_laggard else 0
        self._start = self._burden(self._xp)
        self._totals = [0.0]

    def of(self, points: float) -> float:
        """Half a point is one that is gained half of the time."""
        whole, totals = int(points), self._totals
        while len(totals) < whole + 2:
            welcome = w.EAGER * min(len(totals), self._to_yellow)
            totals.append(self._burden(self._xp + len(totals)) - self._start - welcome)
        return totals[whole] + (points - whole) * (totals[whole + 1] - totals[whole])

    def _burden(self, xp: int) -> float:
        if not self._stakes:
            return 0
        lead = max(xp - self._average, 0)
        burden = w.UNEVEN * lead * lead / (lead + w.FAR_AHEAD)
        for threshold, stake in self._stakes:
            gap = threshold - xp
            burden += stake if gap <= 0 else stake * w.FOREBODING * exp(-gap / w.FORESIGHT)
        return burden
