"""The report for scripts. schemas/report.schema.json is its contract."""

import json
from collections.abc import Iterable
from dataclasses import asdict

from zmdsl.diagnostics import Diagnostic
from zmdsl.report.model import Report


def as_json(reports: Iterable[Report]) -> str:
    missions = [_mission(report) for report in reports]
    return json.dumps({"format": "zmdsl-report", "version": 1, "missions": missions}, indent=2)


def _mission(report: Report) -> dict[str, object]:
    sizes = report.team_sizes
    return {
        "file": report.file,
        "title": report.title,
        "verdict": report.verdict,
        "survivors": report.survivors,
        "deals": report.deals and asdict(report.deals),
        "dead_end": report.dead_end,
        "assumptions": report.assumptions,
        "walkthrough": report.walkthrough,
        "team_sizes": sizes and [{"survivors": n, "winnable": wins} for n, wins in sizes.items()],
        "least_actions": report.least_actions,
        "least_rounds": report.least_rounds,
        "diagnostics": [_diagnostic(found) for found in report.diagnostics],
    }


def _diagnostic(found: Diagnostic) -> dict[str, object]:
    return {
        "code": found.code,
        "severity": found.severity,
        **asdict(found.span),
        "message": found.message,
        "help": found.help,
        "related": [{**asdict(label.span), "message": label.text} for label in found.related],
        "fix": [{**asdict(edit.span), "text": edit.text} for edit in found.fix],
    }
