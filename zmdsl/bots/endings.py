"""Why the bots give a game up."""

from zmdsl.board.distances import distances
from zmdsl.bots import prey
from zmdsl.bots.agenda import Agenda
from zmdsl.bots.gear import can_open
from zmdsl.engine.activation import spawn_sources
from zmdsl.engine.kit import Breed
from zmdsl.engine.view import View
from zmdsl.mission import rules

NEEDS_EVERYONE = "The goals need every Survivor, and one was eliminated"
NO_WAY = "The bots saw no way left to win"
NO_TOOL = "Nobody could open a door on the way, and there was nowhere to Search"
OUT_OF_REACH = "The bots saw no way to get at enemies that the goals need dead"
NO_WEAPON = "The bots saw no way to harm an enemy that the goals need dead"
NO_PREY = "The goals need more kills, and the bots saw no enemy left that counts"
HELD_BACK = "Enemies kept the bots from their next task for dozens of rounds"
OUTPACED = "For dozens of rounds, enemies came faster than the bots could clear them away"
_LONGEST_SIEGE = 35
"""In rounds with no task done."""
_OUTNUMBERED = 3
"""The enemies for each Survivor. With fewer, the fault would lie with the bots, and should show."""


def lost_cause(view: View, agenda: Agenda) -> str | None:
    """As the board is now. Enemies may yet change that, as by tearing a fence."""
    if agenda.plan is None:
        return NO_WAY
    if _is_shut_in(view, agenda):
        return NO_TOOL
    if not view.has_enemies:
        return None
    for lair in agenda.out_of_reach:
        if not _can_be_shot_empty(view, agenda, lair):
            return OUT_OF_REACH
    if agenda.zones_to_clear() and agenda.needs_all_dead():
        breeds = {breed for crowd in view.enemies.values() for breed in crowd}
        if not all(_has_means(view, agenda, breed) for breed in breeds):
            return NO_WEAPON
    if fight := agenda.next_fight():
        return _why_no_kill(view, agenda, prey.breeds_for(view, fight))
    return _deadlock(view, agenda)


def _deadlock(view: View, agenda: Agenda) -> str | None:
    """A team may hold out for ever behind a turnstile or a shield, and yet get no further."""
    enemies = sum(map(view.enemies_in, view.enemies))
    is_long = view.round - agenda.last_progress > _LONGEST_SIEGE
    if not is_long or enemies < _OUTNUMBERED * len(view.living):
        return None
    if agenda.zones_to_clear():
        return OUTPACED
    return HELD_BACK if agenda.plan and agenda.plan[0].who else None


def _is_shut_in(view: View, agenda: Agenda) -> bool:
    if view.rules.doors == "free" or any(map(can_open, view.living)):
        return False
    zones = distances(view.terrain.ways, [one.zone for one in view.living])
    if any(
        view.holds(view.scenario.searchable[zone]) or view.car_to_search(zone) for zone in zones
    ):
        return False
    if agenda.plan and not agenda.next_fight():
        return bool(agenda.plan[0].who) and agenda.plan[0].zone not in zones
    return any(
        zones.keys().isdisjoint([z, *prey.vantage_points(view, z)]) for z in agenda.zones_to_clear()
    )


def _why_no_kill(view: View, agenda: Agenda, breeds: list[Breed]) -> str | None:
    """Any one of these kinds would do."""
    if not breeds:
        return None  # A foe that has yet to come.
    breeds = [breed for breed in breeds if _has_means(view, agenda, breed)]
    if not breeds:
        return NO_WEAPON
    lairs = prey.lairs_of(view, breeds)
    zones = (zone for lair in lairs for zone in (lair, *prey.vantage_points(view, lair)))
    if any(_may_come(view, breed) for breed in breeds) or any(map(agenda.can_reach, zones)):
        return None
    return OUT_OF_REACH if lairs else NO_PREY


def _may_come(view: View, breed: Breed) -> bool:
    """To a team that waits for it."""
    if breed in view.horde:
        return True
    if breed.foe or not view.in_box[breed]:
        return False
    scenario = view.scenario
    brought = (isinstance(due, rules.Place | rules.SpawnDraw) for due in scenario.lowering.pending)
    if view.asleep or any(brought):
        return True
    word = scenario.enemy_word(breed)
    return any(not source.only or word in source.only for source in spawn_sources(view))


def _can_be_shot_empty(view: View, agenda: Agenda, lair: str) -> bool:
    if not any(map(agenda.can_reach, prey.vantage_points(view, lair))):
        return False
    return all(_has_means(view, agenda, b, from_afar=True) for b in view.enemies.get(lair, ()))


def _has_means(view: View, agenda: Agenda, breed: Breed, from_afar: bool = False) -> bool:
    """In hand, to be taken, or to be found."""
    if prey.can_kill(view, view.living, breed, from_afar) or agenda.arming(breed, from_afar):
        return True
    rooms = (zone for zone, is_fit in view.scenario.searchable.items() if view.holds(is_fit))
    can_search = any(map(agenda.can_reach, rooms))
    return can_search and prey.would_kill(view, prey.findable(view), breed, from_afar)
