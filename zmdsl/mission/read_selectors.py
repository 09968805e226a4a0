"""Resolves the words that pick pieces, counters and things carried."""

from collections.abc import Mapping
from dataclasses import replace

from zmdsl.diagnostics import Code, Problem, did_you_mean
from zmdsl.english import capitalised, keywords, listed, plural, with_article
from zmdsl.mission.kinds import KINDS
from zmdsl.mission.model import Counter, Piece
from zmdsl.mission.read_pieces import Pieces
from zmdsl.mission.read_places import UNKNOWN_NAME
from zmdsl.mission.reading import Reading, bounded
from zmdsl.mission.rules import Load, Selector
from zmdsl.syntax import Node

EMPTY_SELECTOR = Code(
    "empty-selector",
    "error",
    "A rule speaks of pieces that the mission does not have, or of carrying something that "
    "nothing gives. A colour means a token's true colour, so `blue objective` needs either a "
    "blue objective or `hiding blue`.",
    bad="objective at B1\ndoor at A1/B1 needs blue objective taken",
    good="blue objective at B1\ndoor at A1/B1 needs blue objective taken",
)
WRONG_KIND = Code(
    "wrong-kind",
    "error",
    "A state or an effect does not go with that kind of piece: doors are opened, spawns are "
    "activated, objectives are taken. The help lists what fits.",
    bad="spawn at B1\nwhen spawn open { deactivate spawns }",
    good="spawn at B1\nwhen spawn active { deactivate spawns }",
)

MAX_NUMBER = 999


class Selectors:
    def __init__(self, reading: Reading, pieces: Pieces, counters: Mapping[str, Counter]) -> None:
        self._reading = reading
        self._pieces = pieces
        self._counters = counters

    def for_state(self, node: Node, state: Node) -> Selector:
        selector = self._select(node)
        for kind in self._kinds(selector):
            states = (*KINDS[kind].states, "removed")
            if state.phrase not in states:
                message = f"{capitalised(with_article(kind))} is never `{state.phrase}`."
                raise WRONG_KIND.problem(state.span, message, f"It can be {keywords(states)}.")
        if state.phrase != "taken":
            return selector
        movable = tuple(id for id in selector.pieces if not self._pieces.by_id[id].fixed)
        if not movable:
            message = "This names only `fixed` objectives, which cannot be taken."
            raise EMPTY_SELECTOR.problem(node.span, message, "Remove `fixed` from their line.")
        return replace(selector, pieces=movable)

    def for_verb(self, node: Node, verb: str) -> Selector:
        selector = self._select(node)
        for kind in self._kinds(selector):
            check_verb(node, verb, kind)
        return selector

    def load(self, node: Node) -> Load:
        number, what = node.find("NUMBER"), node.get("selector")
        count = bounded(number, "The number carried", 1, MAX_NUMBER) if number else 1
        word = what.find("STRING")
        card = self._pieces.cards.get(word.text.casefold()) if word else None
        if word and not self._named(word.text):
            if card:
                return Load(count, card, None)
            raise self._nothing_gives(word)
        selector = self._select(what)
        carried = tuple(id for id in selector.pieces if self._pieces.by_id[id].carried)
        if not carried and not card:
            help = "Only equipment, and objectives with `carried` on their line, are carried."
            nobody = EMPTY_SELECTOR.at(what.span, "Nobody can ever carry this.", help)
            raise self._reading.unless_dropped(nobody, "carried")
        return Load(count, card, replace(selector, pieces=carried) if carried else None)

    def counter(self, word: Node) -> Counter:
        if word.text.casefold() in self._counters:
            return self._counters[word.text.casefold()]
        names = [counter.name for counter in self._counters.values()]
        help = did_you_mean(word.text, names, f'Add: counter "{word.text}" from 0 to 2', '"')
        unknown = UNKNOWN_NAME.at(word.span, f'No counter is named "{word.text}".', help)
        raise self._reading.unless_dropped(unknown, word.text)

    def _select(self, node: Node) -> Selector:
        if word := node.find("STRING"):
            named = self._named(word.text)
            if not named:
                raise self._unknown_name(word)
            return Selector(None, None, named[0].name, tuple(piece.id for piece in named))
        kind, stated = node.get("kind").phrase, node.find("colour")
        colour = stated.phrase if stated else None
        of_kind = [piece for piece in self._pieces.by_id.values() if piece.kind == kind]
        ids = tuple(p.id for p in of_kind if colour is None or colour in self._colours(p))
        if not ids:
            raise self._no_such_piece(node, kind, colour, of_kind)
        return Selector(kind, colour, None, ids)

    def _named(self, name: str) -> list[Piece]:
        pieces = self._pieces.by_id.values()
        return [p for p in pieces if p.name is not None and p.name.casefold() == name.casefold()]

    def _colours(self, piece: Piece) -> tuple[str, ...]:
        if piece.shuffle is not None:
            return self._pieces.shuffles[piece.shuffle].colours
        return (piece.colour,) if piece.colour else ()

    def _kinds(self, selector: Selector) -> list[str]:
        return list(dict.fromkeys(self._pieces.by_id[id].kind for id in selector.pieces))

    def _unknown_name(self, word: Node) -> Problem:
        names = [piece.name for piece in self._pieces.by_id.values() if piece.name]
        help = did_you_mean(word.text, names, f'Add `as "{word.text}"` to a piece\'s line.', '"')
        unknown = UNKNOWN_NAME.at(word.span, f'No piece is named "{word.text}".', help)
        return self._reading.unless_dropped(unknown, word.text)

    def _nothing_gives(self, word: Node) -> Problem:
        advice = f'Add `gives "{word.text}"` to an objective, or `give "{word.text}"` to a rule.'
        help = did_you_mean(word.text, self._pieces.cards.values(), advice, '"')
        nothing = EMPTY_SELECTOR.at(word.span, f'Nothing gives "{word.text}".', help)
        return self._reading.unless_dropped(nothing, word.text)

    def _no_such_piece(
        self, node: Node, kind: str, colour: str | None, of_kind: list[Piece]
    ) -> Problem:
        what = f"{colour} {kind}" if colour else kind
        place = "B2/B3" if KINDS[kind].on_border else "B2"
        help = f"Put one on the map, as in `{what} at {place}`."
        if colours := dict.fromkeys(found for piece in of_kind for found in self._colours(piece)):
            help = f"Its {plural(kind)} are {listed(colours)}. Change the colour, or add one."
        empty = EMPTY_SELECTOR.at(node.span, f"The mission has no {what}.", help)
        return self._reading.unless_dropped(empty, kind.split()[0], colour or kind)


def check_verb(node: Node, verb: str, kind: str) -> None:
    if verb not in KINDS[kind].verbs:
        fitting = [plural(name) for name, other in KINDS.items() if verb in other.verbs]
        message = f"`{verb}` does not work on {with_article(kind)}."
        raise WRONG_KIND.problem(node.span, message, f"It works on {listed(fitting)}.")
