"""Where the games that were played differ from those at the table."""

from collections.abc import Iterator

from zmdsl.config.dump_play import Cards, play
from zmdsl.engine import events
from zmdsl.engine.scenario import Scenario
from zmdsl.english import counted, listed, with_article
from zmdsl.mission import rules
from zmdsl.mission.model import Mission
from zmdsl.names import name_key
from zmdsl.playtest import Json
from zmdsl.vocabulary.kinds import ENEMY

_PIECES = {
    "companion": "Companions fighting",
    "corpse pile": "corpse piles spawning",
    "train": "the Train moving",
}


def caveats(mission: Mission, scenario: Scenario, own: Cards) -> Json:
    kit = scenario.kit
    boxed = {card["name"] for card in play(mission.game, {})["equipment"]}
    return {
        "borrowed": kit.rules.borrowed,
        "stand_ins": {
            "equipment": {name: card.stand_in for name, card in kit.cards.items() if card.stand_in},
            "enemies": {kind: one.stand_in for kind, one in kit.breeds.items() if one.stand_in},
        },
        "own_cards": {
            "changed": [
                name for name, v in own.get("equipment", {}).items() if v and name in boxed
            ],
            "added": [name for name in own.get("equipment", {}) if name not in boxed],
            "enemies": [kind for kind, values in own.get("enemies", {}).items() if values],
            "spawn_deck": "spawn_deck" in own,
        },
        "unlisted_cards": [name for name in mission.card_names if _is_unlisted(scenario, name)],
        "events": [_event(timing) for timing in events.timings(scenario)],
        "played_so": list(dict.fromkeys(_played_so(mission, scenario))),
        "not_simulated": list(dict.fromkeys(_not_simulated(mission, scenario))),
    }


def _is_unlisted(scenario: Scenario, name: str) -> bool:
    return not (name == rules.BARRIER or scenario.cards_called(name))


def _event(timing: events.Timing) -> Json:
    if timing.on_kill:
        when = f"happens each time that {with_article(timing.on_kill.kind)} is killed"
    elif timing.by_enemies:
        when = "is left to the Abominations, which tear fences"
    else:
        when = (
            f"happens on a roll of {timing.least_roll}+ in each End Phase. To time it otherwise, "
            "write a `when` rule in its place, or give it under [events] in --cards"
        )
    return {"title": timing.title, "timing": when}


def _played_so(mission: Mission, scenario: Scenario) -> Iterator[str]:
    """Where the engine or the bots had to settle something for this mission."""
    if mission.heading.fewest:
        sizes = f"{mission.heading.fewest} to {mission.heading.survivors}"
        yield f"Of its teams of {sizes}, only that of {scenario.team} played. Try --survivors."
    yield from _team(scenario)
    if mission.deck_cuts and scenario.is_cut_by_position:
        cut = len(scenario.kit.spawn_deck) - len(scenario.spawn_deck)
        yield (
            f"No spawn card here bears those numbers, so {counted(cut, 'card')} went out by "
            "position, and may not be those that you mean. --cards can give a deck with `numbers`."
        )
    if any(piece.only for piece in mission.pieces.values()):
        yield "At a spawn with `only`, a card for another kind brings nothing."
    for piece in mission.of_kind(ENEMY):
        if piece.variety and not scenario.kit.breed_of(piece).kind.startswith(piece.variety):
            yield f"This game has no {piece.variety} {piece.enemy}, so a plain one was played."
    if any(breed.health > 1 for breed in scenario.foes.values()):
        yield "A blast that kills everyone in a Zone kills a boss too, whatever its `health`."
    if any(escape.by_car for escape in scenario.escapes) and not scenario.steps["leave"]:
        yield "A car waits on the exit, where enemies can reach it, until all can leave."
    titles = {name_key(event.title) for event in mission.events}
    for title in (title for title in scenario.event_timings if title not in titles):
        yield f'Your file of cards times an event "{title}", which this mission does not have.'
    if mission.optional_goals:
        yield "The bots do not go out of their way for an optional goal."


def _team(scenario: Scenario) -> Iterator[str]:
    if not scenario.kit.team:
        return
    team = [scenario.kit.character(number) for number in range(scenario.team)]
    yield f"The team, from Survivor 1 on: {listed(one.name for one in team)}."
    if made_up := list(dict.fromkeys(one.name for one in team if one.stand_in)):
        yield (
            f"Stand-ins, made up as the real ones are not known: Skills of {listed(made_up)}. "
            "Give your own team with --cards."
        )
    if "resurrection" in scenario.kit.modes:
        yield "A Survivor who rises as a Zombivor keeps all their Skills but that of Yellow."


def _not_simulated(mission: Mission, scenario: Scenario) -> Iterator[str]:
    """Those of the manual's list that this mission uses."""
    yield from (_PIECES[piece.kind] for piece in mission.pieces.values() if piece.kind in _PIECES)
    for name in mission.team_needs:
        if scenario.kit.skill_or_class(name) is None:
            yield f'"{name}", which the team needs, and which no rulebook here has as a Skill'
    for section in mission.sections:
        if section.is_only_text:
            yield f'the rule "{section.title}", which is only text'
