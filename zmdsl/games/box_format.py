"""What a `game.toml` may hold."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import Any

from zmdsl.diagnostics import did_you_mean
from zmdsl.english import keywords
from zmdsl.games import UNKNOWN, USUAL_WORDS, all_games, eras, faces_of
from zmdsl.mission.kinds import KINDS
from zmdsl.mission.pieces import ENEMY
from zmdsl.syntax.grammar import grammar

MAX_COUNT = 999
_COLOURS = ("red", "blue", "green", "yellow", "violet", "purple", "pink", "white", "plain")
_ZONES = ("room", "cell", "security", "tower", "street", "alley", "tunnel", "water")
_BREAKABLE = ("door", "barrier", "barricade", "fence")
_ENEMY_FACTS = {"actions": 1, "toughness": 1, "xp": 0}
"""Each with its least value."""
_REQUIRED = {"title": 'title = "My Box"', "era": 'era = "fantasy"'}

Keys = tuple[str, ...]
Fault = tuple[Keys, str, str]
"""The keys that lead to it, why it is wrong, and what to do."""
Faults = Iterator[Fault]
Rule = Callable[[Keys, Any], Faults]


def faults(data: dict[str, Any]) -> Faults:
    for key, example in _REQUIRED.items():
        if key not in data:
            yield (), f"The box has no `{key}`.", f"Add this above all [headings]: {example}"
    rules = _rules(data)
    for key, value in data.items():
        yield from rules[key]((key,), value) if key in rules else _choice(rules)((key,), key)


def _rules(data: dict[str, Any]) -> dict[str, Rule]:
    own = data["enemies"] if isinstance(data.get("enemies"), dict) else {}
    return {
        "title": _text,
        "era": _choice(eras()),
        "enemies_break": _list(_choice(_BREAKABLE)),
        "search_in": _list(_choice(_ZONES)),
        "gauge_step": _number(0, 20),
        "spawn_limit": _number(1),
        "extra_spawns": _yes_or_no,
        "remotes": _list(_choice(_COLOURS)),
        "blasts": _list(_text),
        "found_at_switches": _list(_text),
        "tile_faces": _list(_list(_text)),
        "words": _table(_choice(USUAL_WORDS), _text),
        "danger_levels": _table(_choice(("yellow", "orange", "red")), _number(1)),
        "pieces": _table(_faces(own), _stock),
        "cards": _table(_text, _count),
        "enemies": _table(_enemy_name, _enemy),
    }


def _text(keys: Keys, value: Any) -> Faults:
    if not isinstance(value, str) or not value.strip():
        yield keys, f"`{keys[-1]}` takes text.", 'Put it in quotes, "like this".'


def _yes_or_no(keys: Keys, value: Any) -> Faults:
    if not isinstance(value, bool):
        yield keys, f"`{keys[-1]}` is a yes or a no.", "Write `true` or `false`, with no quotes."


def _number(least: int, most: int = MAX_COUNT) -> Rule:
    def rule(keys: Keys, value: Any) -> Faults:
        if type(value) is not int or not least <= value <= most:
            message = f"`{keys[-1]}` takes a whole number from {least} to {most}."
            yield keys, message, "Write one, with no quotes."

    return rule


def _count(keys: Keys, value: Any) -> Faults:
    for _, message, _ in _number(0)(keys, value) if value != UNKNOWN else ():
        yield keys, message, f'Write one with no quotes, or "{UNKNOWN}" if you do not know it.'


def _choice(choices: Collection[str]) -> Rule:
    def rule(keys: Keys, value: Any) -> Faults:
        if not isinstance(value, str):
            yield from _text(keys, value)
        elif value not in choices:
            help = did_you_mean(value, choices, f"Use {keywords(choices)}.")
            yield keys, f"`{value}` means nothing here.", help

    return rule


def _list(each: Rule) -> Rule:
    def rule(keys: Keys, value: Any) -> Faults:
        if not isinstance(value, list):
            yield keys, f"`{keys[-1]}` takes a list.", 'Use square brackets: ["one", "two"]'
            return
        for item in value:
            yield from each(keys, item)

    return rule


def _table(each_key: Rule, each_value: Rule) -> Rule:
    def rule(keys: Keys, value: Any) -> Faults:
        if not isinstance(value, dict):
            help = f"Write `[{keys[-1]}]` on a line of its own, and its entries below it."
            yield keys, f"`{keys[-1]}` is a heading.", help
            return
        for key, item in value.items():
            yield from list(each_key((*keys, key), key)) or each_value((*keys, key), item)

    return rule


def _stock(keys: Keys, value: Any) -> Faults:
    by_colour = _table(_choice(_COLOURS), _count)
    yield from (by_colour if isinstance(value, dict) else _count)(keys, value)


def _faces(own_enemies: Collection[str]) -> Rule:
    kinds = {name: kind for name, kind in KINDS.items() if name != ENEMY}
    names = [*kinds, *(f"{sort} {name}" for name in kinds for sort in kinds[name].varieties)]
    enemies = sorted({*own_enemies, *_known_enemies()})
    names += [f"{sort} {enemy}" for sort in KINDS[ENEMY].varieties for enemy in enemies]

    def rule(keys: Keys, value: Any) -> Faults:
        for face in faces_of(value):
            if face in enemies:
                yield keys, f"`{face}` is an enemy.", "Move it under `[enemies]`."
            else:
                yield from _choice(names)(keys, face)

    return rule


def _known_enemies() -> set[str]:
    return {enemy for game in all_games().values() for enemy in game.enemies}


def _enemy_name(keys: Keys, value: Any) -> Faults:
    if not re.fullmatch(r"[a-z]{2,}(-[a-z]+)*", value):
        help = "Use small letters from a to z, and join words with hyphens: `swamp-troll`."
        yield keys, f"A mission could not name the enemy `{value}`.", help
    elif value in grammar().terminals and value not in _known_enemies():
        yield keys, f"`{value}` is a word of the language.", "Give the enemy another name."


def _enemy(keys: Keys, value: Any) -> Faults:
    facts = ("count", *_ENEMY_FACTS)
    if not isinstance(value, dict) or set(value) != set(facts):
        help = f"Write: {keys[-1]} = {{ count = 6, actions = 1, toughness = 1, xp = 1 }}"
        yield keys, f"An enemy has {keywords(facts, 'and')}, and nothing else.", help
        return
    yield from _count((*keys, "count"), value["count"])
    for fact, least in _ENEMY_FACTS.items():
        yield from _number(least)((*keys, fact), value[fact])
