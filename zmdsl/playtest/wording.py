"""The sentences that the terminal and the page share."""

from collections import defaultdict
from collections.abc import Iterator

from zmdsl.english import counted, listed
from zmdsl.games.numbers import FULL_TEAM
from zmdsl.playtest import USUAL_GAMES, Json

NOT_PEOPLE = (
    "Bots are not people. Use these figures to compare missions and drafts, and never as your "
    "players' chance."
)
_MOST_NAMES = 8
_TOO_WIDE_TO_PLACE = 0.5
_TOO_WIDE_TO_TELL = 2
"""Half of the scale."""
_OFF_SCALE = {
    "harder": "hard end of the scale: the bots lose most games even with no spawn cards at all.",
    "easier": "easy end of the scale: the bots win most games even with four spawn cards for one.",
}


def percent(share: float) -> str:
    """Never 0% or 100% for what is only near it."""
    if 0 < share < 0.001 or 0.999 < share < 1:
        return "<0.1%" if share < 0.5 else ">99.9%"
    return f"{share:.1%}" if 0 < share < 0.1 or 0.99 < share < 1 else f"{share:.0%}"


def won(score: Json) -> str:
    """From the counts, as the rate is rounded, and one win in 100,000 is not none."""
    return percent(score["wins"] / score["games"])


def interval(estimate: Json) -> str:
    return f"{percent(estimate['low'])} to {percent(estimate['high'])}"


def points(estimate: Json) -> str:
    value, low, high = (f"{100 * estimate[key]:+.1f}" for key in ("value", "low", "high"))
    return f"{value} points (95% interval {low} to {high})"


def rounds(spread: Json) -> str:
    median = f"round {spread['median']}"
    if spread["early"] < spread["late"]:
        return f"{median}, mostly {spread['early']} to {spread['late']}"
    return median


def optional_goal(goal: Json) -> str:
    met = f'"{goal["title"]}" was met in {counted(goal["games"], "game")}'
    return f"{met}, {goal['wins']:,} of them won" if goal["games"] else met


def goal(found: Json, games: int) -> str:
    done = f"{percent(found['done'])} done on average"
    if not found["games"]:
        return f"never met; {done}"
    met = f"met in {percent(found['games'] / games)} of games, in {rounds(found['round'])}"
    return met if found["done"] - found["games"] / games < 0.005 else f"{met}; {done}"


def signed(value: float) -> str:
    return f"{round(value, 2) + 0.0:+.2f}"


def span(estimate: Json) -> str:
    return f"{signed(estimate['low'])} to {signed(estimate['high'])}"


def rating_figure(rating: Json) -> str:
    beyond = {"harder": " or more", "easier": " or less", None: ""}[rating["off_scale"]]
    return signed(rating["value"]) + beyond


def handicap(share: float) -> str:
    if share > 0:
        return f"{share:.0%} of the spawn cards skipped"
    return f"{-share:.0%} more spawn cards" if share else "no handicap"


def rating(result: Json) -> str:
    found = result["rating"]
    of = f" of {result['file']}" if result["against"] else ""
    return f"Rating{of}: {rating_figure(found)} (95% interval {span(found)}). Higher is harder."


def rating_meaning(result: Json) -> str:
    found = result["rating"]
    if found["high"] - found["low"] > _TOO_WIDE_TO_TELL:
        meaning = "These games do not show with what handicap the bots would win half the time."
    elif found["off_scale"] is None:
        meaning = f"The bots win half their games with {handicap(round(found['value'], 2))}."
    else:
        is_sure = found["low"] == found["high"]
        meaning = f"It {'is' if is_sure else 'may be'} off the {_OFF_SCALE[found['off_scale']]}"
    if result["games"] < USUAL_GAMES:
        meaning += f" With fewer than {USUAL_GAMES} games the rating is a quick one."
    return meaning


def headline(result: Json) -> str:
    found = result["comparison"]
    missions = f"the {len(found['missions'])} published missions"
    counts = {"harder": found["harder_than"], "easier": found["easier_than"]}
    said = [f"{word} than {n}" for word, n in sorted(counts.items(), key=lambda c: -c[1]) if n]
    if not said:
        return f"For the bots, it is too close to tell from any of {missions}."
    first = ", and ".join([f"{said[0]} of {missions}", *said[1:]])
    close = found["too_close"]
    rest = f" It is too close to tell from {counted(close, 'other')}." if close else ""
    return f"For the bots, it is {first}.{rest}"


def neighbours(result: Json) -> Iterator[str]:
    ours, missions = result["rating"], result["comparison"]["missions"]
    rated = [mission for mission in missions if not mission["rating"]["off_scale"]]
    if rated and not ours["off_scale"] and ours["high"] - ours["low"] < _TOO_WIDE_TO_PLACE:
        rated.sort(key=lambda mission: abs(mission["rating"]["value"] - ours["value"]))
        named = (
            f'"{m["title"]}" ({signed(m["rating"]["value"])}, printed as {m["difficulty"]})'
            for m in rated[:2]
        )
        yield f"The nearest are {listed(named)}."


def headline_notes(result: Json) -> Iterator[str]:
    found, own = result["comparison"], result["caveats"]["own_cards"]
    if found["is_stale"]:
        yield (
            "The published missions were played by an earlier version of zmdsl, whose bots or "
            "rules differ, so take this comparison as a rough one."
        )
    elif found["is_rough"]:
        yield "The published missions were rated from few games, so this comparison is a rough one."
    if found["has_other_rules"]:
        yield (
            f"The published missions follow the rules of {found['rulebook']}, as zmdsl has the "
            f"real maps of no others. The bots may be better or worse at {result['game']}."
        )
    if result["survivors"] != FULL_TEAM:
        yield (
            f"The published missions were played with their printed teams, mostly of {FULL_TEAM}, "
            f"and this one with {result['survivors']}."
        )
    if any(own.values()):
        yield "The published missions were played with the built-in cards, and not with yours."


def duel(result: Json) -> str:
    found = result["against"]
    ours, theirs = result["file"], found["other"]["file"]
    longer, length = found["length_difference"], ""
    if longer and (longer["low"] > 0 or longer["high"] < 0):
        more = "more" if longer["value"] > 0 else "fewer"
        length = f" A win takes {abs(longer['value']):.1f} rounds {more} in {ours}."
    if found["by"] == "progress":
        how = "further" if found["standing"] == "easier" else "less far"
        return f"The bots seldom win either, but get {how} in {ours} than in {theirs}.{length}"
    if found["by"]:
        return f"For the bots, {ours} is {found['standing']} than {theirs}.{length}"
    return f"In difficulty, {ours} and {theirs} are too close to tell apart.{length}"


def duel_facts(result: Json) -> Iterator[tuple[str, str]]:
    found = result["against"]
    sides, harder = (result, found["other"]), found["rating_difference"]
    ours, theirs = (rating_figure(side["rating"]) for side in sides)
    yield (
        "Rating",
        f"{ours} against {theirs}: {signed(harder['value'])} (95% interval {span(harder)})",
    )
    if longer := found["length_difference"]:
        ours, theirs = (f"{side['length']['value']:.1f}" for side in sides)
        gap = f"{longer['value']:+.1f} (95% interval {longer['low']:+.1f} to {longer['high']:+.1f})"
        yield "Rounds to win", f"{ours} against {theirs}: {gap}"
    else:
        yield "Rounds to win", "too few games were won to compare"
    for key, label in (("win_rate", "Won"), ("progress", "Goals done")):
        ours, theirs = (percent(side[key]["value"]) for side in sides)
        yield label, f"{ours} against {theirs}: {points(found[f'{key}_difference'])}"
    ours, theirs = counted(found["only_this_won"], "game"), f"{found['only_other_won']:,}"
    yield "Same seeds", f"{ours} won only in this draft, and {theirs} only in the other"
    if result["survivors"] != found["other"]["survivors"]:
        teams = f"{counted(result['survivors'], 'Survivor')} against {found['other']['survivors']}"
        yield "Teams", f"{teams}. --survivors gives both drafts the same team."


def advice_lead(advice: Json) -> str:
    if not advice["changes"]:
        return "No small change was found that is proved winnable."
    return (
        f"Each of these is proved winnable, and was played {counted(advice['games'], 'time')} on "
        f"the same seeds, with {handicap(advice['skipped'])}. Unchanged, the bots won "
        f"{won(advice)} of those games. The easiest comes first."
    )


def effect(change: Json) -> str:
    gain = change["win_rate_difference"]
    if gain["low"] > 0:
        return "easier"
    return "harder" if gain["high"] < 0 else "too close to tell"


def edit_verb(edit: Json) -> str:
    """What to do with the lines that it inserts, or with those that it removes."""
    first, count = edit["line"], len(edit["remove"])
    if not count:
        return f"After line {first - 1}, add"
    lines = f"line {first}" if count == 1 else f"lines {first} to {first + count - 1}"
    return f"Replace {lines} with" if edit["insert"] else f"Delete {lines}"


def brought(found: Json | None) -> str:
    if found is None:
        return "No won game leads to it, so it starts as it is written."
    things = [f'{count:g} "{name}"' for name, count in found["kept"].items()]
    if found["other_cards"]:
        things.append(f"{found['other_cards']:g} cards that passed their Keep roll")
    if found["campaign_xp"]:
        things.append(f"{found['campaign_xp']:g} campaign experience")
    games = counted(found["from_games"], "won game")
    return f"It follows on from {games}. On average the team brings {listed(things) or 'nothing'}."


def caveats(result: Json) -> Iterator[str]:
    sides = [result, *([result["against"]["other"]] if result["against"] else [])]
    ours, *theirs = (list(_caveats(side["caveats"])) for side in sides)
    yield from ours
    for other in theirs:
        yield from (f"In {sides[1]['file']}: {text}" for text in other if text not in ours)
    yield (
        "The whole list of what is left out is in docs/playtest-rules.md, "
        'under "What is not simulated".'
    )


def _caveats(found: Json) -> Iterator[str]:
    if found["borrowed"]:
        yield found["borrowed"]
    if made_up := list(_stand_ins(found["stand_ins"])):
        yield (
            f"Stand-ins, made up as the real values are not known: {'; '.join(made_up)}. "
            "Give the real ones with --cards."
        )
    if own := list(_own_cards(found["own_cards"])):
        yield f"Your file of cards {'; '.join(own)}."
    if unlisted := found["unlisted_cards"]:
        names = listed(f'"{name}"' for name in unlisted)
        yield (
            f"Not among the box's cards, so of no use in a fight: {names}. The mission's rules "
            "still count such a card, and --cards can give it values."
        )
    for event in found["events"]:
        yield f'The event "{event["title"]}" {event["timing"]}.'
    yield from found["played_so"]
    if found["not_simulated"]:
        yield f"This mission uses what is not simulated: {'; '.join(found['not_simulated'])}."


def _stand_ins(found: Json) -> Iterator[str]:
    """Cards of which only the number is made up are told apart, as that matters less."""
    groups: dict[str, list[str]] = defaultdict(list)
    for name, keys in found["equipment"].items():
        is_only_counts = set(keys) <= {"copies", "starting"}
        groups["the number of cards of" if is_only_counts else "values of"].append(name)
    for kind, keys in found["enemies"].items():
        groups["the number of miniatures of" if keys == ["count"] else "values of"].append(kind)
    for what, names in sorted(groups.items(), reverse=True):
        yield f"{what} {listed(names, limit=_MOST_NAMES)}"


def _own_cards(own: Json) -> Iterator[str]:
    if changed := [*own["changed"], *own["enemies"]]:
        yield f"gives values for {listed(changed, limit=_MOST_NAMES)}"
    if own["added"]:
        yield f"adds {listed(own['added'])}"
    if own["spawn_deck"]:
        yield "replaces the spawn deck"
