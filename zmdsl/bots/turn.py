"""How one Survivor spends a Turn: by the best itinerary, thought out again after each roll."""

from collections.abc import Iterator
from copy import copy

from zmdsl.bots import gear
from zmdsl.bots import weights as w
from zmdsl.bots.appraisal import settled_zones
from zmdsl.bots.escaping import should_leave
from zmdsl.bots.fighter import may_still_act
from zmdsl.bots.hops import Hop
from zmdsl.bots.itinerary import Blow, Itinerary, best_itinerary, standing
from zmdsl.bots.jobs import Job
from zmdsl.bots.odd_jobs import OddJob, last_words, odd_jobs, ramming
from zmdsl.bots.outlook import Outlook
from zmdsl.bots.rehearsal import Rehearsal
from zmdsl.bots.team import Intent, Team
from zmdsl.engine import moves as m
from zmdsl.engine.playing import LegalMoves
from zmdsl.engine.skills import at_hand
from zmdsl.engine.view import HANDS, Survivor
from zmdsl.engine.wielding import ready

_MOST_MOVES = 40  # Free Actions could go on for ever.


class Turn:
    def __init__(self, team: Team, survivor: Survivor) -> None:
        self._team, self._view, self._survivor = team, team.view, survivor
        self._moves = 0
        self._way: list[Hop] = []
        """The moves to make before there is anything to think about."""
        self._has_done_a_job = False
        self._holds_a_tool = False
        """It was just taken in hand for a job, so it is not put away before that is done."""
        self._boxed = self._count_boxed()
        self._expected = 0.0
        """The kills that the last move was likely to make."""

    def next_move(self, legal: LegalMoves) -> m.TurnMove:
        """The first of the Survivor's wishes that the rules allow."""
        self._moves += 1
        self._take_note()
        for move in self._wishes() if self._moves < _MOST_MOVES else ():
            if move in legal:
                return move
            self._way, self._expected, self._team.agenda.doing = [], 0, None
        self._team.intent(self._survivor).outlook.forget(self._survivor)
        return m.Leave() if should_leave(self._team, self._survivor) else m.EndTurn()

    def _take_note(self) -> None:
        """Of what the last move brought."""
        team, boxed = self._team, self._count_boxed()
        if team.take_stock(anew=self._has_done_a_job or boxed < self._boxed):
            self._way = []
        else:
            team.intent(self._survivor).luck += boxed - self._boxed - self._expected
        self._has_done_a_job, self._boxed, self._expected = False, boxed, 0

    def _count_boxed(self) -> int:
        """It rises with each kill, and falls with each enemy that appears."""
        return sum(self._view.in_box.values()) - len(self._view.foes)

    def _wishes(self) -> Iterator[m.TurnMove]:
        survivor = self._survivor
        if survivor.may_reorganise and len(survivor.cards) > HANDS and not self._holds_a_tool:
            best = gear.best_hands(gear.hoard(survivor), bool(self._team.danger.lairs))
            if list(best) not in (survivor.hands, survivor.hands[::-1]):
                yield m.Reorganise(best)
        if self._way:
            yield self._way.pop(0).move
        intent = self._team.intent(survivor)
        intent.outlook.forget(survivor)
        if survivor.car:
            yield from self._ride(intent)
        elif may_still_act(survivor) or intent.outlook.has_a_free_job(survivor):
            yield from self._on_foot(intent)

    def _on_foot(self, intent: Intent) -> Iterator[m.TurnMove]:
        if intent.is_surprised and self._survivor.actions:
            intent.think_again()
        rehearsal, turn = self._itinerary(intent)
        if turn.end != intent.camp.ends.get(self._survivor):
            intent.think_again()
            rehearsal, turn = self._itinerary(intent)
        fighter = intent.outlook.fighter(self._survivor)
        for odd in odd_jobs(rehearsal, fighter):
            if self._holds_a_tool and isinstance(odd.move, m.Reorganise):
                continue
            if self._is_worth_it(odd, turn, intent):
                self._has_done_a_job = odd.changes_plans
                yield odd.move
                self._has_done_a_job = False
        if way := turn.way_to_work:
            first, *self._way = way
            yield first.move
            yield m.Walk(first.zones[0])
        elif turn.has_work:
            yield self._work(intent.outlook, turn)
        for move in last_words(rehearsal, fighter):
            self._has_done_a_job = not isinstance(move, m.MakeNoise)
            yield move

    def _itinerary(self, intent: Intent, actions_lost: int = 0) -> tuple[Rehearsal, Itinerary]:
        outlook, view = intent.outlook, self._view
        fighter = outlook.fighter(self._survivor)
        if actions_lost:
            fighter = copy(fighter)
            fighter.actions -= actions_lost
        followers = sum([one.last_turn < view.round for one in outlook.party.members])
        rehearsal = Rehearsal(outlook, intent.camp.zone, settled_zones(outlook), intent.camp.stance)
        return rehearsal, best_itinerary(rehearsal, fighter, followers)

    def _is_worth_it(self, odd: OddJob, turn: Itinerary, intent: Intent) -> bool:
        if odd.cost > self._survivor.actions or odd.value <= w.IDLE * odd.cost:
            return False
        if not odd.cost or (odd.cost <= turn.actions and not turn.was_hindered):
            return True
        return odd.value + self._itinerary(intent, odd.cost)[1].value > turn.value

    def _work(self, outlook: Outlook, turn: Itinerary) -> m.TurnMove:
        work = turn.first_work
        if isinstance(work, Blow):
            move = _attack(outlook, self._survivor, work)
            self._expected = work.kills if isinstance(move, m.Strike) else 0
            return move
        return self._do(work) if work else m.Search()

    def _do(self, job: Job) -> m.TurnMove:
        self._has_done_a_job, self._team.agenda.doing = True, job.finishes
        self._holds_a_tool = isinstance(job.move, m.Reorganise)
        return job.move

    def _ride(self, intent: Intent) -> Iterator[m.TurnMove]:
        """One who sits in a car stays in it for as long as the errand is where the car is."""
        view, survivor, outlook = self._view, self._survivor, intent.outlook
        errand, zone, fighter = outlook.party.errands[0], survivor.zone, outlook.fighter(survivor)
        rehearsal = Rehearsal(outlook, zone, ())
        escapes_in_it = zone in view.exits() and any(e.by_car for e in view.scenario.escapes)
        is_wanted = survivor.car in outlook.world.destinations or escapes_in_it
        if is_wanted and (job := errand.job(survivor, zone)):
            yield self._do(job)
        if not is_wanted and survivor.actions > 1 and (ram := ramming(rehearsal, fighter)):
            yield from [ram.move] if ram.value > w.IDLE else ()
        if not is_wanted or errand.zone != zone or not (errand.has_job or escapes_in_it):
            yield m.GetOut()
        turn = standing(rehearsal, fighter)
        if turn.has_work and not isinstance(turn.first_work, Job):
            yield self._work(outlook, turn)


def out_of_turn(team: Team, survivor: Survivor, legal: LegalMoves) -> m.TurnMove:
    """An Action that a Skill gives between Turns goes on the best attack, if there is one."""
    team.take_stock(anew=True)
    outlook = team.intent(survivor).outlook
    work = standing(Rehearsal(outlook, survivor.zone, ()), outlook.fighter(survivor)).first_work
    outlook.forget(survivor)
    move = _attack(outlook, survivor, work) if isinstance(work, Blow) else m.EndTurn()
    return move if move in legal else m.EndTurn()


def _attack(outlook: Outlook, survivor: Survivor, blow: Blow) -> m.TurnMove:
    """Or what must come before it."""
    arm, target, _ = blow
    if arm.card not in at_hand(survivor):
        return m.Reorganise(gear.best_hands_with(arm.card, tuple(survivor.cards)))
    if not ready(survivor, arm.card, arm.mode):
        return m.Reload()
    steam = arm.card.steam_dice > 0 and survivor.zone in outlook.view.nozzles(broken=False)
    return m.Strike(arm.card, target, arm.mode, arm.concentrates, steam, spares=outlook.spared)
