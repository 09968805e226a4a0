"""`playtest`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple, NoReturn

import typer

import zmdsl
from zmdsl.cli import batch, common
from zmdsl.cli.common import refuse, say, wrong_call
from zmdsl.cli.outputs import admitted
from zmdsl.cli.writing import try_out, write
from zmdsl.playtest import MOST_GAMES, USUAL_GAMES, Json
from zmdsl.report.as_json import inert_json
from zmdsl.report.as_text import diagnostic_text, printable
from zmdsl.report.model import DEFAULT_TIMEOUT

if TYPE_CHECKING:
    from zmdsl.api import Document
    from zmdsl.config.dump_play import Cards
    from zmdsl.games import Game
    from zmdsl.mission.read.campaign import Campaign
    from zmdsl.playtest.result import Subject
    from zmdsl.playtest.trials import Crash, Play
    from zmdsl.report.model import Report

FORMATS = ("text", "json")

# Fewer games than this are over before more processes would have started.
_WORTH_A_POOL = 25

Games = Annotated[
    int,
    typer.Option(min=1, max=MOST_GAMES, metavar="N", help="How many to play, beside the rating's."),
]
Seed = Annotated[
    int, typer.Option(min=0, max=10**9, metavar="N", help="Another number gives other games.")
]
Against = Annotated[
    Path | None, typer.Option(metavar="OTHER.zm", help="Another draft, to play on the same seeds.")
]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="REPORT.html", help="Also write maps and a replay."),
]
OwnCards = Annotated[
    Path | None, typer.Option(metavar="FILE.toml", help="Your own values for cards and enemies.")
]
Replay = Annotated[
    int | None,
    typer.Option(min=1, max=MOST_GAMES, metavar="N", help="Show this game, round by round."),
]


class _Options(NamedTuple):
    games: int
    seed: int
    is_json: bool
    output: Path | None
    cards: Path | None
    survivors: int | None
    jobs: int | None
    replay: int | None
    timeout: float


def playtest(
    file: common.File,
    games: Games = USUAL_GAMES,
    seed: Seed = 0,
    format: Annotated[str, typer.Option(metavar="text|json", help="How to print it.")] = "text",
    against: Against = None,
    output: Output = None,
    cards: OwnCards = None,
    survivors: Annotated[
        int | None,
        typer.Option(min=1, max=24, metavar="N", help="Play with this team, not the heading's."),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Games to play at once.")
    ] = None,
    replay: Replay = None,
    advise: Annotated[
        bool, typer.Option("--advise", help="Also try small changes, and rank them.")
    ] = False,
    draft: Annotated[bool, typer.Option("--draft", help="Play it even if not winnable.")] = False,
    timeout: common.Timeout = DEFAULT_TIMEOUT,
) -> None:
    """Have bots play a mission or a campaign many times, to see how hard it is."""
    is_json = common.one_of(format, FORMATS, "--format") == "json"
    options = _Options(games, seed, is_json, output, cards, survivors, jobs, replay, timeout)
    files = [common.mission_file(path) for path in (file, against) if path]
    _check_paths(output, cards)
    if output:
        try_out(output, files)
    documents = [zmdsl.load(path) for path in files]
    for document in documents:
        if document.loaded.campaign and (against or advise):
            _refuse_campaign(document.file, document.loaded.campaign, advise)
    reports = [admitted(document, draft, survivors, timeout, to="play") for document in documents]
    _play(documents, reports[0] if advise else None, options)


def _play(documents: list["Document"], proof: "Report | None", options: _Options) -> None:
    from zmdsl.playtest.result import Unplayable

    try:
        if campaign := documents[0].loaded.campaign:
            _play_campaign(documents[0].file, campaign, options)
        else:
            _play_mission(documents, proof, options)
    except Unplayable as reason:
        refuse(printable(str(reason)))


def _play_mission(documents: list["Document"], proof: "Report | None", options: _Options) -> None:
    """The second document is another draft. With the first's `proof`, changes to it are tried."""
    from zmdsl.api import understood
    from zmdsl.playtest.as_text import as_text
    from zmdsl.playtest.result import Subject, play_test

    subjects = []
    for document in documents:
        mission = understood(document)
        own = _own_cards(options.cards, mission.game)
        subjects.append(Subject.of(document.file, mission, own, options.survivors, options.seed))
    subject, *others = subjects
    with _playing(subjects, options, is_long=proof is not None) as play:
        found = play_test(subject, options.games, play, *others)
        if proof:
            found["advice"] = _advice(subject, documents[0], proof, found["rating"], options, play)
        _add_replay(found, subject, options)
        say(inert_json(found) if options.is_json else as_text(found))
        if options.output:
            _write_pages({options.output: (found, subject)}, [d.file for d in documents], options)


def _advice(
    subject: "Subject",
    document: "Document",
    proof: "Report",
    rating: Json,
    options: _Options,
    play: "Play",
) -> Json:
    from zmdsl.editor.variations import Variations
    from zmdsl.playtest.advice import Adviser, half_win_handicap
    from zmdsl.playtest.trials import scenario_of

    variations = Variations(document, scenario_of(subject.trial).kit)
    changes = [*variations.of_the_board(), *variations.of_the_weapons()]
    if not options.survivors:
        changes += variations.of_the_team()
    adviser = Adviser(subject, document, proof, options.survivors, options.timeout)
    return adviser.advise(changes, half_win_handicap(rating), options.games, play)


def _play_campaign(file: str, campaign: "Campaign", options: _Options) -> None:
    from zmdsl.playtest.as_text import campaign_as_text
    from zmdsl.playtest.campaign import play_through, subjects_of

    numbers, output = range(1, len(campaign.missions) + 1), options.output
    pages = [output.with_stem(f"{output.stem}-{n}") for n in numbers] if output else []
    for page in pages:
        try_out(page, [Path(file)])
    own = [_own_cards(options.cards, mission.game) for mission in campaign.missions]
    written = subjects_of(campaign, own, options.survivors, options.seed)
    with _playing(written, options, file) as play:
        found, subjects = play_through(file, campaign, written, options.games, play)
        results = list(zip(found["missions"], subjects, strict=True))
        for result, subject in results:
            _add_replay(result, subject, options)
        say(inert_json(found) if options.is_json else campaign_as_text(found))
        if pages:
            _write_pages(dict(zip(pages, results, strict=True)), [file], options)


@contextmanager
def _playing(
    subjects: Sequence["Subject"], options: _Options, campaign: str = "", is_long: bool = False
) -> Iterator["Play"]:
    from zmdsl.cli.playing import on_cores
    from zmdsl.playtest.trials import Crash

    is_worth_a_pool = is_long or options.games * len(subjects) >= _WORTH_A_POOL
    jobs = options.jobs or (batch.cores() if is_worth_a_pool else 1)
    try:
        with on_cores(jobs, _report_death) as play:
            yield play
    except Crash as crash:
        _report_crash(crash, subjects, campaign, options)


def _add_replay(found: Json, subject: "Subject", options: _Options) -> None:
    """With a page to show it on, a game's hundreds of lines stay out of the terminal."""
    from zmdsl.playtest.result import logged

    if options.replay and (options.is_json or not options.output):
        found["replay"] = logged(subject.trial, options.replay)


def _write_pages(
    results: dict[Path, tuple[Json, "Subject"]], files: list[str], options: _Options
) -> None:
    from zmdsl.playtest.as_html import as_html

    pages = {
        path: as_html(found, subject, options.replay or found["telling_game"])
        for path, (found, subject) in results.items()
    }
    write(pages, [*map(Path, files), *filter(None, [options.cards])], quietly=True)
    written = "".join(f"\nWrote {printable(str(path))}" for path in pages)
    say(written, err=options.is_json)


def _check_paths(output: Path | None, cards: Path | None) -> None:
    """Before the games, so that nobody waits for them in vain."""
    if output and output.is_dir():
        wrong_call(f'"{output}" is a folder. Name a file to write, such as report.html.')
    if output and output.suffix.lower() not in (".html", ".htm"):
        hint = "For the figures as data, use --format json."
        wrong_call(f'-o writes a web page, so "{output}" must end in .html. {hint}')
    if cards and not cards.is_file():
        twin = Path(f"{cards}.txt")  # Notepad adds `.txt`, and Explorer hides it.
        hint = f'Did you mean "{twin}"?' if twin.is_file() else "Check its name and its folder."
        wrong_call(f'There is no file of cards "{cards}". {hint}')


def _refuse_campaign(file: str, campaign: "Campaign", advise: bool) -> NoReturn:
    from zmdsl.english import listed

    names = listed(f'"{mission.spans["title"].file}"' for mission in campaign.missions)
    option = "--advise" if advise else "--against"
    wrong_call(f'"{file}" is a campaign. {option} takes its missions one at a time: {names}.')


def _own_cards(file: Path | None, game: "Game") -> "Cards":
    from zmdsl.diagnostics import Diagnostic, Problem
    from zmdsl.files import Sources
    from zmdsl.playtest.own_cards import read_cards

    if file is None:
        return {}
    sources, diagnostics = Sources(), list[Diagnostic]()
    try:
        cards = read_cards(str(file), game, sources, diagnostics)
    except Problem as problem:
        for found in filter(None, [*diagnostics, problem.diagnostic]):
            say(diagnostic_text(found, sources.texts) + "\n", err=True)
        refuse(f"Nothing was played. Mend {file} first.")
    common.say_notes(sources)
    return cards


def _report_crash(
    crash: "Crash", subjects: Sequence["Subject"], campaign: str, options: _Options
) -> NoReturn:
    """Only a mission's own games with no handicap can be played again one by one."""
    subject = next((s for s in subjects if s.trial.config == crash.trial.config), subjects[0])
    flags = {"--cards": options.cards, "--survivors": options.survivors}
    given = [flag for flag, value in flags.items() if value]
    same = f" with the same {' and '.join(given)}" if given else ""
    seed, number = crash.trial.seed, crash.number
    again = f"`--seed {seed} --games 1 --replay {number}`, which plays that game again{same}"
    if campaign or number > MOST_GAMES:
        again = "the command that you typed, which plays that game again"
    refuse(
        f"zmdsl itself failed in game {number} of {subject.file}, whose seed is "
        f"{crash.trial.seed_of(number)} ({crash.error[:200]}). It is no mistake of yours. Please "
        f"report it, with the mission and with {again}. Meanwhile, another --seed may get round it."
    )


def _report_death(_: object) -> NoReturn:
    refuse(
        "A process that played the games was stopped, most likely for lack of memory, so there is "
        "no result. Try again with --jobs 1."
    )
