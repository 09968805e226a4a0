"""Turns pieces, and the marks that tiles and rules put on Zones, into tokens."""

from collections.abc import Iterator
from dataclasses import dataclass

from zmdsl.board.geometry import Square
from zmdsl.mission.kinds import KINDS
from zmdsl.mission.model import Piece, Site
from zmdsl.sheet.drawing.icons import Token
from zmdsl.sheet.prose.voice import Voice
from zmdsl.sheet.words import capital


@dataclass(frozen=True)
class Standing:
    """A token in a Zone."""

    token: Token
    zone: str
    square: Square | None = None
    count: int = 1
    is_mark: bool = False
    """Print or a label, not a piece: drawn small and out of the way."""


def token_of(voice: Voice, piece: Piece) -> Token:
    words = voice.words
    colour = None if piece.colour == "plain" else piece.colour
    noun = voice.noun(piece.enemy or piece.kind, colour)
    if piece.shuffle is not None:
        return Token(piece.kind, words.sentence("legend.face_down", thing=noun), "red", "?")
    label = noun.text
    if piece.state and piece.state != KINDS[piece.kind].starts[0]:
        state = words.say(f"state.{piece.state}", thing=noun)
        label = words.say("legend.state", thing=noun, state=state)
    lettered = piece.enemy or colour
    letter = words.say(f"letter.{lettered}") if lettered else ""
    return Token(piece.kind, capital(label), colour, letter, piece.state, piece.open_sides)


def standing(voice: Voice) -> Iterator[Standing]:
    mission = voice.mission
    for piece in mission.pieces.values():
        if piece.site.zone and not piece.placed_later:
            yield _on(piece.site, token_of(voice, piece), piece.count)
        if machine := piece.machine:
            yield _on(machine.switch, _mark(voice, "valve"))
            yield _on(machine.nozzle, _mark(voice, "broken-nozzle" if machine.broken else "nozzle"))
    for number, named in enumerate(mission.named_zones, 1):
        flag = Token(
            "area", voice.words.sentence("legend.area", name=named.name), None, str(number)
        )
        yield from (Standing(flag, zone, is_mark=True) for zone in named.area.zones)
    for zone in mission.board.zones.values():
        kinds = ["dark"] * zone.dark + ["manhole"] * zone.manhole
        yield from (Standing(_mark(voice, kind), zone.id, is_mark=True) for kind in kinds)


def _on(site: Site, token: Token, count: int = 1) -> Standing:
    assert site.zone
    return Standing(token, site.zone, site.squares[0] if site.squares else None, count)


def _mark(voice: Voice, kind: str) -> Token:
    return Token(kind, voice.words.say(f"legend.{kind}"))
