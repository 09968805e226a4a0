"""When a Survivor can step from one Zone to the next."""

from collections import defaultdict
from collections.abc import Iterator

from zmdsl.board.model import Stretch
from zmdsl.logic import formula as f
from zmdsl.logic import vocabulary as v
from zmdsl.logic.formula import FALSE, TRUE, Formula
from zmdsl.logic.system import Path
from zmdsl.logic.vocabulary import Vocabulary
from zmdsl.mission.model import Piece


def lower_paths(words: Vocabulary) -> Iterator[Path]:
    gates = {gate.site.zone: gate for gate in words.mission.of_kind("gate")}
    ways: dict[tuple[str, ...], list[Formula]] = defaultdict(list)
    for stretch in words.mission.board.stretches:
        if stretch.joins and (clear := _is_clear(words, stretch)) is not FALSE:
            sides = [gate_faces(gates[z], stretch.side_of(z)) for z in stretch.zones if z in gates]
            ways[tuple(sorted(stretch.zones))].append(f.every(clear, *sides))
    for (one, other), stretches in ways.items():
        for origin, target in ((one, other), (other, one)):
            # Whoever still stands shows that Zones which would go with theirs are there.
            gone = words.zone_gone(target)
            there = TRUE if gone == words.zone_gone(origin) else f.negate(gone)
            yield Path(origin, target, f.every(f.some(*stretches), there))


def _is_clear(words: Vocabulary, stretch: Stretch) -> Formula:
    way: Formula = TRUE if stretch.crossable else FALSE
    blocks = []
    for piece in words.mission.pieces_on(stretch):
        # Nobody crosses to or from a Zone that has gone, so only a long piece's others matter.
        others = (zone for zone in piece.site.zones if zone not in stretch.zones)
        gone = f.some(*map(words.zone_gone, others))
        if piece.kind == "door":
            way = f.some(f.every(f.negate(gone), f.is_(v.state(piece), 1)), f.every(gone, way))
        elif piece.kind in ("barrier", "fence"):
            blocks.append(f.every(words.is_at(piece, v.THERE), f.negate(gone)))
    return f.every(way, *map(f.negate, blocks))


def gate_faces(gate: Piece, side: str) -> Formula:
    positions = enumerate(v.gate_positions(gate))
    return f.is_(v.state(gate), *(index for index, sides in positions if side in sides))
