"""`zmdsl build` of 6-tile missions, as whole processes.

Usage: python bench/build.py
"""

import tempfile

from measure import BASELINE, against, table
from missions import OFFICIAL

SIX_TILES = ("po-m00", "po-m02", "po-m06", "po-m07", "po-m09")


def building(name: str, folder: str) -> list[str]:
    command = ["-m", "zmdsl", "build", str(OFFICIAL / f"{name}.zm"), "-o", folder]
    ratio, _, megabytes = against(command, BASELINE)
    return [name, f"{ratio:.1f}", f"{megabytes:.0f}"]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as out:
        table(["Mission", "Build / baseline", "MB"], (building(name, out) for name in SIX_TILES))
