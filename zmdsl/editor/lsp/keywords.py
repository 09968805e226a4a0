"""Picks the keywords worth offering: the grammar allows more than a kind of piece does."""

from zmdsl.board.geometry import SIDES
from zmdsl.editor.lsp.context import Context, kind_named
from zmdsl.english import plural
from zmdsl.mission.kinds import KINDS
from zmdsl.syntax.scanner import SINGULAR

_OPTIONS = {option for kind in KINDS.values() for option in kind.options}
_STATES = {state.split()[0] for kind in KINDS.values() for state in kind.states}
_VARIETIES = {variety for kind in KINDS.values() for variety in kind.varieties}
_VERBS = {verb for kind in KINDS.values() for verb in kind.verbs} - {"place"}
_SECOND_WORDS = {
    "steam": "machine",
    "extra": "zone",
    "torn": "fence",
    "sentry": "gun",
    "corpse": "pile",
    "very": "hard",
    "cut": "off",
    "horde": "empty",
    "search": "finds",
    "linked": "to",
    "heading": "for",
    "asleep": "until",
    "draw": "from",
}
_PLURAL_HEADINGS = ("survivor", "minute", "box")


def fitting(context: Context) -> list[str]:
    """Sides that depend on the board are not among them."""
    words = {word for word in context.expected if word.islower()}
    if context.wants_site:
        is_free = not context.lays_on_border and "tile" in words
        return ["building", "tile"] * is_free
    if after_square(context):
        words -= set(SIDES)
    return sorted(words - _misfits(context, words))


def after_square(context: Context) -> bool:
    is_square = bool(context.words) and context.words[-1].terminal == "SQUARE"
    return is_square and "north" in context.expected and context.block != "tile"


def spellings(keyword: str, context: Context) -> list[str]:
    """As an author would write it here, with any word that must follow it."""
    if keyword in _SECOND_WORDS:
        return [f"{keyword} {_SECOND_WORDS[keyword]}"]
    many = plural(keyword)
    if many not in SINGULAR:
        return [keyword]
    is_counted = bool(context.words) and context.words[-1].terminal == "NUMBER"
    is_heading = not context.words and keyword in _PLURAL_HEADINGS
    if is_heading or context.after("all", "no") or (is_counted and context.words[-1].text != "1"):
        return [many]
    picks_pieces = bool(context.words) and "door" in context.expected and not context.after("any")
    return [keyword, many] if picks_pieces and context.has(*_VERBS) else [keyword]


def _misfits(context: Context, words: set[str]) -> set[str]:
    if context.laying and "as" in words:
        if context.lays_on_border and "/" in context.expected:
            return words  # Half a border so far.
        used = {word.text for word in context.words[1:] if word.is_(*_OPTIONS, "as")}
        return (_OPTIONS - set(KINDS[context.laying].options)) | used
    if "taken" in words and (kind := kind_named(context.words)):
        return _STATES - {state.split()[0] for state in KINDS[kind].states}
    verb = next((word.text for word in reversed(context.words) if word.is_(*_VERBS)), None)
    is_effect = context.block == "effects" and bool(context.words) and context.words[0].text == verb
    if verb and (is_effect or verb == "controls") and not context.has("in", "to", "needs"):
        able = {name: kind for name, kind in KINDS.items() if verb in kind.verbs}
        fit = {word for name, kind in able.items() for word in (*name.split(), *kind.varieties)}
        pieces = {name.split()[0] for name in KINDS} | _VARIETIES | {"nozzle"}
        return pieces - fit
    return set()
