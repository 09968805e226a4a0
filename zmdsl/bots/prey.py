"""The enemies that a goal needs dead, and whether the team has the means to kill them."""

from collections.abc import Iterable, Iterator

from zmdsl.bots.arms import ways_to_use
from zmdsl.engine.combat import harms
from zmdsl.engine.kit import Attack, Breed, Card
from zmdsl.engine.view import HANDS, Survivor, View
from zmdsl.engine.wielding import as_wielded
from zmdsl.logic.system import Step, StepLabel
from zmdsl.mission import rules


def breeds_for(view: View, fight: StepLabel) -> list[Breed]:
    """The kinds whose death does what this `slay` or `hunt` step stands for."""
    scenario = view.scenario
    if fight.verb == "slay":
        return [breed for breed in view.foes if breed.foe and breed.foe.id == fight.subject]
    breeds = [*view.kit.breeds.values(), *view.foes]
    if None in scenario.lowering.kills.kinds:
        return breeds
    return [breed for breed in breeds if scenario.enemy_word(breed) == fight.detail]


def lairs_of(view: View, breeds: Iterable[Breed]) -> list[str]:
    wanted = set(breeds)
    return [zone for zone, crowd in view.enemies.items() if not wanted.isdisjoint(crowd)]


def vantage_points(view: View, lair: str) -> list[str]:
    """The Zones from which any ranged weapon reaches into it."""
    return [zone for zone in view.terrain.ways if view.terrain.sight(zone).get(lair) == 1]


def can_kill(view: View, party: Iterable[Survivor], breed: Breed, from_afar: bool = False) -> bool:
    """With the cards and Skills that they have."""
    return any(
        _kills(view, card, as_wielded(view, one, card, mode), _copies(one, card), breed, from_afar)
        for one in party
        for card in one.cards
        for mode in card.attacks
    )


def would_kill(view: View, cards: Iterable[Card], breed: Breed, from_afar: bool = False) -> bool:
    modes = ((card, mode) for card in cards for mode in card.attacks)
    return any(_kills(view, card, mode, 1, breed, from_afar) for card, mode in modes)


def findable(view: View) -> list[Card]:
    """What Searches may turn up, and what can be put together with that."""
    deck = view.scenario.equipment
    names = {card.name for card in deck} | {card.name for one in view.living for card in one.cards}
    made = (card for card in view.set_aside if card.made_of and names.issuperset(card.made_of))
    return [*deck, *made]


def gifts_of(view: View, take: Step) -> Iterator[Card]:
    """The cards that a `take` step is known to give."""
    piece = view.scenario.mission.pieces[take.label.subject]
    for gift in piece.rewards if piece.shuffle is None else ():
        if isinstance(gift, rules.Card):
            yield from view.scenario.cards_called(gift.name)


def _copies(one: Survivor, card: Card) -> int:
    return min(one.cards.count(card), HANDS) if card.dual else 1


def _kills(
    view: View, card: Card, mode: Attack, copies: int, breed: Breed, from_afar: bool
) -> bool:
    if from_afar and not mode.furthest:
        return False
    arms = ways_to_use(card, mode, mode, copies, view.rules.concentrated_attacks)
    return mode.kills_all or any(harms(arm.wielded, breed) for arm in arms)
