"""Roster files, for any rule system.

`files` turns bytes into a table of text, and `reader` turns a table into units.
"""
