"""How the bots weigh one thing against another. The same for every mission and game."""

# Where to end the round, in Wounds.
RUIN = 26.0
"""For a death."""
OVERKILL = 0.19
"""For each Wound beyond that."""
VICTORY = 3.3
COVERING = 1.3
"""The share of spare shots that will go to enemies next door."""
FRAIL = 0.55
"""What a Wound costs extra when few have a card to spare for it."""
NEXT_ROUND = 2.7
"""For each enemy that will arrive, beyond those that the party can then kill."""
OUTGUNNED = 0.071
"""Likewise, for each of those that take a heavy weapon."""
CORNERED = 0.16
"""For one that the party cannot kill, and must run from."""
PINNED = 0.35
"""For each that arrives with it."""
DELAY = 0.02
"""For each enemy that will arrive at all, since killing it takes time."""
CLOSING = 0.023
"""For each enemy a little further off."""
STALKED = 0.16
"""For an Abomination a little further off."""
ON_SPAWN = 0.17
SPREAD = 0.21
"""The variance of a number of kills, as a share of it."""
STEP = 0.63
"""For each step that is left to the errand."""
PATIENCE = 5.6
"""The rounds with no progress after which a step is worth twice as much."""
STRAGGLER = 0.36
"""For each step that a Survivor is left behind."""
SPLIT = 1.1
"""For each step, however few they are."""
GULF = 1.1
"""How much dearer each further step is."""
CATCH_UP = 1.3
"""How much more a step is worth to a straggler."""
URGENCY = 1.8
"""How much more it is worth at each Danger Level."""
RUMMAGE = 0.068
KILL = 0.052
QUICK = 0.15
"""So many kills an Action make a fight quicker than pushing past."""

# Whether to do a job now, in Wounds.
ERRAND = 0.21
FOLLOW_UP = 0.46
AMBUSH = 15.0
"""For turning a token up with no Actions left to flee what it may bring."""
RAID = 5.8
"""What it is worth to blast an Abomination."""
DOOR = 0.014
"""For each room that will spawn, and each Danger Level."""
BACKUP = 0.089
"""As much again, if all the party have had their Turns."""
CROWDED = 0.25
"""For opening a building with enemies about."""
SELFISH = 4.4
"""For raising the Danger Level with experience that a team-mate could have taken."""

# What to do with a spare Action, in enemies killed.
AT_HAND = 2.7
"""For enemies who will attack at the end of this round."""
NEXT_DOOR = 2.3
FAR_OFF = 0.95
BLAST = 4.7
"""The least that is worth one."""
SEARCH = 1.0
WELL_ARMED = 1.0
CURIOSITY = 0.37
"""What is still lacking to one who is well armed."""
TRADE = 0.75
LEAST = 0.018
"""Anything less is not worth its noise and experience."""

# Who fights first.
PROMOTION = 2.9
"""Who is this near to raising the Danger Level holds back."""
MODESTY = 0.75
"""How far back that puts them."""
VOLLEY = 2.0
"""How far forward a good shot goes, before the party charges."""

# What a pair of hands is worth, in kills an Action.
HEAVY = 0.24
HUGE = 4.3
SHOTS = 0.5
READY = 1.2
"""What is given up to keep a blast in hand."""
WINDFALL = 1.6
SORTIE = 0.79
DARING = 0.19
TRAPPED = 0.26
DEAD_END = 0.079
ARMOURY = 0.099
RESTRAINT = 0.26
DEADLINE = 0.49
SCALD = 2.7
LETHAL = 1.0
BAIT = 1.8
GREED = 0.054
HUNTED = 0.46
BREW = 3.3
PART = 1.3
DOORS = 0.067
FORAGE = 0.3
EAGER = 0.5
