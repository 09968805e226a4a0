"""The two fixpoints: every state that play can reach, and those of them that can still win."""

from collections.abc import Iterable, Iterator

from zmdsl.logic import formula as f
from zmdsl.prover.moves import Crossing, Doing, Handing, doings, handings
from zmdsl.prover.space import Space, States, is_within
from zmdsl.prover.updates import Settling
from zmdsl.prover.walking import Walking


class Search:
    def __init__(self, space: Space) -> None:
        system = space.system
        self.space = space
        self.walking = Walking(space)
        self.doings = list(doings(space))
        self.handings = list(handings(space))
        crossers = system.agents if self.walking.has_crossings else ()
        self.crossings = [Crossing(space, self.walking, agent) for agent in crossers]
        self.live = space.where(f.negate(f.some(system.won, system.lost)))
        self.start = Settling(space, None, None).forward(space.set_up())
        self.reached = self.start
        """Grows as `explore` runs, so it is true as far as it goes if time runs out."""

    @property
    def errands(self) -> list[Doing | Handing]:
        return [*self.doings, *self.handings]

    def explore(self) -> Iterator[None]:
        """Grows `reached` to its full size, and yields after each round of the errands.

        It walks at once after each step that finds something new. Left standing where they
        acted, the agents would make the sets far more ragged.
        """
        self.reached = self._walk_on(self.start)
        before = self.space.nothing
        while before != self.reached:
            before = self.reached
            for errand in self.errands:
                self.space.tick()
                found = errand.forward(self.reached & self.live)
                if not is_within(found, self.reached):
                    self.reached |= self._walk_on(found)
            yield

    def leading_to(self, target: States) -> States:
        """The reachable states from which some line leads into the target."""
        playing = self.reached & self.live
        found, before = self._walk_back(target & self.reached, playing), self.space.nothing
        while before != found:
            before = found
            for errand in reversed(self.errands):
                self.space.tick()
                earlier = errand.backward(found) & playing
                if not is_within(earlier, found):
                    found |= self._walk_back(earlier, playing)
        return found

    def roam(self, states: States, agents: Iterable[int], within: States | None = None) -> States:
        """Walking that changes nothing else: forwards, or backwards if `within` bounds it."""
        agents = list(agents)
        before = self.space.nothing
        while before != states:
            before = states
            for agent in agents:
                states = self._roam_alone(states, agent, within)
            if not self.crossings:
                break
        return states

    def _roam_alone(self, states: States, agent: int, within: States | None) -> States:
        walking = self.walking
        while True:
            if within is None:
                states |= walking.stroll(states & self.live, agent, forwards=True)
            else:
                states |= walking.stroll(states, agent, forwards=False) & within
            if not self.crossings:
                return states
            if within is None:
                crossed = walking.cross(states & self.live, agent, forwards=True)
                crossed = self.crossings[agent].settling.quiet(crossed)
            else:
                crossed = walking.cross(states, agent, forwards=False) & within
            if is_within(crossed, states):
                return states
            states |= crossed

    def _walk_on(self, states: States) -> States:
        while True:
            self.walking.learn(states)
            states = self.roam(states, self.space.system.agents)
            playing = states & self.live
            noticed = self.space.union(crossing.forward(playing) for crossing in self.crossings)
            if is_within(noticed, states):
                return states
            states |= noticed

    def _walk_back(self, states: States, playing: States) -> States:
        while True:
            states = self.roam(states, self.space.system.agents, within=playing)
            noticed = self.space.union(c.backward(states) & playing for c in self.crossings)
            if is_within(noticed, states):
                return states
            states |= noticed
