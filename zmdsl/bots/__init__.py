"""A team that plays the engine's games, seeing only what players would see.

`planner` finds the mission's tasks, as if there were no enemies, and `parties` shares them out.
Each round, `camp` picks where a party should end it, and `turn` makes each Survivor's moves.

- A *task* is one entry of the plan: who goes where, and which step they do there (`tasks`).
- The *agenda* follows the plan through a game, and mends it.
- A *party* is the Survivors who go together. Its *errands* are the Zones that it makes for, and a
  *job* is what one of them does there. A *sideline* is a job that the win does not need.
- A *camp* is the Zone in which a party ends the round, on the way to its errand.
- A *rehearsal* plays the round for one camp in the head, with an *itinerary* for each *fighter*.
- A *stance* says who goes first in it, and how much they hold back for fear of experience.
- The *judgement* is a fitted network. It reads the *signs* of how a rehearsal has ended.
- A *monster* is an Abomination, or a boss as tough.
- A *lair* is a Zone with enemies that the bots hunt, or with a monster.
"""
