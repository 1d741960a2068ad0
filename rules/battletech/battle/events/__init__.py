"""The facts of the turn. Combat, the scenarios and the enemy each have their own as well."""
