"""What there is to say about pieces, kind by kind.

Each function takes the pieces of one kind that lie in one `rule` block, or in none.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from zmdsl.mission.model import ColourRule
from zmdsl.mission.pieces import ENEMY, Piece
from zmdsl.mission.rules import Alter, Experience, Reward
from zmdsl.sheet.prose import conditions, effects
from zmdsl.sheet.prose.voice import Voice, grouped, how_many

Teller = Callable[[Voice, Sequence[Piece]], Iterator[str]]

_TRAITS = ("permanent", "breakable", "unbreakable", "movable", "hostile")


def at_set_up(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    """How they start."""
    for group in grouped((p for p in pieces if p.name), lambda piece: (piece.kind, piece.name)):
        key = "piece.named_later" if group[0].placed_later else "piece.named"
        yield voice.words.sentence(key, thing=voice.these(group), where=voice.where(group))
    for group in grouped((p for p in pieces if not p.placed_later), lambda piece: piece.kind):
        yield from _SET_UP.get(group[0].kind, _silent)(voice, group)


def in_play(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    """What they do."""
    for group in grouped(pieces, lambda piece: piece.kind):
        yield from _PLAY.get(group[0].kind, _silent)(voice, group)
        yield from _traits(voice, group)
        yield from _needs(voice, group)


def in_general(voice: Voice, kind: str) -> Iterator[str]:
    """What holds for every piece of the kind, wherever it is written, and so is said once."""
    pieces = voice.mission.of_kind(kind)
    if voice.words.has(f"general.{kind}"):
        yield voice.words.sentence(f"general.{kind}", count=how_many(pieces))
    yield from _GENERAL.get(kind, _silent)(voice, pieces)


def by_colour(voice: Voice, rule: ColourRule) -> Iterator[str]:
    """What face-down tokens do, if they turn out to have that colour."""
    thing = voice.the_selected(rule.selector)
    if rule.carried:
        yield voice.words.sentence("piece.carried", thing=thing)
    if rule.rewards:
        if thing.plural:
            thing = voice.words.wrap("phrase.each", voice.selected(rule.selector, 1))
        gives_more = any(piece.rewards for piece in voice.mission.selected(rule.selector))
        key = "piece.also_gives" if gives_more else "piece.gives"
        yield voice.words.sentence(key, thing=thing, rewards=voice.rewards(rule.rewards))


def has_text(voice: Voice, card: Piece) -> bool:
    """Whether the mission says what an Objective card holds."""
    has_effects = any(rule.card == card.id for rule in voice.mission.triggers)
    return bool(card.text or card.rewards or has_effects or "stand-in" in card.traits)


def _silent(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    yield from ()


def _needs(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    # Conditions hold their spans, so it takes their words to tell that two are alike.
    needs = {piece.id: piece.needs for piece in pieces if piece.needs}
    provisos = {id: conditions.proviso(voice, condition) for id, condition in needs.items()}
    for group in grouped((p for p in pieces if p.needs), lambda piece: provisos[piece.id]):
        first = group[0]
        yield voice.words.sentence(
            f"needs.{first.kind}",
            thing=voice.these(group),
            proviso=provisos[first.id],
            condition=conditions.clause(voice, needs[first.id]),
        )


def _traits(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    for trait in _TRAITS:
        own = f"trait.{trait}_{pieces[0].kind}"
        key = own if voice.words.has(own) else f"trait.{trait}"
        yield from _about(voice, key, [piece for piece in pieces if trait in piece.traits])


def _about(voice: Voice, key: str, pieces: Sequence[Piece]) -> Iterator[str]:
    if pieces:
        yield voice.words.sentence(key, thing=voice.these(pieces))


def _starts(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    starts = voice.mission.of_kind("start")
    if pieces[0] is not starts[0]:
        return
    say, listed = voice.words.say, voice.words.listed
    for group in grouped((p for p in starts if p.survivors), lambda piece: piece.survivors):
        names, zones = group[0].survivors, listed((voice.places.name(p.site) for p in group), "or")
        yield say("piece.starts_for", names=listed(names), count=len(names), zones=zones)
    rest = [piece for piece in starts if not piece.survivors]
    if not rest:
        return
    ways = [way for way in ("random", "chosen") if any(way in piece.traits for piece in rest)]
    key = "piece.start" if len(rest) == 1 else "_".join(["piece.starts", *ways[:1]])
    zones = listed(voice.places.name(piece.site) for piece in rest)
    who = say("piece.team" if len(rest) == len(starts) else "piece.others")
    yield voice.words.sentence(key, zones=zones, who=who)


def _enemies(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    groups = grouped(pieces, lambda piece: (piece.enemy, piece.variety, piece.count))
    crowds = grouped(groups, lambda group: group[0].site.zone if len(group) == 1 else group[0].id)
    things = voice.words.listed(_crowd(voice, crowd) for crowd in crowds)
    yield voice.words.say("piece.enemies", things=things)


def _crowd(voice: Voice, groups: list[list[Piece]]) -> str:
    """`2 Fatties and 4 Walkers in F6`, where several sorts share one Zone."""
    *others, last = groups
    bare = (effects.laid(voice, group[0]).text for group in others)
    return voice.words.listed([*bare, effects.placed(voice, last)])


def _barriers(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    fast = [piece for piece in pieces if "movable" not in piece.traits]
    if len(fast) == len(pieces):
        yield voice.words.say("piece.blocks_all", count=len(fast))
    else:
        yield from _about(voice, "piece.blocks", [p for p in fast if p.id not in voice.secrets])


def _equipment(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    groups = grouped((p for p in pieces if p.shuffle is None), lambda piece: piece.rewards)
    if groups:
        things = voice.words.listed((effects.placed(voice, group) for group in groups), "also")
        yield voice.words.say("piece.put", things=things)


def _idle(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    yield from _about(voice, "piece.starts_inactive", [p for p in pieces if p.state == "inactive"])


def _door_states(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    opened = [piece for piece in pieces if piece.state == "open"]
    if len(opened) > 2 and not all(piece.name for piece in opened):
        yield voice.words.say("piece.many_open", count=len(opened))
    else:
        yield from _about(voice, "piece.starts_open", opened)


def _spawn_states(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    idle = [piece for piece in pieces if piece.state == "inactive"]
    unusual = [piece for piece in pieces if piece.state == "active" and piece.colour != "red"]
    for key, alike in (("piece.starts_inactive", idle), ("piece.starts_active", unusual)):
        if things := [voice.these(group) for group in grouped(alike, lambda piece: piece.colour)]:
            is_plural = len(things) > 1 or things[0].plural
            thing = replace(things[0], text=voice.words.listed(things), plural=is_plural)
            yield voice.words.sentence(key, thing=thing)


def _pit_states(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    for group in grouped(pieces, lambda piece: piece.state):
        yield from _about(voice, f"piece.starts_{group[0].state}", group)


def _gate_states(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    for group in grouped(pieces, lambda piece: piece.open_sides):
        sides = voice.words.listed(voice.places.side(side) for side in group[0].open_sides)
        count = len(group[0].open_sides)
        yield voice.words.sentence(
            "piece.gate", thing=voice.located(group), sides=sides, count=count
        )


def _doors(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    sealed = [piece for piece in pieces if piece.state == "sealed" and not piece.placed_later]
    yield from _about(voice, "piece.sealed", sealed)
    for group in grouped((p for p in pieces if p.variety == "vault"), lambda piece: piece.colour):
        vault = voice.places.zone(group[0].site.zones[-1])
        yield voice.words.sentence("piece.vault", thing=voice.these(group), vault=vault)


def _loot(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    def extras(piece: Piece) -> tuple[Reward, ...]:
        """The cards of face-up equipment are the piece itself, and set-up has named them."""
        is_plain = piece.kind == "equipment" and piece.shuffle is None
        return tuple(r for r in piece.rewards if isinstance(r, Experience) or not is_plain)

    for group in grouped(filter(extras, pieces), extras):
        key = "piece.rally_gives" if group[0].kind == "companion" else "piece.gives"
        thing = voice.these(group, each=len(group) > 1 and group[0].count == 1)
        yield voice.words.sentence(key, thing=thing, rewards=voice.rewards(extras(group[0])))


def _wagons(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    yield from _about(voice, "piece.parked", [piece for piece in pieces if piece.fixed])


def _convoys(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    for group in grouped(pieces, lambda piece: piece.span):
        if goal := group[0].heading_for:
            target = voice.places.target(goal)
            yield voice.words.sentence("piece.heading", thing=voice.these(group), target=target)


def _every_card(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    for group in grouped(pieces, lambda card: has_text(voice, card)):
        numbers = sorted({card.number or 0 for card in group})
        key = "piece.own_cards" if has_text(voice, group[0]) else "piece.box_cards"
        yield voice.words.say(
            key, numbers=voice.words.listed(map(str, numbers)), count=len(numbers)
        )


def _every_door(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    comes_sealed = any(piece.placed_later and piece.state == "sealed" for piece in pieces)
    alters = (effect for effect in voice.mission.effects() if isinstance(effect, Alter))
    if comes_sealed or any(effect.verb == "seal" for effect in alters):
        yield voice.words.say("piece.sealing")


def _objectives(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    common = _common_rewards(voice)

    def own_rewards(piece: Piece) -> tuple[Reward, ...]:
        return () if piece.fixed else tuple(r for r in piece.rewards if r not in common)

    for group in grouped(filter(own_rewards, pieces), own_rewards):
        thing = voice.these(group, each=len(group) > 1)
        key = "piece.also_gives" if common else "piece.gives"
        yield voice.words.sentence(key, thing=thing, rewards=voice.rewards(own_rewards(group[0])))
    yield from _about(voice, "piece.carried", [piece for piece in pieces if piece.carried])
    yield from _about(voice, "piece.fixed", [piece for piece in pieces if piece.fixed])


def _common_rewards(voice: Voice) -> list[Reward]:
    """The experience that every Objective gives, if there are several."""
    takeable = [piece for piece in voice.mission.of_kind("objective") if not piece.fixed]
    first = takeable[0].rewards if len(takeable) > 1 else ()
    points = [reward for reward in first if isinstance(reward, Experience)]
    return [xp for xp in points if all(piece.rewards.count(xp) == 1 for piece in takeable)]


def _every_objective(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    if common := _common_rewards(voice):
        thing = voice.words.wrap("phrase.each", voice.words.noun("objective"))
        yield voice.words.sentence("piece.gives", thing=thing, rewards=voice.rewards(common))


def _switches(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    for group in grouped(pieces, lambda piece: piece.span):
        first, thing = group[0], voice.located(group)
        targets = grouped(voice.mission.selected(*first.controls), lambda piece: piece.kind)
        flips = voice.words.listed((_flip(voice, first, found) for found in targets), "also")
        key = ("switch.once" if first.once else "switch.each") + ("" if targets else "_idle")
        yield voice.words.sentence(key, thing=thing, flips=flips)


def _flip(voice: Voice, switch: Piece, targets: list[Piece]) -> str:
    """Says `opens` and not `opens or closes` where only one of the two can happen."""
    key = f"flip.{targets[0].kind}"
    altered = {
        id for e in voice.mission.effects() if isinstance(e, Alter) for id in e.selector.pieces
    }
    is_sure = switch.once and all(
        p.state == targets[0].state
        and p.id not in altered
        and len(voice.mission.switches_of(p)) < 2
        for p in targets
    )
    if is_sure and voice.words.has(f"flip.from_{targets[0].state}"):
        key = f"flip.from_{targets[0].state}"
    things = (voice.these(group) for group in grouped(targets, lambda piece: piece.colour))
    return voice.words.say(key, things=voice.words.listed(things))


def _every_switch(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    mission = voice.mission
    if any(mission.switches_of(door) for door in mission.of_kind("door")):
        yield voice.words.say("switch.doors")
    if any(
        switch.site.zone == token.site.zone and switch.colour in mission.colours_of(token)
        for switch in pieces
        for token in mission.of_kind("objective")
        if not token.fixed
    ):
        yield voice.words.say("switch.objectives")


def _machines(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    words = voice.words
    if len(pieces) == 1:
        thing = voice.located(pieces)
        state = words.say(f"state.{pieces[0].state}", thing=thing)
        yield words.sentence("piece.machine", thing=thing, state=state, **_parts(voice, pieces[0]))
        return
    for group in grouped(pieces, lambda piece: piece.state):
        thing = voice.these(group)
        state = words.say(f"state.{group[0].state}", thing=thing)
        yield words.sentence("piece.machines", thing=thing, state=state)
    yield from (words.say("piece.machine_parts", **_parts(voice, piece)) for piece in pieces)


def _parts(voice: Voice, piece: Piece) -> dict[str, str]:
    assert piece.machine
    return {
        "square": voice.places.name(piece.site),
        "switch": voice.places.name(piece.machine.switch),
        "nozzle": voice.places.name(piece.machine.nozzle),
        "nozzle_word": voice.words.say("piece.broken" if piece.machine.broken else "piece.nozzle"),
    }


def _every_machine(voice: Voice, pieces: Sequence[Piece]) -> Iterator[str]:
    if any(piece.machine and piece.machine.broken for piece in pieces):
        yield voice.words.say("piece.broken_nozzle")


_SET_UP: dict[str, Teller] = {
    "start": _starts,
    "door": _door_states,
    "spawn": _spawn_states,
    "pit": _pit_states,
    "gate": _gate_states,
    "equipment": _equipment,
    "corpse pile": _idle,
    ENEMY: _enemies,
}
_PLAY: dict[str, Teller] = {
    "door": _doors,
    "objective": _objectives,
    "switch": _switches,
    "steam machine": _machines,
    "equipment": _loot,
    "prototype": _loot,
    "companion": _loot,
    "wagon": _wagons,
    "convoy": _convoys,
}
_GENERAL: dict[str, Teller] = {
    "door": _every_door,
    "barrier": _barriers,
    "card": _every_card,
    "steam machine": _every_machine,
    "objective": _every_objective,
    "switch": _every_switch,
}
