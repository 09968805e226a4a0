"""What the sheet says."""

import re

import pytest
from test_sheet_missions import EVERYTHING, ODD, REAL, prose, read, small

from zmdsl.sheet import languages

SENTENCES = {
    "like rewards merge": (
        "objective at A2, B2 gives 5 xp\nblue objective at C2 gives 5 xp, 2 'Axe'",
        "Each Objective gives 5 experience points to the Survivor who takes it. "
        "The blue Objective also gives 2 “Axe” cards.",
    ),
    "like doors merge across lines": (
        "objective at A2\ndoor at A1/B1 needs objective taken\n"
        "door at B2 south needs objective taken\ndoor at C1/C2",
        "can open the doors between A1 and B1 and on the south side of B2 only once the Objective",
    ),
    "shuffle": (
        "objective at A2, B2, C2 hiding blue",
        "Mix 1 blue Objective and 2 red Objectives. Without looking, place one face down in each "
        "of A2, B2 and C2.",
    ),
    "components": (
        "door at A1/B1, A2/B2\nblue door at A3/B3\n2 fatties at B1",
        "1 Exit, 3 doors (2 plain, 1 blue) and 2 Fatties.",
    ),
    "a tile's letter becomes a square": ("1 walker at 1X.e", "Place 1 Walker in B2"),
    "not goes inward": (
        "objective at A2, B2, C2\nlose 'X' when not (all objectives taken or 2 survivors in B1)",
        "at least one Objective has not been taken and fewer than 2 Survivors are in B1.",
    ),
    "one state is said once": (
        "blue door at A1/B1\nwhite door at A2/B2, A3/B3\n"
        "lose 'X' when blue door open and white doors open",
        "as soon as the blue door and both white doors are open.",
    ),
    "brackets": (
        "spawn at A2\nlose 'X' when spawn active and (any survivor in B1 or no survivor in C1)",
        "is active, and either at least one Survivor is in B1 or no Survivor is in C1.",
    ),
    "one hidden colour is singular": (
        "objective at A2, B2, C2 hiding blue\nlose 'X' when blue objectives taken",
        "as soon as the blue Objective has been taken.",
    ),
    "action": (
        "objective at A2 carried\nspawn at B2\n"
        "action 'Burn' at B2, C2 once cost 3 spends 1 objective { remove spawns }",
        "Burn. Once per game, a Survivor in B2 or C2 may spend 3 Actions and discard 1 Objective "
        "to remove the Spawn Zone.",
    ),
    "the actor carries, not the team": (
        "objective at A2 gives 'Key'\ndoor at A1/B1 needs carrying 'Key'\n"
        "lose 'X' when carrying 2 'Key'",
        "only if they carry 1 “Key” card. X. The Quest is lost as soon as the team carries at "
        "least 2 “Key” cards.",
    ),
    "a single pull has a single effect": (
        "door at A1/B1\nblue switch at A2 once controls doors",
        "The blue Switch in A2 can be pulled only once. Doing so opens the door.",
    ),
    "a rule of pieces alone is not left blank": (
        "rule 'Back way' { blue door at A1/B1 }",
        "Back way. See the blue door between A1 and B1.",
    ),
}


@pytest.mark.parametrize(("lines", "expected"), SENTENCES.values(), ids=SENTENCES)
def test_sentence(lines: str, expected: str) -> None:
    assert expected in prose(small(lines.replace("'", '"')))


@pytest.mark.parametrize(
    "line",
    [
        "when any survivor in B2 { open doors }",
        'action "Kick" at B2 { open doors }',
        'event "Quake" once { seal doors }',
        'lose "Trap" when any survivor in B2',
        'counter "noise" from 2 to 0',
        "objective at B2 gives 3 xp needs door open",
        "switch at B2 controls doors",
        "green spawn at B2",
        "2 runners at B2",
    ],
)
def test_a_rule_is_told_the_same_inside_a_block_and_outside(line: str) -> None:
    def sentences(lines: str) -> set[str]:
        text = prose(small(f"door at A1/B1\n{lines}")).rpartition("Starting Zone")[0]
        found = re.split(r"(?<=\.) ", text.replace("Special rules ", ""))
        return {sentence for sentence in found if len(sentence.split()) > 3}

    assert sentences(line) == sentences(f'rule "Mine" {{ {line} }}')
    assert any("Exit" not in new for new in sentences(line) - sentences(""))


def test_goals_that_stay_met_read_differently_from_those_that_must_last() -> None:
    goals = (
        'goal "Visit": any survivor in B2 and door open; then\n'
        'goal "Leave": all survivors escaped and door closed'
    )
    text = prose(small("door at A1/B1", goals))
    assert "Visit. Met as soon as at least one Survivor is in B2 and the door is open." in text
    assert "Leave. When the game ends, this must hold: all Survivors are on the Exit (C3)" in text
    assert "in order" in text


def test_each_game_has_its_own_words() -> None:
    assert "to win the Quest" in prose(small(game="black-plague"))
    assert "to win the Mission" in prose(small(game="dark-side"))
    assert "réussir la Quête" in prose(small(game="black-plague"), "fr")


def test_french_agrees_and_elides() -> None:
    lines = (
        "white door at A1/B1, A2/B2\nblue objective at B3\n"
        'lose "X" when white doors open and blue objective taken and no door sealed'
    )
    assert (
        "les deux portes blanches sont ouvertes, l’Objectif bleu a été pris "
        "et aucune porte n’est condamnée"
    ) in prose(small(lines), "fr")


@pytest.mark.parametrize("lang", languages())
def test_no_internal_name_reaches_the_player(lang: str) -> None:
    for source in [EVERYTHING, *REAL[::3], *ODD]:
        text = prose(read(source), lang)
        assert not re.search(r"\d[A-Z]\.[a-z]\b|[a-z]-\d|[{}|]|None|[A-Z]\d+/[A-Z]", text), source


def test_french_leaves_nothing_in_english() -> None:
    text = prose(read(EVERYTHING), "fr")
    assert not re.search(r"\b(the|is|are|of|Survivors?|doors?)\b", text)
