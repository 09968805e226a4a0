"""An `action` as steps: one for each place to do it from, target and way to pay."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product

import networkx as nx

from zmdsl.logic import effects
from zmdsl.logic import formula as f
from zmdsl.logic.formula import TRUE, Formula
from zmdsl.logic.paths import is_in_sight
from zmdsl.logic.system import Deed, ForOne, Step
from zmdsl.logic.vocabulary import Vocabulary
from zmdsl.mission import rules
from zmdsl.mission.model import Action
from zmdsl.syntax.errors import TOO_BIG

TREBUCHET_LEAST_RANGE = 2
MAX_WAYS_TO_PAY = 200

Stands = Iterator[tuple[str, Formula]]
"""Zones to act from, each with when one can."""


def action_steps(words: Vocabulary, index: int, action: Action) -> Iterator[Step]:
    unused, use = effects.once(words, f"action-{index}", action.once)
    prices = _prices(words, action)
    aims_matter = _picks_here(words, action)
    places: dict[tuple[str | None, Formula], set[str]] = defaultdict(set)
    for target, is_target in _targets(words, action):
        for zone, can_reach in stands(words, action, target):
            needs = words.formula(action.needs, personal=True, at=zone)
            places[target if aims_matter else None, f.every(is_target, can_reach, needs)].add(zone)
    for (target, ready), zones in places.items():
        changes = tuple(effects.lower_effects(words, action.effects, here=target, personal=True))
        for price in prices:
            can_pay = (f.Holds((good,), count, team=False) for good, count in price.items())
            pay = ForOne(tuple(effects.gain(words, good, -count) for good, count in price.items()))
            yield Step(
                Deed("act", str(index), target or ""),
                working_places(words, zones),
                f.every(unused, ready, *can_pay),
                (*use, pay, *changes),
                action.cost,
            )


def working_places(words: Vocabulary, zones: Iterable[str]) -> frozenset[str]:
    """A Survivor in a turnstile may only move."""
    return frozenset(z for z in zones if words.mission.board.zones[z].kind != "turnstile")


def stands(words: Vocabulary, action: Action, target: str | None) -> Stands:
    """Where a Survivor can do the action from, for one of its Zones or with none."""
    if action.reach == "trebuchet":
        return firing_places(words, target)
    if target is None:
        return ((zone, TRUE) for zone in words.mission.board.zones)
    return (
        viewpoints(words, target, action.range)
        if action.reach == "sight"
        else iter([(target, TRUE)])
    )


def viewpoints(words: Vocabulary, target: str, furthest: int | None = None) -> Stands:
    """The other Zones from which a Survivor sees this one."""
    mission = words.mission
    if mission.board.zones[target].dark:
        return
    for line in mission.sight:
        if line.target == target and len(line.through) <= (furthest or len(line.through)):
            yield line.origin, is_in_sight(words, line)


def _targets(words: Vocabulary, action: Action) -> Iterator[tuple[str | None, Formula]]:
    if not action.area.parts:
        yield None, TRUE
    for zones, holds in words.options(action.area):
        # Whoever acts in a Zone shows that it is still there. A target may have gone.
        gone = words.zone_gone if action.reach != "at" else lambda _: f.FALSE
        yield from ((zone, f.every(holds, f.negate(gone(zone)))) for zone in zones)


def firing_places(words: Vocabulary, target: str | None) -> Stands:
    board, too_near = words.mission.board, {}
    if target:
        too_near = nx.single_source_shortest_path_length(
            board.graph, target, TREBUCHET_LEAST_RANGE - 1
        )
    for trebuchet in words.mission.of_kind("trebuchet"):
        for zones, there in words.whereabouts(trebuchet):
            ready = f.every(words.present(trebuchet), there)
            dry = (zone for zone in zones if board.zones[zone].kind != "water")
            yield from ((zone, ready) for zone in dry if zone not in too_near)


def _picks_here(words: Vocabulary, action: Action) -> bool:
    unfolded = words.mission.unfolded(action.effects)
    return any(isinstance(e, rules.Alter | rules.Move) and e.selector.here for e in unfolded)


def _prices(words: Vocabulary, action: Action) -> list[Counter[str]]:
    """Each way to pay, since the spender chooses which tokens go."""
    prices = [Counter[str]()]
    for load in action.spends:
        ways = _ways_to_pay(words, words.goods.of_load(load), load.count)
        ways = islice(ways, MAX_WAYS_TO_PAY + 1)
        prices = [price + more for price, more in product(prices, ways)]
        if len(prices) > MAX_WAYS_TO_PAY:
            message = f"There are more than {MAX_WAYS_TO_PAY} ways to pay for this action."
            raise TOO_BIG.problem(action.span, message, "Say which colours it spends.")
    return prices


def _ways_to_pay(words: Vocabulary, goods: Sequence[str], count: int) -> Iterator[Counter[str]]:
    if count == 0:
        yield Counter()
    elif count <= sum(words.goods.limits[good] for good in goods):
        for first in range(min(count, words.goods.limits[goods[0]]) + 1):
            for rest in _ways_to_pay(words, goods[1:], count - first):
                yield rest + Counter({goods[0]: first})
