"""The Star Wars RPG unit system. S1-S27 are its source's rules, and the rest are Muster's."""
