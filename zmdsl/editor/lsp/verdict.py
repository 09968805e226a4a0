"""Words a verdict for a status bar or a hover. It holds nothing that an author wrote."""

from zmdsl.english import counted
from zmdsl.report.model import Report

_OPENINGS = {
    None: "This file holds only tiles",
    "winnable": "Proved winnable",
    "luck": "Winnable only by luck",
    "unwinnable": "Cannot be won",
    "undecided": "Undecided",
    "invalid": "Not proved: mend the errors first",
}


def verdict_word(report: Report | None) -> str:
    return "proving" if report is None else report.verdict or "tiles"


def verdict_text(report: Report | None) -> str:
    if report is None:
        return "The proof is running."
    text, deals = _OPENINGS[report.verdict], report.deals
    if report.survivors:
        text += f" with {counted(report.survivors, 'Survivor')}"
    if deals and deals.total > 1:
        text += f": {deals.winnable:,} of {deals.total:,} shuffles can be won"
    if report.verdict in ("winnable", "luck") and report.dead_end is not None:
        text += ". It has a dead end" if report.dead_end else ". It has no dead end"
    return f"{text}."
