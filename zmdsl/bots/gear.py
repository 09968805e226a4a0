"""What cards are worth: which to hold, which to keep, and which to hand to a team-mate."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from operator import attrgetter
from typing import NamedTuple

from zmdsl.bots import weights as w
from zmdsl.bots.arms import arms_of, force
from zmdsl.bots.sums import added
from zmdsl.engine.kit import Card, Kit
from zmdsl.engine.skills import powers
from zmdsl.engine.view import HANDS, Survivor

_KEPT = 50_000
# In kills an Action.
_BLAST = 2.5
_ARMOUR = 1.0
_WORTH_A_TRADE = 0.15
_HANDS_TRIED = 4
_NAME = attrgetter("name")


Cards = tuple[Card, ...]


class Deal(NamedTuple):
    gain: float
    """In kills an Action."""
    gives: Cards
    takes: Cards


NO_DEAL = Deal(0, (), ())


@lru_cache(_KEPT)
def worth(hands: Cards) -> float:
    """Roughly, the kills that an Action makes with them."""
    light, heavy, huge, shots = force(arms_of(hands))
    return (
        max(light, w.SHOTS * shots)
        + w.SIDEARM * min(light, w.SHOTS * shots)
        + w.HEAVY * min(heavy, 1)
        + w.HUGE * huge
        + w.DOORS * any(card.opens_doors for card in hands)
        + added([_as_a_shield(card) for card in hands])
    )


def _as_a_shield(card: Card) -> float:
    if not card.in_hand:
        return 0
    is_lasting = card.armour > 0 or (card.skill is not None and "tough" in card.skill.powers)
    return w.SHIELD * card.stops_wound + w.TOUGH * is_lasting


@lru_cache(_KEPT)
def best_hands(cards: Cards, is_hunted: bool = False) -> Cards:
    """With an Abomination about, a blast is kept ready."""
    best = max(combinations(cards, min(HANDS, len(cards))), key=worth)
    if blast := blast_of(cards):
        ready = best_hands_with(blast, cards)
        return ready if is_hunted or worth(best) - worth(ready) < w.READY else best
    return best


def best_hands_with(card: Card, cards: Cards) -> Cards:
    pairs = ((card, other) for other in _without(cards, (card,)))
    return max(pairs, key=worth, default=(card,))


@lru_cache(_KEPT)
def recipes(kit: Kit) -> Cards:
    return tuple(card for card in kit.cards.values() if card.made_of)


@lru_cache(_KEPT)
def parts_of_blasts(kit: Kit) -> frozenset[str]:
    return frozenset(name for whole in recipes(kit) if blast_of([whole]) for name in whole.made_of)


@lru_cache(_KEPT)
def appeal(kit: Kit, card: Card) -> float:
    if any(mode.kills_all for mode in card.attacks):
        return _BLAST
    extras = w.PART if card.name in parts_of_blasts(kit) else 0
    if card.armour or card.searches_rooms or card.use == "healing":
        extras += _ARMOUR
    if card.skill or card.stops_wound:
        extras += w.HELPFUL
    if card.rerolls:
        extras += w.AMMO
    doors = w.DOORS if card.opens_doors else 0
    return worth((card,)) * (1.2 if card.dual else 1) + extras + doors


@lru_cache(_KEPT)
def best_trade(own: Cards, theirs: Cards, kit: Kit, keener: int) -> Deal:
    """The deal that arms two Survivors best, or lets one of them put a better card together.

    `keener` is 1 if the kills had better be made with `own`, -1 if with `theirs`, and else 0.
    """
    for whole in recipes(kit):
        for card in (card for card in own if card.name in whole.made_of):
            if set(whole.made_of) - {other.name for other in theirs} == {card.name}:
                return Deal(w.BREW if blast_of([whole]) else worth((whole,)) / 2, (card,), ())
    pool = [card for card in (*own, *theirs) if _is_for_the_hand(card) and not blast_of([card])]

    def armed(for_me: Cards, for_them: Cards) -> float:
        bias = w.KEEN * keener
        return (1 + bias) * worth(for_me) + (1 - bias) * worth(for_them)

    hands = [*combinations(pool, HANDS), *combinations(pool, 1)]
    firsts = list(dict.fromkeys(sorted(hands, key=worth, reverse=True)))[:_HANDS_TRIED]
    before, deals = armed(_best_pair(own), _best_pair(theirs)), [NO_DEAL]
    for first in firsts:
        second = _best_pair(_without(pool, first))
        for both in ((first, second), (second, first)) if second else ():
            if (gain := armed(*both) - before) > _WORTH_A_TRADE:
                deals.append(_deal(gain, own, theirs, *both))
    return max(deals, key=lambda deal: (deal.gain, -len(deal.gives) - len(deal.takes)))


def can_open(survivor: Survivor) -> bool:
    """A door, if need be after taking a card in hand."""
    return "break-in" in powers(survivor) or any(card.opens_doors for card in survivor.cards)


def hoard(survivor: Survivor) -> Cards:
    """Their cards by name, so that equal hoards share each answer."""
    return tuple(sorted(survivor.cards, key=_NAME))


@lru_cache(_KEPT)
def wares(cards: Cards, kit: Kit) -> Cards:
    """Those that it may be worth trading, by name."""
    parts = {name for whole in recipes(kit) for name in whole.made_of}
    return tuple(
        sorted([card for card in cards if _is_for_the_hand(card) or card.name in parts], key=_NAME)
    )


def _is_for_the_hand(card: Card) -> bool:
    return bool(card.attacks) or _as_a_shield(card) > 0


def blast_of(cards: Sequence[Card]) -> Card | None:
    for card in cards:
        if card.attacks and card.attacks[0].kills_all:
            return card
    return None


@lru_cache(_KEPT)
def _best_pair(cards: Cards) -> Cards:
    return max(combinations(cards, min(HANDS, len(cards))), key=worth)


def _deal(gain: float, own: Cards, theirs: Cards, for_me: Cards, for_them: Cards) -> Deal:
    return Deal(gain, _without(for_them, theirs), _without(for_me, own))


def _without(cards: Sequence[Card], others: Cards) -> Cards:
    """One copy goes for each of the others."""
    left = list(cards)
    for card in others:
        if card in left:
            left.remove(card)
    return tuple(left)
