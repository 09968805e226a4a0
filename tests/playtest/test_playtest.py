"""`zmdsl playtest`, on small missions whose outcome does not hang on how well the bots play."""

import json
import os
import re
import signal
import subprocess
import sys
from collections import Counter

import pytest

import zmdsl
from tests.support import ROOT, TESTS, complete, valid
from zmdsl.engine import survivors
from zmdsl.playtest import chance, comparing, trials
from zmdsl.playtest.rating import Rating

ON_REAL_MAPS = [*TESTS.glob("rulebooks/po-*.zm"), *TESTS.glob("published/*.zm")]
STROLL = 'mission "Stroll"'
DOOMED = """mission "Doomed"; start at A1; 6 abominations at A1; 12 runners at A1
objective at A1, C3
tile 1X { a b c; d e f; g h i }; map { 1X }
lose "Overrun" when any zombie in A1
"""
FIGHT = 'mission "Fight"; spawn at B2, C2, B3; objective at C1, A3, C3\n'
FIGHT += 'win { goal "All": all objectives taken }'


@pytest.fixture
def play(run, tmp_path):
    def call(fragment, *options, games=4, name="m.zm"):
        (tmp_path / name).write_text(complete(fragment), encoding="utf-8")
        return run("playtest", name, "--games", games, *options)

    return call


@pytest.fixture
def figures(play):
    def call(fragment, *options, **more):
        done = play(fragment, "--format", "json", *options, **more)
        assert done.exit_code == 0, done.output
        return valid("playtest", json.loads(done.stdout))

    return call


def flat(text):
    return " ".join(text.split())


def test_a_mission_with_no_enemies_is_always_won(figures):
    found = figures(STROLL, games=10)
    assert (found["games"], found["wins"], found["stalled"]) == (10, 10, 0)
    assert found["win_rate"] == {"value": 1, "low": 0.7225, "high": 1}
    assert found["progress"]["value"] == 1
    assert found["rounds"]["lost"] is None and found["losses"] == found["zones"] == []
    assert found["comparison"]["harder_than"] == 0


def test_a_loss_is_named_and_the_rating_comes_first(play, figures):
    found = figures(DOOMED, "--draft")
    assert found["losses"] == [{"cause": "Overrun", "games": 4, "examples": [1, 2, 3, 4]}]
    assert (found["wins"], found["progress"]["value"]) == (0, 0)
    text = flat(play(DOOMED, "--draft").stdout)
    assert (
        text.index("Rating: +1.00 or more")
        < text.index("published missions")
        < text.index("0 of 4")
    )
    assert "Bots are not people" in text and "Overrun: 4 games" in text


def test_the_figures_add_up(figures):
    found = figures(FIGHT, games=6)
    assert found["wins"] + sum(loss["games"] for loss in found["losses"]) == 6
    assert sum(end["won"] + end["lost"] for end in found["endings"]) == 6
    deaths = sum(death["survivors"] for death in found["deaths"])
    assert deaths == sum(zone["deaths"] for zone in found["zones"])
    assert any(zone["enemies"] for zone in found["zones"])
    tally = found["comparison"]
    assert tally["harder_than"] + tally["easier_than"] + tally["too_close"] == len(ON_REAL_MAPS)


def test_a_danger_level_is_dated(figures):
    mission = 'objective at A1 gives 20 xp; win { goal "Take": all objectives taken }'
    found = figures(mission)
    yellow, orange, red = found["danger_levels"]
    assert (yellow["games"], orange["games"], red["games"]) == (4, 4, 0)
    assert orange["round"] == found["rounds"]["won"]


def test_progress_counts_part_of_a_goal(figures, monkeypatch):
    def one_walks_out(game, notes, watch):
        survivors.relocate(game, game.team[0], "C3")
        watch(game)
        survivors.relocate(game, game.team[0], "A1")
        game.end(False, "Gave up")

    monkeypatch.setattr(trials, "play", one_walks_out)
    found = figures('survivors 4; win { goal "Out": all survivors in C3 and no zombies in C3 }')
    assert found["progress"]["value"] == 0.25
    assert found["goals"] == [{"title": "Out", "games": 0, "round": None, "done": 0.25}]


def test_each_goal_is_dated_and_the_replay_says_when_it_is_met(figures):
    text = """win in order { goal "Wait": round > 1
        goal "Linger": round > 3 }"""
    found = figures(text, "--replay", 1, games=2)
    rounds = found["replay"]["rounds"]
    for goal in found["goals"]:
        told = [n for n, log in enumerate(rounds) if f'The goal "{goal["title"]}" is met.' in log]
        assert (goal["games"], goal["done"], told) == (2, 1, [goal["round"]["median"]])
    assert found["goals"][0]["round"]["median"] < found["goals"][1]["round"]["median"]
    assert rounds[-1][-1] == "The mission is won."


def test_the_game_to_watch_has_the_commonest_loss(figures, monkeypatch):
    def scripted(game, notes, watch):
        game.end(game.seed > 3, {1: "Rare", 2: "Common", 3: "Common"}.get(game.seed, ""))

    monkeypatch.setattr(trials, "play", scripted)
    assert figures(STROLL, games=9)["telling_game"] in (2, 3)


def test_the_result_is_the_same_on_any_number_of_cores_and_differs_by_seed(figures):
    alone = figures(FIGHT, "--jobs", 1, games=8)
    assert figures(FIGHT, "--jobs", 2, games=8) == alone
    assert figures(FIGHT, "--seed", 1, games=8)["zones"] != alone["zones"]


def test_a_replay_is_the_game_that_was_counted(play, figures):
    found = figures(FIGHT, "--replay", 1, games=1)
    replay, (ending,) = found["replay"], found["endings"]
    assert (replay["won"], len(replay["rounds"]) - 1) == (found["wins"], ending["round"])
    text = play(FIGHT, "--replay", 1).stdout
    assert "Round 1:" in text and replay["rounds"][-1][-1] in text


def test_survivors_sets_the_team(figures):
    found = figures(DOOMED.replace("lose ", "# "), "--draft", "--survivors", 3)
    assert found["survivors"] == 3 and found["zones"][0]["deaths"] >= 4


def test_two_drafts_are_compared_on_the_same_seeds(play, figures, tmp_path):
    (tmp_path / "old.zm").write_text(complete(DOOMED))
    found = figures(STROLL, "--against", "old.zm", "--draft", games=10)["against"]
    assert (found["only_this_won"], found["only_other_won"], found["other"]["wins"]) == (10, 0, 0)
    assert found["win_rate_difference"]["low"] > 0 > found["rating_difference"]["high"]
    text = play(STROLL, "--against", "old.zm", "--draft", games=10).stdout
    assert "m.zm is easier than old.zm" in text


def test_a_longer_draft_is_told_from_one_that_is_as_easy(play, tmp_path):
    (tmp_path / "old.zm").write_text(complete('win { goal "Wait": round > 2 }'))
    text = flat(play('win { goal "Wait": round > 6 }', "--against", "old.zm").stdout)
    assert "too close to tell apart. A win takes 4.0 rounds more in m.zm." in text


def test_it_says_when_the_teams_differ(play, tmp_path):
    (tmp_path / "old.zm").write_text(complete(f"{STROLL}; survivors 4"))
    text = flat(play(STROLL, "--against", "old.zm").stdout)
    assert "2 Survivors against 4" in text and "mostly of 6, and this one with 2" in text
    text = flat(play(STROLL, "--against", "old.zm", "--survivors", 6).stdout)
    assert "Teams" not in text and "printed teams" not in text


def test_what_is_rare_is_not_rounded_away(play, monkeypatch):
    def record(fixture):
        number = fixture.number
        is_lost = number == 7
        deaths = [("A1", "walker")] * is_lost
        facts = (not is_lost, "Bitten", 1, 1.0, deaths, [1], Counter())
        return trials.Record(number, *facts, goals=((1, 1),))

    monkeypatch.setattr(trials, "_record", record)
    text = flat(play(STROLL, "--jobs", 1, games=30_000).stdout)
    assert "29,999 of 30,000: >99.9%" in text and "Deaths 1 in all: walker" in text
    assert "Bitten: 1 game, namely game 7" in text


def test_a_draft_is_no_different_from_itself(play, figures):
    found = figures(FIGHT, "--against", "m.zm")["against"]
    assert (found["only_this_won"], found["only_other_won"]) == (0, 0)
    assert found["progress_difference"]["value"] == 0
    assert "too close to tell apart" in flat(play(FIGHT, "--against", "m.zm").stdout)


def test_it_says_where_it_departs_from_the_table(play, figures):
    mission = """game season-1; police car at B1 drivable; objective at A2 gives "Lucky Spoon"
    rule "Fog" { text "Nobody sees far." }
    event "The bell rings" { place 1 walker at C1 }
    event "A Survivor kills a Fatty" { place 1 walker at C1 }"""
    found = figures(mission)
    assert found["comparison"]["is_other_game"] and not found["comparison"]["has_other_rules"]
    assert found["caveats"]["stand_ins"]["equipment"]["pan"] == ["copies", "starting"]
    text = flat(play(mission).stdout)
    for words in (
        "Prison Outbreak's applies",
        "Stand-ins",
        'no use in a fight: "Lucky Spoon"',
        '"The bell rings" happens on a roll of 5+',
        '"A Survivor kills a Fatty" happens on a roll of 5+',
        'simulated: the rule "Fog"',
        "from Survivor 1 on: Amy and Doug",
        "What is not simulated",
    ):
        assert words in text
    assert "\n## What is not simulated\n" in (ROOT / "docs" / "playtest-rules.md").read_text(
        "utf-8"
    )


def test_a_mission_that_cannot_be_won_is_played_only_as_a_draft(play, figures):
    shut = "door at B3/C3, C2/C3 sealed"
    refused = play(shut)
    assert refused.exit_code == 1 and not refused.stdout
    assert "add --draft to play it" in flat(refused.stderr)
    assert figures(shut, "--draft", games=1)["wins"] == 0
    assert play("dor at A1", "--draft").exit_code == 1


def test_an_enemy_with_no_values_in_the_game_is_turned_away_with_advice_that_works(play):
    stranger = "game second-edition\n1 fatty at C3"
    refused = play(stranger, games=1)
    assert refused.exit_code == 1
    assert re.search(r"m.zm:\d+:1: The bots cannot play a `fatty`", flat(refused.stderr))
    assert play(stranger + "\nboxes black-plague", games=1).exit_code == 0


def test_a_variety_that_the_game_lacks_is_said_to_be_played_plain(play):
    done = play("game second-edition; 1 berserker walker at C3", games=1)
    assert "no berserker walker, so a plain one was played" in flat(done.stdout)


def test_a_file_of_tiles_is_turned_away(run, tmp_path):
    (tmp_path / "tiles.zm").write_text("tile 1X { a b c; d e f; g h i }\n")
    tiles = run("playtest", "tiles.zm")
    assert tiles.exit_code == 1 and "only tiles" in tiles.stderr


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["-o", "m.zm"], "must end in .html"),
        (["-o", "."], "is a folder"),
        (["--against", "none.zm"], "no file"),
        (["--cards", "none.toml"], "no file of cards"),
        (["--format", "jsno"], "Did you mean `json`?"),
    ],
)
def test_a_wrong_call(play, options, words):
    done = play(STROLL, *options)
    assert done.exit_code == 2 and words in flat(done.stderr) and not done.stdout


def test_a_crash_names_its_game(play, monkeypatch, tmp_path):
    def faulty(game, notes, watch):
        game.end(1 / (game.seed - 7_000_003) > 0)

    monkeypatch.setattr(trials, "play", faulty)
    done = play(STROLL, "--seed", 7, "-o", "report.html")
    assert done.exit_code == 1 and not (tmp_path / "report.html").exists()
    assert "game 3 of m.zm, whose seed is 7000003 (ZeroDivisionError" in flat(done.stderr)
    assert "with the same" not in flat(done.stderr)
    assert "with the same --survivors" in flat(play(STROLL, "--seed", 7, "--survivors", 3).stderr)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a terminal that a test can open")
def test_a_terminal_shows_progress_and_ctrl_c_leaves_quietly(tmp_path):
    (tmp_path / "m.zm").write_text(complete(FIGHT))
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "zmdsl", "playtest", "m.zm", "--games=100000", "--jobs=2"]
    # A test run in the background is deaf to Ctrl-C, and would hand that on.
    hears = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    options = {"cwd": tmp_path, "stderr": terminal, "start_new_session": True}
    with subprocess.Popen(command, **options, **hears) as child:
        shown = b""
        try:
            while b"0 of 100000" not in shown:
                shown += os.read(screen, 999)
        finally:
            os.killpg(child.pid, signal.SIGINT)  # As a terminal does, to the workers too.
    os.write(terminal, b"END")
    while not shown.endswith(b"END"):
        shown += os.read(screen, 999)
    os.close(screen), os.close(terminal)
    assert child.returncode == 130 and b"Traceback" not in shown and b"Warning" not in shown


def test_intervals():
    assert chance.rate(81, 263)[1:] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert chance.rate(0, 20)[1:] == pytest.approx((0, 0.1611), abs=1e-4)
    apart = chance.difference(chance.rate(56, 70), chance.rate(48, 80))
    assert apart[1:] == pytest.approx((0.0524, 0.3339), abs=1e-4)


def score(rating, wins, done):
    return {
        "games": 1000,
        "rating": Rating(
            chance.Estimate(rating, rating - 0.04, min(rating + 0.04, 1)), 0
        ).as_json(),
        "win_rate": chance.rate(wins, 1000).as_json(),
        "progress": {"value": done, "low": done - 0.02, "high": done + 0.02},
    }


@pytest.fixture
def compared(tmp_path, monkeypatch):
    def call(ours, theirs, today="same"):
        monkeypatch.setattr(comparing, "REFERENCE", tmp_path / "reference.json")
        monkeypatch.setattr(comparing, "FINGERPRINTS", tmp_path / "fingerprints.json")
        book = {"fingerprint": "same", "missions": [theirs]}
        comparing.REFERENCE.write_text(json.dumps({comparing.RULEBOOK: book}))
        comparing.FINGERPRINTS.write_text(json.dumps({comparing.RULEBOOK: today}))
        game = zmdsl.load("m.zm", text=complete(STROLL)).loaded.mission.game
        return comparing.with_official(ours, game)

    return call


@pytest.mark.parametrize(
    ("ours", "their_rating", "standing", "by"),
    [
        ((0.7, 2, 0.5), 0.5, "harder", "rating"),
        ((0.3, 2, 0.5), 0.5, "easier", "rating"),
        ((0.52, 200, 0.9), 0.5, "too close", None),
        ((1, 200, 0.1), 1, "easier", "wins"),
        ((1, 1, 0.5), 1, "too close", None),
        ((1, 1, 0.2), 1, "harder", "progress"),
    ],
)
def test_missions_go_by_rating_unless_both_are_off_the_scale(
    ours, their_rating, standing, by, compared
):
    (found,) = compared(score(*ours), score(their_rating, 2, 0.5))["missions"]
    assert (found["standing"], found["by"]) == (standing, by)


def test_the_fingerprints_are_those_of_todays_play(snapshot):
    config = zmdsl.compile_config(TESTS / "rulebooks" / "po-m00.zm")
    found = {config["game"]: comparing.fingerprint(config)}
    snapshot(comparing.FINGERPRINTS, json.dumps(found, indent=2) + "\n")


def test_the_reference_is_stale_once_play_has_changed_and_rough_with_few_games(compared):
    one = score(0, 500, 0.5)
    assert not compared(one, one)["is_stale"] and compared(one, one, today="other")["is_stale"]
    assert not compared(one, one)["is_rough"] and compared(one, one | {"games": 30})["is_rough"]


def test_a_comparison_with_stale_results_says_so(play, tmp_path, monkeypatch):
    monkeypatch.setattr(comparing, "FINGERPRINTS", tmp_path / "fingerprints.json")
    comparing.FINGERPRINTS.write_text(json.dumps({comparing.RULEBOOK: "changed"}))
    assert "played by an earlier version" in flat(play(STROLL).stdout)


def test_the_reference_has_the_missions_on_real_maps_and_no_others():
    (book,) = json.loads(comparing.REFERENCE.read_text("utf-8")).values()
    titles = (re.search(r'mission "(.*)"', file.read_text("utf-8"))[1] for file in ON_REAL_MAPS)
    assert sorted(mission["title"] for mission in book["missions"]) == sorted(titles)


def test_the_result_says_how_often_an_optional_goal_was_met(play, figures):
    text = """win { goal "Walk": any survivor in C3
        optional goal "Stir": no survivor in A1 or any survivor in C3
        optional goal "Stray": all survivors in A3 and round > 9 }"""
    assert figures(text)["optional_goals"] == [
        {"title": "Stir", "games": 4, "wins": 4},
        {"title": "Stray", "games": 0, "wins": 0},
    ]
    assert '"Stir" was met in 4 games, 4 of them won' in flat(play(text).stdout)


def test_of_several_teams_the_largest_plays_unless_another_is_asked_for(figures):
    largest, asked = (figures("survivors 2 to 4", *own) for own in ([], ["--survivors", 3]))
    assert (largest["survivors"], asked["survivors"]) == (4, 3)
    assert "only that of 4 played" in largest["caveats"]["played_so"][0]
