"""The signs by which a rehearsed round is judged. They mean the same in every mission and game.

Counts come as square roots, since the tenth enemy changes less than the first.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from zmdsl.bots import gear
from zmdsl.bots.arms import Remains, menace
from zmdsl.bots.danger import AFAR, Siege, is_monster
from zmdsl.bots.fighter import Fighter
from zmdsl.bots.itinerary import Itinerary
from zmdsl.bots.outlook import Outlook
from zmdsl.bots.sums import added
from zmdsl.engine.wounds import armour_of
from zmdsl.games.numbers import ACTIONS_A_TURN

_FAR = 30
"""In steps or in points. More than that make no difference."""
_ROOM_TO_RUN = 6
"""In steps."""
_MOST_STEPS_LOST, _MOST_STEPS_GAINED = 6, 12
_MOST_HEALTH = 30


class Setting(NamedTuple):
    """What is the same for all of a party's camps."""

    armed: float
    heavy_weapons: float
    has_huge_weapon: float
    blasts: float
    parts_of_blasts: float
    armoured: float
    health: float
    share_at_deaths_door: float
    full_health: float
    size: float
    share_of_team: float
    share_to_move: float
    share_dead: float
    ruin: float
    level: float
    is_blue: float
    spawns: float
    inflow: float
    horde: float
    rush: float
    steps_to_go: float
    is_last: float
    has_prey: float


class Aftermath(NamedTuple):
    """What a rehearsed round has done to the whole board."""

    level_rises: float
    leaders_room: float
    """In points below the next Danger Level."""
    average_room: float
    share_past_blue: float
    searches: float
    rooms_opened: float
    risk: float
    blasts_used: float
    enemies: float
    enemies_ahead: float
    worst_crowd_ahead: float
    monsters: float
    monsters_ahead: float
    groups: float
    experience: float
    idle_actions: float
    steps_gained: float


class Footing(NamedTuple):
    """How those who end the round in one Zone stand."""

    size: float
    is_alone: float
    share_of_party: float
    steps_from_bulk: float
    health: float
    tough: float
    slowest: float
    """In Actions."""
    light_kills: float
    heavy_kills: float
    huge_kills: float
    shots: float
    has_blast: float
    sure_blows: float
    likely_blows: float
    rushed_blows: float
    blows_too_many: float
    rushes_too_many: float
    harm: float
    spawned: float
    spawns_next_door: float
    spawns_nearby: float
    has_manhole: float
    ways_out: float
    cornered: float
    can_search: float
    chance_to_win: float


class Signs(NamedTuple):
    setting: Setting
    aftermath: Aftermath
    groups: Sequence[Sequence[float]]
    """For each, its `Footing` and then the rings of its `Siege`."""


def setting_of(outlook: Outlook, fighters: Sequence[Fighter], movers: int) -> Setting:
    view, danger, party, size = outlook.view, outlook.danger, outlook.party, len(fighters)
    members = [fighter.survivor for fighter in fighters]
    parts = {card.name for one in members for card in one.cards} & gear.parts_of_blasts(view.kit)
    return Setting(
        armed=added([gear.worth(tuple(one.hands)) for one in members]) / size,
        heavy_weapons=sqrt(sum([fighter.force.heavy > 0 for fighter in fighters])),
        has_huge_weapon=any(fighter.force.huge for fighter in fighters),
        blasts=sqrt(sum([fighter.has_blast for fighter in fighters])),
        parts_of_blasts=len(parts),
        armoured=sum([armour_of(one) > 0 for one in members]) / size,
        health=min(sum([fighter.health for fighter in fighters]) / size, 3),
        share_at_deaths_door=sum([fighter.health == 0 for fighter in fighters]) / size,
        full_health=min(members[0].health, 3) - 2,
        size=sqrt(min(size, 8)),
        share_of_team=size / len(view.living),
        share_to_move=movers / size,
        share_dead=len(view.deaths) / len(view.team),
        ruin=danger.is_death_ruin,
        level=view.level,
        is_blue=view.level == 0,
        spawns=sqrt(len(danger.spawns)),
        inflow=sqrt(danger.inflow),
        horde=sqrt(sum(view.horde.values())),
        rush=danger.chance_of_a_rush,
        steps_to_go=sqrt(min(max(outlook.to_go(members[0].zone, 0), 0), _FAR)),
        is_last=party.is_last,
        has_prey=bool(outlook.prey),
    )


def aftermath_of(
    outlook: Outlook, turns: Sequence[Itinerary], groups: int, steps_left: float
) -> Aftermath:
    view, enemies = outlook.view, turns[-1].enemies
    gained = {turn.fighter.survivor: turn.xp for turn in turns}
    points = [one.xp + gained.get(one, 0) for one in view.living]
    thresholds = view.kit.thresholds
    passed = [threshold for threshold in thresholds if threshold <= max(points)]
    threshold = min(thresholds[len(passed) :], default=max(points) + _FAR)
    ahead = {zone: enemies[zone] for zone in outlook.ahead if zone in enemies}
    steps_gained = outlook.to_go(outlook.party.members[0].zone, 0) - steps_left
    return Aftermath(
        level_rises=max(len(passed) - view.level, 0) + max(max(points) + 1 - threshold, 0),
        leaders_room=sqrt(threshold - max(points)),
        average_room=sqrt(threshold - added(points) / len(points)),
        share_past_blue=sum([xp >= thresholds[0] for xp in points]) / len(points),
        searches=sum([turn.has_searched for turn in turns]) / len(outlook.party.members),
        rooms_opened=sqrt(sum([turn.rooms for turn in turns])),
        risk=added([turn.risk for turn in turns]),
        blasts_used=sum([turn.has_blasted for turn in turns]),
        enemies=sqrt(_menace(enemies.values())) / 2,
        enemies_ahead=sqrt(_menace(ahead.values())) / 2,
        worst_crowd_ahead=sqrt(max([_menace([crowd]) for crowd in ahead.values()], default=0)) / 2,
        monsters=_monsters(outlook, enemies),
        monsters_ahead=_monsters(outlook, ahead),
        groups=groups - 1,
        experience=sqrt(added(gained.values())),
        idle_actions=sqrt(sum([turn.actions for turn in turns])),
        steps_gained=min(max(steps_gained, -_MOST_STEPS_LOST), _MOST_STEPS_GAINED) / 4,
    )


def footing_of(
    outlook: Outlook,
    siege: Siege,
    group: Sequence[Fighter],
    harm: float,
    steps_from_bulk: int,
    chance_to_win: float,
) -> list[float]:
    zone, chart = siege.zone, outlook.chart
    health, blows = sum([fighter.health for fighter in group]), siege.sure + siege.likely
    approach = chart.approach(zone)
    spawns = [approach.get(spawn, AFAR) for spawn in outlook.danger.spawns]
    footing = Footing(
        size=sqrt(min(len(group), 8)),
        is_alone=len(group) == 1,
        share_of_party=len(group) / len(outlook.party.members),
        steps_from_bulk=sqrt(min(steps_from_bulk, _ROOM_TO_RUN)),
        health=sqrt(min(health, _MOST_HEALTH)),
        tough=sqrt(sum([fighter.is_tough for fighter in group])),
        slowest=min([fighter.full_actions for fighter in group]) - ACTIONS_A_TURN,
        light_kills=sqrt(added([f.full_actions * f.force.light for f in group])) / 2,
        heavy_kills=sqrt(added([f.full_actions * f.force.heavy for f in group])) / 2,
        huge_kills=sqrt(added([f.full_actions * f.force.huge for f in group])) / 2,
        shots=sqrt(added([f.full_actions * f.force.shots for f in group])) / 2,
        has_blast=any(fighter.has_blast for fighter in group),
        sure_blows=sqrt(siege.sure),
        likely_blows=sqrt(siege.likely),
        rushed_blows=sqrt(added([chance * more for chance, more in siege.rushes])),
        blows_too_many=sqrt(max(blows - health, 0)),
        rushes_too_many=added([chance for chance, more in siege.rushes if blows + more > health]),
        harm=sqrt(harm),
        spawned=sqrt(siege.spawned),
        spawns_next_door=spawns.count(1),
        spawns_nearby=spawns.count(2),
        has_manhole=bool(outlook.view.scenario.zones[zone].manhole),
        ways_out=min(len(chart.terrain.ways[zone]), 4) / 2,
        cornered=_cornered(outlook, zone) if siege.has_monster and outlook.danger.lairs else 0,
        can_search=outlook.search(zone) > 0,
        chance_to_win=chance_to_win,
    )
    return [*footing, *map(sqrt, siege.rings)]


def _cornered(outlook: Outlook, zone: str) -> float:
    """1 with no room to run from the nearest Abomination, and 0 with all that is of use."""
    chart = outlook.chart
    lair = min(outlook.danger.lairs, key=lambda lair: chart.approach(zone).get(lair, AFAR))
    return 1 - chart.room_to_run(zone, lair, _ROOM_TO_RUN) / _ROOM_TO_RUN


def _menace(crowds: Iterable[Remains]) -> float:
    return added([count * menace(breed) for crowd in crowds for breed, count in crowd.items()])


def _monsters(outlook: Outlook, enemies: Mapping[str, Remains]) -> float:
    crowds = (enemies[zone] for zone in outlook.danger.lairs if zone in enemies)
    return added([count for crowd in crowds for breed, count in crowd.items() if is_monster(breed)])
