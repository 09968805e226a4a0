"""Reads the lines that put pieces on the board.

What a piece needs and controls may name pieces of later lines, so `read_rules` adds that after.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from zmdsl.board.geometry import SIDES, Square
from zmdsl.board.layout import printed_machines
from zmdsl.board.model import Board, Stretch
from zmdsl.diagnostics import Code, Label, Problem, Span, did_you_mean
from zmdsl.english import counted, keywords
from zmdsl.games import all_games
from zmdsl.mission.kinds import KINDS
from zmdsl.mission.model import ENEMY, MAX_OF_ONE_CARD, Machine, Piece, Shuffle, Site
from zmdsl.mission.read_options import (
    BAD_OPTION,
    Options,
    machine_option,
    read_options,
    start_state,
)
from zmdsl.mission.read_places import UNKNOWN_PLACE, Places
from zmdsl.mission.reading import Reading, bounded
from zmdsl.mission.rules import Card, Experience, Reward
from zmdsl.syntax import Node
from zmdsl.syntax.errors import TOO_BIG, UNKNOWN_WORD

MAX_PIECES = 2000
MAX_ENEMIES_A_LINE = 100

PLACE_TAKEN = Code(
    "place-taken",
    "error",
    "Two doors cover the same stretch of border, or two gates or machines the same place. "
    "A colour or a lock goes on the door's own line, not on a second door.",
    bad="door at A1/B1\nblue door at A1/B1",
    good="blue door at A1/B1",
)

_NOWHERE = Site("?")
"""A piece whose place is faulty still exists, so that rules that name it raise no errors."""


class Pieces:
    def __init__(self, reading: Reading, places: Places) -> None:
        self.by_id: dict[str, Piece] = {}
        self.shuffles: list[Shuffle] = []
        self.lines: dict[Span, tuple[Options, tuple[str, ...]]] = {}
        """Each line's options, and the ids of its pieces."""
        self.cards: dict[str, str] = {}
        """The equipment that anything gives: its folded name, to its first spelling."""
        self._reading = reading
        self._places = places
        self._counts: Counter[str] = Counter()
        self._covered: dict[Stretch | str | Square, Span] = {}

    def read(self, line: Node, section: int | None, placed_later: bool = False) -> None:
        kind = ENEMY if line.kind == "enemies" else line.get("kind").phrase
        options = read_options(self._reading, line, kind)
        pattern = self._pattern(line, kind, options)
        pattern = replace(pattern, section=section, placed_later=placed_later)
        for describe in (_with_enemy, _with_sides, self._with_machine):
            with self._reading.attempt():
                pattern = describe(pattern, line, options)
        sites = list(self._sites(line, kind))
        if len(self.by_id) + len(sites) > MAX_PIECES:
            message = f"A mission has at most {MAX_PIECES} pieces."
            raise TOO_BIG.problem(line.span, message, "Split it into several missions.")
        if "hiding" in options:
            pattern = replace(pattern, colour=None, shuffle=len(self.shuffles))
        ids = tuple(self._add(replace(pattern, site=site)) for site in sites)
        self.lines[line.span] = options, ids
        if "hiding" in options:
            self._shuffle(line, options["hiding"], ids, is_whole=_NOWHERE not in sites)

    def add_printed_machines(self, board: Board, span: Span) -> None:
        def site(square: Square) -> Site:
            zone = board.zone_at(square)
            return Site(str(square), zone.id if zone else None, squares=(square,))

        for printed in (found for tile in board.tiles for found in printed_machines(tile)):
            machine = Machine(site(printed.switch), site(printed.nozzle), printed.broken, True)
            state = "on" if printed.on else "off"
            kind = "steam machine"
            self._add(Piece("", kind, site(printed.square), span, state=state, machine=machine))
            if not (machine.switch.zone and machine.nozzle.zone):
                message = f"Another machine fills the switch or nozzle of that at {printed.square}."
                self._reading.report(UNKNOWN_PLACE.at(span, message, "Move one of the two."))

    def rewards(self, node: Node) -> tuple[Reward, ...]:
        rewards: list[Reward] = []
        for reward in node.parts:
            if reward.kind == "experience":
                rewards.append(Experience(reward.numbers[0]))
                continue
            name = self.cards.setdefault(reward.string.casefold(), reward.string)
            with self._reading.attempt():
                number = reward.find("NUMBER")
                count = (
                    bounded(number, "The number of one card", 1, MAX_OF_ONE_CARD) if number else 1
                )
                rewards.append(Card(name, count))
        return tuple(rewards)

    def _pattern(self, line: Node, kind: str, options: Options) -> Piece:
        """What all the pieces of a line have in common."""
        stated = line.find("colour")
        colour = stated.phrase if stated else KINDS[kind].colour
        if stated and colour == "plain" and kind != "door":
            message = "Only a door is `plain`."
            self._reading.report(BAD_OPTION.at(stated.span, message, "Leave the word out."))
        state = start_state(KINDS[kind], options)
        if kind == "spawn" and colour != "red" and "active" not in options:
            state = "inactive"
        return Piece(
            id="",
            kind=kind,
            site=_NOWHERE,
            span=line.span,
            colour=colour,
            name=options["as"].string if "as" in options else None,
            state=state,
            rewards=self.rewards(options["gives"]) if "gives" in options else (),
            carried="carried" in options,
            fixed="fixed" in options,
            once="once" in options,
        )

    def _with_machine(self, piece: Piece, line: Node, options: Options) -> Piece:
        if piece.kind != "steam machine":
            return piece
        switch, nozzle = (
            self._places.zone_sites(machine_option(line, options, part))[0]
            for part in ("switch", "nozzle")
        )
        return replace(piece, machine=Machine(switch, nozzle, "broken" in options, False))

    def _sites(self, line: Node, kind: str) -> Iterator[Site]:
        for place in line.get("places").parts:
            sites = [_NOWHERE]
            with self._reading.attempt():
                if KINDS[kind].on_border:
                    sites = [self._places.border_site(place, kind)]
                elif kind == "steam machine":
                    sites = [self._places.machine_site(place)]
                else:
                    sites = self._places.zone_sites(place)
                if len(sites) == 1:
                    sites = [replace(sites[0], span=place.span)]
                for site in sites:
                    self._cover(site, kind, place.span)
            yield from sites

    def _cover(self, site: Site, kind: str, span: Span) -> None:
        spots: dict[str, tuple[Stretch | str | Square, ...]]
        spots = {"door": site.stretches, "gate": site.zones, "steam machine": site.squares}
        for spot in spots.get(kind, ()):
            if spot in self._covered:
                message = f"There is a {kind} at {site.label} already."
                help = "Remove one, and put all its options on the other."
                raise PLACE_TAKEN.problem(span, message, help, Label(self._covered[spot], "here"))
            self._covered[spot] = span

    def _add(self, piece: Piece) -> str:
        self._counts[piece.kind] += 1
        id = f"{piece.kind.replace(' ', '-')}-{self._counts[piece.kind]}"
        self.by_id[id] = replace(piece, id=id)
        return id

    def _shuffle(self, line: Node, option: Node, ids: tuple[str, ...], is_whole: bool) -> None:
        colours = [colour.phrase for colour in option.all("colour")]
        hidden = tuple(colour for colour in colours if colour != "red")
        self.shuffles.append(Shuffle(ids, hidden, line.span))
        stated = line.find("colour")
        if stated and stated.phrase != "red":
            message = "Face-down tokens show red, so the line takes no colour of its own."
            raise BAD_OPTION.problem(stated.span, message, "List the colour after `hiding`.")
        if "plain" in colours:
            raise BAD_OPTION.problem(option.span, "Only a door is `plain`.", "Name a colour.")
        if is_whole and len(colours) > len(ids):
            message = f"{len(colours)} colours cannot hide in {counted(len(ids), 'place')}."
            raise BAD_OPTION.problem(option.span, message, "List more places, or fewer colours.")


def _with_sides(piece: Piece, line: Node, options: Options) -> Piece:
    if piece.kind != "gate":
        return piece
    sides = [side.phrase for side in options["open"].all("side")] if "open" in options else []
    if not sides:
        help = "Write it like this: gate at B2 open north, south"
        raise BAD_OPTION.problem(line.span, "A gate must say which sides are open.", help)
    return replace(piece, open_sides=tuple(side for side in SIDES if side in sides))


def _with_enemy(piece: Piece, line: Node, options: Options) -> Piece:
    if piece.kind != ENEMY:
        return piece
    if word := line.find("WORD"):
        raise _unknown_enemy(word)
    number = line.find("NUMBER")
    count = bounded(number, "The number of enemies", 1, MAX_ENEMIES_A_LINE) if number else 1
    return replace(piece, enemy=line.get("enemy").phrase, count=count)


def _unknown_enemy(word: Node) -> Problem:
    known = sorted({enemy for game in all_games().values() for enemy in game.enemies})
    help = did_you_mean(word.text, known, f"The enemies are {keywords(known, 'and')}.")
    return UNKNOWN_WORD.problem(word.span, f"`{word.text}` is not a kind of enemy.", help)
