"""A project: the folder that missions may read from, and the settings of its `zmdsl.toml`."""

import os
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zmdsl.diagnostics import Code, Problem, Span, did_you_mean
from zmdsl.english import keywords

SETTINGS_FILE = "zmdsl.toml"

BAD_SETTINGS = Code(
    "bad-settings",
    "error",
    "`zmdsl.toml` holds a project's settings. `boxes`, `allow` and `tiles` are lists of texts in "
    "quotes, and `art` is one. The folders that it names lie inside the project.",
)
OUTSIDE_PROJECT = Code(
    "outside-project",
    "error",
    "A mission can read only files of its own project, so that one from a stranger is safe to "
    "check. The project is the nearest folder above it with a `zmdsl.toml`, or else with a `.git`, "
    "or else the mission's own folder. Links are followed before this is judged.",
)

_KEYS = {"boxes": list, "allow": list, "tiles": list, "art": str}


@dataclass(frozen=True)
class Project:
    root: Path
    boxes: tuple[str, ...] = ()
    allow: frozenset[str] = frozenset()
    tile_files: tuple[Path, ...] = ()
    art: Path | None = None

    def holds(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self.root))

    def statements(self, with_boxes: bool) -> str:
        """The settings that the language can say, as lines to add to each mission."""
        lines = [f'use "{file.relative_to(self.root).as_posix()}"' for file in self.tile_files]
        return "\n".join(
            lines + [f"boxes {', '.join(self.boxes)}"] * bool(self.boxes and with_boxes)
        )


def project_root(file: str) -> Path:
    folder = Path(file).parent
    above = [folder, *(folder / Path(*[".."] * n) for n in range(1, len(folder.resolve().parts)))]
    for marker in (SETTINGS_FILE, ".git"):
        for candidate in above:
            if os.path.lexists(candidate / marker):
                return Path(os.path.normpath(candidate)) if not folder.is_symlink() else candidate
    return folder


def read_settings(root: Path, text: str) -> Project:
    file = str(root / SETTINGS_FILE)

    def fault(key: str, message: str, help: str) -> Problem:
        lines = enumerate(text.split("\n"), 1)
        line = next((n for n, found in lines if found.lstrip(" [").startswith(key)), 1)
        return BAD_SETTINGS.problem(Span(file, line, 1, line, len(key) + 1), message, help)

    settings = _parse(file, text)
    for key, value in settings.items():
        if key not in _KEYS:
            help = did_you_mean(key, _KEYS, f"The settings are {keywords(_KEYS, 'and')}.")
            raise fault(key, f"There is no setting `{key}`.", help)
        if not isinstance(value, _KEYS[key]) or not all(isinstance(item, str) for item in value):
            example = '"pictures"' if _KEYS[key] is str else '["one", "another"]'
            raise fault(key, f"`{key}` is not in the right form.", f"Write: {key} = {example}")
    project = Project(root)
    folders = [("tiles", name) for name in settings.get("tiles", [])]
    for key, name in folders + [("art", settings[k]) for k in settings.keys() & {"art"}]:
        folder = root / name
        if "\0" in name or not (project.holds(folder) and folder.is_dir()):
            raise fault(key, f'"{name}" is not a folder of this project.', "Check its name.")
        if not all(map(project.holds, folder.iterdir())):
            raise fault(key, f'"{name}" holds a link that leaves the project.', "Copy the file in.")
    if unknown := _unknown_codes(settings.get("allow", [])):
        raise fault(
            "allow", f"`{unknown[0]}` is no warning or note.", "`zmdsl explain` lists them."
        )
    return Project(
        root,
        tuple(settings.get("boxes", [])),
        frozenset(settings.get("allow", [])),
        tuple(found for _, name in folders for found in sorted((root / name).glob("*.zm"))),
        root / settings["art"] if "art" in settings else None,
    )


def _parse(file: str, text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        place = re.search(r" \(at line (\d+), column (\d+)\)", str(error))
        line, column = map(int, place.groups()) if place else (1, 1)
        message = f"This is not valid TOML: {str(error).partition(' (at ')[0]}."
        help = 'Write each setting like this: allow = ["not-in-box"]. In a path, use / and not \\.'
        raise BAD_SETTINGS.problem(
            Span(file, line, column, line, column + 1), message, help
        ) from None


def _unknown_codes(names: list[str]) -> list[str]:
    if not names:
        return []
    from zmdsl.codes import all_codes  # It imports the whole package.

    return [n for n in names if n not in all_codes() or all_codes()[n].severity == "error"]
