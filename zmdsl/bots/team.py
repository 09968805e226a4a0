"""The bots of one game: who goes when, and how each spends their Actions."""

from dataclasses import dataclass
from functools import partial

from zmdsl.bots import gear
from zmdsl.bots import weights as w
from zmdsl.bots.agenda import Agenda
from zmdsl.bots.camp import pick_camp
from zmdsl.bots.danger import Danger
from zmdsl.bots.errands import Errand, Errands, Job
from zmdsl.bots.planner import Planner
from zmdsl.bots.routes import Charts, Leg, within
from zmdsl.bots.work import best_work, tidy_hands
from zmdsl.bots.world import World
from zmdsl.engine import actions, rounds
from zmdsl.engine.game import Game, Survivor
from zmdsl.engine.scenario import Scenario
from zmdsl.engine.survivors import full_actions

_MOST_DECISIONS = 40


class Lore:
    """What the bots work out about a mission. It is kept from game to game."""

    def __init__(self, scenario: Scenario) -> None:
        self.world = World(scenario)
        self.planner = Planner(self.world)
        self.charts = Charts(self.world)


@dataclass
class Party:
    members: list[Survivor]
    errand: Errand
    camp: str | None = None


class Team:
    def __init__(self, game: Game, lore: Lore) -> None:
        self._game, self._charts = game, lore.charts
        self.agenda = Agenda(game, lore.world, lore.planner)
        self._errands = Errands(game, lore.world, self.agenda)
        self._danger = Danger(game)
        self._chart = lore.charts.of(game)
        self._parties: dict[Survivor, Party] = {}
        self._waiting: list[Survivor] = []
        game.choose, game.appeal = self.agenda.choose, partial(gear.appeal, game.kit)

    def players_phase(self) -> None:
        game = self._game
        self._waiting = list(game.living)
        self._danger.survey()
        self._take_stock(anew=True)
        while self._waiting and not game.outcome:
            survivor = min(self._waiting, key=self._precedence)
            self._waiting.remove(survivor)
            rounds.play_turn(game, survivor, self._turn)
            if not game.outcome:
                self._waiting = [one for one in self._waiting if one.alive]
                self._take_stock()

    def _precedence(self, survivor: Survivor) -> tuple[bool, bool, float]:
        """The best fighters clear the way. Else who can open doors goes first, to be backed up."""
        game = self._game
        ahead = game.kit.thresholds[max(game.level, 1) :]
        holds_back = bool(ahead) and survivor.xp + w.PROMOTION >= ahead[0]
        if survivor.zone in game.enemies or self._camp(self._parties[survivor]) in game.enemies:
            return False, holds_back, -gear.worth(tuple(survivor.hands))
        return True, not any([card.opens_doors for card in survivor.hands]), survivor.xp

    def _take_stock(self, anew: bool = False) -> None:
        if self.agenda.refresh() or anew or self._chart.terrain is not self._game.terrain:
            self._chart = self._charts.of(self._game)
            parties = (Party(*found) for found in self._errands.all(self._chart))
            self._parties = {one: party for party in parties for one in party.members}

    def _turn(self, survivor: Survivor) -> None:
        game = self._game
        for _ in range(_MOST_DECISIONS):  # Free Actions could go on for ever.
            tidy_hands(game, survivor)
            self._take_stock()
            if not self._act(survivor) or game.outcome or not survivor.alive:
                return

    def _act(self, survivor: Survivor) -> bool:
        game, party = self._game, self._parties[survivor]
        legs = within(game, survivor.zone, survivor.actions)
        if self._run_errand(survivor, party, legs):
            return True
        if not survivor.actions:
            return False
        camp = self._camp(party)
        end = self._end_zone(survivor, party, camp, legs)
        zone, spare = survivor.zone, survivor.actions - legs[end].cost
        # To kill what holds one back frees the Action that it takes.
        work = best_work(game, survivor, zone, spare, end) if spare else None
        later = best_work(game, survivor, end, spare, end) if work and end != zone else None
        if work and (not later or work.value >= later.value):
            had_enemies = zone in game.enemies
            work.run()
            if had_enemies != (zone in game.enemies):
                party.camp = None
            return True
        if end == zone:
            return False
        actions.move(game, survivor, legs[end].onward)
        return True

    def _camp(self, party: Party) -> str:
        if party.camp is None:
            left = {one: self._actions_left(one) for one in party.members if one.alive}
            game, zone = self._game, party.errand.zone
            party.camp = pick_camp(game, self._chart, self._danger, left, zone, self._haste())
        return party.camp

    def _haste(self) -> float:
        return 1 + ((self._game.round - self.agenda.last_progress) / w.PATIENCE) ** 2

    def _actions_left(self, survivor: Survivor) -> int:
        return full_actions(survivor) if survivor in self._waiting else survivor.actions

    def _harm(self, survivor: Survivor, zone: str, spare: int, party: Party) -> float:
        """Counts on those who are there, and at the camp on those who are still to come."""
        there = [(survivor, spare)]
        for other in self._game.living:
            if other.zone == zone and other is not survivor:
                stays = zone == party.camp or zone in self._game.enemies
                if other not in self._waiting or stays:
                    there.append((other, self._actions_left(other)))
            elif zone == party.camp and other in self._waiting and other in party.members:
                steps = self._chart.toward(zone).get(other.zone)
                spent = steps.cost + self._game.enemies_in(other.zone) if steps else 9
                if spent <= full_actions(other):
                    there.append((other, full_actions(other) - spent))
        return self._danger.harm(self._chart, zone, there)

    def _end_zone(self, survivor: Survivor, party: Party, camp: str, legs: dict[str, Leg]) -> str:
        left, toward = survivor.actions, self._chart.toward(camp)
        if camp in legs and camp not in self._game.enemies:
            return camp
        best, least = survivor.zone, float("inf")
        zones = self._game.scenario.zones
        for zone in sorted(legs, key=lambda zone: toward.get(zone, (9,))[0]):
            cost = (w.ASTRAY + w.STEP * (self._haste() - 1)) * toward.get(zone, (9,))[0]
            if cost >= least:
                break
            if zones[zone].kind != "turnstile":
                cost += self._harm(survivor, zone, left - legs[zone].cost, party)
                cost += self._desertion(survivor, zone, party)
                if cost < least:
                    best, least = zone, cost
        return best

    def _desertion(self, survivor: Survivor, zone: str, party: Party) -> float:
        """What it costs those who are stuck among enemies if this Survivor is not with them."""
        game, camp = self._game, party.camp or ""
        if camp not in game.enemies or zone == camp:
            return 0
        stuck = [(s, self._actions_left(s)) for s in game.survivors_in(camp) if s is not survivor]
        if all(one in self._waiting for one, _ in stuck):
            return 0
        return self._danger.harm(self._chart, camp, stuck)

    def _run_errand(self, survivor: Survivor, party: Party, legs: dict[str, Leg]) -> bool:
        """Does the job, or steps toward it, if this Turn is enough and ends well."""
        zone, job = self._next_job(survivor, party, legs)
        if job is None:
            return False
        spare = survivor.actions - legs[zone].cost - job.cost
        if spare < 0 or not self._is_prudent(survivor, party, zone, job, spare):
            return False
        if zone != survivor.zone:
            actions.move(self._game, survivor, legs[zone].onward)
        else:
            job.run()
            self._danger.survey()
            self._take_stock(anew=True)
        return True

    def _next_job(self, survivor: Survivor, party: Party, legs: dict[str, Leg]) -> tuple[str, Job | None]:
        """The first on the way to the errand: a shut door, or the errand itself."""
        zone, errand = survivor.zone, party.errand
        toward, zones = self._chart.toward(errand.zone), self._game.scenario.zones
        while zone in legs:
            can_work = zones[zone].kind != "turnstile"
            if can_work and (job := errand.job(survivor, zone)):
                return zone, job
            if zone == errand.zone or zone not in toward:
                break
            if door := self._chart.door(zone, toward[zone].onward):
                return zone, self._errands.door_job(survivor, door) if can_work else None
            zone = toward[zone].onward
        return zone, None

    def _is_prudent(self, survivor: Survivor, party: Party, zone: str, job: Job, spare: int) -> bool:
        game, camp, haste = self._game, self._camp(party), self._haste()
        if job.opens_door and game.unopened:
            behind = sum([one in self._waiting for one in party.members])
            if behind < w.BACKUP * (len(party.members) - 1) / haste or self._harm(survivor, zone, spare, party) > w.DOOR * haste:
                return False
        if zone != camp:
            back = within(game, zone, spare)
            if camp in back and camp not in game.enemies:
                return True
        return self._harm(survivor, zone, spare, party) < w.ERRAND * haste + (
            self._harm(survivor, zone, spare + job.cost, party) if zone == camp else 0
        )
