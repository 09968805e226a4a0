"""What a file of cards may hold. docs/playtest.md explains each key."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from zmdsl.diagnostics import Code, did_you_mean
from zmdsl.english import keywords
from zmdsl.games import LEVELS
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

Table = Mapping[str, Any]

BAD_CARDS = Code(
    "bad-cards",
    "error",
    "`zmdsl playtest --cards` takes a TOML file that changes or adds equipment, changes enemies, "
    "or replaces the spawn deck. Something in it cannot be understood, or could not be played. "
    "docs/playtest.md lists every key.",
)

_MOST_COPIES = 99
_MOST_DICE = 20
_WEAPON = ("dice", "accuracy", "damage")
_WEAPON_EXAMPLE = "range = [0, 1], dice = 2, accuracy = 4, damage = 1"
_WEAPONS_ONLY = (*_WEAPON, "kills_all", "aims", "reload", "steam_dice")
_FLAGS = (
    *("aside", "dual", "noisy", "reload", "aims", "kills_all", "fire", "fills_pits"),
    *("sees_in_dark", "opens_doors", "door_noisy", "searches_rooms", "in_pit"),
)
_WITH_LINES = ("manhole", "pit")
_SPECIALS = (
    *_WITH_LINES,
    *("extra activation", "abomination", "necromancer", "enter the horde", "double spawn"),
)


def faults(data: Table, kinds: Collection[str]) -> Faults:
    """Of each value by itself. `kinds` are the game's enemies."""
    tables = {
        "equipment": table_of(_name(text), _entry(_card_rules(kinds), "copies = 2")),
        "enemies": table_of(_name(choice(kinds)), _entry(_enemy_rules(kinds), "count = 20")),
    }
    rules = tables | {"spawn_deck": _deck(kinds), "stand_in": _entry(tables, "equipment = {}")}
    if not data:
        yield (), "The file holds no cards.", "Check that it was saved, or play without --cards."
    for key, value in data.items():
        yield from rules[key]((key,), value) if key in rules else _stray(key, rules)


def card_faults(keys: Keys, card: Table, names: Collection[str]) -> Faults:
    """Of a card as it will be played: the author's values laid over the box's."""
    name = keys[-1]
    lacking = [key for key in ("range", *_WEAPON) if key not in card]
    lacking = [key for key in lacking if key == "range" or not card.get("kills_all")]
    if lacking and ("range" in card or any(map(card.get, _WEAPONS_ONLY))):
        slip = did_you_mean(name, set(names) - {name}, "", '"') * ("range" in lacking)
        message = f'"{name}" is half a weapon: it has no {keywords(lacking)}.'
        yield keys, message, f"{slip} A whole one has: {_WEAPON_EXAMPLE}".strip()
    if card.get("starting", 0) > card["copies"]:
        message = f'"{name}" has more `starting` cards than `copies`, which counts them too.'
        yield keys, message, f"Write `copies = {card['starting']}` or more, or lower `starting`."
    if card.get("cost", 1) > 1 and not card.get("kills_all"):
        yield (*keys, "cost"), "Only a weapon with `kills_all` has a `cost`.", "Take `cost` out."
    if card.get("in_pit") and "spawns" not in card:
        yield (*keys, "in_pit"), f'"{name}" spawns nothing.', 'Add such as: spawns = "1 worker"'
    if "made_of" in card:
        yield from _recipe_faults((*keys, "made_of"), card, set(names) - {name})


def enemy_faults(keys: Keys, enemies: Mapping[str, Table]) -> Faults:
    """One that brought its own kind, by way of however many others, would spawn for ever."""
    kind, brought = keys[-1], set[str]()
    waiting = [kind]
    while waiting:
        enemy = enemies[waiting.pop()]
        fresh = {enemy["escort"], enemy["substitute"]} - {None} - brought
        brought |= fresh
        waiting += fresh
    if kind in brought:
        message = f"By `escort` or `substitute`, each `{kind}` would bring another."
        yield keys, message, "Name a kind that does not lead back to this one."


def _stray(key: str, known: Collection[str]) -> Faults:
    where = "Put a card below a line `[equipment]`, and an enemy below a line `[enemies]`."
    help = did_you_mean(key, known, where)
    yield (key,), f"A file of cards has `spawn_deck`, `equipment` and `enemies`, not `{key}`.", help


def _name(each: Rule) -> Rule:
    def rule(keys: Keys, value: Any) -> Faults:
        if value == "spawn_deck":
            message = f"Below this heading, `spawn_deck` is taken for one of the {keys[-2]}."
            yield keys, message, "Move it to the top of the file, above all [headings]."
        else:
            yield from each(keys, value)

    return rule


def _entry(rules: Mapping[str, Rule], example: str) -> Rule:
    def rule(keys: Keys, value: Any) -> Faults:
        if not isinstance(value, dict):
            yield keys, "This takes its values in curly brackets.", f"Such as: {{ {example} }}"
            return
        for key, item in value.items():
            here = (*keys, key)
            yield from rules[key](here, item) if key in rules else choice(rules)(here, key)

    return rule


def _card_rules(kinds: Collection[str]) -> dict[str, Rule]:
    attack = {"dice": number(1, _MOST_DICE), "accuracy": number(1, 6), "damage": number(1, 9)}
    return {
        "copies": number(0, _MOST_COPIES),
        "starting": number(0, _MOST_COPIES),
        "range": _range,
        **attack,
        "melee": _melee(attack | {"noisy": yes_or_no}),
        "cost": number(1, 3),
        "steam_dice": number(0, _MOST_DICE),
        "door_roll": number(0, 6),
        "armour": number(0, 6),
        "family": text,
        "made_of": list_of(text),
        "spawns": _group(kinds),
        **dict.fromkeys(_FLAGS, yes_or_no),
    }


def _enemy_rules(kinds: Collection[str]) -> dict[str, Rule]:
    return {
        "count": number(0),
        "actions": number(1, 9),
        "toughness": number(1, 9),
        "xp": number(0, 99),
        "damage": number(0, 9),
        "priority": number(1, 99),
        "stride": number(1, 9),
        "bulletproof": yes_or_no,
        "role": choice(("abomination", "necromancer")),
        "escort": choice(kinds),
        "substitute": choice(kinds),
    }


def _range(keys: Keys, value: Any) -> Faults:
    is_pair = isinstance(value, list) and len(value) == 2
    if not is_pair or any(type(end) is not int or not 0 <= end <= 99 for end in value):
        message = "`range` takes the nearest and the furthest Zone, from 0 to 99."
        yield keys, message, "Write `range = [0, 1]`, or `range = [0, 0]` for melee."
    elif value[0] > value[1]:
        yield keys, "This `range` is upside down.", f"Put the nearest first: range = {value[::-1]}"


def _melee(rules: Mapping[str, Rule]) -> Rule:
    example = "dice = 2, accuracy = 4, damage = 1"

    def rule(keys: Keys, value: Any) -> Faults:
        found = list(_entry(rules, example)(keys, value))
        if not found and (lacking := [key for key in _WEAPON if key not in value]):
            yield keys, f"`melee` has no {keywords(lacking)}.", f"Write: melee = {{ {example} }}"
        yield from found

    return rule


def _recipe_faults(keys: Keys, card: Table, others: Collection[str]) -> Faults:
    parts = card["made_of"]
    for part in (part for part in parts if part not in others):
        help = did_you_mean(part, others, "Add that card under `[equipment]`.", '"')
        yield keys, f'There is no other card "{part}".', help
    if len(set(parts)) < len(parts):
        yield keys, "`made_of` names a card twice.", "Name each part once."
    if parts and not card.get("aside"):
        yield keys, "A card that is made of others waits beside the deck.", "Add: aside = true"


def _group(kinds: Collection[str]) -> Rule:
    def rule(keys: Keys, value: Any) -> Faults:
        found = re.fullmatch(r"([0-9]{1,9}) (.+)", value) if isinstance(value, str) else None
        if not found or not 1 <= int(found[1]) <= _MOST_COPIES:
            message = f"`{keys[-1]}` takes a number from 1 to {_MOST_COPIES} and a kind of enemy."
            help = f'Write such as "2 {next(iter(kinds))}", or leave the key out for none.'
            yield keys, message, help
        elif found[2] not in kinds:
            help = did_you_mean(found[2], kinds, f"Use {keywords(kinds)}.")
            yield keys, f"This game has no enemy `{found[2]}`.", help

    return rule


def _deck(kinds: Collection[str]) -> Rule:
    example = f'copies = 2, blue = "1 {next(iter(kinds))}"'
    rules = {
        "copies": number(0, _MOST_COPIES),
        **dict.fromkeys(LEVELS, _group(kinds)),
        "special": choice(_SPECIALS),
        "who": choice(kinds),
        "horde": yes_or_no,
    }

    def rule(keys: Keys, value: Any) -> Faults:
        cards = value if isinstance(value, list) else []
        for n, card in enumerate(cards):
            here = (*keys, str(n))
            yield from list(_entry(rules, example)(here, card)) or _spawn_card_faults(here, card)
        if not isinstance(value, list):
            yield keys, "`spawn_deck` takes a list.", f"Write: spawn_deck = [{{ {example} }}]"
        elif all(isinstance(card, dict) and card.get("copies") == 0 for card in cards):
            help = "List the whole deck, or take `spawn_deck` out to play with the box's."
            yield keys, "The spawn deck is empty.", help

    return rule


def _spawn_card_faults(keys: Keys, card: Table) -> Faults:
    special, lines = card.get("special"), [level for level in LEVELS if level in card]
    if special == "extra activation" and "who" not in card:
        yield keys, "This extra activation is for nobody.", 'Add a kind, such as: who = "walker"'
    elif special != "extra activation" and "who" in card:
        help = 'Add `special = "extra activation"`, or take `who` out.'
        yield (*keys, "who"), "Only an extra activation has `who`.", help
    elif special in _WITH_LINES and not lines:
        yield keys, f"This {special} card brings nothing.", f"Add {keywords(LEVELS)}."
    elif special and special not in _WITH_LINES and lines:
        message = f"A card that is `{special}` brings no enemies of its own."
        yield (*keys, lines[0]), message, f"Take `{lines[0]}` out, or make it two cards."
