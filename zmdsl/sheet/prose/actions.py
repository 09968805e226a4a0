"""An `action` in words: who may do it, at what price, and to what end."""

from zmdsl.mission.model import Action
from zmdsl.sheet.prose import conditions, effects
from zmdsl.sheet.prose.voice import Voice


def described(voice: Voice, action: Action) -> str:
    words = voice.words
    key = "action.once" if action.once else "action.often"
    who, price, deeds = _who(voice, action), _price(voice, action), _deeds(voice, action)
    texts = [words.sentence(key, who=who, price=price, deeds=deeds)]
    if action.needs:
        texts.append(words.say("action.needs", proviso=conditions.proviso(voice, action.needs)))
    if action.reach == "trebuchet":
        texts.append(words.say("action.dry_and_far" if action.area.parts else "action.dry"))
    zones = voice.mission.board.zones
    if action.reach == "sight" and any(zones[id].dark for id in action.area.zones):
        texts.append(words.say("action.dark"))
    return " ".join([*texts, *effects.warnings(voice, action.effects)])


def _who(voice: Voice, action: Action) -> str:
    say = voice.words.say
    if action.reach == "trebuchet":
        return say("action.trebuchet")
    if action.reach == "sight":
        key = {None: "sight", 1: "next"}.get(action.range, "range")
        return say(
            f"action.{key}", target=voice.places.target(action.area), count=action.range or 0
        )
    if action.area.parts:
        return say("action.at", where=voice.places.area(action.area))
    return say("action.anyone")


def _price(voice: Voice, action: Action) -> str:
    cost = voice.words.say("action.cost" if action.cost else "action.free", count=action.cost)
    loads = voice.words.listed(voice.load(load) for load in action.spends)
    return voice.words.say("action.spends", cost=cost, loads=loads) if loads else cost


def _deeds(voice: Voice, action: Action) -> str:
    say, deeds = voice.words.say, effects.deeds(voice, action.effects, "actor")
    if action.reach != "trebuchet":
        return deeds or say("action.idle")
    target = voice.places.target(action.area)
    fire = say("action.fire_at", target=target) if target else say("action.fire")
    return say("action.and_so", fire=fire, deeds=deeds) if deeds else fire
