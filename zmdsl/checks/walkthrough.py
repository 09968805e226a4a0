"""Tells a line of play as a person would follow it at the table."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from zmdsl.checks.case import Case
from zmdsl.checks.naming import cause_name, deal_text, dealt_colour, piece_at, piece_name
from zmdsl.english import capitalised, listed
from zmdsl.logic import states as v
from zmdsl.logic.feats import feats_of
from zmdsl.logic.lower import fired, goal_counts
from zmdsl.logic.referee import Do, Hand, Line, Move, State, Walk
from zmdsl.logic.system import Deed
from zmdsl.mission.kinds import KINDS
from zmdsl.mission.model import Goal
from zmdsl.mission.pieces import Piece
from zmdsl.mission.read_shuffles import OTHER_CARD
from zmdsl.mission.rules import Choose


@dataclass(frozen=True)
class Scene:
    """Some walking, and the move that it was for."""

    start: State
    opened: tuple[Piece, ...]
    """Doors opened on the way."""
    before: State
    move: Move
    after: State


def walkthrough(case: Case, line: Line) -> list[str]:
    """One sentence for each errand, under a line that names the goal it serves."""
    shuffle = deal_text(case.mission, line.deal)
    told = [f"With {shuffle}:"] if shuffle else []
    told += [f'Goal "{goal.title}" is met at set-up.' for goal in goals_met(case, line.start)]
    pending: list[str] = []
    for scene in scenes(case, line):
        pending.append(sentence(case, line, scene))
        already = goals_met(case, scene.before)
        if goals := [goal for goal in goals_met(case, scene.after) if goal not in already]:
            titles = listed(f'"{goal.title}"' for goal in goals)
            told += [
                f"Goal{'s' * (len(goals) > 1)} {titles}:",
                *folded(pending),
            ]
            pending = []
    return told + pending


def folded(sentences: list[str]) -> list[str]:
    runs = ((text, len(list(run))) for text, run in groupby(sentences))
    return [f"{text} Do so {count} times in all." if count > 1 else text for text, count in runs]


def scenes(case: Case, line: Line) -> Iterator[Scene]:
    start = before = line.start
    opened: list[Piece] = []
    for index, (move, after) in enumerate(line.moves):
        is_last = index == len(line.moves) - 1
        if is_last or _is_notable(case, line, index, before):
            yield Scene(start, tuple(opened), before, move, after)
            start, opened = after, []
        elif isinstance(move, Do):
            opened.append(case.mission.pieces[move.step.deed.subject])
        before = after


def sentence(case: Case, line: Line, scene: Scene) -> str:
    return " ".join([capitalised(_errand(case, line, scene)) + ".", *_consequences(case, scene)])


def triggers_fired(case: Case, before: State, after: State) -> list[int]:
    flags = (fired(index) for index in range(len(case.mission.triggers)))
    value = case.referee.value
    return [index for index, flag in enumerate(flags) if value(after, flag) > value(before, flag)]


def goals_met(case: Case, state: State) -> list[Goal]:
    return [
        goal
        for index, goal in enumerate(case.mission.goals)
        if case.referee.holds(goal_counts(case.words, index), state)
        and (goal.stays_met or case.referee.is_won(state))
    ]


def _is_notable(case: Case, line: Line, index: int, before: State) -> bool:
    move, after = line.moves[index]
    if isinstance(move, Walk):
        return before.shared != after.shared
    if isinstance(move, Hand) or move.step.deed.verb != "open":
        return True
    door = case.mission.pieces[move.step.deed.subject]
    following = line.moves[index + 1].move
    goes_through = isinstance(following, Walk) and following.to in door.site.zones
    return not goes_through or after != case.referee.with_value(before, v.state(door), 1)


def _errand(case: Case, line: Line, scene: Scene) -> str:
    move = scene.move
    doors = [piece_at(door) for door in scene.opened]
    on_the_way = f", opening {listed(doors)}" if doors else ""
    if isinstance(move, Walk):
        return _arrival(scene, move) + on_the_way
    deed = _deed(case, line, move)
    places = scene.before.places
    if places == scene.start.places:
        is_apart = move.agent is not None and len(set(places)) > 1
        return f"at {places[move.agent or 0]}, {deed}" if is_apart else deed
    if len(set(places)) == 1:
        return f"go to {places[0]}{on_the_way}{',' if doors else ''} and {deed}"
    where = "Then" if move.agent is None else f"At {places[move.agent]},"
    return f"{_split(scene.start, places)}{on_the_way}. {where} {deed}"


def _arrival(scene: Scene, move: Walk) -> str:
    places, came_from = scene.after.places, scene.before.places[move.agent]
    moved = [now for was, now in zip(scene.start.places, places, strict=True) if was != now]
    if len(set(places)) == 1:
        return f"{'bring everyone' if len(places) > 1 else 'go'} to {move.to}"
    if set(scene.before.places) == {came_from} and len(moved) > 1:
        return f"go to {came_from}, and send one Survivor on to {move.to}"
    if len(moved) <= 1:
        return f"send one Survivor to {move.to}"
    return f"take up places: {_groups(places)}, the last to arrive going to {move.to}"


def _split(start: State, places: tuple[str, ...]) -> str:
    opening = "the team must split" if len(set(start.places)) == 1 else "the team stays split"
    return f"{opening}: {_groups(places)}"


def _groups(places: tuple[str, ...]) -> str:
    return listed(f"{count} at {place}" for place, count in Counter(places).most_common())


def _deed(case: Case, line: Line, move: Do | Hand) -> str:
    mission = case.mission
    if isinstance(move, Hand):
        return f"hand one {case.words.goods.names[move.good]} to another Survivor"
    deed = move.step.deed
    if deed.verb == "event":
        return f'let the event "{mission.events[int(deed.subject)].title}" happen'
    if deed.verb == "act":
        aim = f" on {deed.detail}" if deed.detail else ""
        return f'do "{mission.actions[int(deed.subject)].title}"{aim}'
    if deed.verb == "search":
        return f'Search until a "{deed.detail}" turns up'
    if deed.verb == "wait":
        return "let a round pass, so that the gauge rises"
    if deed.verb == "feat":
        quoted = case.sources.excerpt(feats_of(mission)[int(deed.subject)].span)
        return f"clear {deed.detail} of enemies" if deed.detail else f"fight until `{quoted}` holds"
    return _use(
        mission.pieces[deed.subject],
        deed,
        dealt_colour(mission, mission.pieces[deed.subject], line.deal),
    )


def _use(piece: Piece, deed: Deed, colour: str | None) -> str:
    if deed.verb == "take":
        verb = "rally" if piece.kind == "companion" else "take"
        return f"{verb} {piece_name(piece, None if colour in ('red', OTHER_CARD) else colour)}"
    if deed.verb == "pull":
        return f"pull {piece_name(piece)}" + f", turning the gate {deed.detail}" * bool(deed.detail)
    if deed.verb == "haul":
        return f"move {piece_name(piece)} to {deed.detail}"
    if deed.verb in ("lift", "bar"):
        verb = "pick up the" if deed.verb == "lift" else "put down a"
        return f"{verb} barrier at {piece.site.label}"
    return f"{deed.verb} {piece_at(piece)}"


def _consequences(case: Case, scene: Scene) -> Iterator[str]:
    yield from _picks(case, scene)
    fired = [case.mission.triggers[i] for i in triggers_fired(case, scene.before, scene.after)]
    fired = [trigger for trigger in fired if not trigger.card]
    for name in dict.fromkeys(cause_name(case.mission, trigger) for trigger in fired):
        lines = [str(t.span.line) for t in fired if cause_name(case.mission, t) == name]
        yield f"This sets off {name} (line{'s' * (len(lines) > 1)} {listed(lines)})."


def _picks(case: Case, scene: Scene) -> Iterator[str]:
    """What the team chose as the step's effects ran."""

    def changed(variable: str) -> int | None:
        before, after = (case.referee.value(s, variable) for s in (scene.before, scene.after))
        return after if after != before else None

    for choose in dict.fromkeys(e for e in case.mission.effects() if isinstance(e, Choose)):
        if v.choice(choose) in case.system.variables and (made := changed(v.choice(choose))):
            yield f'Choose "{choose.options[made - 1].title}".'
    for id, spots in case.words.spots.items():
        piece = case.mission.pieces[id]
        if not KINDS[piece.kind].is_hauled and (to := changed(v.spot(piece))) is not None:
            yield f"Move {piece_name(piece)} of {piece.site.label} to {spots[to][0]}."
