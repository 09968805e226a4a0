"""Steps that rest on an assumption: Searching, fighting, and time passing on the gauge."""

from collections import defaultdict
from collections.abc import Iterator

from zmdsl.logic import effects
from zmdsl.logic import formula as f
from zmdsl.logic import states as v
from zmdsl.logic.actions import firing_places, viewpoints, working_places
from zmdsl.logic.feats import echoes, feat_flags, feats_of, occupants
from zmdsl.logic.formula import FALSE, TRUE, Formula
from zmdsl.logic.goods import card_good, most_sought
from zmdsl.logic.system import Deed, ForOne, Step
from zmdsl.logic.vocabulary import Vocabulary
from zmdsl.mission import rules
from zmdsl.mission.model import GAUGE, GAUGE_LIMIT


def assumed_steps(words: Vocabulary) -> Iterator[Step]:
    mission = words.mission
    for index, search in enumerate(mission.searches):
        for card in search.cards:
            enough = f.Holds((card_good(card),), most_sought(mission, card), team=True)
            find = ForOne(tuple(effects.give(words, [rules.Card(card, 1)])))
            for no_pit, zones in _by_pits(words, search.zones).items():
                deed, ready = Deed("search", str(index), card), f.every(f.negate(enough), no_pit)
                yield Step(deed, working_places(words, zones), ready, (find,))
    for index, feat in enumerate(feats_of(mission)):
        yield from _feat_steps(words, index, feat)
    atoms = mission.atoms()
    is_asked = any(isinstance(atom, rules.Compare) and atom.counter == GAUGE for atom in atoms)
    # Nobody waits unless a rule asks where the gauge stands.
    if (gauge := mission.gauge) and gauge.step and is_asked:
        last = GAUGE_LIMIT - (1 if gauge.safe else gauge.step + 1)
        in_time = f.is_(v.counter(GAUGE), *range(last + 1))
        rise = effects.adjust(words, GAUGE, "add", gauge.step)
        yield Step(Deed("wait", "gauge"), None, in_time, (rise,), cost=0)


def _by_pits(words: Vocabulary, zones: tuple[str, ...]) -> dict[Formula, list[str]]:
    """Groups Zones by when no effect has placed a pit in them."""
    groups: dict[Formula, list[str]] = defaultdict(list)
    for zone in zones:
        pits = (words.present(pit) for pit in words.mission.of_kind("pit") if pit.site.zone == zone)
        groups[f.negate(f.some(*pits))].append(zone)
    return groups


def burst(words: Vocabulary) -> Formula:
    """Whether a rule has driven the gauge to its limit. Mere time is assumed never to."""
    gauge = words.mission.gauge
    adjusts = (effect for effect in words.mission.effects() if isinstance(effect, rules.Adjust))
    is_driven = any(effect.counter == GAUGE and effect.verb != "subtract" for effect in adjusts)
    if gauge and not gauge.safe and (is_driven or gauge.start == GAUGE_LIMIT):
        return f.is_(v.counter(GAUGE), GAUGE_LIMIT)
    return FALSE


def stage_open(words: Vocabulary, stage: int) -> Formula:
    goals = enumerate(words.mission.goals)
    return f.every(*(f.is_(v.goal_met(i), 1) for i, goal in goals if goal.stage == stage - 1))


def _feat_steps(words: Vocabulary, index: int, feat: rules.Feat) -> Iterator[Step]:
    """A goal's feat is done in its stage, when the ways that earlier stages shut are shut."""
    stages = (goal.stage for goal in words.mission.goals if goal.span.holds(feat.span))
    is_time = stage_open(words, next(stages, 0))
    for name, lair in feat_flags(words.mission, feat).items():
        ready = f.every(is_time, f.is_(words.flag(name), 0))
        flags = (name, *echoes(words.mission, feat, lair))
        done = tuple(words.assign(words.flag(flag), 1) for flag in flags)
        deed = Deed("feat", str(index), lair or "")
        if lair is None:
            yield Step(deed, None, ready, done, cost=0)
            continue
        there = (words.present(p) for p in occupants(words.mission, feat) if p.site.zone == lair)
        yield Step(deed, None, f.every(ready, f.negate(f.some(*there))), done, cost=0)
        places: dict[Formula, set[str]] = defaultdict(set)
        for zone, sees in [(lair, TRUE), *viewpoints(words, lair), *firing_places(words, lair)]:
            places[sees].add(zone)
        for sees, zones in places.items():
            yield Step(deed, working_places(words, zones), f.every(ready, sees), done, cost=0)
