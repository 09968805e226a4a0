"""Follows a goal that is never met back through what it depends on, to the root."""

from dataclasses import replace

from zmdsl.checks import failures
from zmdsl.checks.failures import Cause
from zmdsl.checks.inquiry import Inquiry
from zmdsl.checks.naming import cause_name, piece_at, piece_name, survivors
from zmdsl.checks.why_place import PlaceReasons, Sought
from zmdsl.diagnostics import Span
from zmdsl.english import counted, listed
from zmdsl.logic import formula as f
from zmdsl.logic.actions import working_places
from zmdsl.logic.formula import FALSE, TRUE, Formula
from zmdsl.logic.goods import card_good
from zmdsl.logic.lower import goal_counts
from zmdsl.logic.steps import bound_to_switch
from zmdsl.mission import rules
from zmdsl.mission.model import Action, Event, Goal, Piece, Trigger

_VERBS = {
    "open": "open",
    "closed": "close",
    "sealed": "seal",
    "active": "activate",
    "inactive": "deactivate",
    "filled": "fill",
    "removed": "remove",
}
_MAX_DEPTH = 40


class Reasons:
    """Each method is asked about something that never comes about, and gives the cause."""

    def __init__(self, inquiry: Inquiry) -> None:
        self._inquiry = inquiry
        self._mission = inquiry.mission
        self._words = inquiry.words
        self._places = PlaceReasons(inquiry, self._why_shut)
        self._followed: list[Span] = []

    def first_failure(self) -> tuple[Goal, Cause]:
        inquiry, goals = self._inquiry, self._mission.goals
        order = sorted(range(len(goals)), key=lambda index: not goals[index].stays_met)
        if inquiry.never(TRUE):
            return goals[0], self._places.lost_by("the mission is set up")
        met: Formula = TRUE
        for index in order:
            with_this = f.every(met, goal_counts(self._words, index))
            if inquiry.never(with_this):
                earlier = [goals[i] for i in order[: order.index(index)]]
                return goals[index], self._goal(goals[index], earlier, met)
            met = with_this
        text = "the goals never all hold in one game."
        return goals[-1], self._never(text, self._mission.spans["win"], "Ask for less.")

    def _goal(self, goal: Goal, earlier: list[Goal], met: Formula) -> Cause:
        inquiry, formula = self._inquiry, self._words.formula(goal.condition)
        if inquiry.never(formula):
            return self._condition(goal.condition)
        titles = listed(f'"{other.title}"' for other in earlier)
        if cause := self._stranded(goal.condition, met):
            return replace(cause, text=f"once {titles} is done, {cause.text}")
        text = f"{inquiry.quote(goal.condition.span)} can hold, but never once {titles} is done."
        return self._never(text, goal.span, "Change the order of the goals, or what they use up.")

    def _condition(self, condition: rules.Condition, at: frozenset[str] | None = None) -> Cause:
        """`at` is where the Survivor stands whose step needs the condition."""
        inquiry, quoted = self._inquiry, self._inquiry.quote(condition.span)
        formula = self._words.formula(condition, personal=at is not None)
        if condition.span in self._followed or len(self._followed) > _MAX_DEPTH:
            return self._never(f"{quoted} waits on itself.", condition.span, "Break the circle.")
        self._followed.append(condition.span)
        if isinstance(condition, rules.AllOf | rules.AnyOf):
            for part in condition.parts:
                if inquiry.never(self._words.formula(part, personal=at is not None), at):
                    return self._condition(part, at)
        if at and not inquiry.never(self._words.formula(condition)):
            return self._not_there(condition, at)
        is_place = isinstance(condition, rules.SurvivorsIn | rules.Escaped)
        if not is_place and inquiry.only_by_losing(formula, at):
            return self._places.lost_by(f"{quoted} must come about", during=formula)
        parts = "The parts of " if isinstance(condition, rules.AllOf) else ""
        vague = f"{parts.lower()}{quoted} never {'hold together' if parts else 'holds'}."
        return self._simple(condition) or self._never(
            vague, condition.span, "Loosen the condition."
        )

    def _simple(self, condition: rules.Condition) -> Cause | None:
        match condition:
            case rules.InState():
                return self._in_state(condition)
            case rules.Carrying():
                return self._carrying(condition.load, condition.span)
            case rules.Compare():
                return self._compare(condition)
            case rules.Together():
                first, *_ = self._inquiry.case.system.starts
                sought = Sought("the others", first, [first], condition.span)
                return self._places.stranded(sought, self._words.team, TRUE)
        return self._stranded(condition, TRUE)

    def _not_there(self, condition: rules.Condition, at: frozenset[str]) -> Cause:
        quoted, where = self._inquiry.quote(condition.span), listed(sorted(at), "or")
        if any(isinstance(atom, rules.Carrying) for atom in rules.atoms(condition)):
            text = f"{quoted} can hold for the team, but never for one Survivor at {where}."
            advice = "Let the bearers meet, so that they can hand things over."
            return self._never(text, condition.span, advice)
        text = f"{quoted} never holds while a Survivor stands at {where} to act."
        return self._never(text, condition.span, "Loosen the condition, or enlarge the team.")

    def _stranded(self, condition: rules.Condition, during: Formula) -> Cause | None:
        """For a condition that wants Survivors somewhere, if that is the part that fails."""
        parts = condition.parts if isinstance(condition, rules.AllOf) else (condition,)
        for part in parts:
            if not isinstance(part, rules.SurvivorsIn | rules.Escaped) or part.quantity == "no":
                continue
            sought, team = self._sought_area(part), self._words.team
            wanted = {"all": team, "any": 1}.get(str(part.quantity)) or int(part.quantity)
            if wanted > team:
                text = f"{self._inquiry.quote(part.span)} is asked of a team of {survivors(team)}."
                return Cause(failures.TOO_FEW, text, part.span, "Ask for fewer.")
            if self._inquiry.never(TRUE, sought.zones):
                return self._places.out_of_reach(sought)
            others = [other for other in parts if other is not part]
            meanwhile = f.every(during, *map(self._words.formula, others))
            if self._inquiry.never(f.every(meanwhile, self._words.formula(part))):
                cause = self._places.stranded(sought, wanted, meanwhile)
                quoted = listed(self._inquiry.quote(other.span) for other in others)
                return (
                    replace(cause, text=f"with {quoted}, {cause.text}")
                    if cause and others
                    else cause
                )
        return None

    def _sought_area(self, part: rules.SurvivorsIn | rules.Escaped) -> Sought:
        if isinstance(part, rules.SurvivorsIn):
            label = listed((found.label for found in part.area.parts), "or")
            return Sought("the place", label, part.area.zones, part.span)
        exits = self._mission.of_kind("exit")
        zones = [zone for exit in exits for zone in exit.site.zones]
        return Sought("the exit", listed((e.site.label for e in exits), "or"), zones, exits[0].span)

    def _in_state(self, condition: rules.InState) -> Cause | None:
        pieces = self._inquiry.selected(condition.selector)
        quantity, quoted = condition.quantity, self._inquiry.quote(condition.span)
        if isinstance(quantity, int) and quantity > len(pieces):
            text = f"{quoted} asks for {quantity}, and the mission has {len(pieces)}."
            return Cause(failures.TOO_FEW, text, condition.span, "Add more, or ask for fewer.")
        for piece in pieces if quantity != "no" else ():
            if self._inquiry.never(self._words.in_state(piece, condition.state)):
                by_colour = (
                    self._inquiry.rely_on_colour(piece) if condition.selector.colour else None
                )
                return self._piece(piece, condition.state, by_colour)
        return self._overspent(pieces, condition.state)

    def _overspent(self, pieces: list[Piece], state: str) -> Cause | None:
        """Each piece can come into the state, but not all: do their actions want too much?"""
        actions = [
            a
            for a in self._mission.actions
            if any(a in self._sources(p, state, None) for p in pieces)
        ]
        for card in dict.fromkeys(load.card for a in actions for load in a.spends if load.card):
            spent = sum(load.count for a in actions for load in a.spends if load.card == card)
            supply = self._words.goods.limits[card_good(card)]
            if spent > supply:
                titles = listed(f'"{action.title}"' for action in actions)
                text = (
                    f'the actions {titles} spend {spent} "{card}", and the mission gives {supply}.'
                )
                return Cause(failures.TOO_FEW, text, actions[-1].span, "Give more, or spend less.")
        return None

    def _carrying(self, load: rules.Load, span: Span) -> Cause | None:
        goods = self._words.goods
        supply = sum(goods.limits[good] for good in goods.of_load(load))
        if supply < load.count:
            text = f"{self._inquiry.quote(span)} asks for {load.count}, and there are {supply}."
            return Cause(failures.TOO_FEW, text, span, "Give more, or ask for fewer.")
        tokens = self._inquiry.selected(load.tokens) if load.tokens else []
        for piece in self._mission.of_kind("objective"):
            is_source = piece in tokens or _gives(piece.rewards, load.card)
            if is_source and self._inquiry.never(self._words.in_state(piece, "taken")):
                by_colour = (
                    load.tokens and load.tokens.colour and self._inquiry.rely_on_colour(piece)
                )
                return self._piece(piece, "taken", by_colour or None)
        for cause in self._mission.causes():
            gifts = (effect for effect in cause.effects if isinstance(effect, rules.Give))
            if any(_gives(g.rewards, load.card) for g in gifts) and (found := self._cause(cause)):
                return found
        return None

    def _compare(self, condition: rules.Compare) -> Cause | None:
        counter = self._mission.counters[condition.counter]
        tests = ((v, replace(condition, operator="=", value=v)) for v in counter.values)
        seen = [value for value, test in tests if self._inquiry.can(self._words.formula(test))]
        wrong_way = "subtract" if condition.value > counter.start else "add"
        causes = [
            cause
            for cause in self._mission.causes()
            for effect in cause.effects
            if isinstance(effect, rules.Adjust)
            and effect.counter == counter.name
            and effect.verb != wrong_way
        ]
        for cause in causes:
            if not _asks_about(cause, counter.name) and (found := self._cause(cause)):
                return found
        quoted = self._inquiry.quote(condition.span)
        text = (
            f"{quoted} never holds: after any step the counter is {listed(map(str, seen), 'or')}."
        )
        if once := [str(cause.span.line) for cause in causes if isinstance(cause, Trigger)]:
            lines = listed(once)
            text += f" A `when` happens only once, and before goals are checked (line {lines})."
        return Cause(failures.TOO_FEW, text, condition.span, "Change the number, or the effects.")

    def _why_shut(self, piece: Piece) -> Cause:
        if piece.kind != "gate":
            return self._piece(piece, "open" if piece.kind == "door" else "removed")
        switches = self._mission.switches_of(piece)
        if not switches:
            text = f"no switch turns it (line {piece.span.line})."
            return Cause(failures.GATE_BLOCKS, text, piece.span, "Add a switch that controls it.")
        usable = [switch for switch in switches if not self._inquiry.never(TRUE, switch.site.zones)]
        if cause := self._use((usable or switches)[0]):
            return cause
        pulled = f.some(*(self._words.in_state(switch, "on") for switch in switches))
        if self._inquiry.never(pulled) and self._inquiry.only_by_losing(pulled):
            return self._places.lost_by("its switch must be pulled", during=pulled)
        text = (
            f"to get through, one Survivor must wait inside while another pulls "
            f"{piece_at(usable[0])}, which a team of {self._words.team} cannot do here."
        )
        return Cause(failures.GATE_BLOCKS, text, piece.span, "Change which sides are open.")

    def _piece(self, piece: Piece, state: str, colour: str | None = None) -> Cause:
        name = piece_at(piece, colour)
        if piece.state == "sealed" and state == "open":
            text = f"nothing opens a sealed door (line {piece.span.line})."
            return self._never(text, piece.span, "Remove `sealed`, or open another way.")
        for source in self._sources(piece, state, colour):
            if isinstance(source, Piece):
                cause = self._use(source, colour if source is piece else None)
            else:
                cause = self._cause(source)
            if cause:
                return cause
        if self._sources(piece, state, colour):
            text = f"{name} is never {state}: something else always comes first."
            return self._never(text, piece.span, "Look at the rules that seal or remove it.")
        text = f"nothing ever makes {name} {state} (line {piece.span.line})."
        return self._never(
            text, piece.span, f"Add a rule or an action with `{_VERBS.get(state, state)}`."
        )

    def _sources(
        self, piece: Piece, state: str, colour: str | None
    ) -> list[Piece | Trigger | Action | Event]:
        """Whatever could bring the piece into that state."""
        if state == "taken":
            switches = self._mission.of_kind("switch")
            bound = (s for s in switches if bound_to_switch(self._words, piece, s) is not FALSE)
            return [next((s for s in bound if s.colour == (colour or piece.colour)), piece)]
        found: list[Piece | Trigger | Action | Event] = []
        if state not in ("sealed", "removed"):
            by_hand = piece.kind in ("switch", "steam machine") or (piece.kind, state) == (
                "door",
                "open",
            )
            found += self._mission.switches_of(piece) or [piece] * by_hand
        tiles = {
            tile for zone in piece.site.zones for tile in self._mission.board.zones[zone].tiles
        }
        for cause in self._mission.causes():
            if any(_brings_about(effect, piece, state, tiles) for effect in cause.effects):
                found.append(cause)
        return found

    def _use(self, piece: Piece, colour: str | None = None) -> Cause | None:
        site = piece.machine.switch if piece.machine else piece.site
        sought = Sought(piece_name(piece, colour), site.label, site.zones, piece.span, piece)
        return self._step(sought, piece.needs)

    def _cause(self, cause: Trigger | Action | Event) -> Cause | None:
        """None if it can come about, for all that the proof knows."""
        name = cause_name(self._mission, cause)
        if not isinstance(cause, Action):
            condition = cause.condition if isinstance(cause, Trigger) else cause.needs
            if condition and self._inquiry.never(self._words.formula(condition)):
                return self._condition(condition)
            return None
        label = listed((part.label for part in cause.area.parts), "or")
        sought = Sought(name, label, cause.area.zones, cause.span)
        if found := self._step(sought, cause.needs):
            return found
        for load in cause.spends:
            holds = f.Holds(self._words.goods.of_load(load), load.count, team=False)
            if self._inquiry.never(holds, cause.area.zones):
                what = counted(load.count, f'"{load.card}"' if load.card else "token")
                text = f"{name} spends {what}, and nobody can get to {label} with that in hand."
                advice = "Give more, or spend less on the way."
                return self._carrying(load, cause.span) or Cause(
                    failures.TOO_FEW, text, cause.span, advice
                )
        return None

    def _step(self, sought: Sought, needs: rules.Condition | None) -> Cause | None:
        places = working_places(self._words, sought.zones)
        if not places:
            text = f"{sought.name} at {sought.label} is in a turnstile, where one may only move."
            return self._never(text, sought.span, "Move it to the next Zone.")
        if self._inquiry.never(TRUE, places):
            if not self._inquiry.never(TRUE, sought.zones):
                text = "nobody can open a door from inside a turnstile, where one may only move."
                return self._never(text, sought.span, "Lay it `open`, or put it on a switch.")
            return self._places.out_of_reach(replace(sought, zones=sorted(places)))
        if needs and self._inquiry.never(self._words.formula(needs, personal=True), places):
            return self._condition(needs, places)
        return None

    def _never(self, text: str, span: Span, advice: str) -> Cause:
        return Cause(failures.NEVER_HAPPENS, text, span, advice)


def _gives(rewards: tuple[rules.Reward, ...], card: str | None) -> bool:
    return any(isinstance(reward, rules.Card) and reward.name == card for reward in rewards)


def _brings_about(effect: rules.Effect, piece: Piece, state: str, tiles: set[int]) -> bool:
    if isinstance(effect, rules.Alter):
        verbs = (_VERBS.get(state), "seal" if state == "closed" else None)
        return effect.verb in verbs and piece.id in effect.selector.pieces
    return (
        isinstance(effect, rules.RemoveTiles)
        and state == "removed"
        and bool(tiles & {*effect.tiles})
    )


def _asks_about(cause: Trigger | Action | Event, counter: str) -> bool:
    condition = cause.condition if isinstance(cause, Trigger) else cause.needs
    return any(
        isinstance(a, rules.Compare) and a.counter == counter for a in rules.atoms(condition)
    )
