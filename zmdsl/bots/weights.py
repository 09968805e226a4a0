"""How the bots weigh one thing against another. The same for every mission and game."""

# Where to end the round, in Wounds.
RUIN = 13.0
"""For a death."""
OVERKILL = 0.23
"""For each Wound beyond that."""
VICTORY = 4.6
COVERING = 1.5
"""The share of spare shots that will go to enemies next door."""
FRAIL = 1.4
"""What a Wound costs extra when few have a card to spare for it."""
NEXT_ROUND = 1.7
"""For each enemy that will arrive, beyond those that the party can then kill."""
OUTGUNNED = 0.21
"""Likewise, for each of those that take a heavy weapon."""
CORNERED = 0.45
"""For one that the party cannot kill, and must run from."""
PINNED = 0.43
"""For each that arrives with it."""
DELAY = 0.025
"""For each enemy that will arrive at all, since killing it takes time."""
CLOSING = 0.023
"""For each enemy a little further off."""
STALKED = 0.19
"""For an Abomination a little further off."""
ON_SPAWN = 0.14
SPREAD = 0.18
"""The variance of a number of kills, as a share of it."""
STEP = 0.97
"""For each step that is left to the errand."""
PATIENCE = 5.2
"""The rounds with no progress after which a step is worth twice as much."""
STRAGGLER = 0.28
"""For each step that a Survivor is left behind."""
SPLIT = 1.2
"""For each step, however few they are."""
GULF = 1.2
"""How much dearer each further step is."""
CATCH_UP = 1.1
"""How much more a step is worth to a straggler."""
URGENCY = 0.59
"""How much more it is worth at each Danger Level."""
RUMMAGE = 0.054
KILL = 0.059
QUICK = 0.19
"""So many kills an Action make a fight quicker than pushing past."""

# Whether to do a job now, in Wounds.
ERRAND = 0.1
FOLLOW_UP = 0.58
AMBUSH = 7.0
"""For turning a token up with no Actions left to flee what it may bring."""
RAID = 5.0
"""What it is worth to blast an Abomination."""
DOOR = 0.018
"""For each room that will spawn, and each Danger Level."""
BACKUP = 0.087
"""As much again, if all the party have had their Turns."""
CROWDED = 0.22
"""For opening a building with enemies about."""
SELFISH = 2.2
"""For raising the Danger Level with experience that a team-mate could have taken."""

# What to do with a spare Action, in enemies killed.
AT_HAND = 2.4
"""For enemies who will attack at the end of this round."""
NEXT_DOOR = 1.3
FAR_OFF = 0.49
BLAST = 13.0
"""The least that is worth one."""
SEARCH = 0.82
WELL_ARMED = 1.2
CURIOSITY = 0.53
"""What is still lacking to one who is well armed."""
TRADE = 1.1
LEAST = 0.063
"""Anything less is not worth its noise and experience."""

# Who fights first.
PROMOTION = 4.2
"""Who is this near to raising the Danger Level holds back."""
MODESTY = 0.77
"""How far back that puts them."""
VOLLEY = 2.0
"""How far forward a good shot goes, before the party charges."""

# What a pair of hands is worth, in kills an Action.
HEAVY = 0.33
HUGE = 3.8
SHOTS = 0.45
READY = 0.86
"""What is given up to keep a blast in hand."""
WINDFALL = 0.73
SORTIE = 0.9
DARING = 0.14
TRAPPED = 0.38
DEAD_END = 0.077
ARMOURY = 0.18
RESTRAINT = 0.3
DEADLINE = 0.5
SCALD = 1.5
LETHAL = 2.5
BAIT = 1.5
GREED = 0.1
HUNTED = 0.5
BREW = 3.0
PART = 0.8
DOORS = 0.25
