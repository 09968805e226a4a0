"""The command line. Each command imports what is heavy only when it runs."""

import io
import sys
from typing import Annotated

import typer

from zmdsl import __version__
from zmdsl.cli import checking, helping, writing

app = typer.Typer(
    help="Write a Zombicide mission as text, prove it winnable, and print it. Unofficial fan tool.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    helping.new,
    checking.check,
    checking.solve,
    writing.build,
    writing.compile,
    writing.sheet,
    helping.tiles,
    helping.explain,
):
    app.command()(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"zmdsl {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    # A Windows console or pipe may lack a character of an author's text.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    app(prog_name="zmdsl")
