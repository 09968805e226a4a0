"""Turns pieces, and the marks that tiles and rules put on Zones, into tokens."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from zmdsl.board.geometry import Square
from zmdsl.mission.kinds import KINDS
from zmdsl.mission.pieces import Piece, Site
from zmdsl.sheet.drawing.icons import Token
from zmdsl.sheet.prose.places import ground_zone
from zmdsl.sheet.prose.voice import Voice
from zmdsl.sheet.words import Phrase, capital

_TRAIT_BADGES = {"permanent": "P", "hostile": "!", "asleep": "z", "movable": ""}


@dataclass(frozen=True)
class Standing:
    """A token in a Zone."""

    token: Token
    zone: str
    square: Square | None = None
    count: int = 1
    is_mark: bool = False
    """Print or a label, not a piece: drawn small and out of the way."""
    pieces: tuple[str, ...] = ()


def token_of(voice: Voice, piece: Piece) -> Token:
    words = voice.words
    colour = None if piece.colour == "plain" else piece.colour
    noun = voice.noun_for([piece], colour)
    if piece.shuffle is not None:
        return _by_chance(voice, piece, noun)
    label = noun.text
    if piece.state and piece.state != KINDS[piece.kind].starts[0]:
        state = words.say(f"state.{piece.state}", thing=noun)
        label = words.say("legend.state", thing=noun, state=state)
    trait = next((trait for trait in _TRAIT_BADGES if trait in piece.traits), None)
    badge = _TRAIT_BADGES[trait] if trait else ""
    if trait:
        label = words.say(f"legend.{trait}", thing=replace(noun, text=label))
    if words.has(f"badge.{piece.variety}"):
        badge = words.say(f"badge.{piece.variety}")
    letter, variety = _letter(voice, piece, colour), piece.variety or trait
    return Token(
        piece.kind, capital(label), colour, letter, piece.state, piece.open_sides, variety, badge
    )


def _by_chance(voice: Voice, piece: Piece, noun: Phrase) -> Token:
    is_seen = piece.traits & {"revealed", "random"}
    label = voice.words.sentence("legend.random" if is_seen else "legend.face_down", thing=noun)
    if piece.kind == "objective":
        return Token(piece.kind, label, None if is_seen else "red", "?")
    return Token(piece.kind, label, badge="?")


def _letter(voice: Voice, piece: Piece, colour: str | None) -> str:
    if piece.number is not None:
        return str(piece.number)
    if piece.kind == "token":
        return _initials(piece.text or "")
    name = piece.enemy or colour or ""
    key = f"letter.{name}"
    return voice.words.say(key) if voice.words.has(key) else _initials(name)


def _initials(name: str) -> str:
    """`Th` for Thumper, `OD` for oil drum."""
    parts: list[str] = re.findall(r"[^\W_]+", name)
    if len(parts) > 1:
        return (parts[0][0] + parts[-1][0]).upper()
    return capital("".join(parts)[:2])


def standing(voice: Voice) -> Iterator[Standing]:
    mission = voice.mission
    for piece in mission.pieces.values():
        if ground_zone(piece.site) and not piece.placed_later:
            found = _on(piece.site, token_of(voice, piece), piece.count)
            is_mark = piece.kind in ("tower", "extra zone")
            yield replace(found, is_mark=is_mark, pieces=(piece.id,))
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
    zone = ground_zone(site)
    assert zone
    return Standing(token, zone, site.squares[0] if site.squares else None, count)


def _mark(voice: Voice, kind: str) -> Token:
    return Token(kind, voice.words.say(f"legend.{kind}"))
