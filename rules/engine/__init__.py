"""The battle engine that every rule system shares. `interface` is the place to start."""
