"""The bots: they solve what the mission asks, play fair, and feel what an author changes."""

import json
from functools import cache

import pytest

import zmdsl
from tests.generator import mission_number
from tests.support import ROOT, TESTS, config
from zmdsl.bots.endings import NEEDS_EVERYONE, NO_WAY
from zmdsl.bots.playing import STALLED, play
from zmdsl.bots.team import MissionNotes
from zmdsl.engine import rounds
from zmdsl.engine.scenario import Scenario
from zmdsl.playtest.comparing import REFERENCE

RULEBOOKS = sorted((TESTS / "rulebooks").glob("*.zm"))
STARTER = (ROOT / "zmdsl" / "games" / "green-horde" / "starter.zm").read_text(encoding="utf-8")
HOUSE = "tile 1X { a b c; d e f; g h i; room c }\ngame prison-outbreak\n"


@cache
def official(name):
    scenario = Scenario(zmdsl.compile_config(TESTS / "rulebooks" / f"{name}.zm"))
    return scenario, MissionNotes(scenario)


def played(scenario, notes=None, seed=0, prepare=lambda game: None, **options):
    notes = notes or MissionNotes(scenario)
    game = rounds.new_game(scenario, seed, line_up=notes.line_up, log=True, **options)
    prepare(game)
    play(game, notes)
    return game


def wins(text, games):
    scenario = Scenario(zmdsl.compile_config(zmdsl.load("test.zm", text=text)))
    notes = MissionNotes(scenario)
    return sum(played(scenario, notes, seed).outcome.won for seed in range(games))


@pytest.mark.parametrize("file", RULEBOOKS, ids=lambda file: file.stem)
def test_a_game_of_each_official_mission_comes_to_an_end(file):
    assert played(*official(file.stem)).outcome.cause != STALLED


# The Welder is left out, since its only way in is a fence that an Abomination must tear.
@pytest.mark.parametrize("name", [f"po-m{n:02}" for n in range(11) if n != 4] + ["gh-q08"])
def test_with_no_enemies_the_bots_work_gates_switches_and_keys(name):
    assert played(*official(name), enemies=False).outcome.won


def test_generated_missions_are_played_by_the_rules_and_won_only_if_they_can_be():
    won = 0
    for seed in range(40):
        document = zmdsl.load("generated.zm", text=mission_number(seed))
        verdict = zmdsl.check(document).verdict
        if verdict != "invalid":
            scenario = Scenario(zmdsl.compile_config(document))
            # An enemy that nobody can get at may be why a mission cannot be won.
            has_enemies = verdict == "unwinnable" and bool(scenario.pieces["enemy"])
            outcome = played(scenario, enemies=has_enemies).outcome
            assert not (outcome.won and verdict == "unwinnable"), seed
            won += outcome.won
    assert won >= 8


@pytest.mark.parametrize(
    "text",
    [
        HOUSE + "objective at A3; door at B1/C1 needs objective taken; 1 walker at C1\n"
        'win { goal "Clear": no zombies }',
        HOUSE
        + 'objective at A3, C3 carried; action "Pay" at B2 spends 2 objectives { give "Pass" }\n'
        'win { goal "Pay": carrying "Pass" }',
        HOUSE + 'door at B1/C1; search finds "Gasoline"; win { goal "Find": carrying "Gasoline" }',
        "survivors 3; door at C2/C3 needs any survivor in A1 and any survivor in B1\n"
        'win { goal "Open": door open }',
        'win { goal "Leave": no survivor in A1 }',
    ],
    ids=["enemies locked away", "pooling", "searching", "splitting up", "leaving"],
)
def test_the_bots_find_what_a_mission_takes(text):
    scenario = Scenario(config(text))
    assert sum(played(scenario, seed=seed).outcome.won for seed in range(5)) >= 3


MARS = "game dark-side\n"
FETCHES = {
    "deliver": 'objective at A3 carried; win { goal "Bring": objective in C1 }',
    "deliver and stay behind": """survivors 2; objective at A3 carried
        win at once { goal "Bring": objective in C1; goal "Guard": any survivor in A1 }""",
    "escort": 'game gears-and-guns\ncompanion at A3; win { goal "Bring": companion in C1 }',
    "go to the trebuchet": """trebuchet at C3
        win in order { goal "Meet": all survivors with trebuchet
                       goal "Back": all survivors in A1 }""",
    "push": 'trebuchet at C3; win { goal "Push": trebuchet in C1 }',
    "push and gather": """trebuchet at C3
        win { goal "Push": all survivors with trebuchet and all survivors in C1 }""",
    "push out of a Zone too near": """trebuchet at C2; objective at C3
        action "Fire" by trebuchet at C3 { remove objective }
        win { goal "Hit": objective removed }""",
    "drive round a trap": MARS
    + """bot at A2; lose "Trap" when bot in B2
        win { goal "Drive": bot in C2 }""",
    "drive with a key": MARS
    + """bot at A2 needs carrying "Key"; objective at C1 gives "Key"
        win { goal "Drive": bot in C3 }""",
    "walk beside the Bot": MARS
    + """bot at A3 needs any survivor with bot
        win { goal "Drive": bot in C1 }""",
    "destroy": MARS + 'bot at C3 hostile; win { goal "Wreck": bot destroyed }',
    "place a supply": """action "Drop" { place token "Sandbag" at C3 }
        win { goal "Pile": 3 tokens in C3 }""",
    "place here": 'action "Ring" once { place noise here }; win { goal "Lure": noise in C3 }',
    "move a stack": """3 token "Crate" at A3; action "Shift" at A3 { move 1 token to C1, C2 }
        win { goal "Sort": 2 tokens in C1 and 1 token in C2 }""",
    "choose a start": """tile 1X { a b c; d e f; g h i; room a }; survivors 1
        start at A1, C1 chosen; win { goal "Walk": any survivor in C3 }""",
    "leave the one-way passage until last": """tile 1X { a b c; d e f; g h i; room c }
        passage from A2 to C1 one way; objective at C1, C3
        win { goal "Loot": all objectives taken; goal "Hide": all survivors in C1 }""",
    "pool a dozen": """team has 12 "Nail", 12 "Plank"; search finds "Nail"
        action "Build" at C3 spends 12 "Nail" { give "Hut" }
        win { goal "Build": carrying "Hut" }""",
}


@pytest.mark.parametrize("name", FETCHES)
def test_with_no_enemies_the_bots_carry_haul_and_place(name):
    game = played(Scenario(config(FETCHES[name])), enemies=False)
    assert game.outcome.won, game.log


def test_a_key_is_handed_to_one_who_can_open_doors():
    text = """team has "Key"; door at B1/C1 needs carrying "Key"
        win { goal "Enter": door open }"""

    def disarm_the_keeper(game):
        game.team[0].cards = []

    assert played(Scenario(config(HOUSE + text)), prepare=disarm_the_keeper).outcome.won


def test_the_bots_give_up_when_no_way_is_left():
    walled_in = HOUSE + 'win { goal "Enter": any survivor in C1 }'
    assert played(Scenario(config(walled_in))).outcome.cause == NO_WAY


@pytest.mark.parametrize(("who", "cause"), [("all", NEEDS_EVERYONE), ("all remaining", "")])
def test_a_death_ends_the_game_only_if_the_goals_need_everyone(who, cause):
    text = f"""tile 1X {{ a b c; d e f; g h i; room a }}; game prison-outbreak
        start at A1, C1; 2 abominations at A1; exit at C1; counter "n" from 0 to 1
        event "Dawn" needs any survivor eliminated {{ add 1 to "n" }}
        win {{ goal "Out": "n" = 1 and {who} survivors escaped }}"""
    scenario = Scenario(config(text))
    game = rounds.new_game(scenario, 0)
    rounds.enemy_phase(game)
    play(game, MissionNotes(scenario))
    assert game.outcome.cause == cause


@pytest.mark.parametrize("seed", range(6))
def test_the_bots_do_not_see_the_face_down_tokens(seed):
    scenario, notes = official("po-m00")
    deals = (scenario.system.deal_number(number) for number in (seed, 29 - seed))
    logs = [played(scenario, notes, seed, deal=deal).log for deal in deals]
    first_difference = next(lines for lines in zip(*logs, strict=False) if len(set(lines)) > 1)
    assert all("takes the objective" in line for line in first_difference)


@pytest.mark.parametrize("deck", ["equipment", "spawn_deck"])
@pytest.mark.parametrize("known", [2, 9])
def test_the_bots_do_not_see_the_order_of_a_deck(deck, known):
    def log_until_the_decks_differ(turned_over):
        seen = []

        def prepare(game):
            cards = getattr(game, deck)
            cards.pile, cards.discards = [*cards.discards, *cards.pile], []
            cards.pile[:-known] = cards.pile[:-known][:: -1 if turned_over else 1]
            draw = cards.draw
            cards.draw = lambda: (seen.append(list(game.log)), draw())[1]

        played(*official("po-m00"), prepare=prepare)
        return seen[known]

    assert log_until_the_decks_differ(False) == log_until_the_decks_differ(True)


def test_a_game_is_the_same_whichever_were_played_before():
    scenario, notes = official("po-m00")
    logs = [played(scenario, notes, seed).log for seed in range(5)]
    assert played(Scenario(zmdsl.compile_config(RULEBOOKS[-11])), seed=4).log == logs[-1]


def test_more_spawns_lower_the_win_rate_and_better_weapons_raise_it():
    more, better = "\nspawn at A1, C1, F1, F3", '\nteam has 6 "War Cleaver"'
    assert wins(STARTER + more, 30) < wins(STARTER, 30) < wins(STARTER + better, 30)


def test_the_bots_win_the_tutorial_more_often_than_not():
    # `python bench/reference.py` plays these anew for each release.
    tutorial = json.loads(REFERENCE.read_text("utf-8"))["prison-outbreak"]["missions"][0]
    assert tutorial["wins"] > tutorial["games"] / 2
