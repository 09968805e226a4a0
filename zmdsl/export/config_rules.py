"""The rules and goals of the engine config."""

from collections.abc import Iterable
from typing import Any

from zmdsl.mission import rules as r
from zmdsl.mission.model import MAX_OF_ONE_CARD, Action, Event, Mission

Json = dict[str, Any]


def rules(mission: Mission) -> Json:
    return {
        "card_limit": MAX_OF_ONE_CARD,
        "rules": [{"title": section.title, "text": section.text} for section in mission.sections],
        "named_zones": [{"name": z.name, "zones": list(z.area.zones)} for z in mission.named_zones],
        "counters": [
            {"name": c.name, "start": c.start, "least": c.values[0], "most": c.values[-1]}
            for c in mission.counters.values()
        ],
        "triggers": [
            {"when": condition(t.condition), "effects": _effects(t.effects), "rule": t.section}
            for t in mission.triggers
        ],
        "actions": [_action(action) for action in mission.actions],
        "events": [_event(event) for event in mission.events],
        "losses": [
            {"title": loss.title, "when": condition(loss.condition), "rule": loss.section}
            for loss in mission.losses
        ],
        "goals": [
            {
                "title": g.title,
                "stage": g.stage,
                "when": condition(g.condition),
                "stays_met": g.stays_met,
            }
            for g in mission.goals
        ],
    }


def condition(found: r.Condition | None) -> Json | None:
    match found:
        case r.Not(part):
            return {"type": "not", "of": [condition(part)]}
        case r.AllOf(parts) | r.AnyOf(parts):
            kind = "and" if isinstance(found, r.AllOf) else "or"
            return {"type": kind, "of": [condition(part) for part in parts]}
        case r.InState(quantity, selector, state):
            return {
                "type": "state",
                "quantity": quantity,
                "select": _selector(selector),
                "state": state,
            }
        case r.SurvivorsIn(quantity, area):
            return {"type": "survivors_in", "quantity": quantity, "zones": list(area.zones)}
        case r.Escaped(quantity):
            return {"type": "escaped", "quantity": quantity}
        case r.Together():
            return {"type": "together"}
        case r.Carrying(load):
            return {"type": "carrying", "load": _load(load)}
        case r.Compare(counter, operator, value):
            return {"type": "counter", "counter": counter, "operator": operator, "value": value}
        case None:
            return None


def reward(found: r.Reward) -> Json:
    if isinstance(found, r.Experience):
        return {"type": "xp", "count": found.points}
    return {"type": "card", "name": found.name, "count": found.count}


def _event(event: Event | Action) -> Json:
    return {
        "title": event.title,
        "once": event.once,
        "needs": condition(event.needs),
        "effects": _effects(event.effects),
        "rule": event.section,
    }


def _action(action: Action) -> Json:
    spends = [_load(load) for load in action.spends]
    return _event(action) | {
        "zones": list(action.area.zones),
        "cost": action.cost,
        "spends": spends,
    }


def _effects(effects: Iterable[r.Effect]) -> list[Json]:
    return [_effect(effect) for effect in effects]


def _effect(effect: r.Effect) -> Json:
    match effect:
        case r.Alter(verb, selector):
            return {"type": verb, "select": _selector(selector)}
        case r.RemoveTiles(tiles):
            return {"type": "remove_tiles", "tiles": list(tiles)}
        case r.Place(pieces):
            return {"type": "place", "pieces": list(pieces)}
        case r.Give(rewards):
            return {"type": "give", "rewards": [reward(found) for found in rewards]}
        case r.Adjust(counter, verb, amount):
            return {"type": verb, "counter": counter, "amount": amount}


def _selector(selector: r.Selector) -> Json:
    return {"pieces": list(selector.pieces), "colour": selector.colour}


def _load(load: r.Load) -> Json:
    return {
        "count": load.count,
        "card": load.card,
        "tokens": load.tokens and _selector(load.tokens),
    }
