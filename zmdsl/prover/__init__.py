"""A system to a `Proof`, by binary decision diagrams. Knows nothing of Zombicide.

`simplify` and `regions` shrink the system without changing any answer. `space` and `moves`
turn it into sets of states, which `search` explores both ways. `lines` then finds games that
the plain referee can replay.
"""
