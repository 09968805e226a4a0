"""Merges variables that always agree, and then side rooms that are alike in every way.

A cell block on one switch has many doors and many cells, and needs one of each.
"""

from collections import defaultdict
from collections.abc import Mapping

from zmdsl.logic import formula as f
from zmdsl.logic.formula import TRUE, Formula
from zmdsl.logic.system import Reaction, Step, System, changes_in


def twin_variables(system: System) -> dict[str, str]:
    """Each variable that always equals an earlier one, with that one.

    They start alike, and each step or reaction treats them alike. None is read between two
    changes, where they might differ.
    """
    causes: list[Step | Reaction] = [*system.steps, *system.reactions]
    lives: dict[str, list[object]] = defaultdict(list)
    unfit = {change.variable for change in system.scoring}
    for index, cause in enumerate(causes):
        for change in changes_in(cause.effects):
            lives[change.variable].append((index, change.table))
            if change.when is not TRUE:
                unfit |= {change.variable, *f.variables(change.when)}
    firsts: dict[object, str] = {}
    twins: dict[str, str] = {}
    for name, variable in system.variables.items():
        if name in lives and name not in unfit and not variable.personal:
            first = firsts.setdefault((variable, tuple(lives[name])), name)
            twins |= {name: first} if first != name else {}
    return twins


def through_twins(formula: Formula, twins: Mapping[str, str]) -> Formula:
    def rename(atom: f.Atom) -> Formula:
        if isinstance(atom, f.Is) and atom.variable in twins:
            return f.Is(twins[atom.variable], atom.values)
        return atom

    return f.rewrite(formula, rename)


def twin_rooms(system: System, signature: Mapping[str, object]) -> dict[str, str]:
    """Each empty side room that is just like another off the same hall, with that other.

    Agents in such a room can do nothing until they are out in the hall, so they may as well
    hand things over there, and it cannot matter whether they wait in one room or in two.
    """
    ways: dict[str, set[tuple[str, bool, Formula]]] = defaultdict(set)
    for path in system.paths:
        ways[path.origin].add((path.target, True, path.guard))
        ways[path.target].add((path.origin, False, path.guard))
    busy = {place for step in system.steps for place in step.places or ()} | set(system.starts)
    firsts: dict[object, str] = {}
    twins: dict[str, str] = {}
    for room in system.places:
        halls = {hall for hall, _, _ in ways[room]}
        is_plain = all(
            hall in system.handing_places and signature[hall] == signature[room] for hall in halls
        )
        if room not in busy and len(halls) <= 1 and is_plain:
            first = firsts.setdefault((frozenset(ways[room]), signature[room]), room)
            twins |= {room: first} if first != room else {}
    return twins
