"""Merges places into regions, inside which it cannot matter where an agent stands."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

import networkx as nx

from zmdsl.logic import formula as f
from zmdsl.logic.formula import TRUE, Formula
from zmdsl.logic.system import Path, Step, System
from zmdsl.prover.simplify import lasts, map_formulas, tables_by_variable


@dataclass(frozen=True)
class Home:
    region: str
    access: Formula = TRUE
    """While this holds, an agent in the region can get to the place."""


@dataclass(frozen=True)
class Regions:
    system: System
    """Its places are the regions, each named after one of its own places."""
    homes: Mapping[str, Home]
    """For each place of the system that was merged."""


def signatures(places: Iterable[str], formulas: Iterable[Formula]) -> dict[str, object]:
    """Equal for two places that none of the formulas tells apart."""
    atoms = {atom for formula in formulas for atom in f.atoms(formula)}
    if f.Gathered() in atoms:
        return {place: place for place in places}
    areas = list({atom.places for atom in atoms if isinstance(atom, f.Crowd)})
    return {place: tuple(place in area for area in areas) for place in places}


def merge_places(system: System) -> Regions:
    signature = signatures(system.places, system.formulas())
    free: nx.DiGraph[str] = nx.DiGraph()
    free.add_nodes_from(system.places)
    for path in system.paths:
        if path.guard is TRUE and signature[path.origin] == signature[path.target]:
            free.add_edge(path.origin, path.target)
    groups = nx.strongly_connected_components(free)
    homes = {place: Home(min(group)) for group in groups for place in group}
    merged = _rehome(system, homes)
    folds = _fold_dead_ends(merged, signature)
    homes = {place: folds[homes[place].region] for place in system.places}
    return Regions(_rehome(merged, folds), homes)


def _fold_dead_ends(system: System, signature: Mapping[str, object]) -> dict[str, Home]:
    """A side room whose way in stays open once it opens can never hold anyone back.

    So an agent there counts as standing outside, and what can be done there is done from
    outside, with the way in as one more guard.
    """
    tables = tables_by_variable(system)
    guards = {(path.origin, path.target): path.guard for path in system.paths}
    graph: nx.Graph[str] = nx.Graph(list(guards))
    homes = {place: Home(place) for place in system.places}
    folded = []
    waiting = list(graph)
    while waiting:
        room = waiting.pop()
        if room not in graph or len(graph[room]) != 1 or room in system.starts:
            continue
        (hall,) = graph[room]
        way = guards.get((hall, room))
        keeps_handing = hall in system.handing_places or room not in system.handing_places
        is_alike = signature[room] == signature[hall] and keeps_handing
        if is_alike and way and way == guards.get((room, hall)) and lasts(way, tables):
            folded.append((room, hall, way))
            graph.remove_node(room)
            waiting.append(hall)
    for room, hall, way in reversed(folded):
        homes[room] = Home(homes[hall].region, f.every(homes[hall].access, way))
    return homes


def _rehome(system: System, homes: Mapping[str, Home]) -> System:
    def regions(places: Iterable[str]) -> frozenset[str]:
        return frozenset(homes[place].region for place in places)

    def move_crowd(atom: f.Atom) -> Formula:
        return f.Crowd(regions(atom.places), atom.count) if isinstance(atom, f.Crowd) else atom

    ways = defaultdict(list)
    for path in system.paths:
        origin, target = homes[path.origin].region, homes[path.target].region
        if origin != target:
            ways[origin, target].append(path.guard)
    moved = replace(
        system,
        places=tuple(dict.fromkeys(homes[place].region for place in system.places)),
        starts=tuple(homes[place].region for place in system.starts),
        handing_places=regions(system.handing_places),
        paths=tuple(Path(*ends, f.some(*guards)) for ends, guards in ways.items()),
        steps=tuple(found for step in system.steps for found in _rehome_step(step, homes)),
    )
    return map_formulas(moved, lambda formula: f.rewrite(formula, move_crowd))


def _rehome_step(step: Step, homes: Mapping[str, Home]) -> Iterator[Step]:
    if step.places is None:
        yield step
        return
    by_access = defaultdict(set)
    for place in sorted(step.places):
        by_access[homes[place].access].add(homes[place].region)
    for access, regions in by_access.items():
        yield replace(step, places=frozenset(regions), guard=f.every(step.guard, access))
