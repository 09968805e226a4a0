"""Gathers every diagnostic's page from the modules that raise them."""

import importlib
import pkgutil
import textwrap
from functools import cache

import zmdsl
from zmdsl.diagnostics import Code


@cache
def all_codes() -> dict[str, Code]:
    names = (found.name for found in pkgutil.walk_packages(zmdsl.__path__, "zmdsl."))
    values = (value for name in names for value in vars(importlib.import_module(name)).values())
    return dict(sorted({code.name: code for code in values if isinstance(code, Code)}.items()))


def explanation(code: Code) -> str:
    parts = [f"{code.name} ({code.severity})", textwrap.fill(code.explanation, 100)]
    for heading, example in (("This raises it:", code.bad), ("This does not:", code.good)):
        parts += [heading, textwrap.indent(example, "    ")] * bool(example)
    return "\n\n".join(parts)


def manual_page() -> str:
    """docs/diagnostics.md. A test holds that the file is up to date."""
    parts = [
        "# Diagnostics",
        "`zmdsl explain CODE` prints one entry. An error gives exit status 1, and so does a "
        "warning under\n`--strict`. The examples are parts of missions.",
    ]
    for code in all_codes().values():
        parts += [
            f"## {code.name}",
            textwrap.fill(f"*{code.severity.title()}.* {code.explanation}", 100),
        ]
        for heading, example in (("This raises it:", code.bad), ("This does not:", code.good)):
            parts += [heading, f"```text\n{example}\n```"] * bool(example)
    return "\n\n".join(parts) + "\n"
