"""The variables that stand for a mission's state, and its conditions as formulas over them."""

import operator
from collections.abc import Iterator

from zmdsl.board.geometry import turned
from zmdsl.logic import formula as f
from zmdsl.logic.formula import FALSE, TRUE, Formula
from zmdsl.logic.goods import Goods
from zmdsl.logic.system import Change, Shuffle, Variable
from zmdsl.mission import rules
from zmdsl.mission.model import Mission, Piece

# The values of a piece's `where`. Only an objective is ever taken.
THERE, REMOVED, TAKEN, UNPLACED = range(4)

_OPERATORS = {
    ">=": operator.ge,
    "<=": operator.le,
    "=": operator.eq,
    ">": operator.gt,
    "<": operator.lt,
}
# For each kind with two states, the one that its variable `state` calls 1.
_RAISED = {
    "door": "open",
    "spawn": "active",
    "switch": "on",
    "pit": "filled",
    "steam machine": "on",
}


def where(piece: Piece) -> str:
    return f"{piece.id}.where"


def state(piece: Piece) -> str:
    return f"{piece.id}.state"


def sealed(piece: Piece) -> str:
    return f"{piece.id}.sealed"


def colour(piece: Piece) -> str:
    return f"{piece.id}.colour"


def tile_gone(tile: int) -> str:
    return f"tile-{tile}.gone"


def counter(name: str) -> str:
    return f"counter:{name}"


def goal_met(index: int) -> str:
    return f"goal-{index}.met"


def gate_positions(gate: Piece) -> list[frozenset[str]]:
    """Its open sides after each quarter turn clockwise, until they repeat."""
    turns = (frozenset(turned(side, quarters) for side in gate.open_sides) for quarters in range(4))
    return list(dict.fromkeys(turns))


class Vocabulary:
    def __init__(self, mission: Mission, team: int) -> None:
        self.mission = mission
        self.team = team
        self.goods = Goods(mission)
        removals = (effect for effect in mission.effects() if isinstance(effect, rules.RemoveTiles))
        self._removable = {tile for effect in removals for tile in effect.tiles}
        self.variables = dict(self._variables())

    def shuffles(self) -> Iterator[Shuffle]:
        for shuffle in self.mission.shuffles:
            pieces = [self.mission.pieces[id] for id in shuffle.pieces]
            colours = self.mission.colours_of(pieces[0])
            yield Shuffle(tuple(map(colour, pieces)), tuple(map(colours.index, shuffle.colours)))

    def flag(self, name: str) -> str:
        """Declares a variable that starts at 0 and may be set to 1."""
        self.variables[name] = Variable(2)
        return name

    def assign(self, variable: str, value: int, when: Formula = TRUE) -> Change:
        return Change(variable, (value,) * self.variables[variable].size, when)

    def move(self, variable: str, moves: dict[int, int], when: Formula = TRUE) -> Change:
        """A change that leaves every other value as it is."""
        values = range(self.variables[variable].size)
        return Change(variable, tuple(moves.get(value, value) for value in values), when)

    def zone_gone(self, zone: str) -> Formula:
        tiles = self.mission.board.zones[zone].tiles
        if not tiles <= self._removable:
            return FALSE
        return f.every(*(f.is_(tile_gone(tile), 1) for tile in sorted(tiles)))

    def ground_gone(self, piece: Piece) -> Formula:
        """Whether `remove tile` has taken what the piece lies on."""
        if piece.machine:
            tile = self.mission.board.tile_at(piece.site.squares[0])
            return f.is_(tile_gone(tile), 1) if tile in self._removable else FALSE
        return f.some(*map(self.zone_gone, piece.site.zones))

    def is_at(self, piece: Piece, value: int) -> Formula:
        if where(piece) in self.variables:
            return f.is_(where(piece), value)
        return TRUE if value == THERE else FALSE

    def present(self, piece: Piece) -> Formula:
        return f.every(self.is_at(piece, THERE), f.negate(self.ground_gone(piece)))

    def has_colour(self, piece: Piece, wanted: str | None) -> Formula:
        colours = self.mission.colours_of(piece)
        if wanted is None or colours == (wanted,):
            return TRUE
        return f.is_(colour(piece), colours.index(wanted)) if wanted in colours else FALSE

    def is_selected(self, piece: Piece, selector: rules.Selector) -> Formula:
        placed = f.negate(self.is_at(piece, UNPLACED)) if piece.placed_later else TRUE
        return f.every(self.has_colour(piece, selector.colour), placed)

    def in_state(self, piece: Piece, wanted: str) -> Formula:
        if wanted == "taken":
            return self.is_at(piece, TAKEN)
        if wanted == "removed":
            swept_away = f.every(self.is_at(piece, THERE), self.ground_gone(piece))
            return f.some(self.is_at(piece, REMOVED), swept_away)
        if wanted == "sealed":
            return f.every(self.present(piece), f.is_(sealed(piece), 1))
        return f.every(self.present(piece), f.is_(state(piece), int(wanted == _RAISED[piece.kind])))

    def crowd(self, zones: tuple[str, ...], quantity: rules.Quantity) -> Formula:
        count = {"all": self.team, "any": 1, "no": 1}.get(str(quantity)) or int(quantity)
        crowd = f.Crowd(frozenset(zones), count) if count <= self.team else FALSE
        return f.negate(crowd) if quantity == "no" else crowd

    def formula(self, condition: rules.Condition | None, personal: bool = False) -> Formula:
        """`personal` makes `carrying` speak of the Survivor who acts, and not of the team."""
        if condition is None:
            return TRUE
        if isinstance(condition, rules.Not):
            return f.negate(self.formula(condition.part, personal))
        if isinstance(condition, rules.AllOf | rules.AnyOf):
            join = f.every if isinstance(condition, rules.AllOf) else f.some
            return join(*(self.formula(part, personal) for part in condition.parts))
        if isinstance(condition, rules.Carrying):
            return f.Holds(self.goods.of_load(condition.load), condition.load.count, not personal)
        return self._simple_formula(condition)

    def _simple_formula(self, condition: rules.Condition) -> Formula:
        match condition:
            case rules.InState():
                return self._quantified(condition)
            case rules.SurvivorsIn(quantity, area):
                return self.crowd(area.zones, quantity)
            case rules.Escaped(quantity):
                exits = self.mission.of_kind("exit")
                return self.crowd(tuple(z for exit in exits for z in exit.site.zones), quantity)
            case rules.Together():
                return f.Gathered() if self.team > 1 else TRUE
            case rules.Compare(name, sign, number):
                values = enumerate(self.mission.counters[name].values)
                return f.is_(counter(name), *(i for i, v in values if _OPERATORS[sign](v, number)))
        raise AssertionError(condition)

    def _quantified(self, condition: rules.InState) -> Formula:
        pieces = self.mission.selected(condition.selector)
        chosen = [self.is_selected(piece, condition.selector) for piece in pieces]
        states = [self.in_state(piece, condition.state) for piece in pieces]
        pairs = list(zip(chosen, states, strict=True))
        if condition.quantity == "all":
            # Every deal has each of its colours somewhere, so only placing can leave none.
            exists = f.some(*chosen) if all(piece.placed_later for piece in pieces) else TRUE
            return f.every(exists, *(f.some(f.negate(one), holds) for one, holds in pairs))
        count = condition.quantity if isinstance(condition.quantity, int) else 1
        enough = f.at_least(count, (f.every(one, holds) for one, holds in pairs))
        return f.negate(enough) if condition.quantity == "no" else enough

    def _variables(self) -> Iterator[tuple[str, Variable]]:
        for piece in self.mission.pieces.values():
            yield from self._piece_variables(piece)
        for name, found in self.mission.counters.items():
            yield counter(name), Variable(len(found.values), found.values.index(found.start))
        for tile in sorted(self._removable):
            yield tile_gone(tile), Variable(2)
        for good, most in self.goods.limits.items():
            yield good, Variable(most + 1, personal=True)

    def _piece_variables(self, piece: Piece) -> Iterator[tuple[str, Variable]]:
        if piece.shuffle is not None:
            yield colour(piece), Variable(len(self.mission.colours_of(piece)))
        if piece.placed_later:
            yield where(piece), Variable(UNPLACED + 1, UNPLACED)
        elif piece.kind == "objective":
            yield where(piece), Variable(TAKEN + 1)
        elif piece.kind in ("spawn", "barrier", "fence"):
            yield where(piece), Variable(REMOVED + 1)
        if piece.kind in _RAISED:
            yield state(piece), Variable(2, int(piece.state == _RAISED[piece.kind]))
        if piece.kind == "door":
            yield sealed(piece), Variable(2, int(piece.state == "sealed"))
        if piece.kind == "gate":
            yield state(piece), Variable(len(gate_positions(piece)))
