"""What befalls a Survivor: experience, cards, Wounds and death."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from zmdsl.engine.game import HANDS, Death, Game, Survivor
from zmdsl.engine.kit import LEVELS, Card
from zmdsl.engine.words import DEAD

ALL_DEAD = "All Survivors were eliminated"
ONE_DEAD = "A Survivor was eliminated"


class Blow(NamedTuple):
    wounds: int
    cause: str
    pierces: bool = False
    """Armour does not stop it."""


def full_actions(survivor: Survivor) -> int:
    return 4 if survivor.level else 3


def gain_xp(game: Game, survivor: Survivor, points: int) -> None:
    survivor.xp += points
    level = bisect_right(game.kit.thresholds, survivor.xp)
    if level > survivor.level:
        survivor.actions += survivor.level == 0  # The fourth Action can be used at once.
        survivor.level = level
        game.tell(f"{survivor.name} reaches {LEVELS[level]}.")
        game.levels_reached += [game.round] * (level + 1 - len(game.levels_reached))


def capacity(game: Game, survivor: Survivor) -> int:
    taken = survivor.wounds if game.rules.wounds_take_cards else 0
    return game.rules.slots - taken - len(survivor.depleted)


def receive(game: Game, survivor: Survivor, card: Card) -> None:
    """Cards that make a better one are combined at once, as that costs nothing."""
    survivor.cards.append(card)
    survivor.may_reorganise = True
    for whole in (found for found in game.set_aside if card.name in found.made_of):
        parts = [game.kit.cards.get(name) for name in whole.made_of]
        if all(part in survivor.cards for part in parts):
            for part in filter(None, parts):
                discard(game, survivor, part)
            game.set_aside.remove(whole)
            survivor.cards.append(whole)
            game.tell(f"{survivor.name} makes a {whole.name}.")
            break
    while len(survivor.cards) > capacity(game, survivor):
        _discard_worst(game, survivor)


def discard(game: Game, survivor: Survivor, card: Card) -> None:
    """The last copy goes, so that the hands stay as they are if they can."""
    del survivor.cards[max(n for n, held in enumerate(survivor.cards) if held is card)]
    _put_away(game, card)


def strike(game: Game, victims: Sequence[Survivor], blows: Sequence[Blow]) -> None:
    """Shares blows out as players would: so that nobody falls, or else as few as can be."""
    doomed = None
    for blow in sorted(blows, reverse=True):
        standing = [victim for victim in victims if victim.alive]
        if not standing:
            return
        victim = min(standing, key=lambda one: (one.wounds, _armour(one) or 7, -len(one.cards)))
        is_fatal = victim.wounds + blow.wounds >= game.rules.health
        if is_fatal and doomed and game.rules.friendly_fire == "misses":
            continue  # These books let one Survivor take every attack.
        armour = 0 if blow.pierces else _armour(victim)
        if not armour or game.roll(1)[0] < armour:
            wound(game, victim, blow.wounds, blow.cause)
            doomed = doomed or not victim.alive


def wound(game: Game, survivor: Survivor, wounds: int, cause: str) -> None:
    survivor.wounds += wounds
    if survivor.wounds >= game.rules.health:
        eliminate(game, survivor, cause)
        return
    game.tell(f"{survivor.name} is wounded in {survivor.zone} ({cause}).")
    for _ in range(min(wounds, len(survivor.cards)) if game.rules.wounds_take_cards else 0):
        _discard_worst(game, survivor)


def eliminate(game: Game, survivor: Survivor, cause: str) -> None:
    game.tell(f"{survivor.name} is eliminated in {survivor.zone} ({cause}).")
    game.deaths.append(Death(survivor.zone, cause, game.state.goods[survivor.number]))
    game.living.remove(survivor)
    survivor.alive, survivor.actions = False, 0
    while survivor.cards:
        _put_away(game, survivor.cards.pop())
    _bequeath(game, survivor)
    relocate(game, survivor, DEAD)
    if not game.living:
        game.end(False, ALL_DEAD)
    elif game.rules.one_death_loses:
        game.end(False, ONE_DEAD)


def relocate(game: Game, survivor: Survivor, zone: str) -> None:
    survivor.came_from, survivor.zone = survivor.zone, zone
    shared, _, goods = game.state
    game.state = type(game.state)(shared, tuple([one.zone for one in game.team]), goods)


def pass_goods(game: Game, giver: Survivor, receiver: Survivor, good: str, count: int) -> None:
    referee = game.referee
    for survivor, change in ((giver, -count), (receiver, count)):
        held = referee.held(game.state, survivor.number, good)
        game.state = referee.with_held(game.state, survivor.number, good, held + change)


def _bequeath(game: Game, dead: Survivor) -> None:
    """What the mission's rules count is never lost, or most deaths would end the game."""
    heirs = game.survivors_in(dead.zone) or game.living
    for good in game.scenario.system.goods if heirs else ():
        pass_goods(game, dead, heirs[0], good, game.referee.held(game.state, dead.number, good))


def _armour(survivor: Survivor) -> int:
    return min((card.armour for card in survivor.cards if card.armour), default=0)


def _discard_worst(game: Game, survivor: Survivor) -> None:
    cards = survivor.cards
    worst = min(range(len(cards)), key=lambda n: (game.appeal(cards[n]), n < HANDS))
    _put_away(game, cards.pop(worst))


def _put_away(game: Game, card: Card) -> None:
    if card.made_of:
        game.set_aside.append(card)
    elif not card.aside and card.copies > card.starting:
        game.equipment.discards.append(card)
