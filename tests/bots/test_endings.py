"""The bots see a game through: they win it, die, or give up with the reason."""

from itertools import takewhile

import pytest

from tests.bots.test_bots import official, played
from tests.support import config
from zmdsl.bots.endings import HELD_BACK, NO_PREY, NO_TOOL, NO_WEAPON, OUT_OF_REACH, OUTPACED
from zmdsl.bots.playing import Bots
from zmdsl.bots.prospects import is_hopeless
from zmdsl.bots.tasks import Position, World
from zmdsl.bots.team import MissionNotes
from zmdsl.engine import playing, rounds
from zmdsl.engine.scenario import Scenario

PRISON = "game prison-outbreak\n"
TOWN = "game season-1\n"
CELL = "tile 1X { a b c; d e f; g h i; room c }\n" + TOWN
CLEAR = '\nwin { goal "Clear": no zombies }'


def games(text, count=4, **options):
    scenario = Scenario(config(text))
    return [played(scenario, seed=seed, **options) for seed in range(count)]


def all_with(name):
    def deal(game):
        for survivor in game.team:
            survivor.cards = [game.kit.cards[name]]

    return deal


def test_enemies_in_a_cell_are_killed_before_it_is_locked_again():
    text = """tile 1X { a b c; d e f; g h i; room c; room f }
        survivors 4; white cell door at B1/C1; white switch at A3 controls white door
        door at C1/C2 open; 1 walker at C2; 9 noise at C2 permanent
        zone "cells" = C1, C2
        win at once { goal "Lock": white door closed; goal "Clear": no zombies in "cells" }"""
    for game in games(PRISON + text):
        assert game.outcome.won, game.log
        assert sum("pulls" in line for line in game.log) == 2


def test_each_party_clears_its_own_side():
    text = """tile 1X { a b c; d e f; g h i; room a; room d; room g; room c; room f; room i }
        survivors 7; start at A1, C1; door at A1/A2, A2/A3, C1/C2, C2/C3 open
        1 walker at A3, C3; 9 noise at A3, C3 permanent; no search in A1, C1"""
    scenario = Scenario(config(TOWN + text + CLEAR))
    game = rounds.new_game(scenario, 0, log=True)
    playing.play(game, Bots(game.view(), MissionNotes(scenario)), most_rounds=1)
    advanced = {one.zone[0] for one in game.living if one.zone not in ("A1", "C1")}
    assert advanced == {"A", "C"}


ONE_WAY = """tile 1X { a b c; d e f; g h i; room c; room f; room i }
    survivors 6; passage from A1 to C1 one way; door at C1/C2, C2/C3 open
"""


@pytest.mark.parametrize(
    ("spawns", "goal", "few"),
    [("", "", 1), ("spawn at A3, C3", "", 2), ("spawn at A3, C3", "and no zombies", 3)],
    ids=["alone", "a pair where enemies come", "half for each spawn to clear"],
)
def test_a_party_that_is_shut_off_is_as_large_as_its_danger_asks(spawns, goal, few):
    win = f'win {{ goal "Part": any survivor in C2 and any survivor in B2 and round = 5 {goal} }}'
    (game,) = games(f"{TOWN}{ONE_WAY}{spawns}\n{win}", 1, enemies=False)
    assert game.outcome.won
    inside = sum(one.zone.startswith("C") for one in game.living)
    assert min(inside, 6 - inside) == few


def test_one_who_works_a_gate_for_the_others_rejoins_them_at_once():
    game = played(*official("po-m08"), enemies=False)
    deeds = [line for line in game.log if "the switch in E1" in line or "(red)" in line]
    assert ["(red)" in line for line in deeds] == [False] * 4 + [True] * 8


def test_the_bots_give_up_on_enemies_that_nobody_can_get_at():
    (game,) = games(CELL + "1 walker at C1" + CLEAR, 1)
    assert game.outcome.cause == OUT_OF_REACH


JAILED = 'door at B1/C1; no search in C1; 1 fatty at C1 as "Brute"\n'


@pytest.mark.parametrize("goal", ['"Brute" killed', "no zombies"])
def test_the_bots_give_up_on_an_enemy_that_no_card_can_harm(goal):
    text = CELL + JAILED + f'win {{ goal "Kill": {goal} }}'
    (game,) = games(text, 1, prepare=all_with("crowbar"))
    assert game.outcome.cause == NO_WEAPON


@pytest.mark.parametrize("goal", ['"Brute" killed', "no zombies"])
@pytest.mark.parametrize(
    "source",
    [
        CELL + 'equipment "Fire Axe" at A3',
        CELL + 'objective at A3 gives "Fire Axe"',
        TOWN + "tile 1X { a b c; d e f; g h i; room c; room g }; door at A2/A3 open",
    ],
    ids=["lying", "given", "found"],
)
def test_the_bots_fetch_a_weapon_for_what_they_must_kill(goal, source):
    text = JAILED + f'{source}\nwin {{ goal "Kill": {goal} }}'
    for game in games(text, prepare=all_with("crowbar")):
        unarmed = takewhile(lambda line: "opens the door" not in line, game.log)
        assert any("takes" in line or "Searches" in line for line in unarmed)
        assert game.outcome.won, game.log


@pytest.mark.parametrize("goal", ["any survivor in C1", "no zombies"])
def test_the_bots_give_up_at_a_door_that_nobody_can_open(goal):
    text = CELL + f'door at B1/C1; 1 walker at C1; win {{ goal "Enter": {goal} }}'
    (game,) = games(text, 1, prepare=all_with("pan"))
    assert game.outcome.cause == NO_TOOL


def test_the_bots_give_up_when_nothing_is_left_to_kill():
    text = 'survivors 6; 1 walker at C3; win { goal "Cull": 2 walkers killed }'
    (game,) = games(TOWN + text, 1)
    assert game.outcome.cause == NO_PREY


def test_the_bots_do_their_other_tasks_before_they_wait_for_prey():
    text = """survivors 6; spawn at A1; objective at C3
        win { goal "Hunt": 1 fatty killed; goal "Loot": objective taken }"""
    for game in games(TOWN + text, skipped=0.5):
        before_the_loot = takewhile(lambda line: "takes the objective" not in line, game.log)
        assert sum("appear" in line for line in before_the_loot) <= 2


def hopeless(text):
    scenario = Scenario(config(text))
    world, view = World(scenario), rounds.new_game(scenario, 0).view()
    places = tuple(one.zone for one in view.living)
    return is_hopeless(world, world.settled(Position(world.knowledge.belief(view), places)))


@pytest.mark.parametrize(("key", "is_lost"), [("A3", False), ("C1", True)])
def test_a_key_behind_its_own_door_needs_no_search_to_tell(key, is_lost):
    text = f"""objective at {key}; door at B1/C1 needs objective taken
        win {{ goal "Enter": any survivor in C1 }}"""
    assert hopeless(CELL + text) == is_lost


@pytest.mark.parametrize(("drivers", "is_lost"), [(2, False), (1, True)])
def test_too_few_drivers_need_no_search_to_tell(drivers, is_lost):
    text = f"""survivors {drivers}; police car at B1, B2 drivable; exit at C3
        win {{ goal "Drive off": all cars escaped }}"""
    assert hopeless(PRISON + text) == is_lost


def test_a_weapon_is_fetched_though_a_goal_asks_for_its_token_too():
    text = """door at B1/C1 open; no search in C1; 1 fatty at C1 as "Brute"; start at B1
        9 noise at C1 permanent; objective at A3 gives "Fire Axe"
        win { goal "Kill": "Brute" killed; goal "Take": objective taken
            goal "Go": all survivors in C3 }"""
    (game,) = games(CELL + text, 1, prepare=all_with("crowbar"))
    assert game.outcome.won, game.log


def test_a_monster_that_a_kill_brings_is_noticed():
    text = """survivors 6; start at A1; 1 walker at A1; objective at C3
        when 1 walker killed { place 1 abomination at C1 }
        win { goal "Take": objective taken }"""
    assert all(game.outcome.won for game in games(TOWN + text, prepare=all_with("pan")))


def test_prey_comes_in_the_end_though_all_spawn_cards_are_skipped():
    text = (
        'survivors 6; spawn at A1; win { goal "Hunt": 1 walker killed; goal "Wait": round >= 30 }'
    )
    for game in games(TOWN + text, 2, skipped=1):
        assert game.outcome.won
        assert 1 <= sum("appear" in line for line in game.log) <= 2


@pytest.mark.parametrize(
    ("game", "goal"),
    [("season-1", "any survivor reaches yellow level"), ("dark-side", "1 abomination killed")],
)
def test_no_goal_is_starved_by_the_handicap(game, goal):
    text = f"""game {game}; survivors 2; spawn at C3; tile 1X {{ a b c; d e f; g h i; room a }}
        door at A1/A2 open; win {{ goal "Fight": {goal} }}"""
    assert games(text, 1, skipped=1)[0].outcome.cause != playing.STALLED


def test_experience_is_sought_from_objectives_where_there_are_no_enemies():
    text = """survivors 2; objective at A3, B2, C3 gives 5 xp
        win { goal "Learn": any survivor reaches yellow level }"""
    assert games(TOWN + text, 1)[0].outcome.won


def test_a_tool_that_was_taken_in_hand_for_a_door_is_used_on_it():
    def prepare(game):
        game.team[0].cards = [game.kit.cards[name] for name in ("sub mg", "sub mg", "crowbar")]
        game.team[0].may_reorganise = False

    text = 'survivors 1; start at B1; door at B1/C1; win { goal "Enter": any survivor in C1 }'
    (game,) = games(CELL + text, 1, prepare=prepare)
    assert game.log[0] == "Survivor 1 opens the door at B1/C1."


@pytest.mark.parametrize(
    ("goal", "cause"), [("any survivor in C3", HELD_BACK), ("no zombies in A1, A2", OUTPACED)]
)
def test_a_team_that_holds_out_and_gets_no_further_gives_up(goal, cause):
    def prepare(game):
        (one,) = game.team
        one.health, one.cards = 10_000, [game.kit.cards["pan"]]

    text = f"""survivors 1; start at A1; 9 walkers at A1; spawn at A1, A2, B1
        win {{ goal "Break out": {goal} }}"""
    (game,) = games(TOWN + text, 1, prepare=prepare)
    assert game.outcome.cause == cause and game.round < 50
