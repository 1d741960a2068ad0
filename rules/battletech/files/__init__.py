"""MegaMek's files."""
