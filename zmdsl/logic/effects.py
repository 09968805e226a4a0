"""A mission's effects as changes to variables."""

from collections.abc import Iterable, Iterator

from zmdsl.logic import formula as f
from zmdsl.logic import vocabulary as v
from zmdsl.logic.formula import TRUE, Formula
from zmdsl.logic.goods import card_good
from zmdsl.logic.system import Change, Effect, ForOne
from zmdsl.logic.vocabulary import Vocabulary
from zmdsl.mission import rules
from zmdsl.mission.model import MAX_OF_ONE_CARD, Piece

_NEW_STATE = {"close": 0, "activate": 1, "deactivate": 0, "fill": 1}


def lower_effects(words: Vocabulary, effects: Iterable[rules.Effect]) -> Iterator[Effect]:
    for effect in effects:
        match effect:
            case rules.Alter(verb, selector):
                for piece in words.mission.selected(selector):
                    yield from _alter(words, verb, piece, words.has_colour(piece, selector.colour))
            case rules.RemoveTiles(tiles):
                yield from (words.assign(v.tile_gone(tile), 1) for tile in tiles)
            case rules.Place(ids):
                pieces = (words.mission.pieces[id] for id in ids)
                yield from (words.assign(v.where(piece), v.THERE) for piece in pieces)
            case rules.Give(rewards):
                yield ForOne(tuple(give(words, rewards)))
            case rules.Adjust():
                yield _adjust(words, effect)


def take(words: Vocabulary, objective: Piece, when: Formula = TRUE) -> Iterator[Effect]:
    """The token is marked as taken last, since `when` may ask whether it is still there."""
    gains = list(give(words, objective.rewards, when))
    for colour in words.mission.colours_of(objective):
        if good := words.goods.of_token(objective, colour):
            gains.append(gain(words, good, 1, f.every(when, words.has_colour(objective, colour))))
    yield ForOne(tuple(gains))
    yield words.move(v.where(objective), {v.THERE: v.TAKEN}, when)


def give(
    words: Vocabulary, rewards: Iterable[rules.Reward], when: Formula = TRUE
) -> Iterator[Change]:
    for reward in rewards:
        if isinstance(reward, rules.Card):
            good = card_good(reward.name)
            may_fill = words.goods.limits[good] == MAX_OF_ONE_CARD
            room = f.negate(f.Holds((good,), MAX_OF_ONE_CARD, team=True)) if may_fill else TRUE
            yield from [gain(words, good, 1, f.every(when, room))] * reward.count


def gain(words: Vocabulary, good: str, amount: int, when: Formula = TRUE) -> Change:
    most = words.goods.limits[good]
    return Change(good, tuple(min(max(held + amount, 0), most) for held in range(most + 1)), when)


def flip(words: Vocabulary, piece: Piece) -> Change:
    unsealed = f.is_(v.sealed(piece), 0) if piece.kind == "door" else TRUE
    return Change(v.state(piece), (1, 0), unsealed)


def turn(gate: Piece, quarters: int) -> Change:
    count = len(v.gate_positions(gate))
    return Change(v.state(gate), tuple((position + quarters) % count for position in range(count)))


def _alter(words: Vocabulary, verb: str, piece: Piece, chosen: Formula) -> Iterator[Change]:
    if verb == "remove":
        yield words.move(v.where(piece), {v.THERE: v.REMOVED}, chosen)
    elif verb == "open":
        yield words.assign(v.state(piece), 1, f.is_(v.sealed(piece), 0))
    elif verb == "seal":
        yield words.assign(v.state(piece), 0)
        yield words.assign(v.sealed(piece), 1)
    else:
        yield words.assign(v.state(piece), _NEW_STATE[verb])


def _adjust(words: Vocabulary, effect: rules.Adjust) -> Change:
    values = words.mission.counters[effect.counter].values

    def after(value: int) -> int:
        results = {"add": value + effect.amount, "subtract": value - effect.amount}
        return min(max(results.get(effect.verb, effect.amount), values[0]), values[-1])

    return Change(v.counter(effect.counter), tuple(after(value) - values[0] for value in values))
