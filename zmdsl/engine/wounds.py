"""Blows, armour, Wounds, and what becomes of a Survivor who takes too many."""

from collections.abc import Sequence
from typing import NamedTuple

from zmdsl.engine import skills
from zmdsl.engine.experience import YELLOW
from zmdsl.engine.kit import ZOMBIVOR_HEALTH, Card
from zmdsl.engine.lowering import DEAD
from zmdsl.engine.skills import in_use, named_in, powers, use_once
from zmdsl.engine.state import GameState
from zmdsl.engine.survivors import (
    bequeath,
    discard,
    discard_worst,
    let_reorganise,
    put_away,
    relocate,
    shed_excess,
    take_off_board,
)
from zmdsl.engine.view import Death, Survivor, View
from zmdsl.logic import states as v
from zmdsl.mission.pieces import Piece

ALL_DEAD = "All Survivors were eliminated"
ONE_DEAD = "A Survivor was eliminated"
FRIENDLY_FIRE = "friendly fire"
_NO_SAVE = 7
_IRON_HIDE = 5


class Blow(NamedTuple):
    wounds: int
    cause: str
    pierces: bool = False
    """Armour does not stop it."""
    kind: str = ""
    """Of the enemy that deals it, if one does."""


def strike(
    game: GameState,
    victims: Sequence[Survivor],
    blows: Sequence[Blow],
    bystanders: Sequence[Piece] = (),
) -> None:
    """Shares blows out as players would: so that nobody falls, or else as few as can be.

    `bystanders` are machines and Companions, which fall to one blow.
    """
    shares: dict[Survivor, list[Blow]] = {victim: [] for victim in victims if victim.on_board}
    if not blows:
        return
    too_much = _share_out(game, shares, blows) if shares else list(blows)
    if too_much and bystanders:
        lost = bystanders[: len(too_much) if game.rules.wounds_spill_over else 1]
        too_much = too_much[len(lost) :] if game.rules.wounds_spill_over else []
        for piece in lost:
            destroy(game, piece)
    if too_much and shares and not game.rules.wounds_spill_over:
        shield = min(shares, key=_expendable)
        if armour_of(shield):
            shares[shield] += too_much
        else:  # Bound to fall anyway, so the others need take nothing.
            shares = {shield: list(blows)}
        too_much = []
    for victim, share in shares.items():
        _endure(game, victim, share)
    for blow in too_much:
        if standing := [victim for victim in shares if victim.on_board]:
            _endure(game, min(standing, key=_expendable), [blow])


def destroy(game: GameState, piece: Piece) -> None:
    game.tell(f"The {piece.name or piece.kind} is lost.")
    game.set_value(v.destroyed(piece), 1)
    if piece in game.active_machines:
        game.active_machines.remove(piece)
    skills.share(game)


def wound(game: GameState, one: Survivor, wounds: int, cause: str, by_enemy: bool = False) -> None:
    wounds = min(wounds, one.health - one.wounds)
    one.wounds += wounds
    is_lethal = one.wounds >= one.health
    will_rise = by_enemy and "resurrection" in game.kit.modes and not one.is_zombivor
    if is_lethal and not will_rise:
        _fall(game, one, cause)
        return
    game.tell(f"{one.name} is wounded in {one.zone} ({cause}).")
    if game.rules.wounds_take_cards and "death grasp" not in powers(one):
        for _ in range(min(wounds, len(one.cards))):
            discard_worst(game, one)
    shed_excess(game, one)
    if is_lethal:
        _lay_down(game, one, cause)


def heal(game: GameState, one: Survivor, wounds: int) -> None:
    if one.wounds:
        one.wounds = max(one.wounds - wounds, 0)
        game.tell(f"{one.name} is healed.")


def eliminate(game: GameState, one: Survivor, cause: str) -> None:
    zone = one.zone
    game.tell(f"{one.name} is eliminated in {zone} ({cause}).")
    game.deaths.append(Death(zone, cause, game.state.goods[one.number]))
    game.fallen.pop(one, None)
    take_off_board(game, one, DEAD)
    _drop_everything(game, one, zone)
    if len(game.deaths) == len(game.team):
        game.end(False, ALL_DEAD)
    elif game.rules.one_death_loses and "ko" not in game.kit.modes:
        game.end(False, ONE_DEAD)


def tend_the_fallen(game: GameState) -> None:
    """As a round ends. Zombivors rise, and those who have lain KO since the last round die."""
    for one, (since, cause) in list(game.fallen.items()):
        if one.will_rise:
            _rise(game, one)
        elif since < game.round:
            eliminate(game, one, cause)


def armour_of(one: Survivor) -> int:
    """The least roll that stops a blow, or 0."""
    cards = [card for card in in_use(one) if card.armour]
    best = min([card.armour for card in cards], default=0)
    if "iron hide" not in powers(one):
        return best
    worn = [card.armour - 1 for card in cards if not card.in_hand]
    return max(min(best or _NO_SAVE, *worn, _IRON_HIDE), 1)


def cushion(one: Survivor, is_tough_unused: bool) -> int:
    """The Wounds that they are sure to be able to stop."""
    own = powers(one)
    is_tough = "tough at each step" in own or ("tough" in own and is_tough_unused)
    cards = one.cards if "cards stop wounds" in own else _guards(one)
    return is_tough + len(cards)


def _fall(game: GameState, one: Survivor, cause: str) -> None:
    if "ko" not in game.kit.modes:
        eliminate(game, one, cause)
        return
    _lay_down(game, one, cause, will_rise=False)
    _drop_everything(game, one, one.zone)


def _lay_down(game: GameState, one: Survivor, cause: str, will_rise: bool = True) -> None:
    game.tell(f"{one.name} falls in {one.zone}.")
    take_off_board(game, one, one.zone)
    one.will_rise = will_rise
    game.fallen[one] = game.round, cause


def _rise(game: GameState, one: Survivor) -> None:
    """The backs of the ID cards are not known, so a Zombivor keeps all Skills but Yellow's."""
    game.tell(f"{one.name} rises as a Zombivor.")
    del game.fallen[one]
    kept = list(one.skills)
    for skill in one.picked[YELLOW]:
        kept.remove(skill)
    one.skills, one.wounds, one.health, one.owed_actions = tuple(kept), 0, ZOMBIVOR_HEALTH, 0
    one.on_board, one.has_risen, one.will_rise = True, True, False
    game.living[:] = [other for other in game.team if other.on_board]
    relocate(game, one, one.zone)
    let_reorganise(one)
    game.is_unsettled = True


def _drop_everything(game: GameState, one: Survivor, zone: str) -> None:
    for card in (*one.cards, *one.depleted, *one.inventions):
        put_away(game, card)
    one.cards, one.depleted, one.inventions = [], [], []
    bequeath(game, one, zone)


def _share_out(view: View, shares: dict[Survivor, list[Blow]], blows: Sequence[Blow]) -> list[Blow]:
    """Adds to the shares what each can live through. Returns the rest."""
    left = {one: one.health - one.wounds + _cushion_against(view, one, blows[0]) for one in shares}
    fitness = {one: (-(armour_of(one) or _NO_SAVE), len(one.cards)) for one in shares}
    immune = {
        kind for kind in {blow.kind for blow in blows} for one in shares if _ignores(one, kind)
    }
    rest = []
    for blow in sorted((blow for blow in blows if blow.kind not in immune), reverse=True):
        victim = max(left, key=lambda one: (left[one], fitness[one]))
        if blow.wounds < left[victim]:
            left[victim] -= blow.wounds
            shares[victim].append(blow)
        else:
            rest.append(blow)
    return rest


def _cushion_against(view: View, one: Survivor, blow: Blow) -> int:
    return cushion(one, _is_of_the_enemy_phase(view, blow) and not one.used["tough"])


def _is_of_the_enemy_phase(view: View, blow: Blow) -> bool:
    """Plain Tough is no help against enemies that a Survivor's Turn has set off."""
    return bool(blow.kind) and view.active is None


def _guards(one: Survivor) -> list[Card]:
    """The cards that are discarded in place of a Wound. One that gives a Skill goes last."""
    cards = [card for card in one.cards if card.stops_wound and skills.is_in_use(one, card)]
    return sorted(cards, key=lambda card: card.skill is not None)


def _ignores(one: Survivor, kind: str) -> bool:
    own = powers(one)
    return f"ignores plain: {kind}" in own or any(w in kind for w in named_in(own, "ignores"))


def _expendable(one: Survivor) -> tuple[int, int, int]:
    """Who faces a deadly blow: whoever may turn it, or else is the least loss."""
    return armour_of(one) or _NO_SAVE, -one.wounds, one.xp


def _endure(game: GameState, one: Survivor, blows: list[Blow]) -> None:
    """Each success of the armour cancels the heaviest blow that is left."""
    if not blows:
        return
    blows = sorted((blow for blow in blows if not _ignores(one, blow.kind)), reverse=True)
    turnable = [blow for blow in blows if not blow.pierces]
    blows = [blow for blow in blows if blow.pierces] + turnable[_saves(game, one, len(turnable)) :]
    for n, blow in enumerate(blows):
        if not one.on_board:
            return
        is_tough = (n == 0 and "tough at each step" in powers(one)) or (
            _is_of_the_enemy_phase(game, blow) and use_once(one, "tough")
        )
        if wounds := _unstopped(game, one, blow.wounds - is_tough):
            wound(game, one, wounds, blow.cause, by_enemy=bool(blow.kind))


def _saves(game: GameState, one: Survivor, dice: int) -> int:
    armour = armour_of(one)
    if not (armour and dice):
        return 0
    in_hand = {card.in_hand for card in in_use(one) if card.armour}
    has_shield_and_armour = in_hand == {True, False}
    saves = sum(die >= armour for die in game.roll(dice))
    for _ in range(has_shield_and_armour + ("lucky armour" in powers(one))):
        if saves * 6 < dice * (_NO_SAVE - armour):
            saves = sum(die >= armour for die in game.roll(dice))
    return saves


def _unstopped(game: GameState, one: Survivor, wounds: int) -> int:
    """A card that is made for it always stops a Wound, and any other only a deadly one."""
    while wounds > 0 and (guards := _guards(one)):
        game.tell(f"{one.name} loses a {guards[0].name} in place of a Wound.")
        discard(game, one, guards[0])
        wounds -= 1
    too_many = one.wounds + wounds - one.health + 1
    if "cards stop wounds" in powers(one) and 0 < too_many <= len(one.cards):
        for _ in range(too_many):
            discard_worst(game, one)
        wounds -= too_many
    return max(wounds, 0)
