"""Sorts what Survivors can carry into goods: things that no rule tells apart."""

from collections import Counter
from collections.abc import Iterator

from zmdsl.mission import rules
from zmdsl.mission.model import MAX_OF_ONE_CARD, Mission, Piece, Trigger


def card_good(name: str) -> str:
    return f"card:{name}"


class Goods:
    def __init__(self, mission: Mission) -> None:
        self._mission = mission
        self._selectors = list(dict.fromkeys(ld.tokens for ld in _loads(mission) if ld.tokens))
        self._token_goods: dict[tuple[rules.Selector, ...], str] = {}
        self.limits = {card_good(name): most for name, most in _card_supply(mission).items()}
        """The most that the team can ever hold of each good."""
        self.names = {card_good(name): name for name in mission.cards()}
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
            if piece.id in selector.pieces and selector.colour in (None, colour)
        )


def _loads(mission: Mission) -> Iterator[rules.Load]:
    for condition in mission.conditions():
        yield from (a.load for a in rules.atoms(condition) if isinstance(a, rules.Carrying))
    for action in mission.actions:
        yield from action.spends


def _card_supply(mission: Mission) -> dict[str, int]:
    gifts = [(piece.rewards, True) for piece in mission.pieces.values()]
    for cause in mission.causes():
        once = isinstance(cause, Trigger) or cause.once
        gifts += [(give.rewards, once) for give in cause.effects if isinstance(give, rules.Give)]
    supply: Counter[str] = Counter()
    for rewards, once in gifts:
        for reward in rewards:
            if isinstance(reward, rules.Card):
                supply[reward.name] += reward.count if once else MAX_OF_ONE_CARD
    return {name: min(count, MAX_OF_ONE_CARD) for name, count in supply.items()}
