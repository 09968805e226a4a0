"""Makes a game easier or harder, by skipping a share of its spawn cards or by adding one."""

from math import floor

from zmdsl.engine.kit import SpawnCard
from zmdsl.engine.state import Deck, GameState
from zmdsl.mission import rules

_LONGEST_WAIT = 20
"""In rounds."""
_GOLDEN = (5**0.5 - 1) / 2
"""Its multiples lie evenly between 0 and 1, however many of them are taken."""


class Handicap:
    """Each Zone keeps its own tally, or half of the cards of two spawns would all be one spawn's.

    A skipped card is still drawn, and added ones come from a second deck, so games with one seed
    draw the same cards whatever the share.
    """

    def __init__(self, game: GameState, skipped: float) -> None:
        if skipped > 1:
            raise ValueError("No more than all spawn cards can be skipped.")
        self._game, self._share = game, 1 - skipped
        self._phase = game.random("handicap").random()
        self._due: dict[str, float] = {}
        self._second_deck = Deck(game.scenario.spawn_deck, game.random("added spawns"))

    def in_place_of(self, card: SpawnCard, zone: str) -> list[SpawnCard]:
        if zone not in self._due:
            self._due[zone] = (self._phase + len(self._due) * _GOLDEN) % 1
        due = self._due[zone] + self._share
        count = floor(due)
        self._due[zone] = due - count
        if not count:
            return [card] if self._is_awaited(card) else []
        return [card, *(self._added() for _ in range(count - 1))]

    def _is_awaited(self, card: SpawnCard) -> bool:
        """Whether the mission still needs kills of what it brings, and none is on the board.

        To go on skipping it would make a long game no easier, and only keep the team waiting.
        """
        game, word = self._game, self._game.scenario.enemy_word
        if game.round <= _LONGEST_WAIT:
            return False
        line, wanted = card.lines[game.level], self._kinds_wanted()
        present = [breed for crowd in game.enemies.values() for breed in crowd]
        # An Abomination is no prey for a team that cannot harm it.
        if line and None in wanted and all(breed.role == "abomination" for breed in present):
            return True
        brought = [line.breed] if line else game.kit.with_role(card.special or "")
        return any(word(breed) in wanted - set(map(word, present)) for breed in brought)

    def _kinds_wanted(self) -> set[str | None]:
        """None is any kind, as when a Danger Level has yet to be reached."""
        game, lowering = self._game, self._game.scenario.lowering
        asked = (atom for atom in game.scenario.mission.atoms() if isinstance(atom, rules.Killed))
        wanted = {atom.enemy for atom in asked if not game.holds(lowering.kills.formula(atom))}
        for condition, flag in lowering.observed.items():
            if isinstance(condition, rules.LevelReached) and not game.referee.value(
                game.state, flag
            ):
                wanted.add(None)
        return wanted

    def _added(self) -> SpawnCard:
        card = self._second_deck.draw() or SpawnCard()
        self._second_deck.discards.append(card)
        return card
