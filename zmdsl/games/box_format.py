"""What a `game.toml` may hold."""

import re
from collections.abc import Collection
from typing import Any

from zmdsl.english import keywords
from zmdsl.games import UNKNOWN, USUAL_WORDS, all_games, eras, faces_of
from zmdsl.games.toml_rules import (
    Faults,
    Keys,
    Rule,
    choice,
    list_of,
    number,
    table_of,
    text,
    yes_or_no,
)
from zmdsl.mission.kinds import KINDS
from zmdsl.mission.pieces import ENEMY
from zmdsl.syntax.grammar import grammar

_COLOURS = ("red", "blue", "green", "yellow", "violet", "purple", "pink", "white", "plain")
_ZONES = ("room", "cell", "security", "tower", "street", "alley", "tunnel", "water")
_BREAKABLE = ("door", "barrier", "barricade", "fence")
_ENEMY_FACTS = {"actions": 1, "toughness": 1, "xp": 0}
"""Each with its least value."""
_REQUIRED = {"title": 'title = "My Box"', "era": 'era = "fantasy"'}


def faults(data: dict[str, Any]) -> Faults:
    for key, example in _REQUIRED.items():
        if key not in data:
            yield (), f"The box has no `{key}`.", f"Add this above all [headings]: {example}"
    rules = _rules(data)
    for key, value in data.items():
        yield from rules[key]((key,), value) if key in rules else choice(rules)((key,), key)


def _rules(data: dict[str, Any]) -> dict[str, Rule]:
    own = data["enemies"] if isinstance(data.get("enemies"), dict) else {}
    return {
        "title": text,
        "era": choice(eras()),
        "enemies_break": list_of(choice(_BREAKABLE)),
        "search_in": list_of(choice(_ZONES)),
        "gauge_step": number(0, 20),
        "spawn_limit": number(1),
        "extra_spawns": yes_or_no,
        "remotes": list_of(choice(_COLOURS)),
        "blasts": list_of(text),
        "found_at_switches": list_of(text),
        "tile_faces": list_of(list_of(text)),
        "words": table_of(choice(USUAL_WORDS), text),
        "danger_levels": table_of(choice(("yellow", "orange", "red")), number(1)),
        "pieces": table_of(_faces(own), _stock),
        "cards": table_of(text, _count),
        "enemies": table_of(_enemy_name, _enemy),
    }


def _count(keys: Keys, value: Any) -> Faults:
    for _, message, _ in number(0)(keys, value) if value != UNKNOWN else ():
        yield keys, message, f'Write one with no quotes, or "{UNKNOWN}" if you do not know it.'


def _stock(keys: Keys, value: Any) -> Faults:
    by_colour = table_of(choice(_COLOURS), _count)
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
                yield from choice(names)(keys, face)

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
        yield from number(least)((*keys, fact), value[fact])
