"""Where the team can get to in each stage of the goals."""

from zmdsl.checks.case import Case
from zmdsl.editor.preview import Json
from zmdsl.english import listed
from zmdsl.logic import formula as f
from zmdsl.logic.assumed import stage_open
from zmdsl.logic.formula import Formula
from zmdsl.mission import rules
from zmdsl.mission.model import Goal
from zmdsl.prover.atlas import Atlas, Deals


def reach_by_stage(case: Case, atlas: Atlas) -> list[Json]:
    stages = sorted({goal.stage for goal in case.mission.goals})
    found = (_stage(case, atlas, stage, stage == stages[-1]) for stage in stages)
    return [stage for stage in found if stage]


def _stage(case: Case, atlas: Atlas, stage: int, is_last: bool) -> Json | None:
    """None if the proof left out something that tells this stage from the others."""
    goals = [goal for goal in case.mission.goals if goal.stage == stage]
    during = f.every(stage_open(case.words, stage), f.negate(case.system.lost))
    if not is_last:
        during = f.every(during, f.negate(stage_open(case.words, stage + 1)))
    if atlas.allowing(during) is None:
        return None
    aims = _aims(goals)
    shuffles = {
        zone: atlas.count(atlas.all_deals - _kept_out(case, atlas, during, zone, zone in aims))
        for zone in case.mission.board.zones
    }
    return {
        "number": stage + 1,
        "goals": listed(f'"{goal.title}"' for goal in goals),
        "total": atlas.count(atlas.all_deals),
        "shuffles": shuffles,
    }


def _aims(goals: list[Goal]) -> set[str]:
    atoms = (atom for goal in goals for atom in rules.atoms(goal.condition))
    return {z for atom in atoms if isinstance(atom, rules.SurvivorsIn) for z in atom.area.zones}


def _kept_out(case: Case, atlas: Atlas, during: Formula, zone: str, is_aim: bool) -> Deals:
    """To step into a goal's Zone may end the stage, so there the way in counts too."""
    ways_in = (path for path in case.system.paths if is_aim and path.target == zone)
    stands = [(during, zone), *((f.every(during, way.guard), way.origin) for way in ways_in)]
    deals = atlas.all_deals
    for formula, place in stands:
        if allowed := atlas.allowing(formula, [place]):
            deals -= allowed
    return deals
