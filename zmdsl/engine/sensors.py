"""Answers the conditions that the proof only assumes: on enemies, deaths and Danger Levels."""

from zmdsl.engine.game import Game
from zmdsl.engine.kit import LEVELS
from zmdsl.engine.words import Sensed
from zmdsl.logic.vocabulary import how_many
from zmdsl.mission import rules


def senses(game: Game, condition: Sensed) -> bool:
    if isinstance(condition, rules.SurvivorsIn):
        zones = zones_now(game, condition.area)
        everyone = len(game.living) if condition.who else len(game.team)
        return _enough(condition.quantity, sum(one.zone in zones for one in game.living), everyone)
    if isinstance(condition, rules.Mishap):
        return _has_befallen(game, condition)
    if condition.kind == "horde":
        return not game.horde
    if condition.kind == "level":
        level = LEVELS.index(condition.level or LEVELS[0])
        reached = sum(survivor.level >= level for survivor in game.living)
        return _enough(condition.quantity, reached, len(game.living))
    return not infested(game, condition)


def infested(game: Game, feat: rules.Feat) -> list[str]:
    """The Zones that keep `no zombies` from holding. Those who are asleep count too."""
    held = list(game.enemies)
    if game.asleep and game.has_enemies:
        held += [z for piece in game.asleep for z in game.zones_of(piece) if z not in held]
    if feat.here:
        return [survivor.zone for survivor in game.living if survivor.zone in held]
    if feat.area is None:
        return held
    return [zone for zone in zones_now(game, feat.area) if zone in held]


def zones_now(game: Game, area: rules.Area) -> list[str]:
    zones: list[str] = []
    words = game.scenario.words
    for part in area.parts:
        if part.selector is None:
            zones += part.zones
            continue
        for piece in words.mission.selected(part.selector):
            if game.holds(words.is_selected(piece, part.selector)):
                zones += game.zones_of(piece)
    return zones


def _has_befallen(game: Game, mishap: rules.Mishap) -> bool:
    if mishap.kind == "enemy":
        zones = dict.fromkeys(zones_now(game, mishap.area) if mishap.area else game.enemies)
        everyone = max(sum(map(game.enemies_in, game.enemies)), 1)
        return _enough(mishap.quantity, sum(map(game.enemies_in, zones)), everyone)
    if mishap.kind == "piece":
        return mishap.quantity == "no"  # Enemies attack only Survivors.
    deaths = game.deaths
    if deaths and (load := mishap.load):
        goods = game.scenario.system.goods
        asked = [goods.index(good) for good in game.scenario.words.goods.of_load(load)]
        deaths = [death for death in deaths if sum(death.goods[n] for n in asked) >= load.count]
    return _enough(mishap.quantity, len(deaths), len(game.team))


def _enough(quantity: rules.Quantity, count: int, everyone: int) -> bool:
    return count == 0 if quantity == "no" else count >= how_many(quantity, everyone)
