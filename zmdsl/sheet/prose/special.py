"""The Special Rules: the author's `rule` blocks, and a heading for all that lies outside them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from zmdsl.diagnostics import Span
from zmdsl.mission.model import (
    GAUGE_LIMIT,
    Action,
    ColourRule,
    Counter,
    Event,
    Gauge,
    Loss,
    NamedZone,
    Search,
    Trigger,
)
from zmdsl.mission.rules import Card, Give
from zmdsl.sheet.prose import actions, conditions, effects, pieces
from zmdsl.sheet.prose.text import Passage, Rule, lead_in, paragraphs
from zmdsl.sheet.prose.voice import Voice, grouped, how_many
from zmdsl.sheet.words import capital

Statement = NamedZone | Counter | Trigger | Action | Event | Loss | Gauge | Search | ColourRule


def special_rules(voice: Voice) -> list[Rule]:
    return [*_by_kind(voice), *_as_written(voice), *_fine_print(voice)]


def _by_kind(voice: Voice) -> Iterator[Rule]:
    by_colour = [rule for rule in voice.mission.colour_rules if rule.section is None]
    for group in grouped(voice.known_pieces, lambda piece: piece.kind):
        kind, loose = group[0].kind, [piece for piece in group if piece.section is None]
        texts = [*pieces.in_general(voice, kind), *pieces.in_play(voice, loose)]
        own = (rule for rule in by_colour if rule.selector.kind == kind)
        texts += [text for rule in own for text in pieces.by_colour(voice, rule)]
        if texts:
            title = capital(voice.noun(kind, None, how_many(group)).text)
            yield Rule(lead_in(title), tuple(map(Passage, texts)))


def _as_written(voice: Voice) -> Iterator[Rule]:
    """In the order of the source, which is the order in which `when` rules fire."""
    statements = _statements(voice)
    found: list[tuple[Span, Rule]] = [
        (section.span, _section(voice, index, [s for s in statements if s.section == index]))
        for index, section in enumerate(voice.mission.sections)
    ]
    found += [(s.span, _alone(voice, s)) for s in statements if s.section is None]
    in_order = [rule for _, rule in sorted(found, key=lambda pair: pair[0]) if rule.passages]
    for lead, run in groupby(in_order, lambda rule: rule.lead):
        first, *more = run
        others = (replace(passage, new_line=True) for rule in more for passage in rule.passages)
        yield Rule(lead, (*first.passages, *others))


def _statements(voice: Voice) -> list[Statement]:
    mission = voice.mission
    found: list[Statement] = [*mission.named_zones, *mission.searches]
    found += [counter for counter in mission.counters.values() if not voice.is_gauge(counter.name)]
    found += [mission.gauge] if mission.gauge else []
    found += [rule for rule in mission.colour_rules if rule.section is not None]
    found += [*_open_triggers(voice), *mission.actions, *mission.events, *mission.losses]
    return sorted(found, key=lambda statement: statement.span)


def _open_triggers(voice: Voice) -> list[Trigger]:
    """The others are printed on their Objective cards."""
    return [rule for rule in voice.mission.triggers if not rule.card]


def _section(voice: Voice, index: int, statements: list[Statement]) -> Rule:
    section = voice.mission.sections[index]
    own = [piece for piece in voice.known_pieces if piece.section == index]
    told = [Passage(t) for t in (*pieces.at_set_up(voice, own), *pieces.in_play(voice, own))]
    told += [_passage(voice, statement) for statement in statements]
    # To point from a heading to a card would tell what the card holds.
    seen = [piece for piece in own if piece.kind != "card"]
    if seen and not told:
        things = (voice.located(group) for group in grouped(seen, lambda piece: piece.kind))
        told = [Passage(voice.words.say("rule.see", things=voice.words.listed(things)))]
    # A title in the middle of a line is easy to miss.
    told[1:] = [replace(passage, new_line=passage.label is not None) for passage in told[1:]]
    texts = [Passage(t, new_line=at > 0) for at, t in enumerate(paragraphs(section.text))]
    if texts and told:
        # Our sentences would run on from an author's text that has no full stop.
        told[0] = replace(told[0], new_line=texts[-1].text[-1] not in '.!?…"”»)')
    return Rule(lead_in(section.title), (*texts, *told))


def _alone(voice: Voice, statement: Statement) -> Rule:
    passage = _passage(voice, statement)
    if passage.label is not None:
        return Rule(passage.label, (Passage(passage.text),))
    key = f"rule.{type(statement).__name__.lower()}_heading"
    return Rule(lead_in(voice.words.say(key)), (passage,))


def _passage(voice: Voice, statement: Statement) -> Passage:
    match statement:
        case NamedZone():
            return Passage(_named_zone(voice, statement))
        case Counter():
            low, high = statement.values[0], statement.values[-1]
            values = {"start": statement.start, "low": low, "high": high}
            return Passage(voice.words.say("rule.counter", name=statement.name, **values))
        case Gauge():
            return Passage(_gauge(voice, statement))
        case Search():
            return Passage(_search(voice, statement))
        case ColourRule():
            return Passage(" ".join(pieces.by_colour(voice, statement)))
        case Trigger():
            return Passage(_trigger(voice, statement))
        case Action():
            return Passage(actions.described(voice, statement), lead_in(statement.title))
        case Event():
            return Passage(_event(voice, statement), lead_in(statement.title))
        case Loss():
            condition = conditions.clause(voice, statement.condition)
            return Passage(
                voice.words.say("rule.loss", condition=condition), lead_in(statement.title)
            )


def _named_zone(voice: Voice, named: NamedZone) -> str:
    number = voice.mission.named_zones.index(named) + 1
    follows = number > 1 and voice.mission.named_zones[number - 2].section == named.section
    return voice.words.say(
        "rule.next_area" if follows else "rule.area", name=named.name, number=number
    )


def _trigger(voice: Voice, trigger: Trigger) -> str:
    if not trigger.effects:
        return voice.words.say("rule.idle", condition=conditions.clause(voice, trigger.condition))
    key = (
        "rule.as_soon_as" if conditions.is_lasting(voice, trigger.condition) else "rule.first_time"
    )
    condition = conditions.clause(voice, trigger.condition)
    deeds = effects.deeds(voice, trigger.effects, "cause")
    text = voice.words.say(key, condition=condition, deeds=deeds)
    return " ".join([text, *effects.warnings(voice, trigger.effects)])


def _gauge(voice: Voice, gauge: Gauge) -> str:
    say = voice.words.say
    rise = say(
        "rule.gauge" if gauge.step else "rule.gauge_still", start=gauge.start, step=gauge.step
    )
    end = say("rule.gauge_safe" if gauge.safe else "rule.gauge_lost", limit=GAUGE_LIMIT)
    return f"{rise} {end}"


def _search(voice: Voice, search: Search) -> str:
    names = voice.words.quoted(search.cards, "or")
    if search.area:
        return voice.words.say("rule.search_in", names=names, where=voice.places.area(search.area))
    return voice.words.say("rule.search", names=names, count=len(search.cards))


def _event(voice: Voice, event: Event) -> str:
    say = voice.words.say
    when = conditions.proviso(voice, event.needs, False) if event.needs else say("event.any_time")
    texts = [say("event.once" if event.once else "event.often", when=when)]
    if event.effects:
        texts.append(say("event.then", deeds=effects.deeds(voice, event.effects, "anyone")))
    return " ".join([*texts, *effects.warnings(voice, event.effects)])


def _fine_print(voice: Voice) -> Iterator[Rule]:
    keys = []
    if sum(not conditions.is_lasting(voice, rule.condition) for rule in _open_triggers(voice)) > 1:
        keys.append("rule.order")
    if _gives_without_end(voice):
        keys.append("rule.card_limit")
    if keys:
        passages = tuple(Passage(voice.words.say(key)) for key in keys)
        yield Rule(lead_in(voice.words.say("rule.fine_print")), passages)


def _gives_without_end(voice: Voice) -> bool:
    causes: list[Action | Event] = [*voice.mission.actions, *voice.mission.events]
    gifts = [e for cause in causes if not cause.once for e in cause.effects if isinstance(e, Give)]
    return any(
        isinstance(reward, Card) and reward.draw == "named"
        for gift in gifts
        for reward in gift.rewards
    )
