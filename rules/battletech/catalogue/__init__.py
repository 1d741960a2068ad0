"""The record sheets that come with Muster."""

from rules.battletech.catalogue.clans import CLANS
from rules.battletech.catalogue.inner_sphere import INNER_SPHERE
from rules.battletech.catalogue.transport import TRANSPORT

MECHS = (*INNER_SPHERE, *CLANS)

__all__ = ["MECHS", "TRANSPORT"]
