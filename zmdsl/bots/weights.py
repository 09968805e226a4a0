"""How the bots weigh one thing against another. The same for every mission and game."""

# Where to end the round, in Wounds.
RUIN = 7.0
"""For a death."""
OVERKILL = 0.2
"""For each Wound beyond that."""
VICTORY = 3.0
COVERING = 0.6
"""The share of spare shots that will go to enemies next door."""
FRAIL = 1.0
"""What a Wound costs extra when few have a card to spare for it."""
NEXT_ROUND = 0.8
"""For each enemy that will arrive, beyond those that the party can then kill."""
OUTGUNNED = 0.5
"""Likewise, for each of those that take a heavy weapon."""
CORNERED = 0.5
"""For one that the party cannot kill, and must run from."""
PINNED = 0.3
"""For each that arrives with it."""
DELAY = 0.03
"""For each enemy that will arrive at all, since killing it takes time."""
CLOSING = 0.02
"""For each enemy a little further off."""
STALKED = 0.3
"""For an Abomination a little further off."""
ON_SPAWN = 0.1
SPREAD = 0.4
"""The variance of a number of kills, as a share of it."""
STEP = 0.6
"""For each step that is left to the errand."""
PATIENCE = 4.0
"""The rounds with no progress after which a step is worth twice as much."""
STRAGGLER = 0.15
"""For each step that a Survivor is left behind."""
SPLIT = 0.3
"""For each step, however few they are."""
GULF = 0.3
"""How much dearer each further step is."""
CATCH_UP = 1.3
"""How much more a step is worth to a straggler."""
URGENCY = 0.3
"""How much more it is worth at each Danger Level."""
RUMMAGE = 0.1
KILL = 0.05
QUICK = 0.9
"""So many kills an Action make a fight quicker than pushing past."""

# Whether to do a job now, in Wounds.
ERRAND = 0.3
FOLLOW_UP = 1.0
AMBUSH = 0.6
"""For turning a token up with no Actions left to flee what it may bring."""
RAID = 2.0
"""What it is worth to blast an Abomination."""
DOOR = 0.04
"""For each room that will spawn, and each Danger Level."""
BACKUP = 0.15
"""As much again, if all the party have had their Turns."""
CROWDED = 0.3
"""For opening a building with enemies about."""
SELFISH = 1.0
"""For raising the Danger Level with experience that a team-mate could have taken."""

# What to do with a spare Action, in enemies killed.
AT_HAND = 3.0
"""For enemies who will attack at the end of this round."""
NEXT_DOOR = 0.8
FAR_OFF = 0.3
BLAST = 12.0
"""The least that is worth one."""
SEARCH = 0.7
WELL_ARMED = 2.0
CURIOSITY = 0.6
"""What is still lacking to one who is well armed."""
TRADE = 2.0
LEAST = 0.1
"""Anything less is not worth its noise and experience."""

# Who fights first.
PROMOTION = 3.0
"""Who is this near to raising the Danger Level holds back."""
MODESTY = 1.0
"""How far back that puts them."""
VOLLEY = 2.5
"""How far forward a good shot goes, before the party charges."""

# What a pair of hands is worth, in kills an Action.
HEAVY = 0.6
HUGE = 2.5
SHOTS = 0.5
READY = 0.5
"""What is given up to keep a blast in hand."""
WINDFALL = 1.0
SORTIE = 0.8
DARING = 0.1
TRAPPED = 0.2
DEAD_END = 0.05
ARMOURY = 0.15
