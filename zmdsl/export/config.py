"""The engine config: the whole mission as data. schemas/mission.schema.json is its contract."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from zmdsl.board.geometry import SQUARE
from zmdsl.board.model import Stretch
from zmdsl.board.sight import sight_lines
from zmdsl.export import config_rules as rules
from zmdsl.logic.lower import lower
from zmdsl.logic.referee import Referee
from zmdsl.logic.vocabulary import Vocabulary
from zmdsl.mission.kinds import KINDS
from zmdsl.mission.model import Mission, Piece

Json = dict[str, Any]


def config(mission: Mission) -> Json:
    borders = {found: f"border-{n}" for n, found in enumerate(mission.board.stretches, 1)}
    return {
        "format": "zmdsl-mission",
        "version": 1,
        **_heading(mission),
        "map": _map(mission),
        "zones": list(_zones(mission)),
        "borders": [_border(id, stretch) for stretch, id in borders.items()],
        "sight": list(_sight(mission, borders)),
        "pieces": [_piece(piece, borders) for piece in mission.pieces.values()],
        "shuffles": [
            {"pieces": list(s.pieces), "colours": list(s.colours)} for s in mission.shuffles
        ],
        **rules.rules(mission),
    }


def _heading(mission: Mission) -> Json:
    heading, game = mission.heading, mission.game
    return {
        "title": heading.title,
        "number": heading.number,
        "author": heading.author,
        "difficulty": heading.difficulty,
        "survivors": {"count": heading.survivors, "or_more": heading.or_more},
        "minutes": heading.minutes and {"from": heading.minutes[0], "to": heading.minutes[1]},
        "story": heading.story,
        "game": game.id,
        "game_title": game.title,
        "era": game.era,
        "words": dict(game.words),
        "enemies": [
            {"kind": kind, **asdict(enemy), "count": None if enemy.count == "some" else enemy.count}
            for kind, enemy in game.enemies.items()
        ],
        "enemies_break": list(game.enemies_break),
    }


def _map(mission: Mission) -> Json:
    board = mission.board
    return {
        "rows": board.rows,
        "columns": board.columns,
        "units_per_square": SQUARE,
        "tiles": [
            {"id": t.id, "row": t.row, "column": t.column, "turn": t.turn} for t in board.tiles
        ],
    }


def _zones(mission: Mission) -> Iterator[Json]:
    board = mission.board
    referee = Referee(lower(Vocabulary(mission, mission.heading.survivors)))
    set_up = referee.openings(referee.system.deal_number(0))[0]
    buildings = {zone: index for index, zones in enumerate(board.buildings) for zone in zones}
    for zone in board.zones.values():
        yield {
            "id": zone.id,
            "kind": zone.kind,
            "squares": [str(square) for square in zone.squares],
            "neighbours": list(board.in_order(referee.neighbours(set_up, zone.id))),
            "building": buildings.get(zone.id),
            "dark": zone.dark,
            "manhole": zone.manhole,
            "tiles": [{"tile": tile, "letter": letter} for tile, letter in zone.parts],
            "area": [list(rect) for rect in zone.rects],
        }


def _border(id: str, stretch: Stretch) -> Json:
    x, y, length = stretch.x, stretch.y, stretch.length
    return {
        "id": id,
        "zones": [stretch.before, stretch.after],
        "direction": "east" if stretch.vertical else "south",
        "print": stretch.print,
        "shore": stretch.shore,
        "line": [x, y, x, y + length] if stretch.vertical else [x, y, x + length, y],
    }


def _sight(mission: Mission, borders: dict[Stretch, str]) -> Iterator[Json]:
    doorways = {stretch for door in mission.of_kind("door") for stretch in door.site.stretches}
    for line in sight_lines(mission.board, doorways):
        through = [borders[stretch] for stretch in line.through]
        yield {
            "from": line.origin,
            "to": line.target,
            "direction": line.direction,
            "through": through,
        }


def _piece(piece: Piece, borders: dict[Stretch, str]) -> Json:
    return {
        "id": piece.id,
        "kind": piece.kind,
        "colour": piece.colour,
        "name": piece.name,
        "place": piece.site.label,
        "zones": list(piece.site.zones),
        "borders": [borders[stretch] for stretch in piece.site.stretches],
        "state": piece.state,
        "at_set_up": not piece.placed_later,
        "rule": piece.section,
        **({"needs": rules.condition(piece.needs)} if "needs" in KINDS[piece.kind].options else {}),
        **_particulars(piece),
    }


def _particulars(piece: Piece) -> Json:
    if piece.kind == "objective":
        gives = [rules.reward(reward) for reward in piece.rewards]
        return {
            "gives": gives,
            "carried": piece.carried,
            "fixed": piece.fixed,
            "shuffle": piece.shuffle,
        }
    if piece.kind == "switch":
        controlled = (id for selector in piece.controls for id in selector.pieces)
        return {"controls": list(dict.fromkeys(controlled)), "once": piece.once}
    if piece.kind == "gate":
        return {"open_sides": list(piece.open_sides)}
    if machine := piece.machine:
        return {
            "switch": machine.switch.zone,
            "nozzle": machine.nozzle.zone,
            "broken": machine.broken,
            "printed": machine.printed,
        }
    return {"enemy": piece.enemy, "count": piece.count} if piece.enemy else {}
