"""How the bots weigh one thing against another. The same for every mission and game.

They were fitted together by self-play, with an evolution strategy, so one alone means little.
"""

# The danger of ending the round in a Zone, in Wounds.
RUIN = 33.0  # A death.
OVERKILL = 0.11  # Each Wound beyond that.
FRAIL = 0.53  # A Wound's extra cost when few have a card to spare for it.
LETHAL = 0.93  # The factor for a blow that kills outright.
SPREAD = 0.086  # The variance of a number of kills, as a share of it.
COVERING = 1.0  # The kills next door for each likely kill by a spare shot.
NEXT_ROUND = 2.9  # Each enemy that will arrive, beyond those that the party can then kill.
OUTGUNNED = 0.11  # Likewise, each that takes a heavy weapon.
CORNERED = 0.15  # One that the party cannot kill, and must run from.
PINNED = 0.22  # Each that arrives with such a one.
TRAPPED = 0.39  # Each Survivor who ends in such a one's Zone.
DELAY = 0.029  # Each enemy that will arrive at all, since killing it takes time.
CLOSING = 0.018  # Each enemy a little further off.
STALKED = 0.11  # An Abomination a little further off.
DEAD_END = 0.14  # Each crowd nearby, with one way out.
ON_SPAWN = 0.34  # A spawn in the Zone, for each Danger Level.
SCALD = 1.8  # An Action in a jet of steam.

# What a camp gains, in Wounds.
STEP = 0.96  # Each step nearer the errand.
PATIENCE = 4.3  # The rounds with no progress after which a step is worth twice as much.
URGENCY = 1.1  # How much more it is worth for each Danger Level.
DEADLINE = 0.42  # Likewise, for each notch that the gauge rises in a round.
CATCH_UP = 1.3  # The factor for a straggler.
STRAGGLER = 0.32  # Each step that each Survivor is left behind.
SPLIT = 1.4  # Each such step, however few they are.
GULF = 1.4  # How much dearer each further step is.
VICTORY = 2.8  # Winning in this round.
BAIT = 1.9  # Having an Abomination in reach of a blast.
KILL = 0.046  # Each enemy killed.
RUMMAGE = 0.072  # A Search of a room.
ARMOURY = 0.089  # A Search of a car.
WINDFALL = 1.5  # The most that kills and Searches are taken to add up to.
QUICK = 0.13  # So many kills an Action make a fight better than pushing past.

# Whether to do a job now, in Wounds.
ERRAND = 0.18  # Its worth.
FOLLOW_UP = 0.39  # More, if all the party have their Turns to come.
RAID = 3.8  # The worth of blasting an Abomination.
DOOR = 0.016  # Each room that will spawn, for each Danger Level.
BACKUP = 0.16  # More, if all the party have had their Turns.
CROWDED = 0.22  # Opening a building with enemies about.
AMBUSH = 14.0  # Turning up a token that brings an enemy, with no Actions left to flee it.
SELFISH = 6.2  # Raising the Danger Level with experience that a team-mate could have taken.
GREED = 0.075  # Each point by which the taker leads such a team-mate.
DARING = 0.16  # The least that a sortie must gain.

# What to do with a spare Action, in enemies killed.
AT_HAND = 4.4  # The factor for enemies who will attack at the end of this round.
NEXT_DOOR = 1.7  # For those beside the camp.
FAR_OFF = 0.82  # For any others.
RESTRAINT = 0.25  # For those, if the kill may raise the Danger Level.
BLAST = 2.7  # The least that is worth one.
SEARCH = 1.6  # The factor for what a Survivor's hands lack.
WELL_ARMED = 0.62  # Hands that lack nothing.
CURIOSITY = 0.29  # What even those are taken to lack.
HUNTED = 0.22  # More, with an Abomination about.
TRADE = 0.44  # The factor for what better hands gain.
SORTIE = 0.62  # Lesser work is left for a fight next door.
FORAGE = 0.44  # Lesser work is left for a Search next door.
LEAST = 0.021  # Anything less is not worth its noise and experience.

# Who fights first, in kills an Action.
PROMOTION = 4.0  # Who is so few points from raising the Danger Level holds back.
MODESTY = 1.7  # By this much.
EAGER = 0.32  # Who lacks the fourth Action goes sooner by this much.
VOLLEY = 1.5  # The factor for shots, before the party charges.

# What cards are worth, in kills an Action.
HEAVY = 0.26  # The factor for kills that take Damage 2.
HUGE = 4.1  # For those that take Damage 3.
SHOTS = 0.53  # For kills from afar.
DOORS = 0.061  # Opening doors.
READY = 1.1  # What is given up to keep a blast in hand.
PART = 2.1  # Half of a better card.
BREW = 2.3  # Putting a blast together.
