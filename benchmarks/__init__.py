"""What `bin/bench` runs. docs/speed.md gives the methods.

A benchmark is a module with a `TITLE`, its `SIZES` by name, and `measure(size)`, which yields
figures. A trial has only `run()`, which yields rows of two cells.
"""
