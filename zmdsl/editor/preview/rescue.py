"""Puts the page's edits back after an editor has saved an older copy over them.

Notepad does not reload a file that has changed, and does not warn before it saves.
"""

import re
from difflib import SequenceMatcher
from typing import NamedTuple

from zmdsl.diagnostics import Edit, Span
from zmdsl.editor.preview.exact import Exact
from zmdsl.editor.preview.tile_edits import Shift
from zmdsl.syntax import parse


class _Hunk(NamedTuple):
    """These lines take the place of those from `start` up to `end`, counted from 0."""

    start: int
    end: int
    lines: list[str]
    lies_at: range
    """Where they are in the new text."""


def rescued(base: Exact, clicked: Exact, saved: Exact, shift: Shift) -> Exact | None:
    """`saved`, with what turned `base` into `clicked`.

    None if the save touches those same lines. Then the author has most likely seen them.
    """
    ours, theirs = _hunks(base, clicked), _hunks(base, saved)
    if not ours or any(a.start <= b.end and b.start <= a.end for a in ours for b in theirs):
        return None
    added, moved = ({x for hunk in h for x in hunk.lines if x.strip()} for h in (ours, theirs))
    if added & moved:
        return None
    if any(shift):
        # The lines that were typed into the older copy name the squares as they were there.
        typed = {n + 1 for hunk in theirs for n in hunk.lies_at}
        renamings = shift.edits(parse(saved.tidied, ""))
        saved = saved.edited(edit for edit in renamings if edit.span.line in typed)
    return saved.edited(_edit(saved, hunk, theirs) for hunk in ours)


def _hunks(old: Exact, new: Exact) -> list[_Hunk]:
    before, after = (re.findall(r".*\n|.+", exact.tidied) for exact in (old, new))
    steps = SequenceMatcher(None, before, after).get_opcodes()
    return [_Hunk(i, j, after[k:m], range(k, m)) for verb, i, j, k, m in steps if verb != "equal"]


def _edit(saved: Exact, hunk: _Hunk, theirs: list[_Hunk]) -> Edit:
    shift = sum(len(h.lines) - (h.end - h.start) for h in theirs if h.end < hunk.start)
    start, end = (_start_of(saved, line + shift + 1) for line in (hunk.start, hunk.end))
    return Edit(start.to(end), "".join(hunk.lines))


def _start_of(exact: Exact, line: int) -> Span:
    is_past_end = line > len(exact.lines)
    return exact.end_of_line("", line - 1) if is_past_end else Span("", line, 1, line, 1)
