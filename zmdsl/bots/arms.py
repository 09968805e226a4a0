"""The ways in which a Survivor can attack, and what each is likely to kill."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate
from math import ceil, comb
from typing import NamedTuple

from zmdsl.bots.sums import added
from zmdsl.engine.hits import casualties
from zmdsl.engine.kit import Attack, Breed, Card
from zmdsl.games.numbers import DIE_FACES

_KEPT = 100_000
_TOUGHEST = 3
_A_TRACE = 0.04
"""So small a share of an enemy counts as none."""
_RELOADING = 0.65
"""The share of its Actions in which a weapon that needs reloading is fired."""
_CRAMPED = 0.3
"""Likewise for a shot into the Survivor's own Zone, where team-mates are usually in the way."""

Remains = Mapping[Breed, float]
"""The enemies that are likely to be left in a Zone."""


@dataclass(frozen=True, slots=True, eq=False)
class Arm:
    """One way to attack."""

    card: Card
    mode: Attack
    """As printed."""
    wielded: Attack
    """As it strikes."""
    kills: tuple[float, ...]
    """Those to expect, by the number of enemies that it could kill. More than listed add none."""
    spares_friends: bool
    concentrates: bool = False


class Force(NamedTuple):
    """Kills that one Action is likely to make, hand to hand by toughness, and from afar."""

    light: float = 0
    heavy: float = 0
    huge: float = 0
    shots: float = 0


class Toll(NamedTuple):
    fallen: tuple[tuple[Breed, float], ...]
    left: Remains
    kills: float
    xp: float


@lru_cache(_KEPT)
def arms_of(hands: tuple[Card, ...]) -> tuple[Arm, ...]:
    """As the cards are printed."""
    return tuple(
        arm
        for card in dict.fromkeys(hands)
        for mode in card.attacks
        for arm in ways_to_use(card, mode, mode, hands.count(card) if card.dual else 1, False)
    )


@lru_cache(_KEPT)
def ways_to_use(
    card: Card, mode: Attack, wielded: Attack, copies: int, can_concentrate: bool
) -> tuple[Arm, ...]:
    if mode.kills_all:
        return (Arm(card, mode, wielded, (), spares_friends=False),)
    dice = wielded.dice * copies
    kills = tuple(accumulate([_odds(wielded, dice, n) for n in range(1, dice + 1)], initial=0.0))
    plain = Arm(card, mode, wielded, kills, wielded.spares_friends)
    return (plain, *(_concentrated(plain, dice) if can_concentrate else ()))


def _concentrated(plain: Arm, dice: int) -> Iterator[Arm]:
    """All hits on one enemy, for each toughness that a single hit does not overcome."""
    wielded = plain.wielded
    for toughness in range(wielded.damage + 1, _TOUGHEST + 1):
        if odds := _odds(wielded, dice, ceil(toughness / max(wielded.damage, 1))):
            strong = replace(wielded, damage=toughness)
            yield replace(plain, wielded=strong, kills=(0.0, odds), concentrates=True)


@lru_cache(_KEPT)
def force(arms: tuple[Arm, ...]) -> Force:
    by_toughness, shots = [0.0] * _TOUGHEST, 0.0
    for arm in (arm for arm in arms if arm.kills):
        rate, mode = arm.kills[-1], arm.wielded
        if not mode.is_melee:
            rate *= _RELOADING if arm.card.reload else 1
            shots = max(shots, rate * (1.3 if mode.damage > 1 else 1))
            rate *= 0 if mode.nearest else 1 if arm.spares_friends else _CRAMPED
        for n in range(min(mode.damage, _TOUGHEST)):
            by_toughness[n] = max(by_toughness[n], rate)
    light, heavy, huge = by_toughness
    return Force(light, heavy, huge, shots)


@lru_cache(_KEPT)
def toll_of(
    arm: Arm, crowd: tuple[tuple[Breed, float], ...], cover: int, spared: tuple[Breed, ...]
) -> Toll:
    """Of one attack. Half an enemy is one that is there half of the time."""
    left = dict(crowd)
    if not arm.spares_friends and any(breed in left for breed in spared):
        return Toll((), left, 0, 0)
    if arm.wielded.kills_all:
        return _toll(crowd, {})
    fallen, met = [], 0.0
    targets = tuple([breed for breed in left if breed not in spared])
    for breed in _targeting_order(arm, targets, cover):
        before = _kills_among(arm, met)
        met += left[breed] * breed.health
        share = (_kills_among(arm, met) - before) / breed.health
        fallen.append((breed, share))
        left[breed] -= share
    remains = {breed: count for breed, count in left.items() if count > _A_TRACE}
    return _toll(tuple(fallen), remains)


def _toll(fallen: tuple[tuple[Breed, float], ...], left: Remains) -> Toll:
    kills = added([share for _, share in fallen])
    return Toll(fallen, left, kills, added([breed.xp * share for breed, share in fallen]))


def menace(breed: Breed) -> float:
    """What it is worth to be rid of one, in Walkers."""
    if breed.role or breed.foe:
        return 5
    return breed.actions * (1 + 0.5 * (breed.toughness - 1)) * (1.2 if breed.bulletproof else 1)


@lru_cache(_KEPT)
def _targeting_order(arm: Arm, breeds: tuple[Breed, ...], cover: int) -> Iterable[Breed]:
    enough = sum(breed.health for breed in breeds)
    return dict.fromkeys(casualties(dict.fromkeys(breeds, 1), arm.wielded, enough, cover))


def _kills_among(arm: Arm, enemies: float) -> float:
    whole = int(enemies)
    if whole + 1 >= len(arm.kills):
        return arm.kills[-1]
    return arm.kills[whole] + (enemies - whole) * (arm.kills[whole + 1] - arm.kills[whole])


def _odds(mode: Attack, dice: int, least: int) -> float:
    """Of at least so many hits."""
    hit = mode.hitting_faces / DIE_FACES
    return added(comb(dice, n) * hit**n * (1 - hit) ** (dice - n) for n in range(least, dice + 1))
