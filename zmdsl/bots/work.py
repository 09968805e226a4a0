"""The best use of a spare Action in a Zone: an attack, a Search or a trade."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from zmdsl.bots import gear
from zmdsl.bots import weights as w
from zmdsl.engine import actions, combat
from zmdsl.engine.game import HANDS, Game, Survivor
from zmdsl.engine.kit import Attack, Card

_WORTH_A_BLAST = 10


class Work(NamedTuple):
    value: float
    run: Callable[[], None]


def best_work(game: Game, survivor: Survivor, zone: str, spare: int, camp: str) -> Work | None:
    """`camp` is where the team will stand when the enemies activate."""
    best, least = None, w.LEAST
    for work in _options(game, survivor, zone, spare, camp):
        if work.value > least:
            best, least = work, work.value
    return best


def tidy_hands(game: Game, survivor: Survivor) -> None:
    if survivor.may_reorganise and len(survivor.cards) > HANDS:
        actions.reorganise(game, survivor, gear.best_hands(tuple(survivor.cards)))


def _options(game: Game, survivor: Survivor, zone: str, spare: int, camp: str) -> Iterator[Work]:
    if game.scenario.zones[zone].kind == "turnstile":
        return
    enemies, cards, hands = game.enemies, survivor.cards, tuple(survivor.hands)
    targets = [target for target in (zone, *game.terrain.sight(zone)) if target in enemies]
    for card in dict.fromkeys(cards) if targets else ():
        for mode in card.attacks:
            if mode.kills_all:
                yield from _blasts(game, survivor, zone, spare, card, targets)
            elif card in hands:
                yield from _attacks(game, survivor, zone, spare, camp, card, mode, targets)
    if actions.can_search(game, survivor, zone):
        lack = max(w.WELL_ARMED - gear.worth(hands), 0.4)
        yield Work(w.SEARCH * lack, partial(actions.search, game, survivor))
    if len(cards) > 1 and zone == survivor.zone and zone not in enemies:
        yield from _trades(game, survivor)
    if len(cards) > len(hands):
        best = gear.best_hands(tuple(cards))
        gain = gear.worth(best) - gear.worth(hands)
        yield Work(gain * w.TRADE, partial(actions.reorganise, game, survivor, best))
    if survivor.depleted and zone in game.nozzles(broken=False):
        yield Work(w.TRADE, partial(actions.refill, game, survivor))


def _attacks(
    game: Game,
    survivor: Survivor,
    zone: str,
    spare: int,
    camp: str,
    card: Card,
    mode: Attack,
    targets: list[str],
) -> Iterator[Work]:
    copies = combat.ready(survivor, card, mode)
    for target in targets:
        if not combat.can_reach(game, zone, card, mode, target):
            continue
        friends = [one for one in game.living if one.zone == target and one is not survivor]
        if friends and not (mode.is_melee or mode.aims):
            continue
        crowd = game.enemies[target]
        cover, concentrates = combat.cover_in(game, zone, target), game.rules.concentrated_attacks
        dice = mode.dice * max(copies, 1)
        value, focus = gear.yield_of(mode, dice, tuple(crowd.items()), cover, concentrates)
        if target == camp or friends or target == zone:
            value *= w.AT_HAND
        elif target in game.terrain.ways[camp]:
            value *= w.NEXT_DOOR * (2 if any(breed.actions > 1 for breed in crowd) else 1)
        else:
            value *= w.FAR_OFF
        if copies:
            steam = card.steam_dice > 0 and zone in game.nozzles(broken=False)
            attack = partial(combat.attack, concentrate=focus, full_steam=steam)
            yield Work(value, partial(attack, game, survivor, card, target, mode))
        elif spare > 1:
            yield Work(value / 2, partial(actions.reload, game, survivor))


def _blasts(
    game: Game, survivor: Survivor, zone: str, spare: int, card: Card, targets: list[str]
) -> Iterator[Work]:
    mode, in_hand = card.attacks[0], card in survivor.hands
    if spare < mode.cost + (not in_hand and not survivor.may_reorganise):
        return
    for target in targets:
        value = sum(gear.menace(breed) * count for breed, count in game.enemies[target].items())
        has_boss = any(breed.role == "abomination" for breed in game.enemies[target])
        is_fit = target != zone and not game.survivors_in(target)
        is_fit = is_fit and not (card.fire and game.scenario.zones[target].kind == "water")
        if is_fit and (has_boss or value > _WORTH_A_BLAST) and combat.can_reach(game, zone, card, mode, target):
            yield Work(value, partial(_throw, game, survivor, card, target))


def _throw(game: Game, survivor: Survivor, card: Card, target: str) -> None:
    if card not in survivor.hands:
        actions.reorganise(game, survivor, [survivor.cards[0], card])
    if survivor.alive and not game.outcome and card in survivor.hands:
        combat.attack(game, survivor, card, target)


def _trades(game: Game, survivor: Survivor) -> Iterator[Work]:
    cards = tuple(survivor.cards)
    for partner in game.living:
        if partner.zone == survivor.zone and partner is not survivor:
            gain, card = gear.best_gift(cards, tuple(partner.cards), gear.recipes(game.kit))
            if card:
                yield Work(gain * w.TRADE, partial(_give, game, survivor, partner, card))


def _give(game: Game, survivor: Survivor, partner: Survivor, card: Card) -> None:
    actions.trade(game, survivor, partner, gives=[card])
    for one in (survivor, partner):
        tidy_hands(game, one)
