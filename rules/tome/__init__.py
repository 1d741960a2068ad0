"""Tome mass combat, for D&D 3.5. T, R and H numbers refer to docs/tome/rules.md."""
