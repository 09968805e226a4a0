"""The bots of one game: their parties, where each will camp, and whose Turn comes next."""

import math
from functools import cached_property

from zmdsl.bots import weights as w
from zmdsl.bots.agenda import Agenda
from zmdsl.bots.appraisal import Camp
from zmdsl.bots.camp import PERIL, pick_camp
from zmdsl.bots.danger import Danger
from zmdsl.bots.fighter import Armoury
from zmdsl.bots.outlook import MOST_SIDELINES, Outlook
from zmdsl.bots.parties import Muster, Party
from zmdsl.bots.planner import Planner
from zmdsl.bots.routes import Charts
from zmdsl.bots.schedule import Schedule
from zmdsl.bots.sidelines import Sidelines
from zmdsl.bots.tasks import World
from zmdsl.engine import rounds
from zmdsl.engine.lowering import DEAD
from zmdsl.engine.scenario import Scenario
from zmdsl.engine.survivors import state_with
from zmdsl.engine.view import Survivor, View
from zmdsl.games.numbers import FULL_TEAM, MOST_ACTIONS_A_TURN
from zmdsl.logic import formula as f
from zmdsl.logic import states as v

_MOST_LINE_UPS_TRIED = 20
_CALM = 0.6
"""The haste of a team that nothing presses."""


class MissionNotes:
    """What the bots work out about a mission. It is kept from game to game."""

    def __init__(self, scenario: Scenario) -> None:
        self.world = World(scenario)
        self.planner = Planner(self.world)
        self.schedule = Schedule(self.world)
        self.sidelines = Sidelines(self.world)
        self.charts = Charts(self.world)
        self.has_deadline = not f.variables(scenario.system.lost).isdisjoint(
            [v.ROUND, v.DECK_EMPTY]
        )

    @cached_property
    def line_up(self) -> tuple[str, ...]:
        """Where the bots start: the first of the team's choices from which they see a win."""
        system = self.world.scenario.system
        choices = system.start_choices[:_MOST_LINE_UPS_TRIED]
        return next(filter(self._has_a_plan, choices), system.starts)

    def _has_a_plan(self, line_up: tuple[str, ...]) -> bool:
        view = rounds.new_game(self.world.scenario, 0, line_up=line_up, enemies=False).view()
        if view.outcome:
            return view.outcome.won
        agenda = Agenda(view, self.world, self.planner)
        agenda.refresh()
        return agenda.plan is not None


class Intent:
    """What a party means to do with this round."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self._camp: Camp | None = None
        self.luck = 0.0
        """The kills beyond those that were expected when the camp was picked."""

    @property
    def camp(self) -> Camp:
        if self._camp is None:
            self._camp, self.luck = pick_camp(self.outlook), 0
        return self._camp

    @property
    def is_surprised(self) -> bool:
        """In peril, a single kill may open a way out or shut it."""
        if self.camp.harm > PERIL:
            return abs(self.luck) > w.SURPRISE_IN_PERIL
        return not -w.SURPRISE < self.luck < 2 * w.SURPRISE

    def think_again(self) -> None:
        self._camp = None


class Team:
    def __init__(self, view: View, notes: MissionNotes) -> None:
        self.view, self.world, self._notes = view, notes.world, notes
        self.agenda = Agenda(view, notes.world, notes.planner)
        self.danger = Danger(view, self._needs_everyone())
        self.chart = notes.charts.of(view)
        self._parties: dict[Survivor, Party] = {}
        self._armoury = Armoury(view)
        self._intents: dict[Survivor, Intent] = {}

    def next_up(self) -> Survivor:
        """Those with the next task go first, so that the others can act on what it brings."""
        waiting = self.view.waiting
        first = next((one for one in self._parties if one in waiting), waiting[0])
        return next((one for one in self.intent(first).camp.ends if one in waiting), first)

    def intent(self, survivor: Survivor) -> Intent:
        if survivor not in self._intents:
            party, spared = self._with_sidelines(self._parties[survivor]), self.agenda.spared()
            outlook = Outlook(
                self.view,
                self.world,
                self._armoury,
                self.chart,
                self.danger,
                party,
                self._haste,
                spared,
            )
            self._intents |= dict.fromkeys(party.members, Intent(outlook))
        return self._intents[survivor]

    def take_stock(self, anew: bool = False) -> bool:
        """Forms the parties anew if asked, or if the mission has moved on. Says whether it did."""
        view = self.view
        has_moved_on = self.agenda.refresh() or self.chart.terrain is not view.terrain
        has_moved_on |= self.danger.is_stale
        if not (anew or has_moved_on or any(one not in self._parties for one in view.living)):
            return False
        self.chart = self._notes.charts.of(view)
        self.danger.look()
        before = list(self._parties.values())
        muster = Muster(view, self.world, self._notes.schedule, self.agenda, self.chart, before)
        self._parties = {one: party for party in muster.parties() for one in party.members}
        self._intents = {}
        return True

    def _with_sidelines(self, party: Party) -> Party:
        leader = party.members[0]
        found = self._notes.sidelines.errands(self.view, self.agenda, leader)
        near = [
            one for one in found if self.chart.steps(leader.zone, one.zone) < MOST_ACTIONS_A_TURN
        ]
        return party._replace(sidelines=near[:MOST_SIDELINES]) if near else party

    @property
    def _haste(self) -> float:
        """Grows while nothing is achieved, so that no party hides for ever."""
        view = self.view
        idle = view.round - self.agenda.last_progress
        gauge = view.scenario.mission.gauge
        pressure = w.DEADLINE * gauge.step if gauge and not gauge.safe else 0
        if self._notes.has_deadline:
            pressure += w.DEADLINE
        # A small team cannot keep up with the spawns, so time is more against it.
        inflow = self.danger.inflow * math.pow(FULL_TEAM / len(view.living), w.SHORT_HANDED)
        return _CALM + pressure + w.URGENCY * inflow + (idle / w.PATIENCE) ** 2

    def _needs_everyone(self) -> bool:
        view = self.view
        bereft = state_with(view, view.team[0], DEAD)
        return view.rules.one_death_loses or self.world.goals.need_the_dead(bereft)
