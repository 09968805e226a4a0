"""Objective cards and Notes, which are printed apart so that the mission page spoils nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from zmdsl.mission.model import Note
from zmdsl.mission.pieces import Piece
from zmdsl.mission.rules import Choose, Effect, Give, Option, Place
from zmdsl.sheet.prose import conditions, effects, pieces
from zmdsl.sheet.prose.text import Passage, lead_in, paragraphs
from zmdsl.sheet.prose.voice import Voice, grouped


@dataclass(frozen=True)
class CutOut:
    title: str
    stand_in: str | None
    """A warning that the text is not the real one."""
    text: list[str]
    passages: list[Passage]


def cut_outs(voice: Voice) -> list[CutOut]:
    cards = [card for card in voice.mission.of_kind("card") if pieces.has_text(voice, card)]
    cards.sort(key=lambda card: card.number or 0)
    notes = sorted(voice.mission.notes.values(), key=lambda note: note.number)
    return [*(_card(voice, card) for card in cards), *(_note(voice, note) for note in notes)]


def _card(voice: Voice, card: Piece) -> CutOut:
    done: list[Effect] = [Give(card.rewards, card.span)] if card.rewards else []
    done += [e for rule in voice.mission.triggers if rule.card == card.id for e in rule.effects]
    title = voice.words.say("card.card", number=card.number or 0)
    return _cut_out(voice, title, "stand-in" in card.traits, card.text, done)


def _note(voice: Voice, note: Note) -> CutOut:
    title = voice.words.say("card.note", number=note.number)
    return _cut_out(voice, title, note.stand_in, note.text, note.effects)


def _cut_out(
    voice: Voice, title: str, is_stand_in: bool, text: str | None, done: Sequence[Effect]
) -> CutOut:
    passages = list(_orders(voice, done))
    if more := [*_about_new_pieces(voice, done), *effects.warnings(voice, done)]:
        passages.append(Passage(" ".join(more)))
    warning = voice.words.say("card.stand_in") if is_stand_in else None
    return CutOut(title, warning, paragraphs(text), passages)


def _orders(voice: Voice, done: Sequence[Effect]) -> Iterator[Passage]:
    """A card has room to give each option a line of its own."""
    for is_choice, group in groupby(done, lambda effect: isinstance(effect, Choose)):
        run = list(group)
        if not is_choice:
            yield Passage(_order(voice, run))
        for choice in (effect for effect in run if isinstance(effect, Choose)):
            yield Passage(voice.words.say("card.choose"))
            yield from (_option(voice, option) for option in choice.options)


def _order(voice: Voice, done: Sequence[Effect]) -> str:
    deeds = effects.deeds(voice, done, "reader") or voice.words.say("effect.nothing")
    return voice.words.sentence("card.do", deeds=deeds)


def _option(voice: Voice, option: Option) -> Passage:
    text = _order(voice, option.effects)
    if option.needs:
        proviso = conditions.proviso(voice, option.needs, False)
        text = f"{voice.words.say('card.only', proviso=proviso)} {text}"
    return Passage(text, lead_in(option.title))


def _about_new_pieces(voice: Voice, done: Sequence[Effect]) -> Iterator[str]:
    """The mission page is silent on what a card places, so the card tells its rules."""
    places = (effect for effect in effects.spelled_out(done) if isinstance(effect, Place))
    new = [voice.mission.pieces[id] for place in places for id in place.pieces]
    known = {piece.kind for piece in voice.known_pieces}
    for group in grouped(new, lambda piece: piece.kind):
        if group[0].kind not in known:
            yield from pieces.in_general(voice, group[0].kind)
    yield from pieces.at_set_up(voice, new)
    yield from pieces.in_play(voice, new)
