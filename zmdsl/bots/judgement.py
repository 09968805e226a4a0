"""How well a rehearsed round ends, as games of self-play have shown. `bench/fit.py` fits it.

It is a neural network with one hidden layer. Some of its units look at each group, and the others
at the whole board. All are added up, to the log odds of winning but for a term that is the same
for every camp.
"""

import json
from collections.abc import Sequence
from functools import cache
from math import fsum
from pathlib import Path
from typing import NamedTuple

from zmdsl.bots.signs import Setting, Signs

FILE = Path(__file__).with_suffix(".json")

Units = Sequence[float]
Rows = Sequence[Units]
"""For each sign, what it adds to each unit."""


class Judgement(NamedTuple):
    start: Units
    setting: Rows
    aftermath: Rows
    group: Rows
    """Its rows are shorter: the first units are those that look at a group."""
    worth: Units
    """Of each unit, as far as it is above 0."""

    def primed(self, setting: Setting) -> Units:
        """The part of the work that all camps share."""
        return _with(self.start, self.setting, setting)

    def log_odds(self, primed: Units, signs: Signs) -> float:
        units, size = _with(primed, self.aftermath, signs.aftermath), len(self.group[0])
        total = _worth_of(units[size:], self.worth[size:])
        for group in signs.groups:
            total += _worth_of(_with(units[:size], self.group, group), self.worth[:size])
        return total


@cache
def fitted() -> Judgement:
    return Judgement(**json.loads(FILE.read_text(encoding="utf-8")))


def _with(units: Units, rows: Rows, signs: Sequence[float]) -> Units:
    for sign, row in zip(signs, rows, strict=True):
        if sign:
            units = [unit + sign * weight for unit, weight in zip(units, row, strict=True)]
    return units


def _worth_of(units: Units, worths: Units) -> float:
    return fsum([unit * worth for unit, worth in zip(units, worths, strict=True) if unit > 0])
