"""What one Survivor can still do in this round, Skills included, as a rehearsal needs it."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from zmdsl.bots import gear
from zmdsl.bots.arms import Arm, Force, arms_of, force, ways_to_use
from zmdsl.bots.experience import ExperiencePrices
from zmdsl.engine.kit import Attack
from zmdsl.engine.skills import Powers, at_hand, powers
from zmdsl.engine.survivors import full_actions
from zmdsl.engine.turns import free_actions
from zmdsl.engine.view import Survivor, View
from zmdsl.engine.walking import longest_move
from zmdsl.engine.wielding import as_wielded, free_kinds, ready
from zmdsl.engine.wounds import cushion

DASHES = ("charge", "bloodlust")
"""The Skills that rush two Zones into enemies."""
_COST_NOTHING = ("charge", "shove", "medic", "born leader", "lifesaver")
_STREAKS = ("escalation", "battle rage")
"""The Skills that add dice as a Turn goes on."""
_LEAPS = ("sprint", "jump", *DASHES)


class Loadout(NamedTuple):
    """All that follows from a Survivor's cards and Skills."""

    powers: Powers
    arms: tuple[Arm, ...]
    force: Force
    costs: dict[Arm, int]
    """The Actions for the next attack with each weapon that must first be made ready."""
    full_actions: int
    opens_doors: bool
    cushion: int
    is_tough: bool
    has_blast: bool


class Armoury:
    """Makes the fighters of one game, and keeps what is slow to work out about them."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._loadouts: dict[object, Loadout] = {}
        self._prices: dict[object, ExperiencePrices] = {}

    def fighter(self, one: Survivor) -> "Fighter":
        return Fighter(self._view, one, self._loadout(one), self.experience_prices(one))

    def experience_prices(self, one: Survivor) -> ExperiencePrices:
        key = one.xp, *[other.xp for other in self._view.living]
        if key not in self._prices:
            self._prices[key] = ExperiencePrices(self._view, one)
        return self._prices[key]

    def _loadout(self, one: Survivor) -> Loadout:
        cards = tuple(one.cards), one.empty_hands, *one.inventions, *one.unloaded
        streaks = [item for item in one.used.items() if item[0].startswith(_STREAKS)]
        key = cards, one.skills, one.lent, one.level, one.wounds, *streaks
        if key not in self._loadouts:
            self._loadouts[key] = _loadout(self._view, one)
        return self._loadouts[key]


class Fighter:
    __slots__ = (
        "actions", "arms", "costs", "force", "free_arms", "free_blows", "free_moves",
        "free_searches", "full_actions", "has_blast", "health", "is_fresh", "is_tough", "leaps",
        "may_search", "opens_doors", "prices", "reach", "slips", "stride", "survivor", "xp_price",
        "zone",
    )  # fmt: skip

    def __init__(
        self, view: View, one: Survivor, loadout: Loadout, prices: ExperiencePrices
    ) -> None:
        self.survivor, self.zone = one, one.zone
        own, self.arms, self.force, self.costs = loadout[:4]
        self.full_actions, self.opens_doors = loadout.full_actions, loadout.opens_doors
        self.has_blast, self.is_tough = loadout.has_blast, loadout.is_tough
        self.is_fresh = is_fresh = one.last_turn < view.round and one is not view.active
        self.actions = self.full_actions + one.owed_actions if is_fresh else one.actions
        self.health = one.health - 1 - one.wounds + loadout.cushion
        """The Wounds that they can live through."""
        self.prices, self.xp_price = prices, prices.of(2) / 2
        self.may_search = is_fresh or not one.has_searched or "search again" in own
        self.free_searches = self.free_moves = self.free_blows = 0
        self.free_arms: tuple[Arm, ...] = ()
        """Those that the free blows can be struck with."""
        self.stride, self.slips = 1, "slippery" in own
        self.leaps: tuple[str, ...] = ()
        """The Skills that they can still use to cover more ground."""
        if own and (is_fresh or one is view.active):
            self._count_skills(view, own)
        self.reach = (
            (self.actions + self.free_moves) * self.stride
            + len(self.leaps)
            + ("sprint" in self.leaps)
        )
        """About the most steps that they can still make."""

    def _count_skills(self, view: View, own: Powers) -> None:
        one = self.survivor

        def left(*kinds: str) -> int:
            if self.is_fresh:
                return sum([own.get(f"free: {kind}", 0) for kind in kinds])
            return len(free_actions(view, one, kinds))

        if one.prompt or _has_free_actions(tuple(own)):
            self.free_searches, self.free_moves = left("search"), left("slip", "move")
            blows = {arm: left(*free_kinds(arm.mode)) for arm in self.arms}
            self.free_blows = max(blows.values(), default=0)
            self.free_arms = tuple([arm for arm in blows if blows[arm] and arm not in self.costs])
        if "stride" in own:
            self.stride = longest_move(one, sprinting=False)
        self.leaps = tuple(
            [name for name in _LEAPS if name in own and (self.is_fresh or not one.used[name])]
        )


def may_still_act(one: Survivor) -> bool:
    """Whether the Survivor whose Turn it is has an Action of any kind left, or needs none."""
    if one.actions or one.bonus_actions or one.prompt:
        return True
    for power, count in powers(one).items():
        if (power in _COST_NOTHING or power.startswith("free: ")) and one.used[power] < count:
            return True
    return False


def _loadout(view: View, one: Survivor) -> Loadout:
    own, hands = powers(one), at_hand(one)
    arms: list[Arm] = []
    costs: dict[Arm, int] = {}
    loaded = replace(one, unloaded=[]) if one.unloaded else one
    for card in dict.fromkeys(hands):
        for mode in card.attacks:
            if copies := ready(loaded, card, mode):
                modes = [as_wielded(view, one, card, mode)]
                if "point-blank" in own and not (mode.is_melee or mode.kills_all):
                    modes.append(_hand_to_hand(modes[0]))
                for wielded in modes:
                    ways = ways_to_use(card, mode, wielded, copies, view.rules.concentrated_attacks)
                    arms += ways
                    costs |= {} if ready(one, card, mode) else dict.fromkeys(ways, 2)
    rates = force(tuple(arms))
    if (blast := gear.blast_of(one.cards)) and blast not in hands:
        (packed,) = arms_of((blast,))
        arms.append(packed)
        costs[packed] = packed.mode.cost + 1
    opens_doors = "break-in" in own or any(card.opens_doors for card in hands)
    stopped = cushion(one, is_tough_unused=False)
    is_tough = cushion(one, is_tough_unused=True) > stopped
    return Loadout(
        own,
        tuple(arms),
        rates,
        costs,
        full_actions(one),
        opens_doors,
        stopped,
        is_tough,
        bool(blast),
    )


@lru_cache(1000)
def _hand_to_hand(shot: Attack) -> Attack:
    """With Point-blank, a shot into the Survivor's own Zone does what a melee weapon does."""
    return replace(shot, nearest=0, furthest=0)


@lru_cache(1000)
def _has_free_actions(names: tuple[str, ...]) -> bool:
    return any(name.startswith("free: ") for name in names)
