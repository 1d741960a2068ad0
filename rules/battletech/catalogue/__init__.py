"""The record sheets that come with Muster."""

from rules.battletech.catalogue.transport import TRANSPORT

__all__ = ["TRANSPORT"]
