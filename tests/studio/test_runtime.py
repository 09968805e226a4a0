"""What runs under the site's page."""

import base64
import io
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader

from bench.missions import IRREVERSIBLE, locked_rooms
from tests.sheet.packs import GREEN_HORDE, RED, marks, mission_text, tile, zipped
from tests.studio import on_both_sides
from tests.studio.support import PATIENCE_SECONDS, SITE
from tests.support import MILL, ROOT, TESTS

OPEN = """async ([files, followed]) => {
  const blobs = Object.entries(files).map(([name, text]) =>
    [name, new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))])]);
  await zmdsl.open(Object.fromEntries(blobs), followed ?? undefined);
}"""
STATE = "async () => (await zmdsl.request('state')).json()"
VERDICT = """async () => {
  const { revision } = await (await zmdsl.request("state")).json();
  return new Promise((resolve) => zmdsl.follow((state) => {
    if (state.revision === revision && (state.result || state.fault))
      resolve(state.fault ?? state.result.verdict);
  }));
}"""
PDF = """async () => {
  const { revision } = await (await zmdsl.request("state")).json();
  const answer = await zmdsl.request("download.pdf", { query: { revision } });
  const bytes = new Uint8Array(await answer.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}"""
# The JSON of a call of a function of `on_both_sides`, which is run once and then kept.
CALL = """([source, name, values]) => zmdsl.call("builtins:eval",
  "(name in (kept := vars(__import__('__main__'))) or exec(source, kept), kept[name](*values))[1]",
  { source, name, values })"""

COMPARED = [
    *sorted((TESTS / "cases").glob("*.zm"))[::3],
    *(TESTS / "rulebooks" / f"po-m{number}.zm" for number in ("03", "10")),
    TESTS / "missions" / "po-m01-as-printed.zm",
    ROOT / "examples" / "dead-air.zm",
]
SLOW = locked_rooms("carried key", IRREVERSIBLE)


class Visit:
    def __init__(self, page):
        self.page = page
        page.wait_for_function("() => window.zmdsl")

    def open(self, files, followed=None):
        encoded = {name: base64.b64encode(data).decode() for name, data in files.items()}
        self.page.evaluate(OPEN, [encoded, followed])

    def call(self, function, *values):
        source = Path(on_both_sides.__file__).read_text(encoding="utf-8")
        return self.page.evaluate(CALL, [source, function.__name__, list(values)])

    def both(self, files, function, *values):
        """What the function gives here and in the browser, in a folder of those files."""
        for name, data in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(data)
        self.open(files)
        return function(*values), self.call(function, *values)

    def pdf(self):
        return PdfReader(io.BytesIO(base64.b64decode(self.page.evaluate(PDF))))


@pytest.fixture
def visit(tablet, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Visit(tablet)


@pytest.mark.parametrize("file", COMPARED, ids=lambda file: file.stem)
def test_both_diagram_libraries_give_the_same_report(visit, file):
    here, there = visit.both({file.name: file.read_bytes()}, on_both_sides.report, file.name)
    assert here["missions"][0]["verdict"] not in ("invalid", "undecided")
    assert there == here


def test_both_diagram_libraries_give_the_same_sets(visit):
    here, there = visit.both({}, on_both_sides.random_sets, 1)
    assert there == here


@pytest.mark.parametrize(
    ("nodes", "seconds", "why"), [(1 << 18, 600, "memory"), (1 << 24, 0, "time")]
)
def test_one_operation_keeps_to_the_limits(visit, nodes, seconds, why):
    assert visit.call(on_both_sides.why_a_huge_set_stops, nodes, seconds) == why


@pytest.mark.parametrize("file", COMPARED[:3], ids=lambda file: file.stem)
def test_a_proof_that_runs_short_gives_its_verdict_or_none(visit, file):
    files = {file.name: file.read_bytes()}
    for whole, *short in visit.both(files, on_both_sides.verdicts_when_short, file.name):
        assert set(short) == {whole, "undecided"}


def test_diagrams_that_have_run_out_of_stack_answer_no_more(site):
    script = """
      import { newDiagrams } from "./web/runtime/diagrams.js";
      const { isSet, both, count, collect } = newDiagrams(1 << 20, 1 << 10, () => false);
      let deep = 0;
      for (let bit = 100000; bit > 0; bit--) deep = both(isSet(bit), deep);
      console.log(deep > 0, collect([deep]), isSet(0), count(0, 1));"""
    command = ["node", "--input-type=module", "-e", script]
    assert subprocess.check_output(command, cwd=ROOT).split() == [b"true", b"-1", b"-1", b"-1"]


def test_a_mistake_in_the_settings_reads_the_same(visit):
    files = {"mill.zm": MILL.read_bytes(), "zmdsl.toml": b"atr = 3\n"}
    here, there = visit.both(files, on_both_sides.report, "mill.zm")
    messages = [[d["message"] for d in r["missions"][0]["diagnostics"]] for r in (here, there)]
    assert messages[0] == messages[1] == ["There is no setting `atr`."]


def test_a_misspelt_waiver_reads_the_same(visit):
    files = {"mill.zm": MILL.read_bytes() + b"noise at A1  # allow: not-in-bax\n"}
    here, there = visit.both(files, on_both_sides.report, "mill.zm")
    assert there == here
    assert "not-in-box" in str(there)


def test_a_sheet_in_another_language_is_the_same(visit):
    here, there = visit.both({"mill.zm": MILL.read_bytes()}, on_both_sides.sheet, "mill.zm", "fr")
    assert there == here


def photograph(format, size, orientation=1, mode="RGB"):
    """Each corner has its own colour."""
    ramp = Image.linear_gradient("L")
    image = Image.merge("RGB", [ramp, ramp.rotate(90), ramp.rotate(180)]).convert(mode)
    if mode == "RGBA":
        image.putalpha(ramp)
    notes, data = Image.Exif(), io.BytesIO()
    notes[0x0112] = orientation
    image.resize(size).save(data, format, exif=notes)
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "turn", "greyscale"),
    [
        *((photograph("jpeg", (60, 40), orientation), 0, False) for orientation in range(1, 9)),
        (photograph("jpeg", (1200, 300), 6), 270, False),
        (photograph("png", (300, 200), mode="RGBA"), 90, False),
        (photograph("png", (90, 40), mode="P"), 180, True),
        (photograph("webp", (300, 200)), 0, True),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_a_picture_looks_the_same_without_pillow(visit, data, turn, greyscale, tmp_path):
    name = f"{tmp_path.name}.jpg"  # Pictures are remembered by their names.
    urls = visit.both({name: data}, on_both_sides.picture, name, turn, greyscale)
    kinds, encoded = zip(*(url.split(",") for url in urls), strict=True)
    here, there = (Image.open(io.BytesIO(base64.b64decode(e))).convert("RGBA") for e in encoded)
    assert (kinds[1], there.size) == (kinds[0], here.size)
    assert max(ImageStat.Stat(ImageChops.difference(here, there)).mean) < 3


@pytest.mark.parametrize("data", [b"no picture", photograph("png", (90, 90))[:150]], ids=len)
def test_a_damaged_picture_is_said_to_be(visit, data):
    here, there = visit.both({"a.png": data}, on_both_sides.picture, "a.png", 0, False)
    assert there == here == '"a.png" is damaged, or is not a picture.'


def test_a_project_cannot_bring_python_of_its_own(visit):
    visit.open({"a_module.py": b"answer = 42"})
    fault = visit.page.evaluate("zmdsl.call('a_module:answer.bit_length').catch(String)")
    assert "ModuleNotFoundError" in fault


def test_a_file_may_not_leave_the_project(visit):
    refusal = visit.page.evaluate("zmdsl.write({'../python/typst.py': ''}).catch(String)")
    assert "not the name of a file within the project" in refusal


def test_a_newer_edit_cancels_a_long_proof_and_keeps_its_worker(visit):
    page = visit.page
    visit.open({"a.zm": MILL.read_bytes()}, "a.zm")
    assert page.evaluate(VERDICT) == "winnable"
    workers = list(page.workers)

    page.evaluate("(text) => zmdsl.write({'a.zm': text})", SLOW)
    page.wait_for_timeout(1500)
    state = page.evaluate(STATE)
    assert state["scene"] and state["result"] is None, "The editor answers while the proof runs."

    page.evaluate("(text) => zmdsl.write({'a.zm': text})", MILL.read_text(encoding="utf-8"))
    assert page.evaluate(VERDICT) == "winnable"
    assert page.workers == workers


def test_it_loses_nothing_to_a_crash_even_offline(visit, site, tmp_path):
    visit.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    site.is_down = True
    pack = zipped(tmp_path / "a.zip", {f"{GREEN_HORDE}/01.tiles/13R.png": tile(side=300)})
    files = {"a.zm": mission_text().encode(), "zmdsl.toml": b'art = "packs/a.zip"'}
    visit.open({**files, "packs/a.zip": pack.read_bytes()}, "a.zm")
    before = visit.page.evaluate(STATE)
    assert visit.page.evaluate("zmdsl.call('os:abort').catch(() => 'crashed')") == "crashed"
    assert visit.page.evaluate(VERDICT) == "winnable"
    state, pages = visit.page.evaluate(STATE), visit.pdf().pages
    assert state["version"] > before["version"], "Or the page would take it for stale."
    assert marks(state["scene"]["svg"]) == [("top right", RED)], "The pack has this tile turned."
    assert "art" in pages[0].extract_text().lower()
    assert (300, 300) in [picture.image.size for page in pages for picture in page.images]


PLAY = """async ([path, games, patience]) => {
  const { revision } = await (await zmdsl.request("state")).json();
  const signal = AbortSignal.timeout(patience);
  return zmdsl.request(path, { query: { revision, games }, signal })
    .then((answer) => answer.json(), (error) => error.name);
}"""


def test_a_job_that_will_not_stop_makes_way_for_the_next(visit):
    visit.open({"a.zm": MILL.read_bytes()}, "a.zm")

    def plays_one_game():
        """A job is short, so on a slow machine the game and its rating take several."""
        jobs = (
            visit.page.evaluate(PLAY, ["playtest", 1, PATIENCE_SECONDS * 1000]) for _ in range(4)
        )
        return any(job["played"] == 1 for job in jobs)

    assert plays_one_game()
    assert visit.page.evaluate(PLAY, ["playtest.html", 10_000, 500]) == "TimeoutError"
    assert plays_one_game()


def test_a_download_that_fails_is_told(site, browser):
    with browser.new_context(service_workers="block") as context:
        context.route("**/*.wasm", lambda route: route.abort())
        page = context.new_page()
        page.goto(site.address)
        fault = Visit(page).page.evaluate("zmdsl.ready.catch(String)")
    assert "Python could not be fetched. Check your connection" in fault


UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((go) => (worker.onstatechange = go));
  return worker?.state ?? "redundant";
}"""
TAKEN_OVER = """async (address) => {
  const registration = await navigator.serviceWorker.getRegistration(address);
  while (registration.waiting) await new Promise((go) => setTimeout(go, 50));
}"""


def test_an_update_takes_over_only_whole_and_between_visits(visit, site, tmp_path):
    """The new build differs by its page, and by the name of one file."""
    newer = tmp_path / "newer"
    shutil.copytree(SITE, newer, ignore=shutil.ignore_patterns("*.zip", "*.wasm"))
    icon = next((newer / "assets").glob("icon-*"))
    script = (newer / "service-worker.js").read_text(encoding="utf-8")
    script = script.replace(icon.name, "icon-new.svg").replace('version:"', 'version:"new')
    (newer / "service-worker.js").write_text(script, encoding="utf-8")

    def is_new():
        return "icon-new.svg" in visit.page.evaluate("fetch('./').then((page) => page.text())")

    visit.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    site.folder = newer
    try:
        assert visit.page.evaluate(UPDATE) == "redundant", "It lacks a file."
        icon.rename(icon.with_name("icon-new.svg"))
        assert visit.page.evaluate(UPDATE) == "installed"
        assert not is_new()
        # A page of the same origin that the service worker does not serve.
        visit.page.goto(site.address.rstrip("/") + "-not")
        visit.page.evaluate(TAKEN_OVER, site.address)
        visit.page.goto(site.address)
        assert is_new()
    finally:
        site.folder = SITE
