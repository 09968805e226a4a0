"""Plays a compiled config by its game's rulebook, the same way each time for one seed.

It reads nothing but the JSON. The mission's own rules and goals are played by `logic/`, so they
mean here what they mean to the prover. What to do on a Turn is left to the caller.
"""
