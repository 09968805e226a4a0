"""Runs Fast Downward on one deal of a mission."""

import importlib.util
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from zmdsl.export.pddl import planning_task
from zmdsl.logic.system import System

LIMIT_SECONDS = 30
_VERDICTS = {0: True, 10: False, 11: False}


def plan(system: System, deal: int = 0) -> tuple[bool | None, float]:
    """Whether it found a plan (None if it gave up), and its time with translation."""
    package = importlib.util.find_spec("up_fast_downward")
    if package is None:
        sys.exit("Fast Downward is missing. Run: pip install -e .[bench]")
    script = Path(package.origin).parent / "downward" / "fast-downward.py"
    task = planning_task(system, system.deal_number(deal))
    options = ["--overall-time-limit", f"{LIMIT_SECONDS}s", "--alias", "lama-first"]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "domain.pddl").write_text(task.domain)
        Path(folder, "problem.pddl").write_text(task.problem)
        start = time.perf_counter()
        command = [sys.executable, script, *options, "domain.pddl", "problem.pddl"]
        run = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        seconds = time.perf_counter() - start
    if run.returncode >= 30:
        sys.exit(f"Fast Downward refused the task:\n{run.stdout[-2000:]}{run.stderr[-2000:]}")
    return _VERDICTS.get(run.returncode), seconds
