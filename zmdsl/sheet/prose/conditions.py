"""Conditions as clauses: `the blue Objective has been taken`.

`not` is pushed down to the simple conditions, each of which has its own way to say it.
"""

from dataclasses import dataclass, replace
from typing import assert_never

from zmdsl.mission import rules
from zmdsl.mission.rules import Condition, Quantity
from zmdsl.sheet.prose.voice import Voice
from zmdsl.sheet.words import Phrase

_OPERATORS = {">=": "at_least", "<=": "at_most", "=": "exactly", ">": "above", "<": "below"}
_NEGATED = {">=": "below", "<=": "above", "=": "other_than", ">": "at_most", "<": "at_least"}


@dataclass(frozen=True)
class _Mood:
    by_actor: bool
    """Whether `carrying` speaks of the Survivor who acts, and not of the team."""
    negated: bool = False
    depth: int = 0


def clause(voice: Voice, condition: Condition, by_actor: bool = False) -> str:
    return _clause(voice, condition, _Mood(by_actor))


def is_lasting(voice: Voice, condition: Condition) -> bool:
    """Whether it speaks only of deeds that cannot be undone, which suits `once` over `while`."""
    if isinstance(condition, rules.AllOf | rules.AnyOf):
        return all(is_lasting(voice, part) for part in condition.parts)
    if not isinstance(condition, rules.InState) or condition.quantity == "no":
        return False
    return voice.words.has(f"deed.{condition.state}")


def proviso(voice: Voice, condition: Condition, by_actor: bool = True) -> str:
    """`once the blue Objective has been taken`, `if they carry 1 “Key” card`."""
    key = "proviso.once" if is_lasting(voice, condition) else "proviso.if"
    return voice.words.say(key, condition=clause(voice, condition, by_actor))


def pieces(voice: Voice, quantity: Quantity, selector: rules.Selector) -> Phrase:
    """`the blue door`, `all Objectives`, `at least 3 Objectives`."""
    size = voice.size(selector)
    if size == 1 and quantity in ("all", "any", 1):
        return voice.the_selected(selector)
    if quantity == "all":
        key = "quantity.both" if size == 2 else "quantity.all"
        return voice.words.wrap(key, voice.selected(selector, size))
    return _some(voice, quantity, voice.selected(selector, _count(quantity)))


def survivors(voice: Voice, quantity: Quantity) -> Phrase:
    if quantity == "all":
        return voice.words.wrap("quantity.all", voice.words.noun("survivor", 2))
    return _some(voice, quantity, voice.words.noun("survivor", _count(quantity)))


def exits(voice: Voice) -> str:
    found = voice.mission.of_kind("exit")
    names = dict.fromkeys(voice.places.name(piece.site) for piece in found)
    return voice.words.say("place.exit", count=len(names), zones=voice.words.listed(names, "or"))


def _clause(voice: Voice, condition: Condition, mood: _Mood) -> str:
    match condition:
        case rules.Not():
            return _clause(voice, condition.part, replace(mood, negated=not mood.negated))
        case rules.AllOf() | rules.AnyOf():
            return _joined(voice, condition, mood)
        case rules.InState():
            return _in_state(voice, condition, mood.negated)
        case rules.SurvivorsIn():
            return _standing(voice, condition.quantity, voice.places.area(condition.area), mood)
        case rules.Escaped():
            return _standing(voice, condition.quantity, exits(voice), mood)
        case rules.Together():
            return voice.words.say("condition.apart" if mood.negated else "condition.together")
        case rules.Carrying():
            return _carrying(voice, condition.load, mood)
        case rules.Compare():
            key = (_NEGATED if mood.negated else _OPERATORS)[condition.operator]
            return voice.words.say(f"compare.{key}", name=condition.counter, value=condition.value)
        case _:
            assert_never(condition)


def _joined(voice: Voice, condition: rules.AllOf | rules.AnyOf, mood: _Mood) -> str:
    """Commas and `either` carry one level of brackets. Deeper ones are printed."""
    joiner = _joiner(condition, mood.negated)
    parts = _flattened(condition, mood.negated, joiner)
    if joiner == "and" and (shared := _one_state(voice, parts)):
        return shared
    texts = [_clause(voice, part, _Mood(mood.by_actor, no, mood.depth + 1)) for part, no in parts]
    is_nested = any(isinstance(part, rules.AllOf | rules.AnyOf) for part, _ in parts)
    if is_nested:
        text = voice.words.say(f"list.outer_{joiner}").join(texts)
    else:
        text = voice.words.listed(texts, "either" if joiner == "or" and mood.depth else joiner)
    needs_brackets = mood.depth > 0 and is_nested
    return f"({text})" if needs_brackets else text


def _one_state(voice: Voice, parts: list[tuple[Condition, bool]]) -> str | None:
    """`the blue door and both white doors are open`, if that is all that the parts say."""
    alike = [part for part, negated in parts if isinstance(part, rules.InState) and not negated]
    if len(alike) < len(parts) or len({part.state for part in alike}) != 1:
        return None
    if any(part.quantity == "no" for part in alike):
        return None
    things = [pieces(voice, part.quantity, part.selector) for part in alike]
    together = Phrase(voice.words.listed(things), True, all(thing.feminine for thing in things))
    return _framed(voice, together, alike[0].state, "yes")


def _joiner(condition: rules.AllOf | rules.AnyOf, negated: bool) -> str:
    return "and" if isinstance(condition, rules.AllOf) != negated else "or"


def _flattened(condition: Condition, negated: bool, joiner: str) -> list[tuple[Condition, bool]]:
    if isinstance(condition, rules.Not):
        return _flattened(condition.part, not negated, joiner)
    if isinstance(condition, rules.AllOf | rules.AnyOf) and _joiner(condition, negated) == joiner:
        return [found for part in condition.parts for found in _flattened(part, negated, joiner)]
    return [(condition, negated)]


def _in_state(voice: Voice, condition: rules.InState, negated: bool) -> str:
    quantity, selector = condition.quantity, condition.selector
    if voice.size(selector) == 1 and quantity in ("all", "any", "no", 1):
        thing = voice.the_selected(selector)
        frame = "not" if negated != (quantity == "no") else "yes"
    else:
        quantity, frame = _polarity(quantity, negated)
        thing = pieces(voice, quantity, selector)
        if frame == "fewer":
            thing, frame = _fewer(voice, quantity, voice.selected(selector, _count(quantity)))
    return _framed(voice, thing, condition.state, frame)


def _framed(voice: Voice, thing: Phrase, state: str, frame: str) -> str:
    table = "deed" if voice.words.has(f"deed.{state}") else "state"
    agreed = voice.words.say(f"{table}.{state}", thing=thing)
    return voice.words.say(f"frame.{table}.{frame}", thing=thing, state=agreed)


def _standing(voice: Voice, quantity: Quantity, where: str, mood: _Mood) -> str:
    quantity, frame = _polarity(quantity, mood.negated)
    thing = survivors(voice, quantity)
    if frame == "fewer":
        thing, frame = _fewer(voice, quantity, voice.words.noun("survivor", _count(quantity)))
    return voice.words.say(f"frame.state.{frame}", thing=thing, state=where)


def _carrying(voice: Voice, load: rules.Load, mood: _Mood) -> str:
    who = "actor" if mood.by_actor else "team"
    how = "not" if mood.negated else "one" if load.count == 1 else "many"
    return voice.words.say(f"carrying.{who}.{how}", load=voice.load(load))


def _polarity(quantity: Quantity, negated: bool) -> tuple[Quantity, str]:
    """The quantity to speak of, and the frame to put it in."""
    if not negated:
        return quantity, "none" if quantity == "no" else "yes"
    if quantity == "all":
        return "any", "not"
    if quantity == "no":
        return "any", "yes"
    return ("no", "none") if quantity in ("any", 1) else (quantity, "fewer")


def _fewer(voice: Voice, quantity: Quantity, noun: Phrase) -> tuple[Phrase, str]:
    return voice.words.wrap("quantity.fewer", noun, count=_count(quantity)), "yes"


def _some(voice: Voice, quantity: Quantity, noun: Phrase) -> Phrase:
    key = "no" if quantity == "no" else "any" if _count(quantity) == 1 else "at_least"
    return voice.words.wrap(f"quantity.{key}", noun, count=_count(quantity))


def _count(quantity: Quantity) -> int:
    return quantity if isinstance(quantity, int) else 1
