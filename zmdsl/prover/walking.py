"""Walking as relations between an agent's place and its next one.

A path between places that nothing watches apart is a stroll, and any number of strolls is one
operation. Any other path is a crossing, taken one at a time, since something may notice it.
"""

from oxidd.bcdd import BCDDSubstitution

from zmdsl.logic import formula as f
from zmdsl.prover.regions import signatures
from zmdsl.prover.space import Field, Space, States, project


class Walking:
    def __init__(self, space: Space) -> None:
        system = space.system
        self._space = space
        self.signature = signatures(system.places, system.watched())
        self.has_crossings = any(self._crosses(path.origin, path.target) for path in system.paths)
        read = {name for path in system.paths for name in f.variables(path.guard)}
        self.variables = frozenset(read)
        self._other_bits = space.all_bits_but(read)
        self._worlds = space.nothing
        self._strolls = [space.nothing for _ in system.agents]
        self._crossings = [space.nothing for _ in system.agents]
        first = space.positions[0]
        self._to_next = [_renaming((p.now, p.next)) for p in space.positions]
        self._to_now = [_renaming((p.next, p.now)) for p in space.positions]
        self._to_agent = [
            _renaming((first.now, p.now), (first.next, p.next)) for p in space.positions
        ]

    def learn(self, states: States) -> None:
        """Extends the relations to the worlds of these states.

        Over all values of the paths' variables they would be huge, and few of those ever occur.
        """
        worlds = states.exists(self._other_bits) & ~self._worlds
        if not worlds.satisfiable():
            return
        self._worlds |= worlds
        strolls, crossings = self._single_paths(worlds)
        strolls = self._closure(strolls)
        for agent, renaming in enumerate(self._to_agent):
            self._space.tick()
            self._strolls[agent] |= strolls.substitute(renaming)
            self._crossings[agent] |= crossings.substitute(renaming)

    def stroll(self, states: States, agent: int, forwards: bool) -> States:
        return self._image(states, self._strolls[agent], agent, forwards)

    def cross(self, states: States, agent: int, forwards: bool) -> States:
        return self._image(states, self._crossings[agent], agent, forwards)

    def _crosses(self, origin: str, target: str) -> bool:
        return self.signature[origin] != self.signature[target]

    def _image(self, states: States, relation: States, agent: int, forwards: bool) -> States:
        self._space.tick()
        position = self._space.positions[agent]
        if forwards:
            return project(states, relation, position.now.cube).substitute(self._to_now[agent])
        return project(states.substitute(self._to_next[agent]), relation, position.next.cube)

    def _single_paths(self, worlds: States) -> tuple[States, States]:
        space = self._space
        now, next_, _ = space.positions[0]
        strolls, crossings = worlds & now.equals(next_), space.nothing
        for path in space.system.paths:
            space.tick()
            origin, target = space.place_index[path.origin], space.place_index[path.target]
            way = worlds & space.where(path.guard) & (now.values[origin] & next_.values[target])
            if self._crosses(path.origin, path.target):
                crossings |= way
            else:
                strolls |= way
        return strolls, crossings

    def _closure(self, relation: States) -> States:
        now, next_, between = self._space.positions[0]
        first_half, second_half = _renaming((next_, between)), _renaming((now, between))
        while True:
            self._space.tick()
            halves = relation.substitute(first_half), relation.substitute(second_half)
            longer = project(*halves, between.cube)
            if longer == relation:
                return relation
            relation = longer


def _renaming(*pairs: tuple[Field, Field]) -> BCDDSubstitution:
    return States.make_substitution([pair for old, new in pairs for pair in old.renamed_to(new)])
