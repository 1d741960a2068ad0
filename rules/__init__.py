"""The games' rules, in plain Python. Nothing here imports Django."""
