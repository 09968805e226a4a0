"""The Set-up section: what to take from the box, and what to do with it."""

from collections import Counter
from collections.abc import Iterator

from zmdsl.mission.model import Trigger
from zmdsl.mission.pieces import ENEMY, Piece
from zmdsl.mission.rules import BARRIER, Card, Give
from zmdsl.sheet.prose import effects, pieces, shuffles
from zmdsl.sheet.prose.text import Passage, Rule, lead_in
from zmdsl.sheet.prose.voice import Voice, grouped, how_many, is_placed_here


def set_up(voice: Voice) -> list[Rule]:
    loose = [piece for piece in voice.known_pieces if piece.section is None]
    stock = _components(voice)
    parts = {
        "team": list(_team(voice)),
        "components": [voice.words.sentence("setup.take", things=stock)] if stock else [],
        "shuffle": list(shuffles.instructions(voice)),
        "board": [voice.words.say("setup.lay"), *pieces.at_set_up(voice, loose)],
    }
    return [
        Rule(lead_in(voice.words.say(f"setup.{key}")), tuple(map(Passage, texts)))
        for key, texts in parts.items()
        if texts
    ]


def _team(voice: Voice) -> Iterator[str]:
    mission, words = voice.mission, voice.words
    if mission.team_needs:
        yield words.say("setup.team_needs", names=words.quoted(mission.team_needs))
    if mission.team_has:
        yield words.say("setup.team_has", things=voice.rewards(mission.team_has))


def _components(voice: Voice) -> str:
    def sort_of(token: tuple[Piece, str | None]) -> tuple[str | None, ...]:
        piece = token[0]
        return piece.kind, piece.enemy, piece.variety, piece.text if piece.kind == "token" else None

    # All doors come together, whatever lines stand between them in the file.
    kinds = grouped(_tokens(voice), lambda token: token[0].kind)
    sorts = [sort for kind in kinds for sort in grouped(kind, sort_of)]
    things = [_stock_of(voice, sort[0][0], Counter(c for _, c in sort)) for sort in sorts]
    if cards := _card_names(voice):
        things.append(voice.words.say("setup.cards", names=voice.words.quoted(cards)))
    return voice.words.listed(things)


def _card_names(voice: Voice) -> list[str]:
    """The equipment to set aside. What an Objective card or a Note gives stays a surprise."""
    mission = voice.mission
    rewards = [r for piece in voice.known_pieces if piece.kind != "card" for r in piece.rewards]
    rewards += [card for shuffle in mission.shuffles for card in shuffle.cards]
    rewards += [reward for rule in mission.colour_rules for reward in rule.rewards]
    causes = [c for c in mission.causes() if not (isinstance(c, Trigger) and c.card)]
    done = effects.spelled_out([effect for cause in causes for effect in cause.effects])
    rewards += [reward for gift in done if isinstance(gift, Give) for reward in gift.rewards]
    return list(dict.fromkeys(r.name for r in rewards if isinstance(r, Card) and r.draw == "named"))


def _tokens(voice: Voice) -> Iterator[tuple[Piece, str | None]]:
    """Face-down tokens are counted by their shuffle, which ties no colour to a place.

    What a card places is left in the box until the card is read.
    """
    face_up = [p for p in voice.known_pieces if _is_token(p) and p.shuffle is None]
    for line in grouped(face_up, lambda piece: (piece.kind, piece.span)):
        yield from [(line[0], line[0].colour)] * how_many(line)
    for piece in voice.known_pieces:
        handed_out = sum(
            r.count for r in piece.rewards if isinstance(r, Card) and r.name == BARRIER
        )
        yield from [(Piece("", "barrier", piece.site, piece.span), None)] * handed_out
    for shuffle in voice.mission.shuffles:
        if _is_token(first := voice.mission.pieces[shuffle.pieces[0]]):
            yield from ((first, colour) for colour in shuffle.colours)


def _is_token(piece: Piece) -> bool:
    is_printed = piece.machine and piece.machine.printed
    is_from_reserve = (piece.kind == ENEMY and piece.placed_later) or is_placed_here(piece)
    return piece.kind not in ("start", "equipment", "mark") and not (is_printed or is_from_reserve)


def _stock_of(voice: Voice, piece: Piece, counts: dict[str | None, int]) -> str:
    """`1 Exit`, `2 blue doors` or `5 doors (3 plain, 2 blue)`."""
    words, total = voice.words, sum(counts.values())
    if len(counts) == 1:
        colour = next(iter(counts))
        noun = voice.noun_for([piece], None if colour == "plain" else colour, total)
        return words.counted(noun, total).text
    shares = [
        f"{n} {words.say('colour.' + (colour or 'plain'), thing=voice.noun_for([piece], None, n))}"
        for colour, n in sorted(counts.items(), key=lambda share: -share[1])
    ]
    return f"{words.counted(voice.noun_for([piece], None, total), total)} ({', '.join(shares)})"
