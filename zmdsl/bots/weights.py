"""How the bots weigh one thing against another. The same for every mission and game."""

# Where to end the round, in Wounds.
RUIN = 8.2
"""For a death."""
OVERKILL = 0.19
"""For each Wound beyond that."""
VICTORY = 3.9
COVERING = 0.85
"""The share of spare shots that will go to enemies next door."""
FRAIL = 1.0
"""What a Wound costs extra when few have a card to spare for it."""
NEXT_ROUND = 1.5
"""For each enemy that will arrive, beyond those that the party can then kill."""
OUTGUNNED = 0.29
"""Likewise, for each of those that take a heavy weapon."""
CORNERED = 0.67
"""For one that the party cannot kill, and must run from."""
PINNED = 0.37
"""For each that arrives with it."""
DELAY = 0.033
"""For each enemy that will arrive at all, since killing it takes time."""
CLOSING = 0.025
"""For each enemy a little further off."""
STALKED = 0.19
"""For an Abomination a little further off."""
ON_SPAWN = 0.14
SPREAD = 0.19
"""The variance of a number of kills, as a share of it."""
STEP = 0.94
"""For each step that is left to the errand."""
PATIENCE = 6.9
"""The rounds with no progress after which a step is worth twice as much."""
STRAGGLER = 0.32
"""For each step that a Survivor is left behind."""
SPLIT = 0.82
"""For each step, however few they are."""
GULF = 0.67
"""How much dearer each further step is."""
CATCH_UP = 1.3
"""How much more a step is worth to a straggler."""
URGENCY = 0.32
"""How much more it is worth at each Danger Level."""
RUMMAGE = 0.07
KILL = 0.059
QUICK = 0.23
"""So many kills an Action make a fight quicker than pushing past."""

# Whether to do a job now, in Wounds.
ERRAND = 0.13
FOLLOW_UP = 0.46
AMBUSH = 1.7
"""For turning a token up with no Actions left to flee what it may bring."""
RAID = 3.2
"""What it is worth to blast an Abomination."""
DOOR = 0.013
"""For each room that will spawn, and each Danger Level."""
BACKUP = 0.076
"""As much again, if all the party have had their Turns."""
CROWDED = 0.24
"""For opening a building with enemies about."""
SELFISH = 1.8
"""For raising the Danger Level with experience that a team-mate could have taken."""

# What to do with a spare Action, in enemies killed.
AT_HAND = 2.9
"""For enemies who will attack at the end of this round."""
NEXT_DOOR = 1.2
FAR_OFF = 0.38
BLAST = 13.0
"""The least that is worth one."""
SEARCH = 0.98
WELL_ARMED = 1.3
CURIOSITY = 0.49
"""What is still lacking to one who is well armed."""
TRADE = 1.6
LEAST = 0.061
"""Anything less is not worth its noise and experience."""

# Who fights first.
PROMOTION = 3.6
"""Who is this near to raising the Danger Level holds back."""
MODESTY = 1.0
"""How far back that puts them."""
VOLLEY = 2.9
"""How far forward a good shot goes, before the party charges."""

# What a pair of hands is worth, in kills an Action.
HEAVY = 0.35
HUGE = 3.0
SHOTS = 0.55
READY = 0.95
"""What is given up to keep a blast in hand."""
WINDFALL = 0.71
SORTIE = 0.91
DARING = 0.088
TRAPPED = 0.27
DEAD_END = 0.04
ARMOURY = 0.15
