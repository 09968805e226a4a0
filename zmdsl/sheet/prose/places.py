"""Names places as a player can find them: by the squares along the map's edge."""

from collections import Counter
from collections.abc import Iterable

from zmdsl.board.geometry import SQUARE, Square, column_name
from zmdsl.board.model import Board, Zone
from zmdsl.mission.model import Site
from zmdsl.mission.rules import Area, AreaPart
from zmdsl.sheet.words import Words


class Places:
    def __init__(self, board: Board, words: Words) -> None:
        self.tags: dict[str, str] = {}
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
        return self.tags.setdefault(id, str(squares[0]) if squares else self._off_centre[id])

    def name(self, site: Site) -> str:
        """`B4`, for a site that is no border."""
        return self.zone(site.zone, site.squares) if site.zone else str(site.squares[0])

    def sites(self, sites: Iterable[Site]) -> str:
        """`in B4 and C4`, `between B2 and B3` or `on the south side of C9`."""
        sites = list(sites)
        names = dict.fromkeys(self.name(site) for site in sites if not site.stretches)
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
        one, other = (self.zone(zone, site.squares) for zone in site.zones)
        return self._words.say("place.between", one=one, other=other)

    def side(self, side: str) -> str:
        return self._words.say(f"side.{side}")


def _cover(zone: Zone) -> Counter[Square]:
    """How much of each square the Zone covers."""
    cover: Counter[Square] = Counter()
    for rect in zone.rects:
        cover[Square.holding(*rect.centre)] += rect.width * rect.height
    return cover


def _name_off_centre(board: Board) -> dict[str, str]:
    """A Zone that holds no square's centre goes by the square that it is most in: `B1a`."""
    names = {}
    seen: Counter[Square] = Counter()
    for zone in board.zones.values():
        if not zone.squares:
            square = _cover(zone).most_common(1)[0][0]
            names[zone.id] = f"{square}{column_name(seen[square]).lower()}"
            seen[square] += 1
    return names
