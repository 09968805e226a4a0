"""Picks the Zone in which a party should end the round: as far on as is safe."""

from collections import defaultdict
from collections.abc import Mapping

from zmdsl.bots import weights as w
from zmdsl.bots.danger import Danger
from zmdsl.bots.gear import worth
from zmdsl.bots.routes import Chart, Leg, within
from zmdsl.engine.game import Game, Survivor

_LOST = Leg(30, "")


def pick_camp(
    game: Game,
    chart: Chart,
    danger: Danger,
    actions: Mapping[Survivor, int],
    target: str,
    haste: float,
) -> str:
    """`actions` has what each of the party can still spend in this round."""
    toward = chart.toward(target)
    reaches: dict[tuple[str, int], dict[str, Leg]] = {}
    members = []
    for survivor, left in actions.items():
        if (survivor.zone, left) not in reaches:
            reaches[survivor.zone, left] = within(game, survivor.zone, left)
        members.append((survivor, left, reaches[survivor.zone, left]))
    zones = game.scenario.zones
    options = dict.fromkeys(z for legs in reaches.values() for z in legs if zones[z].kind != "turnstile")
    hunger = {s: max(w.WELL_ARMED - worth(tuple(s.hands)), 0.2) for s in actions}
    best, least = next(iter(actions)).zone, float("inf")
    for camp in sorted(options, key=lambda zone: toward.get(zone, _LOST)):
        party, behind = [], defaultdict(list)
        for survivor, left, legs in members:
            if camp in legs:
                party.append((survivor, left - legs[camp][0]))
            else:
                behind[survivor.zone].append((survivor, left))
        cost = w.STEP * haste * toward.get(camp, _LOST)[0]
        if zones[camp].kind in game.scenario.mission.game.search_in or camp in game.scenario.cars:
            cost -= w.RUMMAGE * sum([hunger[one] for one, spare in party if spare])
        cost -= w.KILL * min(game.enemies_in(camp), 6)
        for zone, stragglers in behind.items():
            apart = min(chart.toward(camp).get(zone, _LOST)[0], 4)
            cost += w.STRAGGLER * apart * len(stragglers)
            if cost < least:
                is_stuck = not any([left for _, left in stragglers]) or zone in game.enemies
                cost += danger.harm(chart, zone, stragglers) if is_stuck else 0
        if cost < least and (cost := cost + danger.harm(chart, camp, party)) < least:
            best, least = camp, cost
    return best
