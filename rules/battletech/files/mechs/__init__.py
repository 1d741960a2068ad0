"""MegaMek's `.mtf` files (F1-F5). This package satisfies `rules.design_files.DesignFiles`."""

from rules.battletech.files.mechs.reader import read
from rules.battletech.files.mechs.summaries import summary
from rules.battletech.files.mechs.text import LARGEST

KIND = "MegaMek 'Mech"
SUFFIX = ".mtf"

__all__ = ["KIND", "LARGEST", "SUFFIX", "read", "summary"]
