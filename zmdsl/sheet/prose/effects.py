"""Effects as verb phrases that follow `to` or stand as orders: `open the blue door`."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, assert_never

from zmdsl.mission import rules
from zmdsl.mission.kinds import KINDS
from zmdsl.mission.pieces import Piece
from zmdsl.mission.rules import Effect
from zmdsl.sheet.prose import conditions
from zmdsl.sheet.prose.places import is_border
from zmdsl.sheet.prose.voice import Voice, is_placed_here
from zmdsl.sheet.words import Phrase

Receiver = Literal["actor", "reader", "cause", "anyone"]
"""Who gets what `give` gives, and whose Zone `here` is. The `reader` is that of a card."""


def deeds(voice: Voice, effects: Sequence[Effect], receiver: Receiver) -> str:
    """Neighbours with one verb share it. The order is kept, because it can matter."""
    parts = []
    for verb, run in groupby(effects, lambda e: e.verb if isinstance(e, rules.Alter) else None):
        if verb:
            things = (voice.the_selected(e.selector) for e in run if isinstance(e, rules.Alter))
            parts.append(voice.words.say(f"effect.{verb}", things=voice.words.listed(things)))
        else:
            parts += [_deed(voice, effect, receiver) for effect in run]
    return voice.words.listed(parts, "then")


def warnings(voice: Voice, effects: Sequence[Effect]) -> list[str]:
    """Sentences for what these effects bring with them."""
    tiles = {at for e in spelled_out(effects) if isinstance(e, rules.RemoveTiles) for at in e.tiles}
    found = [voice.words.say("effect.tiles_warning", count=len(tiles))] if tiles else []
    if any(
        zone.tiles & tiles and zone.tiles - tiles for zone in voice.mission.board.zones.values()
    ):
        found.append(voice.words.say("effect.seam_warning"))
    return found


def spelled_out(effects: Sequence[Effect]) -> Iterator[Effect]:
    """The effects and those of their options, but not those of a Note, which has its own card."""
    for effect in effects:
        yield effect
        for option in effect.options if isinstance(effect, rules.Choose) else ():
            yield from spelled_out(option.effects)


def placed(voice: Voice, pieces: Sequence[Piece], receiver: Receiver = "anyone") -> str:
    """`2 Walkers in each of B2 and B3`, for pieces that are alike."""
    words, first = voice.words, pieces[0]
    things = laid(voice, first)
    pieces = [piece for piece in pieces if "spare" not in piece.traits]
    if is_placed_here(first):
        return words.say("phrase.located", thing=things, where=words.say(f"place.here_{receiver}"))
    if len(pieces) == 1 or is_border(first.site):
        sites = (words.wrap("phrase.located", things, where=voice.where([p])) for p in pieces)
        return words.listed(sites)
    zones = voice.places.names(piece.site for piece in pieces)
    return words.say("phrase.in_each", thing=things, zones=zones)


def laid(voice: Voice, piece: Piece) -> Phrase:
    """What goes on one place."""
    words, starts = voice.words, KINDS[piece.kind].starts
    if piece.kind == "equipment" and piece.shuffle is None:
        return Phrase(voice.rewards(r for r in piece.rewards if isinstance(r, rules.Card)))
    if piece.number is not None:
        return voice.these([piece])
    colour = None if piece.colour == "plain" else piece.colour
    things = words.counted(voice.noun_for([piece], colour, piece.count), piece.count)
    if piece.shuffle is not None:
        return words.wrap("phrase.face_down", things)
    if piece.placed_later and starts and piece.state != starts[0]:
        state = words.say(f"state.{piece.state}", thing=things)
        return words.wrap("phrase.in_state", things, state=state)
    return things


def _deed(voice: Voice, effect: Effect, receiver: Receiver) -> str:
    say = voice.words.say
    match effect:
        case rules.Alter():
            return say(f"effect.{effect.verb}", things=voice.the_selected(effect.selector))
        case rules.RemoveTiles():
            ids = [voice.mission.board.tiles[index].id for index in effect.tiles]
            return say("effect.remove_tiles", count=len(ids), tiles=voice.words.listed(ids))
        case rules.Place():
            pieces = [voice.mission.pieces[id] for id in effect.pieces]
            if pieces[0].kind == "torn fence":
                return say("effect.tear", where=voice.where(pieces))
            return say("effect.place", things=placed(voice, pieces, receiver))
        case rules.Give():
            return say(f"effect.give_{receiver}", rewards=voice.rewards(effect.rewards))
        case rules.Adjust():
            key = f"gauge_{effect.verb}" if voice.is_gauge(effect.counter) else effect.verb
            return say(f"effect.{key}", name=effect.counter, amount=effect.amount)
        case rules.Move():
            return _move(voice, effect)
        case rules.Draw():
            return say("effect.draw", name=effect.name)
        case rules.ReadNote():
            return say("effect.read", number=effect.number)
        case rules.Choose():
            options = (_option(voice, option, receiver) for option in effect.options)
            return say("effect.choose", options=voice.words.listed(options, "or"))
        case _:
            assert_never(effect)


def _move(voice: Voice, move: rules.Move) -> str:
    # A piece as the goal means where it first lay, so its Zones are named and not the piece.
    parts = [part for part in move.to.parts if not part.selector]
    zones = (zone for part in move.to.parts if part.selector for zone in part.zones)
    parts += [rules.AreaPart("zone", zone, (zone,)) for zone in zones]
    target = voice.places.target(rules.Area(tuple(parts)))
    if move.count is None or voice.size(move.selector) <= move.count:
        return voice.words.say(
            "effect.move", things=voice.the_selected(move.selector), target=target
        )
    things = voice.words.counted(voice.selected(move.selector, move.count), move.count)
    return voice.words.say("effect.move_some", things=things, target=target)


def _option(voice: Voice, option: rules.Option, receiver: Receiver) -> str:
    say = voice.words.say
    done = deeds(voice, option.effects, receiver) or say("effect.nothing")
    if option.needs is None:
        return say("effect.option", title=option.title, deeds=done)
    proviso = conditions.proviso(voice, option.needs, receiver == "actor")
    return say("effect.option_needs", title=option.title, proviso=proviso, deeds=done)
