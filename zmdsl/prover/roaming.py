"""Any amount of walking that changes nothing but where the agents stand."""

from collections.abc import Sequence

from zmdsl.logic import formula as f
from zmdsl.prover.space import Space, States, is_within
from zmdsl.prover.updates import PLACES, Settling
from zmdsl.prover.walking import Relation, Walking


class Roaming:
    def __init__(self, space: Space) -> None:
        system = space.system
        self.walking = Walking(space)
        self.live = space.where(f.negate(f.some(system.won, system.lost)))
        self._space = space
        self._settling = Settling(space, {PLACES}, None)

    def onward(self, states: States) -> States:
        return self._roam(states, self._space.system.agents, None, self.walking.watched)

    def back(
        self, states: States, within: States, to_win: bool = False, agent: int | None = None
    ) -> States:
        """Adds the states `within` from which the team, or one agent, can walk into these.

        On the way to a win it does no harm to win sooner, so `to_win` need not watch for that.
        """
        agents = self._space.system.agents if agent is None else [agent]
        watched = self.walking.watched_but_for_winning if to_win else self.walking.watched
        return self._roam(states, agents, within, watched)

    def _roam(
        self, states: States, agents: Sequence[int], within: States | None, watched: States
    ) -> States:
        unwatched = self._walk(self.walking.free, states & ~watched, agents, within)
        states, before = states & watched, self._space.nothing
        while before != states:
            before = states = self._walk(self.walking.strolls, states, agents, within)
            for agent in agents:
                states = self._cross(states, agent, within)
        return unwatched | states

    def _walk(
        self, relation: Relation, states: States, agents: Sequence[int], within: States | None
    ) -> States:
        if within is None:
            return states | relation.image(states & self.live, agents, forwards=True)
        return states | relation.image(states, agents, forwards=False) & within

    def _cross(self, states: States, agent: int, within: States | None) -> States:
        crossings, fresh = self.walking.crossings, states
        while True:
            if within is None:
                crossed = self._settling.quiet(crossings.image(fresh & self.live, [agent], True))
            else:
                crossed = crossings.image(fresh, [agent], forwards=False) & within
            if is_within(crossed, states):
                return states
            fresh = self._walk(self.walking.strolls, crossed, [agent], within)
            states |= fresh
