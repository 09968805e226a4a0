"""How the bots weigh one thing against another. The same for every mission and game."""

# Where to end the round, in Wounds.
DEATH = 6.0
NEXT_ROUND = 0.6
"""For each enemy that will arrive, beyond those that the party can then kill."""
CORNERED = 0.5
"""For each of those that few or no weapons can harm."""
DELAY = 0.02
"""For each enemy that will arrive at all, since killing it takes time."""
ON_SPAWN = 0.1
SPREAD = 0.4
"""The variance of a number of kills, as a share of it."""
STEP = 0.5
"""For each step that is left to the errand."""
PATIENCE = 4.0
"""The rounds with no progress after which a step is worth twice as much."""
STRAGGLER = 0.15
"""For each step that a Survivor is left behind."""
RUMMAGE = 0.1
KILL = 0.05
ASTRAY = 0.3
"""For each step that one Survivor keeps from the camp."""
ERRAND = 0.35
"""The harm that is risked to do a task now."""
DOOR = 1.0
"""The harm under which a building is not opened."""
BACKUP = 0.5
"""The share of the party that must have their Turns to come, to open a building."""

# What to do with a spare Action, in enemies killed.
AT_HAND = 3.0
"""For enemies who will attack at the end of this round."""
NEXT_DOOR = 0.8
FAR_OFF = 0.3
SEARCH = 0.7
WELL_ARMED = 2.2
TRADE = 2.0
LEAST = 0.1
"""Anything less is not worth its noise and experience."""
PROMOTION = 4.0
"""Who is this near to raising the Danger Level holds back."""

# What a pair of hands is worth, in kills an Action.
HEAVY = 0.6
HUGE = 1.5
SHOTS = 0.4
