"""Names the parts of a mission in messages, as their author would."""

from zmdsl.diagnostics import Span
from zmdsl.english import counted, listed
from zmdsl.logic import vocabulary as v
from zmdsl.logic.system import Deal, Deed
from zmdsl.mission.model import Action, Event, Mission, Piece, Trigger


def piece_name(piece: Piece, colour: str | None = None) -> str:
    """`the blue door`, or `the door "hatch"`. `colour` is that of a face-down token."""
    if piece.name:
        return f'the {piece.kind} "{piece.name}"'
    shown = colour or (piece.colour if piece.colour not in ("red", "plain") else None)
    return f"the {shown} {piece.kind}" if shown else f"the {piece.kind}"


def piece_at(piece: Piece, colour: str | None = None) -> str:
    return f"{piece_name(piece, colour)} at {piece.site.label}"


def cause_name(mission: Mission, cause: Trigger | Action | Event) -> str:
    if not isinstance(cause, Trigger):
        return f'the {"action" if isinstance(cause, Action) else "event"} "{cause.title}"'
    if cause.section is not None:
        return f'the rule "{mission.sections[cause.section].title}"'
    return "a `when` rule"


def deed_source(mission: Mission, deed: Deed) -> tuple[str, Span]:
    """The name and the line of the action, event or piece that a step comes from."""
    if deed.verb in ("act", "event"):
        cause = (mission.actions if deed.verb == "act" else mission.events)[int(deed.subject)]
        return cause_name(mission, cause), cause.span
    return piece_at(mission.pieces[deed.subject]), mission.pieces[deed.subject].span


def survivors(count: int) -> str:
    return counted(count, "Survivor")


def dealt_colour(mission: Mission, piece: Piece, deal: Deal) -> str | None:
    """None for a face-down token that the deal leaves open."""
    if piece.shuffle is None:
        return piece.colour
    return mission.colours_of(piece)[deal[v.colour(piece)]] if v.colour(piece) in deal else None


def deal_text(mission: Mission, deal: Deal) -> str:
    """`blue at F2 and green at A4`; empty if nothing is shuffled."""
    pieces = (mission.pieces[id] for shuffle in mission.shuffles for id in shuffle.pieces)
    colours = ((dealt_colour(mission, piece, deal), piece) for piece in pieces)
    return listed(f"{c} at {piece.site.label}" for c, piece in colours if c not in (None, "red"))
