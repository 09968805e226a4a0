"""Names places as a player can find them: by the squares along the map's edge."""

import math
import string
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from zmdsl.board.geometry import SQUARE, Square, column_name
from zmdsl.board.model import Board, Zone
from zmdsl.mission.model import Site
from zmdsl.mission.rules import Area, AreaPart
from zmdsl.sheet.words import Words


class Tag(NamedTuple):
    """A Zone's name, to be printed in it near this square."""

    name: str
    square: Square


class Places:
    def __init__(self, board: Board, words: Words) -> None:
        self.tags: dict[str, Tag] = {}
        """The Zones named so far that the squares alone do not pick out, for the map to label."""
        self._board = board
        self._words = words
        self._off_centre = _name_off_centre(board)

    def zone(self, id: str, preferred: Iterable[Square] = ()) -> str:
        zone = self._board.zones[id]
        cover = _cover(zone)
        squares = [square for square in preferred if square in zone.squares] + list(zone.squares)
        plain = [square for square in squares if cover[square] > SQUARE * SQUARE * 3 / 4]
        if plain:
            return str(plain[0])
        tag = Tag(str(squares[0]), squares[0]) if squares else self._off_centre[id]
        return self.tags.setdefault(id, tag).name

    def name(self, site: Site) -> str:
        """`B4`, for a site that is no border."""
        return self.zone(site.zone, site.squares) if site.zone else str(site.squares[0])

    def names(self, sites: Iterable[Site]) -> str:
        """`A9, A10 and B2`, in the order that is quickest to find."""
        names = sorted(map(self.name, sites), key=_findable)
        return self._words.listed(names)

    def sites(self, sites: Iterable[Site]) -> str:
        """`in B4 and C4`, `between B2 and B3` or `on the south side of C9`."""
        sites = list(sites)
        names = sorted({self.name(site) for site in sites if not site.stretches}, key=_findable)
        parts = [self._words.say("place.in", zones=self._words.listed(names))] if names else []
        parts += dict.fromkeys(self._border(site) for site in sites if site.stretches)
        return self._words.listed(parts)

    def area(self, area: Area) -> str:
        """`in B2 or B3`, `on tile 16R`: anywhere in the area."""
        names = dict.fromkeys(self._part_zone(part) for part in area.parts if part.form == "zone")
        say, listed = self._words.say, self._words.listed
        parts = [say("place.in", zones=listed(names, "or"))] if names else []
        parts += [self._part(part) for part in area.parts if part.form != "zone"]
        return listed(parts, "or")

    def _part(self, part: AreaPart) -> str:
        if part.form == "building":
            return self._words.say("place.building", zone=self.zone(part.zones[0]))
        return self._words.say(f"place.{part.form}", name=part.label)

    def _part_zone(self, part: AreaPart) -> str:
        squares = self._board.zones[part.zones[0]].squares
        return self.zone(part.zones[0], [square for square in squares if str(square) == part.label])

    def _border(self, site: Site) -> str:
        square, _, side = site.label.partition(" ")
        if side:
            return self._words.say("place.side", square=square, side=self.side(side))
        one, other = (self.zone(zone, self._nearest(zone, site)) for zone in site.zones)
        return self._words.say("place.between", one=one, other=other)

    def _nearest(self, zone: str, site: Site) -> list[Square]:
        """A long Zone goes by the square beside the border, not by its far end."""
        stretch = max(site.stretches, key=lambda stretch: stretch.length)
        half = stretch.length / 2
        at = (stretch.x, stretch.y + half) if stretch.vertical else (stretch.x + half, stretch.y)
        squares = self._board.zones[zone].squares
        return sorted(squares, key=lambda square: math.dist(square.rect.centre, at))

    def side(self, side: str) -> str:
        return self._words.say(f"side.{side}")


def _findable(name: str) -> tuple[int, int, str]:
    square = Square.parse(name.rstrip(string.ascii_lowercase))
    return square.column, square.row, name


def _cover(zone: Zone) -> Counter[Square]:
    """How much of each square the Zone covers."""
    cover: Counter[Square] = Counter()
    for rect in zone.rects:
        cover[Square.holding(*rect.centre)] += rect.width * rect.height
    return cover


def _name_off_centre(board: Board) -> dict[str, Tag]:
    """A Zone that holds no square's centre goes by the square that it is most in: `B1a`."""
    names = {}
    seen: Counter[Square] = Counter()
    for zone in board.zones.values():
        if not zone.squares:
            square = _cover(zone).most_common(1)[0][0]
            names[zone.id] = Tag(f"{square}{column_name(seen[square]).lower()}", square)
            seen[square] += 1
    return names
