"""Plays a party's round in the head for one camp, and puts a price on how it would end."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from zmdsl.bots import judgement
from zmdsl.bots import weights as w
from zmdsl.bots.arms import Remains
from zmdsl.bots.fighter import Fighter
from zmdsl.bots.itinerary import Itinerary, rehearse
from zmdsl.bots.outlook import Outlook
from zmdsl.bots.rehearsal import Rehearsal, Stance
from zmdsl.bots.signs import Signs, aftermath_of, footing_of, setting_of
from zmdsl.bots.sums import added
from zmdsl.engine.view import Survivor

Groups = Mapping[str, Sequence[Fighter]]
"""By the Zone in which they end the round."""
_HOPELESS_CROWD = 25


class Camp(NamedTuple):
    zone: str
    stance: Stance
    ends: Mapping[Survivor, str]
    """Where each is likely to get to, in the order of their Turns."""
    enemies: Mapping[str, Remains]
    """Those that are likely to be left."""
    done: int
    """The set of jobs."""
    xp: float
    idle_actions: int
    harm: float
    """What enemies are likely to do, in Wounds."""
    worst_spot: str
    """Where they are likely to do most."""
    reckoned: float
    """The whole cost in Wounds, by the weights alone."""
    signs: Signs
    cost: float
    """The same with the fitted judgement. The camp that costs least is picked."""


class _Standing(NamedTuple):
    """Of those who end the round in one Zone."""

    zone: str
    harm: float
    unease: float
    """What it costs that they are apart from the others, or behind a turnstile."""
    footing: list[float]


def settled_zones(outlook: Outlook) -> list[str]:
    """Of those who will not move again in this round, or not with this party."""
    view, members = outlook.view, outlook.party.members
    return [
        one.zone
        for one in view.living
        if one not in members or (one.last_turn == view.round and one is not view.active)
    ]


class Appraiser:
    """For one party, as the game stands."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, view = outlook, outlook.view
        fighters = [outlook.fighter(one) for one in outlook.party.members if one.on_board]
        self.movers = [f for f in fighters if f.is_fresh or f.survivor is view.active]
        self.resting = [f for f in fighters if f not in self.movers]
        self._size, self._settled = len(fighters), settled_zones(outlook)
        self._setting = setting_of(outlook, fighters, len(self.movers))
        self._judgement = judgement.fitted()
        self._primed = self._judgement.primed(self._setting)

    def camp(self, zone: str, stance: Stance) -> Camp:
        outlook, rehearsal = self._outlook, Rehearsal(self._outlook, zone, self._settled, stance)
        order = sorted(self.movers, key=lambda fighter: _precedence(rehearsal, fighter))
        turns = [rehearse(rehearsal, one, len(order) - n) for n, one in enumerate(order, 1)]
        groups = self._groups(turns)
        standings = self._standings(rehearsal, groups)
        harm = added([standing.harm for standing in standings])
        danger = harm + added([standing.unease for standing in standings])
        steps_left = self._steps_left(groups, rehearsal.done)
        aftermath = aftermath_of(outlook, turns, len(groups), steps_left)
        signs = Signs(self._setting, aftermath, [standing.footing for standing in standings])
        progress = added([turn.bonus + w.IDLE * turn.actions for turn in turns])
        if len(groups) == 1:
            progress += w.VICTORY * _chance_to_win(rehearsal, turns[0].end, self._size)
        travel = outlook.step * steps_left - progress
        return Camp(
            zone,
            stance,
            ends={turn.fighter.survivor: turn.end for turn in turns},
            enemies=rehearsal.enemies,
            xp=added([turn.xp for turn in turns]),
            done=rehearsal.done,
            idle_actions=sum([turn.actions for turn in turns]),
            harm=harm,
            worst_spot=max(standings, key=lambda standing: standing.harm).zone,
            reckoned=travel + danger - rehearsal.gain,
            signs=signs,
            cost=travel + self._judged(danger, rehearsal.gain, signs),
        )

    def _judged(self, danger: float, gain: float, signs: Signs) -> float:
        """The judgement has seen no game in which no enemies can come."""
        if not self._outlook.danger.spawns:
            return danger - gain
        odds = self._judgement.log_odds(self._primed, signs)
        return w.HARM * danger - w.GAIN * gain - w.JUDGEMENT * odds

    def _groups(self, turns: Sequence[Itinerary]) -> Groups:
        groups: dict[str, list[Fighter]] = {}
        for fighter in self.resting:
            groups.setdefault(fighter.zone, []).append(fighter)
        for turn in turns:
            groups.setdefault(turn.end, []).append(turn.fighter)
        return groups

    def _standings(self, rehearsal: Rehearsal, groups: Groups) -> list[_Standing]:
        outlook, danger = self._outlook, self._outlook.danger
        bulk, standings = max(groups, key=lambda zone: len(groups[zone])), []
        for zone, group in groups.items():
            siege = danger.siege(outlook.chart, zone, rehearsal.enemies, outlook.ahead)
            harm, odds = danger.harm(siege, group), _chance_to_win(rehearsal, zone, len(group))
            apart = outlook.chart.steps(zone, bulk, opens_doors=False)
            unease = w.BOTTLED_UP * _waiting_outside(rehearsal, zone) * len(group) / self._size
            if outlook.view.has_enemies:
                unease += apart * (w.STRAGGLER + w.STRAGGLERS * len(group))
            footing = footing_of(outlook, siege, group, harm, apart, odds)
            standings.append(_Standing(zone, (1 - odds) * harm, unease, footing))
        return standings

    def _steps_left(self, groups: Groups, done: int) -> float:
        """A party is nearly as slow as its slowest."""
        steps = {zone: self._outlook.to_go(zone, done) for zone in groups}
        average = sum([steps[zone] * len(group) for zone, group in groups.items()]) / self._size
        return average + w.TAIL * (max(steps.values()) - average)


def _waiting_outside(rehearsal: Rehearsal, zone: str) -> float:
    """The enemies at a turnstile that must yet be passed. They only grow in number."""
    outlook = rehearsal.outlook
    if outlook.turnstile is None:
        return 0
    (turnstile, beyond), chart = outlook.turnstile, outlook.chart
    if chart.steps(zone, turnstile) > chart.steps(zone, beyond):
        return 0
    return min(added(rehearsal.enemies.get(beyond, {}).values()), _HOPELESS_CROWD)


def _chance_to_win(rehearsal: Rehearsal, zone: str, survivors: int) -> float:
    """Or to escape, for so many who end their Turns in that Zone."""
    view, party = rehearsal.outlook.view, rehearsal.outlook.party
    errand = party.errands[0]
    if not party.is_last or zone != errand.zone or (errand.has_job and not rehearsal.done & 1):
        return 0
    if survivors < len(view.living) and not view.scenario.escapes:
        return 0
    return max(1 - added(rehearsal.enemies.get(zone, {}).values()), 0)


def _precedence(rehearsal: Rehearsal, fighter: Fighter) -> tuple[int, float]:
    """The least goes first."""
    outlook, force = rehearsal.outlook, fighter.force
    view, lairs = outlook.view, outlook.danger.lairs
    if fighter.survivor is view.active:
        return -2, 0
    if lairs and fighter.has_blast:
        # A blast spares nobody, so the others get clear first.
        return (5 if any(one.zone in lairs for one in view.living) else -1), 0
    if _opens_a_door(outlook, fighter):
        return 1, -fighter.reach
    if rehearsal.stance is Stance.SHARING:
        return 2, fighter.survivor.xp
    if rehearsal.stance is Stance.ALL_OUT:
        return 2, -max(force.light, force.shots) * fighter.actions
    return _steady_precedence(rehearsal, fighter)


def _steady_precedence(rehearsal: Rehearsal, fighter: Fighter) -> tuple[int, float]:
    """Fighters clear the way out, and shots come before a charge.

    Otherwise the least experienced go first, and so get the kills and the objectives.
    """
    enemies, force = rehearsal.outlook.view.enemies, fighter.force
    if fighter.zone == rehearsal.camp and fighter.zone in enemies:
        return 0, fighter.xp_price - w.PROWESS * force.light
    if fighter.zone in enemies:
        is_needed = any(breed.toughness == 2 for breed in enemies[fighter.zone])
        prowess = (force.light + force.heavy * is_needed + force.huge) * fighter.actions
        return 0, w.MODESTY * fighter.xp_price - prowess
    if rehearsal.camp in enemies and force.shots:
        return 2, force.light - force.shots
    return 3, fighter.xp_price


def _opens_a_door(outlook: Outlook, fighter: Fighter) -> bool:
    """It is opened early, so that the others can deal with what it lets out."""
    if not (fighter.opens_doors and outlook.doorstep) or fighter.zone in outlook.view.enemies:
        return False
    return outlook.chart.steps(fighter.zone, outlook.doorstep) < fighter.reach
