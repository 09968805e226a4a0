"""What every sentence needs: the mission, its language, and names for its pieces and places."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

from zmdsl.mission.model import GAUGE, Mission
from zmdsl.mission.pieces import Piece
from zmdsl.mission.rules import BARRIER, Card, Load, Place, Reward, Selector
from zmdsl.sheet.prose.places import Places
from zmdsl.sheet.words import Phrase, Words

T = TypeVar("T")


def grouped(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    """In order of first appearance."""
    groups: dict[Hashable, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return list(groups.values())


def how_many(pieces: Iterable[Piece]) -> int:
    """The places of one `train` line are all one Train."""
    counts = {piece.span if piece.kind == "train" else piece.id: piece.count for piece in pieces}
    return sum(counts.values())


def is_placed_here(piece: Piece) -> bool:
    return not (piece.site.zones or piece.site.squares or "spare" in piece.traits)


def _shared(values: Iterable[T]) -> T | None:
    found = set(values)
    return found.pop() if len(found) == 1 else None


class Voice:
    def __init__(self, mission: Mission, words: Words) -> None:
        self.mission = mission
        self.words = words
        self.places = Places(mission.board, words, self.one_of)

    @cached_property
    def secrets(self) -> frozenset[str]:
        """The pieces that a card or a Note places, which the mission page must not give away."""
        mission = self.mission
        effects = [effect for rule in mission.triggers if rule.card for effect in rule.effects]
        effects += [effect for note in mission.notes.values() for effect in note.effects]
        places = (effect for effect in mission.unfolded(effects) if isinstance(effect, Place))
        return frozenset(id for place in places for id in place.pieces)

    @cached_property
    def known_pieces(self) -> list[Piece]:
        return [piece for piece in self.mission.pieces.values() if piece.id not in self.secrets]

    def noun(
        self, kind: str, colour: str | None, count: int = 1, variety: str | None = None
    ) -> Phrase:
        """`blue cell doors`."""
        noun = self.words.noun("objective card" if kind == "card" else kind, count)
        if variety:
            noun = self.words.wrap(f"variety.{variety}", noun)
        if not colour:
            return noun
        adjective = self.words.say(f"colour.{colour}", thing=noun)
        return self.words.wrap("phrase.coloured", noun, colour=adjective)

    def noun_for(self, pieces: Sequence[Piece], colour: str | None, count: int = 1) -> Phrase:
        """The most exact noun that fits all these pieces, which are of one kind."""
        kind = _shared(piece.enemy for piece in pieces) or pieces[0].kind
        noun = self.noun(kind, colour, count, _shared(piece.variety for piece in pieces))
        label = _shared(piece.text for piece in pieces) if kind == "token" else None
        return self.words.wrap("phrase.named", noun, name=label) if label else noun

    def counter(self, name: str) -> str:
        is_gauge = self.is_gauge(name)
        return self.words.say("phrase.gauge" if is_gauge else "phrase.counter", name=name)

    def is_gauge(self, counter: str) -> bool:
        return counter == GAUGE and self.mission.gauge is not None

    def where(self, pieces: Iterable[Piece]) -> str:
        """A side pile is left out, unless that is where they all are."""
        pieces = list(pieces)
        laid = [piece for piece in pieces if "spare" not in piece.traits]
        return self.places.sites(piece.site for piece in laid or pieces)

    def these(self, pieces: Sequence[Piece], each: bool = False) -> Phrase:
        """The shortest words that pick out just these pieces, which are of one kind."""
        first, count = pieces[0], 1 if each else how_many(pieces)
        if first.number is not None and len(pieces) == 1:
            return self._numbered(first.number)
        variety = _shared(piece.variety for piece in pieces)
        kin = [p for p in self.mission.of_kind(first.kind) if variety in (None, p.variety)]
        ids = [piece.id for piece in pieces]
        colour = self._shared_colour(pieces)
        noun = self.noun_for(pieces, colour, count)
        if first.name and ids == [piece.id for piece in kin if piece.name == first.name]:
            noun = self.named(first.name, pieces, count)
            if not each and self.words.starts_with_article(first.name):
                return self.words.wrap("phrase.quoted", noun, name=first.name)
        elif ids != [p.id for p in kin if not colour or colour in self.mission.colours_of(p)]:
            noun = self._placed(noun, pieces)
        return self.words.wrap("phrase.each", noun) if each else self.words.the(noun)

    def located(self, pieces: Sequence[Piece]) -> Phrase:
        """`the blue Switch in B4`, even where the colour alone would do."""
        noun = self.noun_for(pieces, self._shared_colour(pieces), how_many(pieces))
        return self.words.the(self._placed(noun, pieces))

    def named(self, name: str, pieces: Sequence[Piece], count: int) -> Phrase:
        kinds = {piece.enemy or piece.kind for piece in pieces}
        noun = self.noun(kinds.pop() if len(kinds) == 1 else "token", None, count)
        says_it = name.casefold().rpartition(" ")[2] in noun.text.casefold().split()
        return self.words.wrap("phrase.quoted" if says_it else "phrase.named", noun, name=name)

    def selected(self, selector: Selector, count: int) -> Phrase:
        """`blue Objectives`, with no article."""
        pieces = self.mission.selected(selector)
        if selector.name is not None:
            noun = self.named(selector.name, pieces, count)
        elif selector.kind == "token":
            noun = self.noun_for(pieces, selector.colour, count)
        else:
            noun = self.noun(pieces[0].kind, selector.colour, count, selector.variety)
        return self._narrowed(noun, selector)

    def the_selected(self, selector: Selector) -> Phrase:
        size = self.size(selector)
        if selector.number is not None and size == 1:
            return self._numbered(selector.number)
        if selector.here and size > 1:
            return self.words.wrap("phrase.each", self.selected(selector, 1))
        noun = self.selected(selector, size)
        if selector.name and self.words.starts_with_article(selector.name):
            quoted = self.words.wrap("phrase.quoted", noun, name=selector.name)
            return self._narrowed(quoted, selector)
        return self.words.the(noun)

    def one_of(self, selector: Selector) -> Phrase:
        """`the trebuchet`, or where there are several, `a Spawn Zone`."""
        sites = {piece.site.label for piece in self.mission.selected(selector)}
        if len(sites) == 1 or self.size(selector) == 1:
            return self.the_selected(selector)
        return self.words.a(self.selected(selector, 1))

    def size(self, selector: Selector) -> int:
        """How many pieces it matches in a game: a hidden colour is one of several places."""
        pieces = self.mission.selected(selector)
        if selector.colour is None:
            return how_many(pieces)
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
            cards = self._cards(reward.name, reward.count)
            if reward.draw in ("any", "chosen"):
                cards = self.words.wrap(f"phrase.{reward.draw}", cards)
            return self.words.counted(cards, reward.count)
        return self.words.counted(self.words.noun("xp", reward.points), reward.points)

    def _cards(self, name: str, count: int) -> Phrase:
        if name == BARRIER:
            return self.words.noun("barrier", count)
        return self.words.wrap("phrase.named", self.words.noun("card", count), name=name)

    def _numbered(self, number: int) -> Phrase:
        return self.words.wrap("phrase.card", self.noun("card", None), number=number)

    def _placed(self, noun: Phrase, pieces: Sequence[Piece]) -> Phrase:
        """One that is placed `here` has no place to be known by."""
        if any(map(is_placed_here, pieces)):
            return noun
        return self.words.wrap("phrase.located", noun, where=self.where(pieces))

    def _narrowed(self, noun: Phrase, selector: Selector) -> Phrase:
        if selector.within:
            where = self.places.area(selector.within, "and" if noun.plural else "or")
            return self.words.wrap("phrase.located", noun, where=where)
        if selector.here:
            return self.words.wrap("phrase.located", noun, where=self.words.say("place.there"))
        return noun

    def _shared_colour(self, pieces: Sequence[Piece]) -> str | None:
        """Left unsaid where it is the usual one, and sets these apart from nothing."""
        colour = _shared(piece.colour for piece in pieces)
        if colour == "red" and all(p.colour == "red" for p in self.mission.of_kind(pieces[0].kind)):
            return None
        return None if colour == "plain" else colour
