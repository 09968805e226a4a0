"""What each type of the editor's markers is in the language."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Meaning:
    piece: str
    """The words before `at`."""
    on_border: bool = False
    doubt: str = ""
    """What the author should look at."""
    is_guess: bool = False
    """The line is only offered, as a remark."""


_LOCK = "A colour locks nothing. For a lock, add: needs {0} objective taken"
_ASLEEP = "It is inactive until a rule says: activate {0} spawn"
_HIDDEN = "It lies face up. To hide it, move its place to the red ones' line, and add: hiding {0}"
_VAULT = "A vault lies off the map, and comes with its doors. If this is a way in, use this line."
_ENEMIES = ("walker", "runner", "fatty", "abomination", "necromancer")

_MEANINGS = {
    **{kind: Meaning(kind) for kind in ("start", "exit", "objective", "trebuchet", "noise")},
    **{kind: Meaning(kind, on_border=True) for kind in ("door", "barrier", "hedge")},
    **{f"orc-{enemy}": Meaning(f"1 {enemy}") for enemy in _ENEMIES},
    # These names mislead: `spawn` is a figure, and `vault` is a chest.
    "invasion": Meaning("spawn"),
    "spawn": Meaning("1 necromancer"),
    "vault": Meaning('token "Chest"', doubt="If Survivors can take it, make it an objective."),
    "crypt": Meaning("violet vault door", doubt=_VAULT, is_guess=True),
    "crypt-yellow": Meaning("yellow vault door", doubt=_VAULT, is_guess=True),
    "vault-door-purple-entry": Meaning("violet vault door"),
    "vault-door-yellow-entry": Meaning("yellow vault door"),
    "rubble": Meaning("barrier", True, "This was rubble. A barrier stops everyone."),
    "gate": Meaning("door", True, "This was a grille. Make it a door or a barrier.", True),
}
for _colour in ("blue", "green"):
    _MEANINGS |= {
        f"door-{_colour}": Meaning(f"{_colour} door", True, _LOCK.format(_colour)),
        f"invasion-{_colour}": Meaning(f"{_colour} spawn", doubt=_ASLEEP.format(_colour)),
        f"objective-{_colour}": Meaning(f"{_colour} objective", doubt=_HIDDEN.format(_colour)),
    }

_EXPANSION = re.compile(r"white-death-|-white-death|-eternal-empire|-red$|-[0-9]+$")


def meaning(type: str) -> Meaning:
    if found := _MEANINGS.get(_EXPANSION.sub("", type)):
        return found
    if type.startswith("invasion-necromancer"):
        return Meaning("necromancer spawn")
    name = " ".join(re.findall(r"[^\W_]+", type)).capitalize() or "Marker"
    doubt = "The language has no such piece. A token would be printed, and change nothing in play."
    return Meaning(f'token "{name}"', doubt=doubt, is_guess=True)
