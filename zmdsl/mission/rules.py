"""Conditions and effects, with their names resolved to pieces and Zones."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from zmdsl.diagnostics import Span

Quantity = Literal["all", "any", "no"] | int
"""A number means at least that many."""


@dataclass(frozen=True)
class AreaPart:
    """One place as the author named it."""

    form: Literal["zone", "tile", "building", "name"]
    label: str
    """`B4` or `16R.c`; a tile's id; a Zone of the building; the name without its quotes."""
    zones: tuple[str, ...]


@dataclass(frozen=True)
class Area:
    parts: tuple[AreaPart, ...]

    @property
    def zones(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(zone for part in self.parts for zone in part.zones))


@dataclass(frozen=True)
class Selector:
    """`blue doors`, `objectives` or `"north hatch"`."""

    kind: str | None
    colour: str | None
    name: str | None
    pieces: tuple[str, ...]
    """The ids of those that it may match. A face-down token matches by its true colour."""


@dataclass(frozen=True)
class Load:
    """Things in a Survivor's hands: equipment, carried tokens, or both if they share a name."""

    count: int
    card: str | None
    tokens: Selector | None


@dataclass(frozen=True)
class Experience:
    points: int


@dataclass(frozen=True)
class Card:
    name: str
    count: int


Reward = Experience | Card


@dataclass(frozen=True)
class Not:
    part: "Condition"
    span: Span


@dataclass(frozen=True)
class AllOf:
    parts: tuple["Condition", ...]
    span: Span


@dataclass(frozen=True)
class AnyOf:
    parts: tuple["Condition", ...]
    span: Span


@dataclass(frozen=True)
class InState:
    quantity: Quantity
    selector: Selector
    state: str
    span: Span


@dataclass(frozen=True)
class SurvivorsIn:
    quantity: Quantity
    area: Area
    span: Span


@dataclass(frozen=True)
class Escaped:
    quantity: Quantity
    span: Span


@dataclass(frozen=True)
class Together:
    span: Span


@dataclass(frozen=True)
class Carrying:
    load: Load
    span: Span


@dataclass(frozen=True)
class Compare:
    counter: str
    operator: str
    value: int
    span: Span


Condition = Not | AllOf | AnyOf | InState | SurvivorsIn | Escaped | Together | Carrying | Compare


@dataclass(frozen=True)
class Alter:
    """`open`, `close`, `seal`, `activate`, `deactivate`, `fill` or `remove` some pieces."""

    verb: str
    selector: Selector
    span: Span


@dataclass(frozen=True)
class RemoveTiles:
    tiles: tuple[int, ...]
    """Indexes into the board's tiles."""
    span: Span


@dataclass(frozen=True)
class Place:
    pieces: tuple[str, ...]
    span: Span


@dataclass(frozen=True)
class Give:
    rewards: tuple[Reward, ...]
    span: Span


@dataclass(frozen=True)
class Adjust:
    counter: str
    verb: Literal["add", "subtract", "set"]
    amount: int
    span: Span


Effect = Alter | RemoveTiles | Place | Give | Adjust


def atoms(condition: Condition | None) -> Iterator[Condition]:
    """The simple conditions that `not`, `and` and `or` join."""
    if isinstance(condition, Not):
        yield from atoms(condition.part)
    elif isinstance(condition, AllOf | AnyOf):
        for part in condition.parts:
            yield from atoms(part)
    elif condition is not None:
        yield condition
