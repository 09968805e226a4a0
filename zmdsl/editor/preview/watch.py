"""Notices saves, by looking at the files many times a second.

The system's own notices go missing on shared and synced folders. A look at a handful of files
costs little, and does not care whether an editor writes in place or renames a new file over.
"""

import os
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

_LOOK_SECONDS = 0.025
_SETTLE_SECONDS = 0.008
# Some editors empty a file, or move it away, before they write it.
_GAP_SECONDS = 0.3
# FAT keeps times to two seconds, so a second save of the same size may leave the stamp as it was.
_COARSE_SECONDS = 2.1


class Stamp(NamedTuple):
    size: int = 0
    identity: tuple[int, ...] = ()
    """Empty for a missing file."""


def stamp(path: str) -> Stamp:
    try:
        found = os.stat(path)  # noqa: PTH116 - a Path would take longer to make than this to run
    except (OSError, ValueError):
        return Stamp()
    return Stamp(found.st_size, (found.st_mtime_ns, found.st_ctime_ns, found.st_ino))


def watch(
    known: Callable[[], Mapping[str, Stamp]], reread: Callable[[], object], stop: threading.Event
) -> None:
    """Calls `reread` whenever the files are no longer as `known`, until told to stop."""
    look_again: float | None = time.monotonic() + _COARSE_SECONDS
    while not stop.wait(_LOOK_SECONDS):
        before = known()
        if _stamps(before) != before:
            _settle(before)
            reread()
            look_again = time.monotonic() + _COARSE_SECONDS
        elif look_again and time.monotonic() > look_again:
            look_again = None
            reread()


def _stamps(paths: Iterable[str]) -> dict[str, Stamp]:
    return {path: stamp(path) for path in paths}


def _settle(before: Mapping[str, Stamp]) -> None:
    """Waits for the editor to finish, so that half a save does not flash errors."""
    deadline, last = time.monotonic() + _GAP_SECONDS, _stamps(before)
    while time.monotonic() < deadline:
        time.sleep(_SETTLE_SECONDS)
        now = _stamps(before)
        if now == last and all(now[path].size for path in before if before[path].size):
            return
        last = now
