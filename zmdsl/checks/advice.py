"""Runs the checks that do not bear on the verdict.

They run on every save, so those for one mechanic are imported only by a mission that has it.
"""

from collections.abc import Iterator

from zmdsl.checks.box import box_contents
from zmdsl.checks.case import Case
from zmdsl.checks.doors import needless_doors
from zmdsl.checks.placing import forbidden_places
from zmdsl.checks.reach import connectivity
from zmdsl.checks.survey import Survey
from zmdsl.checks.wiring import met_at_set_up, wiring
from zmdsl.diagnostics import Diagnostic
from zmdsl.logic.referee import Line
from zmdsl.mission import rules
from zmdsl.prover.atlas import Atlas


def from_the_text(case: Case) -> Iterator[Diagnostic]:
    """What can be said with no proof."""
    mission = case.mission
    yield from box_contents(mission, case.team)
    yield from wiring(mission)
    yield from met_at_set_up(case)
    if any(isinstance(atom, rules.Feat) and atom.level for atom in mission.atoms()):
        from zmdsl.checks.experience import experience_owed

        yield from experience_owed(case)


def from_the_proof(case: Case, atlas: Atlas, line: Line | None) -> list[Diagnostic]:
    referee = case.referee
    if any(map(referee.is_over, referee.openings(case.system.deal_number(0)))):
        return []  # Nobody moves at all, and that has a diagnostic of its own.
    survey = Survey(case, atlas, line)
    always = [*connectivity(survey), *forbidden_places(survey), *needless_doors(survey)]
    return [*always, *_by_mechanic(survey, list(case.mission.atoms()))]


def _by_mechanic(survey: Survey, atoms: list[rules.Condition]) -> Iterator[Diagnostic]:
    mission = survey.mission
    if mission.gauge:
        from zmdsl.checks.gauge import deadline, jets

        yield from (*deadline(survey, mission.gauge), *jets(survey, mission.gauge))
    if mission.searches:
        from zmdsl.checks.searching import searches

        yield from searches(survey)
    if mission.of_kind("trebuchet") or any(action.reach != "at" for action in mission.actions):
        from zmdsl.checks.aiming import throws, trebuchets

        yield from (*trebuchets(survey), *throws(survey))
    is_guarded = any(isinstance(atom, rules.Mishap) for atom in atoms)
    if is_guarded or mission.game.spawn_limit or mission.of_kind("torn fence"):
        from zmdsl.checks.threats import threats

        yield from threats(survey)
    if survey.line is None and any(isinstance(atom, rules.CutOff) for atom in atoms):
        from zmdsl.checks.barriers import enough_barriers

        yield from enough_barriers(survey)
    if any(isinstance(atom, rules.Escaped) and atom.same_turn for atom in atoms):
        from zmdsl.checks.last_turn import last_turn

        yield from last_turn(survey)
