"""What every sentence needs: the mission, its language, and names for its pieces and places."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from zmdsl.mission.model import Mission, Piece
from zmdsl.mission.rules import Card, Load, Reward, Selector
from zmdsl.sheet.prose.places import Places
from zmdsl.sheet.words import Phrase, Words

T = TypeVar("T")


def grouped(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    """In order of first appearance."""
    groups: dict[Hashable, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return list(groups.values())


class Voice:
    def __init__(self, mission: Mission, words: Words) -> None:
        self.mission = mission
        self.words = words
        self.places = Places(mission.board, words)

    def noun(self, kind: str, colour: str | None, count: int = 1) -> Phrase:
        """`blue doors`."""
        noun = self.words.noun(kind, count)
        if not colour:
            return noun
        adjective = self.words.say(f"colour.{colour}", thing=noun)
        return self.words.wrap("phrase.coloured", noun, colour=adjective)

    def where(self, pieces: Iterable[Piece]) -> str:
        return self.places.sites(piece.site for piece in pieces)

    def these(self, pieces: Sequence[Piece], each: bool = False) -> Phrase:
        """The shortest words that pick out just these pieces, which are of one kind."""
        first, count = pieces[0], 1 if each else sum(piece.count for piece in pieces)
        kin = self.mission.of_kind(first.kind)
        ids = [piece.id for piece in pieces]
        colour = self._shared_colour(pieces)
        noun = self.noun(first.enemy or first.kind, colour, count)
        if first.name and ids == [piece.id for piece in kin if piece.name == first.name]:
            noun = self.named(first.name, pieces, count)
            if not each and self.words.starts_with_article(first.name):
                return self.words.wrap("phrase.quoted", noun, name=first.name)
        elif ids != [p.id for p in kin if not colour or colour in self.mission.colours_of(p)]:
            noun = self.words.wrap("phrase.located", noun, where=self.where(pieces))
        return self.words.wrap("phrase.each", noun) if each else self.words.the(noun)

    def located(self, pieces: Sequence[Piece]) -> Phrase:
        """`the blue Switch in B4`, even where the colour alone would do."""
        noun = self.noun(pieces[0].kind, self._shared_colour(pieces), len(pieces))
        return self.words.the(self.words.wrap("phrase.located", noun, where=self.where(pieces)))

    def named(self, name: str, pieces: Sequence[Piece], count: int) -> Phrase:
        kinds = {piece.enemy or piece.kind for piece in pieces}
        noun = self.words.noun(kinds.pop() if len(kinds) == 1 else "token", count)
        says_it = name.casefold().endswith(noun.text.casefold())
        return self.words.wrap("phrase.quoted" if says_it else "phrase.named", noun, name=name)

    def selected(self, selector: Selector, count: int) -> Phrase:
        """`blue Objectives`, with no article."""
        if selector.name is not None:
            return self.named(selector.name, self.mission.selected(selector), count)
        assert selector.kind
        return self.noun(selector.kind, selector.colour, count)

    def the_selected(self, selector: Selector) -> Phrase:
        noun = self.selected(selector, self.size(selector))
        if selector.name and self.words.starts_with_article(selector.name):
            return self.words.wrap("phrase.quoted", noun, name=selector.name)
        return self.words.the(noun)

    def size(self, selector: Selector) -> int:
        """How many pieces it matches in a game: a hidden colour is one of several places."""
        pieces = self.mission.selected(selector)
        if selector.colour is None:
            return sum(piece.count for piece in pieces)
        shuffles = {piece.shuffle for piece in pieces if piece.shuffle is not None}
        hidden = sum(self.mission.shuffles[at].colours.count(selector.colour) for at in shuffles)
        return hidden + sum(piece.shuffle is None for piece in pieces)

    def load(self, load: Load) -> str:
        """`2 red Objectives`."""
        things = [self._cards(load.card, load.count)] if load.card else []
        things += [self.selected(load.tokens, load.count)] if load.tokens else []
        either = replace(things[0], text=self.words.listed(things, "or"))
        return self.words.counted(either, load.count).text

    def rewards(self, rewards: Iterable[Reward]) -> str:
        return self.words.listed(self._reward(reward) for reward in rewards)

    def _reward(self, reward: Reward) -> Phrase:
        if isinstance(reward, Card):
            return self.words.counted(self._cards(reward.name, reward.count), reward.count)
        return self.words.counted(self.words.noun("xp", reward.points), reward.points)

    def _cards(self, name: str, count: int) -> Phrase:
        return self.words.wrap("phrase.named", self.words.noun("card", count), name=name)

    def _shared_colour(self, pieces: Sequence[Piece]) -> str | None:
        """Left unsaid where it is the usual one, and sets these apart from nothing."""
        colours = {piece.colour for piece in pieces}
        colour = colours.pop() if len(colours) == 1 else None
        if colour == "red" and all(p.colour == "red" for p in self.mission.of_kind(pieces[0].kind)):
            return None
        return None if colour == "plain" else colour
