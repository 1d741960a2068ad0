"""BattleTech solo play. B1-B30 are the solo rules, G1-G25 the base game, A1-A6 the enemy."""
