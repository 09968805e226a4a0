"""How the bots weigh one thing against another. The same for every mission and game.

Most are in Wounds. They were set by reading games, and `bench/fit.py` has fitted most of them.
"""

# The pick of a camp.
JUDGEMENT = 4.8  # Each unit of the fitted log odds of winning.
HARM = 0.64  # The factor for the danger that the weights below reckon with.
GAIN = 0.91  # Likewise, for kills, cards and experience.
DOUBT = 0.5  # How much worse than the best a camp may look, and still be rehearsed.

# The danger of ending the round in a Zone.
RUIN = 18.0  # A death that loses the game.
LOSS = 11.0  # Any other death.
OVERKILL = 0.47  # Each Wound beyond those that can be lived through.
FRAIL = 1.2  # How much dearer a Wound is for a group that can take few.
LETHAL = 13.0  # The Wounds that a blow counts as, if it kills outright.
STEADY = 1.7  # How much less likely a death is for each Wound to spare.
RUSH = 0.72  # The factor for the risk of an extra activation.
DELAY = 0.16  # The first pursuer that will catch up, since killing it takes time.
NEXT_ROUND = 0.84  # Each enemy that will arrive, beyond those that the group can then kill.
CAUTION = 0.51  # The share of its Actions that a group counts on for that.
CORNERED = 0.37  # An Abomination that will catch up.
TRAPPED = 0.049  # Any enemy that will arrive, and that the group cannot kill.
OUTGUNNED = 0.7  # The factor, if all that is lacking is a heavy weapon.
PINNED = 0.41  # More for each enemy that arrives with it.
STUCK_FAST = 0.24  # More for each Action that the slowest lacks to leave it two Zones behind.
NEAR = 0.04  # Each pursuer at hand, for each point of its menace.
STALKED = 0.14  # An Abomination at hand.
FADING = 0.6  # The factor for each round that such a one needs to get there.
BOTTLED_UP = 0.63  # Each enemy that waits beyond a turnstile on the way.
ON_SPAWN = 0.15  # Each enemy that a spawn in the Zone is likely to bring.
SCALD = 1.8  # An Action in a jet of steam.

# Getting on.
STEP = 0.41  # Each step nearer the errand.
PATIENCE = 4.2  # The rounds with no progress after which a step is worth twice as much.
URGENCY = 0.16  # How much more it is worth for each enemy that a round brings.
DEADLINE = 0.8  # Likewise, for each notch that the gauge rises in a round.
SHORT_HANDED = 0.63  # The power to which urgency grows as the team gets smaller.
LOITERING = 0.27  # The factor for a party that is not needed at its post for a while.
TAIL = 0.41  # How much the slowest of a party counts, against the average.
STRAGGLER = 0.39  # Each step that a group is away from the bulk of its party.
STRAGGLERS = 0.078  # More for each Survivor in it.
APART = 0.86  # The share by which two parties must be quicker than one.
STAY_APART = 0.36  # Likewise, for two that have parted already.
FIT_TO_PART = 6.8  # The kills an Action that all the hands of each must add up to.
FIT_TO_SWEEP = 5.0  # Likewise, where one party alone could not clear the ground.
DAUNTING = 0.79  # At first sight, each enemy on the way that there is no time to kill.
VICTORY = 4.1  # Winning in this round.
WINDFALL = 0.4  # About the most that the kills of a round add up to.
SURPRISE = 1.4  # So many kills more or fewer than expected, and the camp is picked anew.
SURPRISE_IN_PERIL = 0.9  # Likewise, where the camp is likely to cost Wounds.

# Jobs.
ERRAND = 0.5  # In steps, the worth of having one done.
FOLLOW_UP = 1.2  # More, if all the party have their Turns to come.
SIDELINE = 0.26  # One that the win does not need.
ROOM = 0.027  # Each room that will spawn, for each Danger Level.
BACKUP = 0.055  # More, if all the party have had their Turns.
AMBUSH = 6.9  # Turning up a token that brings an enemy, with no Actions left to flee it.
GREED = 5.5  # The factor for experience that a team-mate could have had for less.
RELIEF = 0.45  # The enemies that each team-mate who is still to go is trusted to kill.

# Attacks.
URGENT = 1.5  # Each Wound that a kill prevents.
COMPANY = 0.21  # A kill of one that would arrive.
KILL = 0.16  # Any kill, for each point of menace.
MONSTER = 6.4  # The kill of an Abomination.
IN_THE_WAY = 2.9  # The factor for an enemy on the party's way.
PREY = 1.0  # In steps, the kill of one that a goal needs dead.
STUCK = 0.34  # More, in a Zone that the Survivor must leave.
FROM_AFAR = 0.87  # The share of the kills of a blow for which a shot is preferred to it.
QUICK = 0.39  # So many kills make an attack better than pushing past, with just the Actions for it.
SURE = 0.66  # Likewise, for the last to leave.
BAD_LUCK = 0.29  # The least chance that a fight to get out of a Zone goes worse than planned.
RESCUE = 0.53  # The share of the cost of that which team-mates who are still to go can undo.
BLAST = 2.6  # Using one up.
IDLE = 0.005  # An Action left over.

# Experience.
YELLOW = 1.9  # Raising the Danger Level to it, while the others have all their room below it.
ORANGE = 5.0  # Likewise.
RED = 6.4  # Likewise.
CRAMPED = 0.079  # The share of that which it costs even when they have none.
FOREBODING = 0.5  # The share of it that is felt just before.
FORESIGHT = 2.6  # In points, how far ahead that is felt.
UNEVEN = 0.23  # Each point for one who is far ahead of the team's average.
FAR_AHEAD = 6.0  # In points.
DEFERENCE = 0.79  # How much dearer experience is while all the party have their Turns to come.
SHARING = 1.3  # The factor for the price of experience, in the stance of that name.
ALL_OUT = 0.19  # Likewise.
FURY = 3.1  # The factor for what a kill prevents, when all out.
EAGER = 0.071  # Each point toward the fourth Action, once another has it.
PROWESS = 0.018  # How much sooner a good fighter goes, in a Zone that the party holds.
MODESTY = 6.0  # How much later one goes for whom experience is dear, in a Zone that it leaves.

# Cards.
SEARCH = 0.39  # A Search, for each kill an Action that the party's hands lack.
WELL_ARMED = 2.0  # Hands that lack nothing.
CURIOSITY = 0.23  # What even those are taken to lack.
HUNTED = 0.66  # More, with an Abomination about.
ARMOURY = 1.7  # The factor for a Search of a car.
AAAHH = 0.06  # The chance that a Search turns up an enemy.
STARTLED = 1.1  # Such an enemy, with nobody left to kill it.
KEEN = 0.22  # How much more a weapon is worth to one who lags in experience.
LAG = 5.0  # The points by which such a one is behind.
TRADE = 0.46  # Each kill an Action that better hands gain.

# What cards are worth, in kills an Action.
SHOTS = 0.66  # The factor for kills from afar.
SIDEARM = 0.53  # For the weaker of a melee weapon and a ranged one.
HEAVY = 0.32  # For kills that take Damage 2.
HUGE = 1.9  # For those that take Damage 3.
DOORS = 0.1  # Opening doors.
SHIELD = 0.48  # A card that stops a Wound from the hand.
TOUGH = 0.47  # One that stops a Wound in each round.
HELPFUL = 1.3  # A card that gives a Skill, or stops a Wound.
AMMO = 0.64  # One that lets a weapon roll again.
JUNK = 0.6  # A card that is worth less may be swapped for an unknown one.
READY = 0.31  # What is given up to keep a blast in hand.
PART = 1.5  # Half of a blast.
BREW = 2.3  # Putting one together.
