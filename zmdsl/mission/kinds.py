"""What each kind of piece is: where it lies, what it takes and what may befall it."""

from dataclasses import dataclass

from zmdsl.mission.model import ENEMY


@dataclass(frozen=True)
class Kind:
    on_border: bool = False
    options: tuple[str, ...] = ()
    """Beside `as`, which every piece takes."""
    starts: tuple[str, ...] = ()
    """The states that it may start in, the default first."""
    states: tuple[str, ...] = ()
    """What a condition may ask of it, beside `removed`."""
    verbs: tuple[str, ...] = ()
    colour: str | None = None
    """When none is given."""


KINDS = {
    "start": Kind(),
    "exit": Kind(),
    "door": Kind(
        on_border=True,
        options=("open", "sealed", "needs"),
        starts=("closed", "open", "sealed"),
        states=("open", "closed", "sealed"),
        verbs=("open", "close", "seal", "controls"),
        colour="plain",
    ),
    "barrier": Kind(on_border=True, verbs=("remove", "place")),
    "fence": Kind(on_border=True, verbs=("remove",)),
    "hedge": Kind(on_border=True),
    "objective": Kind(
        options=("hiding", "gives", "carried", "fixed", "needs"),
        states=("taken",),
        verbs=("remove",),
        colour="red",
    ),
    "spawn": Kind(
        options=("active", "inactive"),
        starts=("active", "inactive"),
        states=("active", "inactive"),
        verbs=("activate", "deactivate", "remove", "controls"),
        colour="red",
    ),
    "switch": Kind(options=("controls", "once", "needs"), starts=("off",), states=("on", "off")),
    "gate": Kind(options=("open",), verbs=("controls",)),
    "pit": Kind(
        options=("open", "filled"),
        starts=("open", "filled"),
        states=("open", "filled"),
        verbs=("fill",),
    ),
    "steam machine": Kind(
        options=("switch", "nozzle", "on", "off", "broken"),
        starts=("on", "off"),
        states=("on", "off"),
    ),
    ENEMY: Kind(verbs=("place",)),
}
