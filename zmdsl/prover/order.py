"""Orders the shared variables. A diagram stays small when those that act together lie together."""

from collections import Counter
from collections.abc import Iterator

from zmdsl.logic import formula as f
from zmdsl.logic.system import Reaction, Step, System, changes_in


def shared_order(system: System) -> list[str]:
    """Joins variables into runs, starting with the tightest ties between the least busy ones."""
    names = [name for name, variable in system.variables.items() if not variable.personal]
    rank = {name: index for index, name in enumerate(names)}
    found = (sorted(rank[name] for name in tie if name in rank) for tie in _ties(system))
    ties = {tuple(tie) for tie in found if len(tie) > 1}
    load = Counter(index for tie in ties for index in tie)
    runs: dict[int, tuple[int, ...]] = {index: (index,) for index in rank.values()}
    for tie in sorted(ties, key=lambda tie: (sum(load[index] for index in tie), tie)):
        run = sum(sorted({runs[index] for index in tie}, key=min), ())
        runs.update(dict.fromkeys(run, run))
    return [names[index] for run in sorted(set(runs.values()), key=min) for index in run]


def _ties(system: System) -> Iterator[set[str]]:
    for formula in set(system.formulas()):
        yield from map(f.variables, f.subformulas(formula))
    causes: list[Step | Reaction] = [*system.steps, *system.reactions]
    for cause in causes:
        read = f.variables(cause.guard)
        changes = list(changes_in(cause.effects))
        yield {change.variable for change in changes}
        yield from (read | f.variables(change.when) | {change.variable} for change in changes)
