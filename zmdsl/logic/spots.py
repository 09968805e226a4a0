"""Where the pieces that can move may come to be."""

import networkx as nx

from zmdsl.mission import rules
from zmdsl.mission.kinds import KINDS
from zmdsl.mission.model import Mission, Piece

Spots = list[tuple[str, ...]]


def spots_by_piece(mission: Mission) -> dict[str, Spots]:
    spots = {
        p.id: _open_ground(mission, p) for p in mission.pieces.values() if KINDS[p.kind].is_hauled
    }
    for effect in mission.effects():
        for piece in mission.selected(effect.selector) if isinstance(effect, rules.Move) else ():
            known = spots.setdefault(piece.id, [piece.site.zones])
            assert isinstance(effect, rules.Move)
            known += [(zone,) for zone in effect.to.zones if (zone,) not in known]
    return spots


def _open_ground(mission: Mission, piece: Piece) -> Spots:
    """Stretches of ground with nothing in the way. Hauling within one is taken for granted."""
    board = mission.board
    gates = {gate.site.zone for gate in mission.of_kind("gate")}
    unfit = ("water", "tower") if piece.kind == "trebuchet" else ()
    ground: nx.Graph[str] = nx.Graph()
    ground.add_nodes_from(piece.site.zones)
    ground.add_nodes_from(zone.id for zone in board.zones.values() if zone.kind not in unfit)
    for stretch in board.stretches:
        is_clear = stretch.crossable and not any(map(_may_block, mission.pieces_on(stretch)))
        kinds = (board.zones[zone].kind for zone in stretch.zones)
        if is_clear and gates.isdisjoint(stretch.zones) and not any(k in unfit for k in kinds):
            ground.add_edge(stretch.zones[0], stretch.zones[1])
    return [board.in_order(zones) for zones in nx.connected_components(ground)]


def _may_block(piece: Piece) -> bool:
    return piece.kind in ("door", "fence", "barrier") and "movable" not in piece.traits
