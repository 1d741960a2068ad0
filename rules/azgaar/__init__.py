"""The military forces of Azgaar's Fantasy Map Generator: its worlds, armies and battles."""
