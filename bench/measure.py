"""Timing, in this process and of whole processes. Needs Linux or macOS for the memory."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median

RUNS = 5
BASELINE = ["-c", "import lark, networkx, typer"]


def timed(work: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return median(times)


def process(arguments: list[str]) -> tuple[float, float]:
    """Seconds on the clock and peak megabytes of one Python process."""
    start = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    child = subprocess.Popen([sys.executable, *arguments], **quiet)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    assert child.returncode in (0, 1), arguments
    return time.perf_counter() - start, usage.ru_maxrss / (
        2**20 if sys.platform == "darwin" else 2**10
    )


def against(arguments: list[str], other: list[str]) -> tuple[float, float, float]:
    """The ratios of time and of memory, and the first's megabytes. The runs take turns."""
    pairs = [(process(arguments), process(other)) for _ in range(RUNS)]
    seconds, megabytes = (
        [median(pair[side][n] for pair in pairs) for side in (0, 1)] for n in (0, 1)
    )
    return seconds[0] / seconds[1], megabytes[0] / megabytes[1], megabytes[0]


def table(header: list[str], rows) -> None:
    print(f"\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
