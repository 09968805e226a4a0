"""Turns a marker's point into a place of the language."""

import math
from typing import NamedTuple

from zmdsl.board.geometry import SQUARE, TILE, Square
from zmdsl.board.model import Board, Stretch
from zmdsl.importing.editor import Marker

# The editor's own doors lie this close to their border.
_NEAR = 0.08 * TILE
_TIE = 0.02 * TILE


class Place(NamedTuple):
    name: str
    doubt: str = ""
    is_guess: bool = False


def zone_place(marker: Marker, board: Board | None) -> Place:
    x, y = _point(marker)
    square = Square.holding(x, y)
    zones = board.zones.values() if board else ()
    zone = next((zone for zone in zones if any(rect.holds(x, y) for rect in zone.rects)), None)
    return Place(zone.id if zone and square not in zone.squares else str(square))


def border_place(marker: Marker, board: Board | None) -> Place:
    x, y = _point(marker)
    stretches = [s for s in (board.stretches if board else ()) if s.zones]
    near = [(far, s) for s in stretches if (far := _distance(s, x, y)) <= SQUARE / 2]
    if not (board and near):
        return Place(_nearest_side(x, y), "No border between Zones is near it.", is_guess=True)
    (far, best), *others = sorted(near, key=lambda found: found[0])
    name = _name(best, board)
    rivals = [s for other, s in others if other - far < _TIE and {*s.zones} != {*best.zones}]
    if rivals:
        return Place(name, f"It lay about as near to {_name(rivals[0], board)}.")
    if far > _NEAR:
        return Place(name, "It lay well off any border, and this is the nearest.")
    return Place(name, "" if best.joins else "There is no Zone on its other side.")


def _point(marker: Marker) -> tuple[float, float]:
    """A marker on the very rim still belongs to its own tile."""
    x, y = (min(part, 0.999) for part in (marker.x, marker.y))
    return (marker.tile.column + x) * TILE, (marker.tile.row + y) * TILE


def _distance(stretch: Stretch, x: float, y: float) -> float:
    across, along = x - stretch.x, y - stretch.y
    if not stretch.vertical:
        across, along = along, across
    return math.hypot(across, max(-along, along - stretch.length, 0))


def _name(stretch: Stretch, board: Board) -> str:
    half = stretch.length / 2
    before, after = (
        Square.holding(stretch.x + step, stretch.y + half)
        if stretch.vertical
        else Square.holding(stretch.x + half, stretch.y + step)
        for step in (-1, 1)
    )
    if not stretch.joins:
        return f"{before if stretch.before else after} {stretch.side_of(stretch.zones[0])}"
    pairs = zip((before, after), stretch.zones, strict=True)
    return "/".join(str(s) if s in board.zones[zone].squares else zone for s, zone in pairs)


def _nearest_side(x: float, y: float) -> str:
    across, down = x % SQUARE, y % SQUARE
    gaps = {"north": down, "east": SQUARE - across, "south": SQUARE - down, "west": across}
    return f"{Square.holding(x, y)} {min(gaps, key=gaps.__getitem__)}"
