"""Tries small changes to a failing mission's text, and keeps the first that is proved to win."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import networkx as nx

from zmdsl.checks import failures
from zmdsl.checks.case import Case
from zmdsl.checks.failures import Cause
from zmdsl.checks.naming import piece_name, survivors
from zmdsl.checks.obstacles import border_label, easiest_stretch, is_wall
from zmdsl.diagnostics import Edit, Span
from zmdsl.english import listed
from zmdsl.logic.system import Deal
from zmdsl.mission.pieces import Piece
from zmdsl.mission.read import load
from zmdsl.mission.read_heading import MAX_SURVIVORS
from zmdsl.prover.atlas import Atlas

MAX_DOORS_TRIED = 16
MAX_EXTRA_SURVIVORS = 6

_TEAM_CAUSES = (failures.GATE_BLOCKS, failures.TOO_FEW, failures.NEVER_HAPPENS)
_DOOR_CAUSES = (
    failures.NO_WAY_THROUGH,
    failures.TEAM_CUT_OFF,
    failures.GATE_BLOCKS,
    failures.KEY_BEHIND_OWN_DOOR,
    failures.KEYS_LOCKED_IN,
    failures.ALWAYS_LOST,
)


@dataclass(frozen=True)
class Fix:
    text: str
    edits: tuple[Edit, ...]
    team: int | None = None


def proved_fix(
    case: Case, atlas: Atlas, causes: Sequence[Cause], lost: Sequence[Deal]
) -> Fix | None:
    """`lost` are deals that fail. One of those is far quicker to try again than all deals."""
    if "campaign" in case.mission.spans:
        return None  # The mended file alone would lack the campaign's rules.
    file = case.mission.spans["win"].file
    for fix in _candidates(case, atlas, causes):
        case.budget.check()
        sources = case.sources.edited(fix.edits)
        mission = load(file, sources).mission
        if mission is None:
            continue
        mended = Case.of(mission, fix.team or case.team, sources, case.budget)
        samples = lost if mended.system.shuffles == case.system.shuffles != () else []
        if all(mended.wins(deal) for deal in samples) and mended.always_wins():
            return fix
    return None


def _candidates(case: Case, atlas: Atlas, causes: Sequence[Cause]) -> Iterator[Fix]:
    """The gentlest first."""
    keys = list(dict.fromkeys(key for cause in causes for key in cause.keys if key[0].site.span))
    shuffled = list(dict.fromkeys(piece for piece, _ in keys if piece.shuffle is not None))
    shuffled.sort(key=lambda piece: piece.site.span or piece.span)
    in_every_cause = (p for p in shuffled if all(p in dict(cause.keys) for cause in causes))
    yield from (_drop_places(case, [piece]) for piece in in_every_cause)
    if len(shuffled) > 1:
        yield _drop_places(case, shuffled)
    yield from (_move(piece, zone) for piece, zone in keys if piece.kind != "door")
    yield from (
        _add_doors(case, walls)
        for walls in dict.fromkeys(c.walls for c in causes)
        if len(walls) == 1
    )
    if any(cause.code in _TEAM_CAUSES for cause in causes):
        largest = min(case.team + MAX_EXTRA_SURVIVORS, MAX_SURVIVORS)
        yield from (_resize(case, team) for team in range(case.team + 1, largest + 1))
    if any(cause.code in _DOOR_CAUSES for cause in causes):
        walls = islice(_walls_between_regions(case, atlas), MAX_DOORS_TRIED)
        yield from (_add_doors(case, [wall]) for wall in walls)
    yield from (_add_doors(case, cause.walls) for cause in causes[:1] if len(cause.walls) > 1)


def _drop_places(case: Case, pieces: list[Piece]) -> Fix:
    edits = []
    for index in dict.fromkeys(piece.shuffle for piece in pieces if piece.shuffle is not None):
        line = [case.mission.pieces[id] for id in case.mission.shuffles[index].pieces]
        spans = [piece.site.span for piece in line if piece.site.span]
        if len(spans) == len(line):
            kept = (
                case.sources.excerpt(s) for p, s in zip(line, spans, strict=True) if p not in pieces
            )
            edits.append(Edit(spans[0].to(spans[-1]), ", ".join(kept)))
    places = listed(piece.site.label for piece in pieces)
    return Fix(f"Drop {places} from the shuffle on line {pieces[0].span.line}.", tuple(edits))


def _move(piece: Piece, zone: str) -> Fix:
    assert piece.site.span
    text = f"Move {piece_name(piece)} from {piece.site.label} to {zone}, on line {piece.span.line}."
    return Fix(text, (Edit(piece.site.span, zone),))


def _add_doors(case: Case, walls: Sequence[tuple[str, str]]) -> Fix:
    line = "door at " + ", ".join(border_label(case.mission, *wall) for wall in walls)
    return Fix(f"Add the line `{line}`.", (_new_line(case, line),))


def _resize(case: Case, team: int) -> Fix:
    stated = case.mission.spans.get("survivors")
    line = f"survivors {team}{'+' * case.mission.heading.or_more}"
    edit = Edit(stated, line) if stated else _new_line(case, line)
    return Fix(f"Play with {survivors(team)}: write `{line}`.", (edit,), team)


def _new_line(case: Case, line: str) -> Edit:
    """Before the goals, which by custom come last."""
    win = case.mission.spans["win"]
    before_win = Span(win.file, win.line, win.column, win.line, win.column)
    return Edit(before_win, f"{line}\n\n")


def _walls_between_regions(case: Case, atlas: Atlas) -> Iterator[tuple[str, str]]:
    """One wall for each two parts of the map that the proof tells apart, nearest the team first."""
    mission = case.mission
    seen = set()
    for one, other in nx.edge_bfs(mission.board.graph, case.system.starts[0]):
        regions = frozenset(map(atlas.region, (one, other)))
        is_new = len(regions) == 2 and regions not in seen
        if is_new and is_wall(mission, easiest_stretch(mission, one, other)):
            seen.add(regions)
            yield one, other
