"""The rules from which the formats of an author's TOML files are put together."""

from collections.abc import Callable, Collection, Iterator
from typing import Any

from zmdsl.diagnostics import did_you_mean
from zmdsl.english import keywords

MAX_COUNT = 999

Keys = tuple[str, ...]
Fault = tuple[Keys, str, str]
"""The keys that lead to it, why it is wrong, and what to do."""
Faults = Iterator[Fault]
Rule = Callable[[Keys, Any], Faults]


def text(keys: Keys, value: Any) -> Faults:
    if not isinstance(value, str) or not value.strip():
        yield keys, f"`{keys[-1]}` takes text.", 'Put it in quotes, "like this".'


def yes_or_no(keys: Keys, value: Any) -> Faults:
    if not isinstance(value, bool):
        yield keys, f"`{keys[-1]}` is a yes or a no.", "Write `true` or `false`, with no quotes."


def number(least: int, most: int = MAX_COUNT) -> Rule:
    def rule(keys: Keys, value: Any) -> Faults:
        if type(value) is not int or not least <= value <= most:
            message = f"`{keys[-1]}` takes a whole number from {least} to {most}."
            yield keys, message, "Write one, with no quotes."

    return rule


def choice(choices: Collection[str]) -> Rule:
    def rule(keys: Keys, value: Any) -> Faults:
        if not isinstance(value, str):
            yield from text(keys, value)
        elif value not in choices:
            help = did_you_mean(value, choices, f"Use {keywords(choices)}.")
            yield keys, f"`{value}` means nothing here.", help

    return rule


def list_of(each: Rule) -> Rule:
    def rule(keys: Keys, value: Any) -> Faults:
        if not isinstance(value, list):
            yield keys, f"`{keys[-1]}` takes a list.", 'Use square brackets: ["one", "two"]'
            return
        for item in value:
            yield from each(keys, item)

    return rule


def table_of(each_key: Rule, each_value: Rule) -> Rule:
    def rule(keys: Keys, value: Any) -> Faults:
        if not isinstance(value, dict):
            help = f"Write `[{keys[-1]}]` on a line of its own, and its entries below it."
            yield keys, f"`{keys[-1]}` is a heading.", help
            return
        for key, item in value.items():
            yield from list(each_key((*keys, key), key)) or each_value((*keys, key), item)

    return rule
