"""The bots do what a practised group does, and go by nothing but their view."""

from itertools import takewhile

import pytest

from tests.bots.test_bots import official, played
from tests.engine.support import hold, put
from tests.support import config
from zmdsl.bots.playing import Bots
from zmdsl.bots.team import MissionNotes
from zmdsl.engine import moves as m
from zmdsl.engine import playing, rounds
from zmdsl.engine.experience import gain_xp, learn
from zmdsl.engine.scenario import Scenario
from zmdsl.games.skills import skill_named

STREET = """game season-1
tile 1X { a b c; . . .; . . .; line at c east }; map { 1X 1X 1X }
"""
TO_THE_END = 'start at A1; win { goal "Walk": all survivors in I1 }\n'
WAIT = 'win { goal "Wait": round >= 9 }\n'


class Recorder(Bots):
    """Notes each move, with the round and all that the game had shown before it."""

    def __init__(self, game, notes):
        super().__init__(game.view(), notes)
        self.log, self.record = game.log, []

    def decide(self, view, legal):
        move = super().decide(view, legal)
        self.record.append((view.round, tuple(self.log), move))
        return move


def recorded(game, notes, most_rounds):
    bots = Recorder(game, notes)
    playing.play(game, bots, most_rounds=most_rounds)
    return bots.record


def first_round(text, prepare):
    """The game after it, and its moves. Nobody has a Skill but those that `prepare` gives."""
    scenario = Scenario(config(text) | {"team": []})
    game = rounds.new_game(scenario, 0, log=True)
    prepare(game, *game.team)
    return game, [move for _, _, move in recorded(game, MissionNotes(scenario), 1)]


def teach(game, survivor, name):
    learn(game, survivor, skill_named(name, "green-horde"))


def of_kind(moves, kind):
    return [move for move in moves if isinstance(move, kind)]


@pytest.mark.parametrize("seed", range(3))
def test_games_that_differ_only_in_what_is_hidden_get_the_same_moves(seed):
    scenario, notes = official("po-m02")
    records = []
    for order in (1, -1):
        deal = scenario.system.deal_number(0 if order > 0 else 71)
        game = rounds.new_game(scenario, seed, deal=deal, log=True)
        for deck in (game.spawn_deck, game.equipment):
            deck.pile, deck.discards = [*deck.discards, *deck.pile], []
            deck.pile[:-16] = deck.pile[:-16][::order]
        records.append(recorded(game, notes, 3))
    pairs = zip(*records, strict=False)
    looked_alike = list(takewhile(lambda pair: pair[0][1] == pair[1][1], pairs))
    assert len(looked_alike) > 20
    assert all(ours == theirs for ours, theirs in looked_alike)


def test_with_no_enemies_parties_finish_finding_the_keys_in_12_rounds():
    assert played(*official("po-m02"), enemies=False).round <= 12


def test_two_parties_share_errands_that_lie_far_apart():
    text = STREET + 'start at E1; objective at A1, I1; win { goal "Get": all objectives taken }'
    assert played(Scenario(config(text + "\nsurvivors 6")), enemies=False).round == 2


def test_an_objective_is_left_to_one_who_would_not_raise_the_danger_level():
    text = STREET + "survivors 2; start at A1; objective at B1 gives 5 xp\n"
    text += 'win { goal "Get": objective taken }'
    game, _ = first_round(text, lambda game, first, second: gain_xp(game, first, 4))
    assert game.outcome.won and [one.xp for one in game.team] == [4, 5]


def test_a_pair_of_weapons_is_brought_together():
    def prepare(game, first, second):
        hold(game, first, "sub mg", "fire axe")
        hold(game, second, "sub mg", "katana")

    game, _ = first_round(STREET + WAIT + "survivors 2", prepare)
    assert any([card.name for card in one.hands] == ["sub mg"] * 2 for one in game.team)


def test_the_better_weapon_goes_to_one_who_lags_in_experience():
    def prepare(game, leader, laggard):
        hold(game, leader, "chainsaw")
        hold(game, laggard, "pan")
        gain_xp(game, leader, 6)

    game, _ = first_round(STREET + WAIT + "survivors 2", prepare)
    assert [card.name for card in game.team[1].hands] == ["chainsaw"]


def test_a_switch_is_left_to_one_whom_its_objective_would_not_take_to_yellow():
    text = """game prison-outbreak; survivors 2; start at A1
        tile 1X { a b c; d e f; g h i; room c }
        white door at B1/C1; white switch at A2 controls white door
        white objective at A2 gives 5 xp
        win { goal "Open": white door open; goal "Go": all survivors in C1 }"""
    game, _ = first_round(text, lambda game, first, second: gain_xp(game, first, 4))
    assert [one.xp for one in game.team] == [4, 5]


def test_a_shield_is_taken_in_hand():
    def prepare(game, one):
        hold(game, one, "katana", "water", "riot shield")

    game, _ = first_round(
        STREET.replace("season-1", "prison-outbreak") + WAIT + "survivors 1", prepare
    )
    assert "riot shield" in [card.name for card in game.team[0].hands]


def test_a_molotov_is_mixed_and_thrown_at_an_abomination():
    def prepare(game, first, second):
        hold(game, first, "gasoline", "pan")
        hold(game, second, "glass bottle", "pan")
        put(game, "B1", abomination=1, walker=2)

    game, _ = first_round(STREET + TO_THE_END + "survivors 2", prepare)
    assert not game.enemies


@pytest.mark.parametrize(
    ("skill", "zone"),
    [
        ("Sprint", "F1"),
        ("2 Zones per Move Action", "G1"),
        ("+1 free Move Action", "E1"),
        ("Jump", "E1"),
    ],
)
def test_a_skill_takes_a_survivor_further(skill, zone):
    game, _ = first_round(STREET + TO_THE_END + "survivors 1", lambda g, one: teach(g, one, skill))
    assert game.team[0].zone == zone


@pytest.mark.parametrize("skill", ["Shove", "Slippery"])
def test_a_skill_gets_a_survivor_out_of_a_crowd(skill):
    def prepare(game, one):
        teach(game, one, skill)
        put(game, "B1", fatty=4)
        hold(game, one, "pan")

    text = STREET + 'survivors 1; start at B1; win { goal "Walk": all survivors in I1 }'
    game, _ = first_round(text, prepare)
    assert game.team[0].zone == "E1"


def test_a_car_is_driven_into_a_crowd():
    def prepare(game, one):
        hold(game, one, "pan")
        put(game, "B1", walker=9)
        gain_xp(game, one, 7)

    text = STREET + WAIT + "survivors 1; start at A1; police car at A1 drivable"
    game, moves = first_round(text, prepare)
    assert of_kind(moves, m.Drive) and game.team[0].xp > 7


def test_the_trebuchet_is_fired_at_enemies():
    text = STREET.replace("season-1", "green-horde") + WAIT + "survivors 1; start at A1"
    _, moves = first_round(text + "; trebuchet at A1", lambda game, _: put(game, "D1", walker=6))
    assert m.FireTrebuchet("scattershot", "D1") in moves


def test_noise_draws_enemies_away_from_one_who_is_alone():
    def prepare(game, *team):
        game.noise["C1"] = 3
        put(game, "C3", walker=1)

    text = """game season-1; survivors 3; start at A1, C1
        tile 1X { a b c; d e f; g h i; room c }
        win { goal "Wait": round >= 9 }"""
    _, moves = first_round(text, prepare)
    assert of_kind(moves, m.MakeNoise)


@pytest.mark.parametrize(("zone", "is_taken"), [("D1", True), ("A1", False)])
def test_an_optional_goal_is_met_only_if_it_lies_by_the_way(zone, is_taken):
    text = f"""{STREET}start at D1; objective at {zone}
        win {{ goal "Walk": all survivors in I1; optional goal "Loot": objective taken }}"""
    scenario = Scenario(config(text))
    game = played(scenario)
    assert game.outcome.won and game.holds(scenario.optional_goals[0]) == is_taken


def test_two_spawns_that_must_be_clear_at_once_get_a_party_each():
    text = STREET + "survivors 6; start at E1; spawn at A1, I1; 1 walker at A1, I1\n"
    text += 'team has 6 "Chainsaw"; win { goal "Clear": no zombies }'
    scenario = Scenario(config(text))
    assert any(played(scenario, seed=seed).outcome.won for seed in range(3))


def test_the_winning_objective_is_taken_whatever_experience_it_gives():
    text = 'objective at A1 gives 20 xp; win { goal "Take": all objectives taken }'
    assert played(Scenario(config(text))).round == 1
