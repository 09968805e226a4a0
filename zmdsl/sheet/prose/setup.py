"""The Set-up section: what to take from the box, and what to do with it."""

from collections import Counter
from collections.abc import Iterator

from zmdsl.mission.model import ENEMY, Shuffle
from zmdsl.mission.rules import Card, Give
from zmdsl.sheet.prose import pieces
from zmdsl.sheet.prose.text import Passage, Rule, lead_in
from zmdsl.sheet.prose.voice import Voice, grouped


def set_up(voice: Voice) -> list[Rule]:
    mission = voice.mission
    loose = [piece for piece in mission.pieces.values() if piece.section is None]
    parts = {
        "components": [voice.words.say("setup.take", things=_components(voice))],
        "shuffle": [_shuffle(voice, shuffle) for shuffle in mission.shuffles],
        "board": [voice.words.say("setup.lay"), *pieces.at_set_up(voice, loose)],
    }
    return [
        Rule(lead_in(voice.words.say(f"setup.{key}")), tuple(map(Passage, texts)))
        for key, texts in parts.items()
        if texts
    ]


def _components(voice: Voice) -> str:
    stock = Counter(_tokens(voice))
    kinds = grouped(stock, lambda token: token[0])
    things = [_stock_of(voice, kind[0][0], {c: stock[k, c] for k, c in kind}) for kind in kinds]
    if cards := _card_names(voice):
        names = voice.words.listed(voice.words.say("phrase.quoted", name=name) for name in cards)
        things.append(voice.words.say("setup.cards", names=names))
    return voice.words.listed(things)


def _card_names(voice: Voice) -> list[str]:
    mission = voice.mission
    rewards = [reward for piece in mission.pieces.values() for reward in piece.rewards]
    rewards += [r for gift in mission.effects() if isinstance(gift, Give) for r in gift.rewards]
    return list(dict.fromkeys(reward.name for reward in rewards if isinstance(reward, Card)))


def _tokens(voice: Voice) -> Iterator[tuple[str, str | None]]:
    """Face-down tokens are counted by their shuffle, which ties no colour to a place."""
    for piece in voice.mission.pieces.values():
        is_printed = piece.machine and piece.machine.printed
        is_from_reserve = piece.kind == ENEMY and piece.placed_later
        if piece.shuffle is None and piece.kind != "start" and not (is_printed or is_from_reserve):
            yield from [(piece.enemy or piece.kind, piece.colour)] * piece.count
    for shuffle in voice.mission.shuffles:
        kind = voice.mission.pieces[shuffle.pieces[0]].kind
        yield from ((kind, colour) for colour in shuffle.colours)


def _stock_of(voice: Voice, kind: str, counts: dict[str | None, int]) -> str:
    """`1 Exit`, `2 blue doors` or `5 doors (3 plain, 2 blue)`."""
    words, total = voice.words, sum(counts.values())
    if len(counts) == 1:
        colour = next(iter(counts))
        return words.counted(
            voice.noun(kind, None if colour == "plain" else colour, total), total
        ).text
    shares = [
        f"{count} {words.say('colour.' + (colour or 'plain'), thing=words.noun(kind, count))}"
        for colour, count in sorted(counts.items(), key=lambda share: -share[1])
    ]
    return f"{words.counted(words.noun(kind, total), total)} ({', '.join(shares)})"


def _shuffle(voice: Voice, shuffle: Shuffle) -> str:
    tokens = [voice.mission.pieces[id] for id in shuffle.pieces]
    things = voice.words.listed(
        voice.words.counted(voice.noun(tokens[0].kind, colour, count), count)
        for colour, count in Counter(shuffle.colours).items()
    )
    zones = voice.places.names(token.site for token in tokens)
    key = "setup.hide_one" if len(tokens) == 1 else "setup.hide"
    return voice.words.say(key, things=things, zones=zones)
