"""The games as data: a folder each, with `game.toml` and the plans of its tiles."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent
_TILE = re.compile(r"^tile (\w+) \{.*?^\}", re.MULTILINE | re.DOTALL)

Stock = int | str | Mapping[str, int | str]
"""How many of a piece a box holds: a count, "some" if unknown, or either of those by colour."""


@dataclass(frozen=True)
class Enemy:
    count: int | str
    actions: int
    toughness: int
    xp: int


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    title: str
    era: str
    streets_merge: bool
    words: Mapping[str, str]
    pieces: Mapping[str, Stock]
    enemies: Mapping[str, Enemy]
    enemies_break: tuple[str, ...]
    search_in: tuple[str, ...]
    """The kinds of Zone in which a Survivor can Search."""
    folder: Path
    gauge_step: int | None = None
    """How much the Steam Gauge rises in a round, if the game has one."""


@dataclass(frozen=True)
class TileSource:
    """One tile's text in the catalogue. It is parsed only when a mission uses it."""

    id: str
    box: str
    text: str


@cache
def all_games() -> Mapping[str, Game]:
    eras = _read(_FOLDER / "eras.toml")
    games = {}
    for file in sorted(_FOLDER.glob("*/game.toml")):
        data = _read(file)
        name = file.parent.name
        data["enemies"] = {kind: Enemy(**facts) for kind, facts in data["enemies"].items()}
        data["enemies_break"] = tuple(data["enemies_break"])
        data["search_in"] = tuple(data["search_in"])
        games[name] = Game(id=name, folder=file.parent, **data, **eras[data["era"]])
    return games


@cache
def era_tiles(era: str) -> Mapping[str, TileSource]:
    folders = [game.folder for game in all_games().values() if game.era == era]
    files = [file for folder in folders for file in sorted(folder.glob("tiles/*.zm"))]
    return {
        match[1]: TileSource(match[1], file.stem, match[0])
        for file in files
        for match in _TILE.finditer(file.read_text(encoding="utf-8"))
    }


def _read(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8"))
