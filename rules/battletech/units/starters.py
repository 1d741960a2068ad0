"""The designs that a new campaign is offered."""

from collections.abc import Mapping

from rules.battletech.catalogue import MECHS
from rules.battletech.units.designs import answers_of
from rules.questions import Answers

STARTER_DESIGNS: Mapping[str, Answers] = {mech.model: answers_of(mech) for mech in MECHS}
