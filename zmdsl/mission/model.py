"""A mission that has been understood. Every later phase starts from this."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from zmdsl.board.geometry import Square
from zmdsl.board.model import Board, Stretch
from zmdsl.diagnostics import Span
from zmdsl.games import Game
from zmdsl.mission.rules import (
    Area,
    Card,
    Condition,
    Effect,
    Escaped,
    Give,
    Load,
    Reward,
    Selector,
    atoms,
)

MAX_OF_ONE_CARD = 12
ENEMY = "enemy"


@dataclass(frozen=True)
class Heading:
    title: str
    number: str | None = None
    author: str | None = None
    difficulty: str | None = None
    survivors: int = 6
    or_more: bool = False
    minutes: tuple[int, int] | None = None
    """The least and the most; the same number twice if one was given."""
    story: str | None = None


@dataclass(frozen=True)
class Section:
    """A `rule` block: one heading of the sheet's Special Rules. Its parts hold its index."""

    title: str
    text: str | None
    span: Span


@dataclass(frozen=True)
class Site:
    """Where one piece lies: in a Zone, or along a border."""

    label: str
    """As the author would write it: `B4`, `16R.c`, `B2/B3` or `B2 south`."""
    zone: str | None = None
    stretches: tuple[Stretch, ...] = ()
    squares: tuple[Square, ...] = ()
    """The squares that the author named, which is where a picture should put it."""
    span: Span | None = field(default=None, compare=False)
    """Where the source names it, if it does so alone and not as one Zone of many."""

    @property
    def zones(self) -> tuple[str, ...]:
        """Its Zone, or the Zones on both sides of its border."""
        if self.zone:
            return (self.zone,)
        return tuple(dict.fromkeys(zone for stretch in self.stretches for zone in stretch.zones))


@dataclass(frozen=True)
class Machine:
    """The parts of a steam machine. Its own square is its site's, and is no Zone."""

    switch: Site
    nozzle: Site
    broken: bool
    printed: bool
    """Part of its tile, so there is no token to lay."""


@dataclass(frozen=True)
class Piece:
    id: str
    """Such as `door-3`, numbered in the order of the source."""
    kind: str
    site: Site
    span: Span
    """Its whole statement. The pieces of one line share it."""
    colour: str | None = None
    """None for a face-down token, and for a kind of piece that needs none."""
    name: str | None = None
    state: str | None = None
    """At set-up: `open`, `closed`, `sealed`, `active`, `inactive`, `filled`, `on` or `off`."""
    section: int | None = None
    placed_later: bool = False
    """Not on the board until an effect places it."""
    needs: Condition | None = None
    rewards: tuple[Reward, ...] = ()
    carried: bool = False
    fixed: bool = False
    shuffle: int | None = None
    """For a face-down token, an index into the mission's shuffles."""
    controls: tuple[Selector, ...] = ()
    once: bool = False
    open_sides: tuple[str, ...] = ()
    machine: Machine | None = None
    enemy: str | None = None
    """`walker`, `fatty` and so on, where the kind is `enemy`."""
    count: int = 1


@dataclass(frozen=True)
class Shuffle:
    """One line of face-down tokens."""

    pieces: tuple[str, ...]
    hidden: tuple[str, ...]
    span: Span

    @property
    def colours(self) -> tuple[str, ...]:
        """One for each token."""
        return self.hidden + ("red",) * (len(self.pieces) - len(self.hidden))


@dataclass(frozen=True)
class Counter:
    name: str
    start: int
    end: int
    span: Span
    section: int | None

    @property
    def values(self) -> range:
        return range(min(self.start, self.end), max(self.start, self.end) + 1)


@dataclass(frozen=True)
class NamedZone:
    name: str
    area: Area
    span: Span
    section: int | None


@dataclass(frozen=True)
class Trigger:
    """A `when` rule."""

    condition: Condition
    effects: tuple[Effect, ...]
    span: Span
    section: int | None


@dataclass(frozen=True)
class Action:
    title: str
    area: Area
    once: bool
    cost: int
    spends: tuple[Load, ...]
    needs: Condition | None
    effects: tuple[Effect, ...]
    span: Span
    section: int | None


@dataclass(frozen=True)
class Event:
    title: str
    once: bool
    needs: Condition | None
    effects: tuple[Effect, ...]
    span: Span
    section: int | None


@dataclass(frozen=True)
class Loss:
    title: str
    condition: Condition
    span: Span
    section: int | None


@dataclass(frozen=True)
class Goal:
    title: str
    condition: Condition
    stage: int
    """From 0. A goal counts once all goals of earlier stages are met."""
    span: Span

    @property
    def stays_met(self) -> bool:
        return not any(isinstance(atom, Escaped) for atom in atoms(self.condition))


@dataclass(frozen=True, eq=False)
class Mission:
    heading: Heading
    game: Game
    board: Board
    pieces: Mapping[str, Piece]
    """By id, in the order of the source."""
    shuffles: tuple[Shuffle, ...]
    sections: tuple[Section, ...]
    counters: Mapping[str, Counter]
    named_zones: tuple[NamedZone, ...]
    triggers: tuple[Trigger, ...]
    actions: tuple[Action, ...]
    events: tuple[Event, ...]
    losses: tuple[Loss, ...]
    goals: tuple[Goal, ...]
    spans: Mapping[str, Span]
    """Where the statements that stand once are: `title`, `game`, `map`, `win` and so on."""

    def of_kind(self, *kinds: str) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.kind in kinds]

    def selected(self, *selectors: Selector) -> list[Piece]:
        ids = dict.fromkeys(id for selector in selectors for id in selector.pieces)
        return [self.pieces[id] for id in ids]

    def colours_of(self, piece: Piece) -> tuple[str, ...]:
        """Each colour that the piece may turn out to have."""
        if piece.shuffle is not None:
            return tuple(dict.fromkeys(reversed(self.shuffles[piece.shuffle].colours)))
        return (piece.colour,) if piece.colour else ()

    def switches_of(self, piece: Piece) -> list[Piece]:
        return self._switches.get(piece.id, [])

    def pieces_on(self, stretch: Stretch) -> list[Piece]:
        return self._on_stretch.get(stretch, [])

    def conditions(self) -> Iterator[Condition]:
        needing: list[Piece | Action | Event] = [*self.pieces.values(), *self.actions, *self.events]
        yield from (part.needs for part in needing if part.needs)
        testing: list[Trigger | Loss | Goal] = [*self.triggers, *self.losses, *self.goals]
        yield from (part.condition for part in testing)

    def causes(self) -> list[Trigger | Action | Event]:
        """Everything that has effects."""
        return [*self.triggers, *self.actions, *self.events]

    def effects(self) -> Iterator[Effect]:
        return (effect for cause in self.causes() for effect in cause.effects)

    def cards(self) -> list[str]:
        """The equipment that anything gives."""
        rewards = [reward for piece in self.pieces.values() for reward in piece.rewards]
        rewards += [
            r for effect in self.effects() if isinstance(effect, Give) for r in effect.rewards
        ]
        return list(dict.fromkeys(reward.name for reward in rewards if isinstance(reward, Card)))

    @cached_property
    def _switches(self) -> dict[str, list[Piece]]:
        found: dict[str, list[Piece]] = {}
        for switch in self.of_kind("switch"):
            for piece in self.selected(*switch.controls):
                found.setdefault(piece.id, []).append(switch)
        return found

    @cached_property
    def _on_stretch(self) -> dict[Stretch, list[Piece]]:
        found: dict[Stretch, list[Piece]] = {}
        for piece in self.pieces.values():
            for stretch in piece.site.stretches:
                found.setdefault(stretch, []).append(piece)
        return found
