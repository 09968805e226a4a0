"""Reads conditions and effects."""

from collections.abc import Callable, Iterator
from typing import Literal, TypeVar, cast

from zmdsl.diagnostics import Code, Problem
from zmdsl.mission import rules
from zmdsl.mission.model import ENEMY
from zmdsl.mission.read_pieces import Pieces
from zmdsl.mission.read_places import Places
from zmdsl.mission.read_selectors import EMPTY_SELECTOR, MAX_NUMBER, Selectors, check_verb
from zmdsl.mission.reading import Reading, bounded
from zmdsl.mission.rules import Condition, Effect, Quantity
from zmdsl.syntax import Node
from zmdsl.syntax.errors import SYNTAX

T = TypeVar("T")

MISPLACED_ESCAPE = Code(
    "misplaced-escape",
    "error",
    "To have escaped is to stand on an exit when the mission is won, so `escaped` belongs only in "
    "the last stage of goals. Anywhere else, name the place: `all survivors in C3`.",
    bad="exit at C3\nspawn at B1\nwhen any survivor escaped { deactivate spawns }",
    good="exit at C3\nspawn at B1\nwhen any survivor in C3 { deactivate spawns }",
)


class RuleReader:
    """A faulty part is reported and left out. The mission is then not used, so that is safe."""

    def __init__(
        self, reading: Reading, places: Places, pieces: Pieces, selectors: Selectors
    ) -> None:
        self._reading = reading
        self._places = places
        self._pieces = pieces
        self._selectors = selectors

    def needs(self, node: Node | None) -> Condition | None:
        return self.condition(node.parts[0]) if node else None

    def condition(self, node: Node, may_escape: bool = False) -> Condition:
        if node.kind in ("either", "both", "negated", "bracketed"):
            parts = tuple(self.condition(part, may_escape) for part in node.parts)
            if node.kind in ("either", "both"):
                return (rules.AnyOf if node.kind == "either" else rules.AllOf)(parts, node.span)
            return rules.Not(parts[0], node.span) if node.kind == "negated" else parts[0]
        with self._reading.attempt():
            return self._escaped(node, may_escape) if node.kind == "escaped" else self._atom(node)
        return rules.AllOf((), node.span)

    def effects(self, block: Node) -> tuple[Effect, ...]:
        effects: list[Effect] = []
        for node in block.parts:
            with self._reading.attempt():
                effects += self._effects(node)
        return tuple(effects)

    def each(self, nodes: list[Node], read: Callable[[Node], T]) -> tuple[T, ...]:
        """What `read` makes of those nodes that it has no problem with."""
        found = []
        for node in nodes:
            with self._reading.attempt():
                found.append(read(node))
        return tuple(found)

    def _atom(self, node: Node) -> Condition:
        if node.kind == "in_state":
            state = node.get("state")
            selector = self._selectors.for_state(node.get("selector"), state)
            return rules.InState(_quantity(node), selector, state.phrase, node.span)
        if node.kind == "survivors_in":
            area = self._places.area(node.get("places"))
            return rules.SurvivorsIn(_quantity(node), area, node.span)
        if node.kind == "carrying":
            return rules.Carrying(self._selectors.load(node.get("load")), node.span)
        if node.kind == "compare":
            name = self._selectors.counter(node.get("STRING")).name
            return rules.Compare(name, node.get("comparison").phrase, node.numbers[0], node.span)
        if _quantity(node) != "all":
            message = "Only the whole team can be `together`."
            raise SYNTAX.problem(node.span, message, "Write: all survivors together")
        return rules.Together(node.span)

    def _escaped(self, node: Node, is_allowed: bool) -> Condition:
        if not is_allowed:
            message = "`escaped` is allowed only in the last stage of goals."
            help = "Name the place instead, as in `all survivors in C3`."
            raise MISPLACED_ESCAPE.problem(node.span, message, help)
        if not any(piece.kind == "exit" for piece in self._pieces.by_id.values()):
            help = "Put one on the map, as in `exit at C3`."
            none = EMPTY_SELECTOR.at(node.span, "The mission has no exit to escape by.", help)
            raise self._reading.unless_dropped(none, "exit")
        return rules.Escaped(_quantity(node), node.span)

    def _effects(self, node: Node) -> Iterator[Effect]:
        if node.kind == "alter":
            verb = node.keywords[0]
            for selector in self.each(node.parts, lambda n: self._selectors.for_verb(n, verb)):
                yield rules.Alter(verb, selector, node.span)
        elif node.kind == "remove_tiles":
            tiles = self.each(node.parts, lambda tile: self._places.tile(tile.parts[0]))
            yield rules.RemoveTiles(tiles, node.span)
        elif node.kind == "place":
            yield self._place(node)
        elif node.kind == "give":
            yield rules.Give(self._pieces.rewards(node), node.span)
        else:
            name = self._selectors.counter(node.get("STRING")).name
            verb = cast(Literal["add", "subtract", "set"], node.kind)
            yield rules.Adjust(name, verb, node.numbers[0], node.span)

    def _place(self, node: Node) -> Effect:
        line = node.parts[0]
        check_verb(line, "place", ENEMY if line.kind == "enemies" else line.get("kind").phrase)
        if line.span not in self._pieces.lines:
            raise Problem
        return rules.Place(self._pieces.lines[line.span][1], node.span)


def _quantity(node: Node) -> Quantity:
    stated = node.find("quantity")
    if stated and (number := stated.find("NUMBER")):
        return bounded(number, "A number that means 'at least'", 1, MAX_NUMBER)
    return cast(Quantity, stated.phrase if stated else "all")
