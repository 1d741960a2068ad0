"""Star Wars battles: this package is their `rules.engine.interface.BattleRules`."""
