"""Sorts what Survivors can carry into goods: things that no rule tells apart."""

from collections import Counter
from collections.abc import Iterator

from zmdsl.mission import rules
from zmdsl.mission.model import MAX_OF_ONE_CARD, Mission, Trigger
from zmdsl.mission.pieces import Piece


def card_good(name: str) -> str:
    return f"card:{name}"


class Goods:
    def __init__(self, mission: Mission) -> None:
        self._mission = mission
        self._selectors = list(dict.fromkeys(ld.tokens for ld in mission.loads() if ld.tokens))
        self._token_goods: dict[tuple[rules.Selector, ...], str] = {}
        supply = _card_supply(mission)
        self.limits = {card_good(name): most for name, most in supply.items()}
        """The most that the team can ever hold of each good."""
        self.names = {card_good(name): name for name in supply}
        for piece in mission.of_kind("objective"):
            self._add_token(piece)

    def of_token(self, piece: Piece, colour: str) -> str | None:
        """None if it is not carried, or no rule asks who carries it."""
        return self._token_goods.get(self._matching(piece, colour))

    def of_load(self, load: rules.Load) -> tuple[str, ...]:
        tokens = [good for found, good in self._token_goods.items() if load.tokens in found]
        return (*([card_good(load.card)] if load.card is not None else []), *tokens)

    def _add_token(self, piece: Piece) -> None:
        goods = set()
        for colour in self._mission.colours_of(piece):
            if matching := self._matching(piece, colour):
                good = self._token_goods.setdefault(matching, f"tokens:{len(self._token_goods)}")
                asked_for = any(selector.colour for selector in matching)
                self.names.setdefault(good, piece.name or f"{colour * asked_for} objective".strip())
                goods.add(good)
        for good in sorted(goods):
            self.limits[good] = self.limits.get(good, 0) + 1

    def _matching(self, piece: Piece, colour: str) -> tuple[rules.Selector, ...]:
        return tuple(
            selector
            for selector in self._selectors
            if piece.id in selector.pieces
            and selector.colour in (None, colour)
            and self._mission.is_carried(piece, colour)
        )


def most_sought(mission: Mission, card: str) -> int:
    """As many as the rules could ever want at one time. Nobody Searches for more."""
    spenders = (a for a in mission.actions if any(load.card == card for load in a.spends))
    if "campaign" in mission.spans or not all(action.once for action in spenders):
        return MAX_OF_ONE_CARD
    return min(sum(load.count for load in mission.loads() if load.card == card), MAX_OF_ONE_CARD)


def _card_supply(mission: Mission) -> dict[str, int]:
    supply: Counter[str] = Counter()
    for rewards, once in _gifts(mission):
        for reward in rewards:
            if isinstance(reward, rules.Card):
                supply[reward.name] += reward.count if once else MAX_OF_ONE_CARD
    for card in {card for search in mission.searches for card in search.cards}:
        supply[card] += most_sought(mission, card)
    if movable := sum("movable" in piece.traits for piece in mission.pieces.values()):
        supply[rules.BARRIER] += movable
    # A card that only an unread note gives is asked for, and never there.
    supply.update({load.card: 0 for load in mission.loads() if load.card is not None})
    return {name: min(count, MAX_OF_ONE_CARD) for name, count in sorted(supply.items())}


def _gifts(mission: Mission) -> Iterator[tuple[tuple[rules.Reward, ...], bool]]:
    """Each with whether it is given only once."""
    yield mission.team_has, True
    colours = {id: c for s in mission.shuffles for id, c in zip(s.pieces, s.colours, strict=True)}
    for piece in mission.pieces.values():
        yield mission.rewards_of(piece, colours.get(piece.id, piece.colour)), True
    for cause in mission.causes():
        once = isinstance(cause, Trigger) or cause.once
        gives = (
            effect for effect in mission.unfolded(cause.effects) if isinstance(effect, rules.Give)
        )
        yield from ((give.rewards, once) for give in gives)
