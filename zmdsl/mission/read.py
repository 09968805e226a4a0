"""Reads a whole file: the order in which its statements are resolved."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from zmdsl.board.model import Board
from zmdsl.board.plan import Plan
from zmdsl.diagnostics import Diagnostic, Problem
from zmdsl.files import Sources
from zmdsl.games import Game
from zmdsl.mission import model
from zmdsl.mission.catalogue import LIBRARY_STATEMENTS, OwnTiles
from zmdsl.mission.read_heading import (
    MISSING_STATEMENT,
    read_game,
    read_heading,
    report_missing,
    single_statements,
)
from zmdsl.mission.read_map import read_map
from zmdsl.mission.read_pieces import Pieces
from zmdsl.mission.read_places import Places
from zmdsl.mission.read_rules import RuleReader
from zmdsl.mission.read_selectors import MAX_NUMBER, Selectors
from zmdsl.mission.reading import Reading, bounded, twice
from zmdsl.syntax import Node, parse


@dataclass(frozen=True)
class Loaded:
    mission: model.Mission | None
    """None if the file has errors, or holds only tiles."""
    diagnostics: tuple[Diagnostic, ...]
    is_library: bool = False
    own_tiles: tuple[Plan, ...] = ()


def load(file: str, sources: Sources) -> Loaded:
    try:
        tree = parse(sources.read(file), file)
    except Problem as problem:
        assert problem.diagnostic
        return Loaded(None, (problem.diagnostic,))
    reading = Reading(tree, list(tree.diagnostics))
    own = OwnTiles(tree, sources, reading.diagnostics)
    kinds = {statement.kind for statement in tree.statements}
    is_library = bool(kinds) and kinds.issubset(LIBRARY_STATEMENTS)
    mission = None if is_library else _read_mission(reading, own)
    diagnostics = sorted(dict.fromkeys(reading.diagnostics), key=lambda found: found.span)
    if any(found.severity == "error" for found in diagnostics):
        mission = None
    return Loaded(mission, tuple(diagnostics), is_library, tuple(filter(None, own.plans.values())))


def _read_mission(reading: Reading, own: OwnTiles) -> model.Mission | None:
    singles = single_statements(reading)
    game = board = None
    if "game" in singles:
        with reading.attempt():
            game = read_game(singles["game"])
    if "map" in singles:
        with reading.attempt():
            board = read_map(reading, singles["map"], own, game)
    return _MissionReader(reading, singles, board).read(game)


class _MissionReader:
    def __init__(self, reading: Reading, singles: dict[str, Node], board: Board | None) -> None:
        self._reading = reading
        self._singles = singles
        self._board = board
        self._blocks = [node for node in reading.tree.statements if node.kind == "rule"]
        self._places = Places(reading, board, {k: n for k, (n, _) in self._named("zone").items()})
        self._pieces = Pieces(reading, self._places)
        self._counters = {
            key: self._counter(*found) for key, found in self._named("counter").items()
        }
        self._selectors = Selectors(reading, self._pieces, self._counters)
        self._rules = RuleReader(reading, self._places, self._pieces, self._selectors)

    def read(self, game: Game | None) -> model.Mission | None:
        self._read_pieces()
        heading = read_heading(self._reading, self._singles)
        sections = tuple(map(_section, self._blocks))
        named_zones = tuple(self._named_zone(*found) for found in self._named("zone").values())
        triggers = tuple(self._trigger(*found) for found in self._lines("when"))
        actions = tuple(self._action(*found) for found in self._lines("action"))
        events = tuple(self._event(*found) for found in self._lines("event"))
        losses = tuple(self._loss(*found) for found in self._lines("lose"))
        goals = tuple(self._goals(self._singles["win"])) if "win" in self._singles else ()
        if game is None or self._board is None:
            return None
        return model.Mission(
            heading=heading,
            game=game,
            board=self._board,
            pieces=self._pieces.by_id,
            shuffles=tuple(self._pieces.shuffles),
            sections=sections,
            counters={counter.name: counter for counter in self._counters.values()},
            named_zones=named_zones,
            triggers=triggers,
            actions=actions,
            events=events,
            losses=losses,
            goals=goals,
            spans={kind: node.span for kind, node in self._singles.items()},
        )

    def _lines(self, *kinds: str) -> Iterator[tuple[Node, int | None]]:
        """Statements of these kinds, top to bottom, each with the index of its `rule` block."""
        section = -1
        for node in self._reading.tree.statements:
            if node.kind == "rule":
                section += 1
                yield from ((part, section) for part in node.all(*kinds))
            elif node.kind in kinds:
                yield node, None

    def _named(self, kind: str) -> dict[str, tuple[Node, int | None]]:
        found: dict[str, tuple[Node, int | None]] = {}
        for node, section in self._lines(kind):
            first, _ = found.setdefault(node.string.casefold(), (node, section))
            with self._reading.attempt():
                if first is not node:
                    raise twice(f'The {kind} "{node.string}"', first, node)
        return found

    def _read_pieces(self) -> None:
        """First every piece and card comes to exist; only then can a rule name any of them."""
        for node, section in self._lines("piece", "enemies", "when", "action", "event"):
            for part in node.walk():
                with self._reading.attempt():
                    if part.kind in ("piece", "enemies"):
                        self._pieces.read(part, section, placed_later=part is not node)
                    elif part.kind == "give":
                        self._pieces.rewards(part)
        if self._board:
            self._pieces.add_printed_machines(self._board, self._singles["map"].span)
        if not any(piece.kind == "start" for piece in self._pieces.by_id.values()):
            report_missing(self._reading, "start", "start at A1")
        self._wire_pieces()

    def _wire_pieces(self) -> None:
        controllable = partial(self._selectors.for_verb, verb="controls")
        for options, ids in self._pieces.lines.values():
            needs = self._rules.needs(options.get("needs"))
            targets = options["controls"].parts if "controls" in options else []
            controls = self._rules.each(targets, controllable)
            for id in ids if needs or controls else ():
                piece = self._pieces.by_id[id]
                self._pieces.by_id[id] = replace(piece, needs=needs, controls=controls)

    def _counter(self, node: Node, section: int | None) -> model.Counter:
        for number in node.all("NUMBER"):
            with self._reading.attempt():
                bounded(number, "A counter", 0, MAX_NUMBER)
        start, end = node.numbers
        return model.Counter(node.string, start, end, node.span, section)

    def _named_zone(self, node: Node, section: int | None) -> model.NamedZone:
        area = self._places.named_area(node.get("STRING"))
        return model.NamedZone(node.string, area, node.span, section)

    def _trigger(self, node: Node, section: int | None) -> model.Trigger:
        condition, effects = node.parts
        return model.Trigger(
            self._rules.condition(condition), self._rules.effects(effects), node.span, section
        )

    def _action(self, node: Node, section: int | None) -> model.Action:
        costs = node.all("cost")
        with self._reading.attempt():
            if len(costs) > 1:
                raise twice("`cost`", costs[0], costs[1])
        loads = [load for option in node.all("spends") for load in option.parts]
        return model.Action(
            title=node.string,
            area=self._places.area(node.get("places")),
            once=bool(node.find("once")),
            cost=costs[0].numbers[0] if costs else 1,
            spends=self._rules.each(loads, self._selectors.load),
            needs=self._rules.needs(node.find("needs")),
            effects=self._rules.effects(node.get("effects")),
            span=node.span,
            section=section,
        )

    def _event(self, node: Node, section: int | None) -> model.Event:
        needs = self._rules.needs(node.find("needs"))
        effects = self._rules.effects(node.get("effects"))
        return model.Event(node.string, bool(node.find("once")), needs, effects, node.span, section)

    def _loss(self, node: Node, section: int | None) -> model.Loss:
        return model.Loss(node.string, self._rules.condition(node.parts[1]), node.span, section)

    def _goals(self, win: Node) -> Iterator[model.Goal]:
        stages: list[list[Node]] = [[]]
        for node in win.parts:
            if stages[-1] and (node.kind == "then" or "order" in win.keywords):
                stages.append([])
            if node.kind == "goal":
                stages[-1].append(node)
        stages = [stage for stage in stages if stage]
        if not stages and not self._reading.tree.is_damaged(win):
            help = 'Add one, such as: goal "Get out": all survivors escaped'
            self._reading.report(MISSING_STATEMENT.at(win.span, "`win` has no goal.", help))
        for stage, nodes in enumerate(stages):
            for node in nodes:
                condition = self._rules.condition(node.parts[1], may_escape=nodes is stages[-1])
                yield model.Goal(node.string, condition, stage, node.span)


def _section(block: Node) -> model.Section:
    text = "\n\n".join(node.string for node in block.all("text"))
    return model.Section(block.string, text or None, block.span)
