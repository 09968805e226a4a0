"""A team that plays the engine's games, seeing only what players would see.

`planner` finds the order in which to do the mission's tasks, as if there were no enemies. Each
round, `camp` picks where the team should end it, and `turn` spends each Survivor's Actions.
"""
