"""Write a Zombicide mission as text, prove it winnable, and print it.

The names in `__all__` are the whole public API. Everything else may change.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from zmdsl.api import MissionError, check, compile_config, load, render_sheet, solve
    from zmdsl.diagnostics import Diagnostic
    from zmdsl.report.model import Report

__version__ = "0.2.0"
__all__ = [
    "Diagnostic",
    "MissionError",
    "Report",
    "check",
    "compile_config",
    "load",
    "render_sheet",
    "solve",
]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that `zmdsl --help` does not wait for the prover.
    if name in __all__:
        from zmdsl import api

        return getattr(api, name)
    raise AttributeError(f"module 'zmdsl' has no attribute {name!r}")
