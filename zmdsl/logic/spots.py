"""Where the pieces that can move may come to be."""

from collections.abc import Collection, Iterator

import networkx as nx

from zmdsl.mission import rules
from zmdsl.mission.kinds import KINDS
from zmdsl.mission.model import Mission
from zmdsl.mission.pieces import Piece

Spots = list[tuple[str, ...]]


def spots_by_piece(mission: Mission) -> dict[str, Spots]:
    spots = {
        p.id: _open_ground(mission, p) for p in mission.pieces.values() if KINDS[p.kind].is_hauled
    }
    for move in (effect for effect in mission.effects() if isinstance(effect, rules.Move)):
        for piece in mission.selected(move.selector):
            known = spots.setdefault(piece.id, [piece.site.zones])
            known += [(zone,) for zone in move.to.zones if (zone,) not in known]
    return spots


def _open_ground(mission: Mission, piece: Piece) -> Spots:
    """Stretches of ground with nothing in the way, which no condition on the piece tells apart.

    Hauling within one is taken for granted. The Zone where the piece starts is one of its own.
    """
    board = mission.board
    unfit = ("water", "tower") if piece.kind == "trebuchet" else ()
    areas = [piece.site.zones, *([zone] for zone in mission.gates), *_areas_asked(mission, piece)]
    ground: nx.Graph[str] = nx.Graph()
    ground.add_nodes_from(piece.site.zones)
    ground.add_nodes_from(zone.id for zone in board.zones.values() if zone.kind not in unfit)
    for stretch in board.stretches:
        if stretch.crossable and not any(map(_may_block, mission.pieces_on(stretch))):
            one, other = stretch.zones
            is_alike = all((one in area) == (other in area) for area in areas)
            if is_alike and one in ground and other in ground:
                ground.add_edge(one, other)
    return [board.in_order(zones) for zones in nx.connected_components(ground)]


def _areas_asked(mission: Mission, piece: Piece) -> Iterator[Collection[str]]:
    for atom in mission.atoms():
        # One that may be stuck cannot be taken to follow the team about.
        if isinstance(atom, rules.SurvivorsIn) and piece.needs and _names(atom.area, piece):
            yield from ([zone] for zone in mission.board.zones)
        if isinstance(atom, rules.Located | rules.InState) and piece.id in atom.selector.pieces:
            if isinstance(atom, rules.Located):
                yield from (
                    [zone] for part in atom.area.parts if part.selector for zone in part.zones
                )
                yield atom.area.zones
            elif atom.state == "escaped":
                yield mission.exits
    for effect in mission.effects():
        if (
            isinstance(effect, rules.Alter)
            and piece.id in effect.selector.pieces
            and effect.selector.within
        ):
            yield effect.selector.within.zones


def _names(area: rules.Area, piece: Piece) -> bool:
    return any(part.selector and piece.id in part.selector.pieces for part in area.parts)


def _may_block(piece: Piece) -> bool:
    return piece.kind in ("door", "fence", "barrier") and "movable" not in piece.traits
