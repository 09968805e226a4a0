"""Dumping a mission to a config, and loading it back."""

import json
from dataclasses import replace
from typing import get_args

import pytest

import zmdsl
from tests.support import TESTS, config, load
from zmdsl.api import understood
from zmdsl.config import dump
from zmdsl.config.load import InvalidConfig, mission_from
from zmdsl.config.shapes.conditions import CONDITIONS
from zmdsl.config.shapes.effects import EFFECTS
from zmdsl.engine.scenario import Scenario
from zmdsl.mission.pieces import Site
from zmdsl.mission.rules import Condition, Effect

RELEASED = sorted((TESTS / "config" / "released").glob("*.json"))
"""As releases compiled them. They are never regenerated."""
RULEBOOKS = sorted((TESTS / "rulebooks").glob("*.zm"))


@pytest.mark.parametrize(("union", "shape"), [(Condition, CONDITIONS), (Effect, EFFECTS)])
def test_every_condition_and_effect_has_its_entry_in_config_shapes(union, shape):
    described = {found for case in shape.cases for found in case.python_classes}
    assert described == set(get_args(union))


@pytest.mark.parametrize("file", RULEBOOKS[::3], ids=lambda file: file.stem)
def test_a_loaded_config_dumps_as_it_was(file):
    mission = understood(file)
    written = json.loads(json.dumps(dump.config(mission)))
    # The cards and enemies are the box's, and the engine reads them from the config itself.
    loaded = replace(mission_from(written), game=mission.game)
    assert dump.config(loaded) == written


def test_a_piece_keeps_its_two_ends_in_their_order():
    mission = understood(load('token "Rope" at B1'))
    (token,) = mission.of_kind("token")
    rope = replace(token, site=Site("C3 to A1", ends=("C3", "A1")))
    written = dump.config(replace(mission, pieces={**mission.pieces, rope.id: rope}))
    assert mission_from(written).pieces[rope.id].site == rope.site


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.stem)
def test_a_config_of_a_release_loads(file):
    written = json.loads(file.read_text("utf-8"))
    assert zmdsl.check(file).diagnostics == ()
    # The engine adds a mark of its own wherever an Abomination could tear a fence.
    loaded = [id for id in Scenario(written).mission.pieces if not id.startswith("tear-")]
    assert loaded == [piece["id"] for piece in written["pieces"]]


@pytest.mark.parametrize(
    ("part", "path"), [("effects", "triggers.0.effects.0.type"), ("when", "triggers.0.when.type")]
)
def test_the_engine_refuses_an_unknown_effect_or_condition(part, path):
    written = config("door at A1/B1\nwhen any survivor in A2 { open door }")
    trigger = written["triggers"][0]
    (trigger["effects"][0] if part == "effects" else trigger["when"])["type"] = "teleport"
    with pytest.raises(InvalidConfig, match=f"{path}: `teleport` means nothing here"):
        Scenario(written)


def test_an_effect_with_no_entry_is_not_dumped_as_another():
    mission = understood(load("when any survivor in A2 { give 1 xp }"))
    with pytest.raises(TypeError, match="no entry"):
        EFFECTS.dump(mission.triggers[0].condition, None)
