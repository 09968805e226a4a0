"""Holds a mission's pieces against what its game's box contains."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from zmdsl.diagnostics import Code, Diagnostic, Span
from zmdsl.english import counted, plural
from zmdsl.games import Stock
from zmdsl.mission.model import ENEMY, Mission

NOT_IN_BOX = Code(
    "not-in-box",
    "warning",
    "The mission uses a piece that its game's box lacks, or more of one than it holds. It works "
    "all the same, but players need a second box or a stand-in. A spare coloured objective or "
    "spawn has a red face, and is counted as a red one. Counts that are not known are not checked.",
    bad="pit at B1",
    good="barrier at A1/B1",
)

_HAVE_A_RED_FACE = ("objective", "spawn")
_HELP = "Use what the box has, or tell players in the story what else they need."

_Uses = dict[str | None, list[Span]]
"""The line of each token needed, by colour."""


def box_contents(mission: Mission) -> Iterator[Diagnostic]:
    game = mission.game
    for kind, uses in _tokens_needed(mission).items():
        stock = game.enemies[kind].count if kind in game.enemies else game.pieces.get(kind, 0)
        for what, spans, held in _against_stock(kind, uses, stock):
            if isinstance(held, int) and len(spans) > held:
                needs = f"The mission needs {counted(len(spans), what)}, and the"
                message = (
                    f"{needs} {game.title} box has {held}."
                    if held
                    else f"The {game.title} box has no {plural(what)}."
                )
                yield NOT_IN_BOX.at(spans[held], message, _HELP)


def _tokens_needed(mission: Mission) -> dict[str, _Uses]:
    needed: dict[str, _Uses] = defaultdict(lambda: defaultdict(list))
    for piece in mission.pieces.values():
        is_printed = piece.machine and piece.machine.printed
        if piece.kind == ENEMY:
            needed[piece.enemy or ENEMY][None] += [piece.span] * piece.count
        elif piece.shuffle is None and not is_printed:
            needed[piece.kind][piece.colour].append(piece.span)
    for shuffle in mission.shuffles:
        for colour in shuffle.colours:
            needed["objective"][colour].append(shuffle.span)
    return needed


def _against_stock(
    kind: str, uses: _Uses, stock: Stock
) -> Iterator[tuple[str, list[Span], int | str]]:
    if not isinstance(stock, Mapping):
        yield kind, sorted(span for spans in uses.values() for span in spans), stock
        return
    known = {colour: count for colour, count in stock.items() if isinstance(count, int)}
    spare = sum(
        max(n - len(uses.get(colour, [])), 0) for colour, n in known.items() if colour != "red"
    )
    for colour, spans in uses.items():
        if colour is None:
            continue
        held = stock.get(colour, 0)
        if colour == "red" and kind in _HAVE_A_RED_FACE and isinstance(held, int):
            held += spare
        yield f"{colour} {kind}", sorted(spans), held
