"""`check` and `solve`."""

import os
import signal
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

import zmdsl
from zmdsl.cli import common
from zmdsl.cli.common import FAILED, say
from zmdsl.english import counted, listed
from zmdsl.report.as_json import as_json
from zmdsl.report.as_text import check_text, solution_text
from zmdsl.report.model import DEFAULT_TIMEOUT, Report

FORMATS = ("text", "json")
# Fewer files than this are done before more processes would have started.
_WORTH_A_POOL = 16

Format = Annotated[
    str, typer.Option("--format", metavar="|".join(FORMATS), help="How to print it.")
]


def check(
    paths: common.Paths,
    format: Format = "text",
    strict: common.Strict = False,
    survivors: common.Survivors = None,
    timeout: common.Timeout = DEFAULT_TIMEOUT,
    jobs: Annotated[int | None, typer.Option(min=1, help="Missions to prove at once.")] = None,
) -> None:
    """Find a mission's mistakes, and prove whether it can be won."""
    format = common.one_of(format, FORMATS, "--format")
    files = common.mission_files(paths)
    reports = []
    for report in _reports(files, survivors, timeout, jobs):
        reports.append(report)
        if format == "text":
            say(check_text(report, show_assumptions=len(files) == 1))
    if format == "json":
        say(as_json(reports))
    elif len(files) > 1:
        tally = Counter(report.verdict or "with tiles only" for report in reports)
        verdicts = listed(f"{count} {verdict}" for verdict, count in tally.most_common())
        say(f"\n{counted(len(files), 'file')}: {verdicts}.")
    if any(report.fails(strict) for report in reports):
        raise typer.Exit(FAILED)


def solve(
    file: common.File,
    format: Format = "text",
    survivors: common.Survivors = None,
    timeout: common.Timeout = DEFAULT_TIMEOUT,
) -> None:
    """Print a way to win, or the cause of failure, and which sizes of team can win."""
    format = common.one_of(format, FORMATS, "--format")
    report = zmdsl.solve(common.mission_file(file), survivors=survivors, timeout=timeout)
    say(as_json([report]) if format == "json" else solution_text(report))
    if report.fails():
        raise typer.Exit(FAILED)


def _reports(
    files: list[Path], survivors: int | None, timeout: float, jobs: int | None
) -> Iterator[Report]:
    work = partial(zmdsl.check, survivors=survivors, timeout=timeout)
    jobs = jobs or ((os.cpu_count() or 1) if len(files) >= _WORTH_A_POOL else 1)
    if min(jobs, len(files)) == 1:
        yield from map(work, files)
        return
    from multiprocessing import get_context

    with get_context("spawn").Pool(min(jobs, len(files)), _leave_ctrl_c_to_the_parent) as pool:
        yield from pool.imap(work, files)


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
