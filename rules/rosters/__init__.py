"""Roster files, for any rule system.

`files` and `workbooks` turn bytes into a table of text, and `reader` turns a table into units.
`export` and `writing` go the other way.
"""
