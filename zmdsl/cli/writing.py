"""`compile` and `sheet`, and what all commands that turn a proved mission into files share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import zmdsl
from zmdsl.cli import common
from zmdsl.cli.common import FAILED, say, wrong_call
from zmdsl.report.as_json import inert_json
from zmdsl.report.as_text import check_text, diagnostic_text, wrapped
from zmdsl.report.model import DEFAULT_TIMEOUT, Report

if TYPE_CHECKING:
    from zmdsl.api import Document

TARGETS = ("json", "pddl", "tiled", "tts")

Paper = Annotated[str, typer.Option(metavar="a4|letter", help="The size of the page.")]
Lang = Annotated[str, typer.Option(metavar="en|fr", help="The language of the rules text.")]
Greyscale = Annotated[bool, typer.Option("--greyscale", "--grayscale", help="Save coloured ink.")]
Solution = Annotated[bool, typer.Option("--solution", help="Add a page that shows a way to win.")]


def _folder(help: str) -> Any:
    return typer.Option(metavar="DIR", exists=True, file_okay=False, help=help)


Art = Annotated[Path | None, _folder("Your own tile pictures, such as 16R.png.")]
Fonts = Annotated[Path | None, _folder("Fonts for letters that the built-in ones lack.")]
Templates = Annotated[Path | None, _folder("Templates that replace the built-in ones.")]


def compile(
    file: common.File,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="OUT", help="Else standard output.")
    ] = None,
    to: Annotated[str, typer.Option(metavar="|".join(TARGETS), help="What to write.")] = "json",
    deal: Annotated[
        int, typer.Option(min=1, metavar="N", help="For pddl: which shuffle, counted from 1.")
    ] = 1,
    draft: common.Draft = False,
    survivors: common.Survivors = None,
    timeout: common.Timeout = DEFAULT_TIMEOUT,
) -> None:
    """Write the engine config, or a file for a PDDL planner, Tiled or Tabletop Simulator."""
    to = common.one_of(to, TARGETS, "--to")
    file = common.mission_file(file)
    if to in ("tiled", "tts") and output is None:
        wrong_call(f"--to {to} writes pictures beside its file, so it needs -o with a file's name.")
    document = zmdsl.load(file)
    report = _admitted(document, draft, survivors, timeout)
    if to in ("tiled", "tts") and output:
        with _reporting([report]):
            pictures = _table_files(document, to, output)
        common.write(pictures, [file], quietly=True)
        say(wrapped(f"Wrote {output}, and {len(pictures) - 1} pictures beside it."))
        return
    if to == "pddl":
        with _reporting([report]):
            contents = _pddl_files(document, survivors, deal, output)
    else:
        contents = {output or Path(): config_bytes(document)}
    if output is None:
        typer.echo(b"\n".join(contents.values()), nl=False)
    else:
        common.write(contents, [file])


def sheet(
    paths: common.Paths,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="OUT", help="Ends in .pdf, .png, .svg or .html."),
    ] = None,
    draft: common.Draft = False,
    survivors: common.Survivors = None,
    timeout: common.Timeout = DEFAULT_TIMEOUT,
    paper: Paper = "a4",
    lang: Lang = "en",
    greyscale: Greyscale = False,
    art: Art = None,
    fonts: Fonts = None,
    templates: Templates = None,
    solution: Solution = False,
) -> None:
    """Print a mission's sheet, or a booklet of several."""
    from zmdsl.sheet import FORMATS

    look = sheet_look(paper, lang, greyscale=greyscale, art=art, fonts=fonts, templates=templates)
    look |= {"solution": solution, "survivors": survivors, "timeout": timeout}
    files = common.mission_files(paths)
    output = output or Path(f"{common.stem(files[0]) if len(files) == 1 else 'missions'}.pdf")
    ending = common.one_of(output.suffix, [f".{format}" for format in FORMATS], "The ending of OUT")
    documents = [d for d in map(zmdsl.load, files) if len(files) == 1 or not d.holds_only_tiles]
    if not documents or (len(documents) > 1 and ending in (".png", ".svg")):
        count = len(documents)
        wrong_call(f"{count} missions cannot make one {ending}. A booklet is .pdf or .html.")
    reports = [_admitted(document, draft, survivors, timeout) for document in documents]
    with _reporting(reports):
        printed = zmdsl.render_sheet(*documents, format=ending[1:], **look)
    common.write({output: printed}, files)


def _admitted(document: "Document", draft: bool, survivors: int | None, timeout: float) -> Report:
    """The report goes to standard error, as standard output may be the file itself."""
    report = zmdsl.check(document, survivors=survivors, timeout=timeout)
    if report.fails(strict=True):
        say(check_text(report, show_assumptions=False), err=True)
    if reason := reason_to_refuse(report, draft, strict=False):
        say(wrapped(f"Nothing was written for {report.file}. {reason}"), err=True)
        raise typer.Exit(FAILED)
    return report


def reason_to_refuse(report: Report, draft: bool, strict: bool) -> str | None:
    if report.verdict is None:
        return "The file holds only tiles, and no mission."
    if report.verdict == "invalid":
        return "Mend the errors first."
    if report.fails(strict) and not draft:
        return "Mend the mission, or add --draft to write it as it is."
    return None


@contextmanager
def _reporting(reports: list[Report]) -> Iterator[None]:
    try:
        yield
    except zmdsl.MissionError as error:
        sources = {file: text for report in reports for file, text in report.sources.items()}
        for found in error.diagnostics:
            say(diagnostic_text(found, sources), err=True)
        say(wrapped(f"Nothing was written. {str(error) * (not error.diagnostics)}"), err=True)
        raise typer.Exit(FAILED) from None


def sheet_look(paper: str, lang: str, **others: Any) -> dict[str, Any]:
    from zmdsl.sheet import PAPERS, languages

    # A folder of templates may bring a language of its own.
    lang = lang if others["templates"] else common.one_of(lang, languages(), "--lang")
    return {"paper": common.one_of(paper, PAPERS, "--paper"), "lang": lang, **others}


def config_bytes(document: "Document") -> bytes:
    return (inert_json(zmdsl.compile_config(document), indent=1) + "\n").encode()


def _table_files(document: "Document", to: str, output: Path) -> dict[Path, bytes]:
    from zmdsl.api import as_mission_error, understood
    from zmdsl.export import tiled, tts

    with as_mission_error():
        return (tiled.files if to == "tiled" else tts.files)(understood(document), output)


def _pddl_files(
    document: "Document", survivors: int | None, deal: int, output: Path | None
) -> dict[Path, bytes]:
    """The domain goes to OUT and the problem beside it; into a folder, under their usual names."""
    from zmdsl.api import understood
    from zmdsl.export.pddl import planning_task
    from zmdsl.logic.lower import lower
    from zmdsl.logic.vocabulary import Vocabulary

    mission = understood(document)
    system = lower(Vocabulary(mission, survivors or mission.heading.survivors))
    if deal > system.deals:
        wrong_call(f"--deal is at most {system.deals}, the number of this mission's shuffles.")
    task = planning_task(system, system.deal_number(deal - 1))
    output = output or Path()
    if output.suffix and not output.is_dir():
        domain, problem = output, output.with_suffix(".problem.pddl")
    else:
        domain, problem = output / "domain.pddl", output / "problem.pddl"
    return {domain: task.domain.encode(), problem: task.problem.encode()}
