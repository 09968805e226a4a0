"""What a Survivor may do where they stand, and a rehearsal leaves out."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from zmdsl.bots import gear
from zmdsl.bots import weights as w
from zmdsl.bots.arms import toll_of, ways_to_use
from zmdsl.bots.danger import AFAR
from zmdsl.bots.fighter import Fighter
from zmdsl.bots.rehearsal import Rehearsal
from zmdsl.bots.sums import added
from zmdsl.engine import feats, machines
from zmdsl.engine import moves as m
from zmdsl.engine.combat import AMMUNITION
from zmdsl.engine.kit import Attack, Card
from zmdsl.engine.noise import noise_by_zone
from zmdsl.engine.view import Survivor, View
from zmdsl.engine.wielding import can_reach
from zmdsl.games.numbers import TREBUCHET_COST

_TREBUCHET = Card("trebuchet")
_A_WOUND = 1.0
_A_CAR_KILLS = 0.5
"""The share of a crowd, each time that it drives through."""


class OddJob(NamedTuple):
    value: float
    """In Wounds."""
    cost: int
    move: m.TurnMove
    changes_plans: bool = False


def odd_jobs(rehearsal: Rehearsal, fighter: Fighter) -> list[OddJob]:
    """The best first. Whether they are legal is for the caller to ask."""
    view = rehearsal.outlook.view
    if not view.has_enemies:
        return []
    found = [*_with_cards(rehearsal, fighter)]
    if fighter.actions:
        found += _rearming(rehearsal, fighter)
    if names := feats.available(view, fighter.survivor):
        found += _with_skills(rehearsal, fighter, names)
    if view.scenario.machines:
        found += _with_machines(rehearsal, fighter)
    if fighter.actions >= TREBUCHET_COST and view.has_trebuchet(fighter.zone):
        found += _with_the_trebuchet(rehearsal, fighter)
    if view.scenario.cars and view.enemies:
        found += _with_a_car(rehearsal, fighter)
    for fallen in view.fallen:
        found.append(OddJob(w.LOSS, 1, m.Rescue(fallen.number), changes_plans=True))
    return sorted(found, key=lambda odd: -odd.value) if found else found


def last_words(rehearsal: Rehearsal, fighter: Fighter) -> Iterator[m.TurnMove]:
    """What is worth trying when the Turn is over but for them."""
    view, one = rehearsal.outlook.view, fighter.survivor
    names = feats.available(view, one)
    if "shove" in names and _is_overrun(view, one.zone):
        yield from _shoves(rehearsal, one.zone)
    if "born leader" in names:
        others = (rehearsal.outlook.fighter(other) for other in view.living if other is not one)
        best = max(others, key=lambda f: (f.zone in view.enemies, f.force.light), default=None)
        if best:
            yield m.UseSkill("born leader", partner=best.survivor.number)
    if one.actions and _draws_fire(rehearsal, one.zone):
        yield m.MakeNoise()


def ramming(rehearsal: Rehearsal, fighter: Fighter) -> OddJob | None:
    """The best drive to a Zone next door and back, for a car beside which nobody stands."""
    view, zone = rehearsal.outlook.view, fighter.zone
    rams = []
    for target in view.terrain.ways[zone]:
        crowd = view.enemies.get(target)
        if crowd and not view.survivors_in(target):
            values, value = rehearsal.values(target), 0.0
            for breed in sorted(crowd, key=lambda breed: breed.priority):
                if breed.toughness > 1:
                    break
                value += _A_CAR_KILLS * crowd[breed] * (values[breed][0] - fighter.xp_price)
            rams.append(OddJob(value, 1, m.Drive((target, zone))))
    is_alone = all(one.car or one is fighter.survivor for one in view.survivors_in(zone))
    return max(rams, key=lambda ram: ram.value, default=None) if is_alone else None


def _with_a_car(rehearsal: Rehearsal, fighter: Fighter) -> Iterator[OddJob]:
    """Getting in and out takes two Actions, so it pays only against a crowd."""
    outlook = rehearsal.outlook
    for car in outlook.view.scenario.cars if fighter.actions > 2 else ():
        is_spare = car not in outlook.world.destinations and car.variety != "hippie"
        is_here = is_spare and fighter.zone in outlook.view.zones_of(car)
        if is_here and (ram := ramming(rehearsal, fighter)):
            drives = 2 - _A_CAR_KILLS ** (fighter.actions - 3)
            yield OddJob(ram.value * drives, fighter.actions, m.TakeSeat(car, as_driver=True))


def _with_cards(rehearsal: Rehearsal, fighter: Fighter) -> Iterator[OddJob]:
    view, one = rehearsal.outlook.view, fighter.survivor
    for card in one.cards:
        if card.xp and fighter.xp_price < 0:
            yield OddJob(-fighter.xp_price * card.xp, 0, m.UseCard(card))
        elif card.use == "healing" and card in one.hands:
            for hurt in (other for other in view.living if other.wounds):
                yield OddJob(_A_WOUND, 1, m.UseCard(card, partner=hurt.number))


def _rearming(rehearsal: Rehearsal, fighter: Fighter) -> Iterator[OddJob]:
    view, one = rehearsal.outlook.view, fighter.survivor
    is_hunted, own, hands = bool(rehearsal.outlook.danger.lairs), gear.hoard(one), tuple(one.hands)
    wares = gear.wares(own, view.kit)
    for partner in view.living:
        if partner.zone == one.zone and partner is not one:
            theirs = gear.wares(tuple(partner.cards), view.kit)
            keener = _keener(one, partner)
            gain, gives, takes = gear.best_trade(wares, theirs, view.kit, keener)
            if gain:
                trade = m.Trade(partner.number, gives, takes)
                yield OddJob(gain * w.TRADE, 1, trade, changes_plans=gain >= w.BREW)
    if len(own) > len(hands):
        best = gear.best_hands(own, is_hunted)
        gain = gear.worth(best) - gear.worth(hands)
        if is_hunted and gear.blast_of(best):
            gain = not gear.blast_of(hands)
        if gain > 0:
            yield OddJob(gain * w.TRADE, 1, m.Reorganise(best))
    if one.depleted:
        yield OddJob(w.TRADE, 1, m.Refill())


def _keener(one: Survivor, other: Survivor) -> int:
    """1 if the first lags so far behind that the kills should be theirs, and -1 if the other."""
    if abs(one.xp - other.xp) < w.LAG:
        return 0
    return 1 if one.xp < other.xp else -1


def _with_skills(rehearsal: Rehearsal, fighter: Fighter, names: list[str]) -> Iterator[OddJob]:
    outlook, one, zone = rehearsal.outlook, fighter.survivor, fighter.zone
    view = outlook.view
    if "medic" in names:
        for hurt in (other for other in view.survivors_in(zone) if other.wounds):
            yield OddJob(_A_WOUND, 0, m.UseSkill("medic", partner=hurt.number))
    if "shove" in names and zone in view.enemies and zone != rehearsal.camp:
        for move in _shoves(rehearsal, zone):
            yield OddJob(_A_WOUND, 0, move, changes_plans=True)
    if "lifesaver" in names and zone not in view.enemies:
        for other in view.terrain.ways[zone]:
            if view.survivors_in(other) and _is_overrun(view, other):
                yield OddJob(_A_WOUND, 0, m.UseSkill("lifesaver", other), changes_plans=True)
    if "transmutation" in names and one.cards:
        worst = min(one.cards, key=lambda card: gear.appeal(view.kit, card))
        if gear.appeal(view.kit, worst) < w.JUNK and len(one.cards) > 1:
            yield OddJob(outlook.hunger / 2, 1, m.UseSkill("transmutation", card=worst))
    if feats.BONUS_ACTION in names and not fighter.actions and _is_overrun(view, zone):
        yield OddJob(_A_WOUND, 0, m.UseSkill(feats.BONUS_ACTION))


def _is_overrun(view: View, zone: str) -> bool:
    """Whether it has more enemies than those who are still to go there are likely to kill."""
    if zone not in view.enemies:
        return False
    is_too_tough = any(breed.toughness > 2 for breed in view.enemies[zone])
    return is_too_tough or view.enemies_in(zone) > w.RELIEF * len(view.waiting)


def _shoves(rehearsal: Rehearsal, zone: str) -> list[m.TurnMove]:
    """Away from the camp and from the party's way, and never onto a team-mate."""
    outlook = rehearsal.outlook
    approach = outlook.chart.approach(rehearsal.camp)
    free = [z for z in outlook.view.terrain.ways[zone] if z not in rehearsal.manned]
    away = [z for z in free if approach.get(z, AFAR) > approach.get(zone, 0)]
    return [m.UseSkill("shove", z) for z in sorted(away, key=lambda z: z in outlook.ahead)]


def _with_machines(rehearsal: Rehearsal, fighter: Fighter) -> Iterator[OddJob]:
    view = rehearsal.outlook.view
    for machine, card in view.scenario.machines.items():
        if machines.controls(view, fighter.survivor, machine):
            origin, mode = view.zones_of(machine)[0], card.attacks[0]
            for target in view.enemies:
                if can_reach(view, origin, card, mode, target):
                    value = _value_of_a_shot(rehearsal, fighter, card, mode, target)
                    yield OddJob(value, 1, m.FireMachine(machine, target))


def _with_the_trebuchet(rehearsal: Rehearsal, fighter: Fighter) -> Iterator[OddJob]:
    view = rehearsal.outlook.view
    too_near = view.scenario.too_near_to_shell(fighter.zone)
    for target, (name, mode) in product(view.enemies, AMMUNITION.items()):
        if target not in too_near:
            value = _value_of_a_shot(rehearsal, fighter, _TREBUCHET, mode, target)
            yield OddJob(value, TREBUCHET_COST, m.FireTrebuchet(name, target))
    for name, mode in AMMUNITION.items() if view.horde else ():
        (arm,) = ways_to_use(_TREBUCHET, mode, mode, 1, False)
        kills = toll_of(arm, tuple(view.horde.items()), 0, ()).kills
        value = kills * (w.KILL * w.IN_THE_WAY - fighter.xp_price)
        yield OddJob(value, TREBUCHET_COST, m.FireTrebuchet(name, None))


def _value_of_a_shot(
    rehearsal: Rehearsal, fighter: Fighter, card: Card, mode: Attack, target: str
) -> float:
    (arm,), outlook = ways_to_use(card, mode, mode, 1, False), rehearsal.outlook
    if target in rehearsal.manned and not arm.spares_friends:
        return 0
    toll = toll_of(arm, tuple(outlook.view.enemies[target].items()), 0, outlook.spared)
    values = rehearsal.values(target)
    return added([n * (values[b][0] - b.xp * fighter.xp_price) for b, n in toll.fallen])


def _draws_fire(rehearsal: Rehearsal, zone: str) -> bool:
    """Whether noise would draw enemies to this party, and away from a smaller one."""
    view, party = rehearsal.outlook.view, rehearsal.outlook.party
    if not view.enemies or zone != rehearsal.camp or 2 * len(party.members) < len(view.living):
        return False
    noise = noise_by_zone(view)
    rivals = [noise.get(one.zone, 0) for one in view.living if one not in party.members]
    coming = sum(one.zone != zone for one in party.members)
    return max(rivals, default=0) >= noise.get(zone, 0) + coming
