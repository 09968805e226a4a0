"""How to deal what lies face down."""

from collections import Counter
from collections.abc import Iterator

from zmdsl.mission.pieces import Piece, Shuffle
from zmdsl.sheet.prose.voice import Voice


def instructions(voice: Voice) -> Iterator[str]:
    say = voice.words.say
    for shuffle in voice.mission.shuffles:
        tokens = _tokens(voice, shuffle)
        first = tokens[0]
        if first.kind == "start":
            continue  # Told with the other ways to start.
        yield _dealt(voice, shuffle) if shuffle.linked_to is None else _linked(voice, shuffle)
        if spares := sum("spare" in token.traits for token in tokens):
            pile = say("setup.pile", name=first.name) if first.name else say("setup.pile_unnamed")
            yield say("setup.spare", count=spares, pile=pile)
        if "revealed" in first.traits:
            yield say("setup.revealed")


def _tokens(voice: Voice, shuffle: Shuffle) -> list[Piece]:
    return [voice.mission.pieces[id] for id in shuffle.pieces]


def _contents(voice: Voice, shuffle: Shuffle) -> str:
    if shuffle.cards:
        return voice.rewards(shuffle.cards)
    kind = _tokens(voice, shuffle)[0].kind
    return voice.words.listed(
        voice.words.counted(voice.noun(kind, colour, count), count)
        for colour, count in Counter(shuffle.colours).items()
    )


def _dealt(voice: Voice, shuffle: Shuffle) -> str:
    laid = [token for token in _tokens(voice, shuffle) if "spare" not in token.traits]
    say, things = voice.words.say, _contents(voice, shuffle)
    one = say("setup.one", thing=voice.noun(laid[0].kind, None))
    if laid[0].placed_later:
        return say("setup.hide_later", things=things)
    if len(laid) > 1:
        zones = voice.places.names(token.site for token in laid)
        return say("setup.hide", things=things, one=one, zones=zones)
    key = "setup.hide_one" if len(shuffle.pieces) == 1 else "setup.hide_in_one"
    return say(key, things=things, one=one, where=voice.where(laid))


def _linked(voice: Voice, shuffle: Shuffle) -> str:
    """Stacking the two sets is a way to make them match with nobody seeing either."""
    assert shuffle.linked_to is not None
    words, name, leader = voice.words, voice.places.name, voice.mission.shuffles[shuffle.linked_to]
    noun = words.noun("token")
    pairs = (
        words.say(
            "setup.linked_pair",
            lower=words.say(f"colour.{lower}", thing=noun),
            upper=words.say(f"colour.{upper}", thing=noun),
        )
        for lower, upper in dict.fromkeys(zip(shuffle.colours, leader.colours, strict=True))
    )
    uppers = _tokens(voice, leader)
    moves = (
        words.say("setup.linked_move", one=name(upper.site), other=name(lower.site))
        for upper, lower in zip(uppers, _tokens(voice, shuffle), strict=True)
    )
    return words.say(
        "setup.linked",
        zones=voice.places.names(token.site for token in uppers),
        things=_contents(voice, shuffle),
        pairs=words.listed(pairs),
        moves=words.listed(moves),
    )
