"""Effects as verb phrases that follow `to` or stand as orders: `open the blue door`."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, assert_never

from zmdsl.mission import rules
from zmdsl.mission.model import Piece
from zmdsl.mission.rules import Effect
from zmdsl.sheet.prose.voice import Voice
from zmdsl.sheet.words import Phrase

Receiver = Literal["actor", "cause", "anyone"]
"""Who gets what `give` gives."""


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
    count = sum(len(effect.tiles) for effect in effects if isinstance(effect, rules.RemoveTiles))
    return [voice.words.say("effect.tiles_warning", count=count)] if count else []


def placed(voice: Voice, pieces: Sequence[Piece]) -> str:
    """`2 Walkers in each of B2 and B3`, for pieces that are alike."""
    first = pieces[0]
    noun = voice.noun(first.enemy or first.kind, first.colour, first.count)
    things: Phrase = voice.words.counted(noun, first.count)
    if len(pieces) == 1 or first.site.stretches:
        sites = (voice.words.wrap("phrase.located", things, where=voice.where([p])) for p in pieces)
        return voice.words.listed(sites)
    zones = voice.places.names(piece.site for piece in pieces)
    return voice.words.say("phrase.in_each", thing=things, zones=zones)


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
            return say("effect.place", things=placed(voice, pieces))
        case rules.Give():
            return say(f"effect.give_{receiver}", rewards=voice.rewards(effect.rewards))
        case rules.Adjust():
            return say(f"effect.{effect.verb}", name=effect.counter, amount=effect.amount)
        case _:
            assert_never(effect)
