"""What only fighting brings about, such as a place clear of enemies.

The team is taken to manage it whenever it likes, so each is a flag that a step sets. To clear a
Zone that is known to hold enemies, though, somebody must be able to get into it or see into it.
"""

from zmdsl.mission import rules
from zmdsl.mission.model import ENEMY, Mission


def feats_of(mission: Mission) -> list[rules.Feat]:
    atoms = (atom for condition in mission.conditions() for atom in rules.atoms(condition))
    return list(dict.fromkeys(atom for atom in atoms if isinstance(atom, rules.Feat)))


def feat_flags(mission: Mission, feat: rules.Feat) -> dict[str, str | None]:
    """Each flag that the feat needs, with the Zone that it stands for, if any."""
    name = f"feat-{feats_of(mission).index(feat)}"
    return {f"{name}-{zone}.done": zone for zone in _lairs(mission, feat)} or {f"{name}.done": None}


def _lairs(mission: Mission, feat: rules.Feat) -> list[str]:
    # A trebuchet hits what nobody can see.
    if feat.kind != "clear" or feat.here or mission.of_kind("trebuchet"):
        return []
    spawns = [spawn for spawn in mission.of_kind("spawn") if spawn.state == "active" and feat.area]
    pieces = (piece for piece in (*mission.of_kind(ENEMY), *spawns) if not piece.placed_later)
    zones = dict.fromkeys(zone for piece in pieces for zone in piece.site.zones)
    return [zone for zone in zones if feat.area is None or zone in feat.area.zones]
