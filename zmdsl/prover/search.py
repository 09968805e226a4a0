"""The two fixpoints: every state that play can reach, and those of them that can still win.

Agents are interchangeable, so every set here is kept symmetric. A move is then tried for the
first agents alone, and only what it newly finds is spread to the others.
"""

from collections.abc import Iterator

from zmdsl.prover.moves import Errand, errands
from zmdsl.prover.roaming import Roaming
from zmdsl.prover.space import Space, States, is_within
from zmdsl.prover.updates import Settling


class Search:
    def __init__(self, space: Space) -> None:
        self.space = space
        self.roaming = Roaming(space)
        self.errands = list(errands(space, self.roaming.walking, for_all_agents=False))
        self.won = space.where(space.system.won)
        set_up = space.spread(space.set_up(), len(space.system.starts))
        self.start = Settling(space, None, None).forward(set_up)
        self.reached = self.start
        """Grows as `explore` runs, so it is true as far as it goes if time runs out."""

    @property
    def playing(self) -> States:
        return self.reached & self.roaming.live

    def explore(self) -> Iterator[None]:
        """Grows `reached` to its full size, and yields after each round of the errands.

        It walks at once after each errand that finds something new. Left standing where they
        acted, the agents would make the sets far more ragged.
        """
        self.reached = self.roaming.onward(self.start)
        tried: dict[Errand, States] = {}
        while any(tried.get(errand) != self.reached for errand in self.errands):
            for errand in self.errands:
                if tried.get(errand) != self.reached:
                    self.space.tick()
                    tried[errand] = self.reached
                    found = errand.forward(self.playing)
                    if not is_within(found, self.reached):
                        found = self._repeated(
                            errand, found, forwards=True, within=self.roaming.live
                        )
                        self.reached |= self.space.spread(self.roaming.onward(found), errand.agents)
            yield

    def winning(self, known: States) -> States:
        """The reachable states from which some line wins, given some that are `known` to."""
        playing = self.playing
        found = self.roaming.back(known | self.won & self.reached, playing, to_win=True)
        tried: dict[Errand, States] = {}
        while any(tried.get(errand) != found for errand in self.errands):
            for errand in reversed(self.errands):
                if is_within(playing, found):
                    return found
                if tried.get(errand) != found:
                    tried[errand] = found
                    earlier = errand.backward(found) & playing
                    if not is_within(earlier, found):
                        earlier = self._repeated(errand, earlier, forwards=False, within=playing)
                        found |= self.walk_back(earlier, errand.agents, playing, to_win=True)
        return found

    def walk_back(self, states: States, special: int, within: States, to_win: bool) -> States:
        """For a set that singles out its first `special` agents. The result is symmetric."""
        return self.space.spread(self.roaming.back(states, within, to_win), special)

    def _repeated(self, errand: Errand, states: States, forwards: bool, within: States) -> States:
        """Counting up or handing over one at a time is far cheaper with no walking in between."""
        fresh = states
        while errand.counts and fresh.satisfiable():
            self.space.tick()
            fresh = errand.forward(fresh & within) if forwards else errand.backward(fresh) & within
            fresh &= ~states
            states |= fresh
        return states
