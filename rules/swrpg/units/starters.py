"""The designs that a new campaign is offered."""

from collections.abc import Mapping

from rules.questions import Answer, Answers


def _design(size: int, quality: int, armament: int, **more: Answer) -> Answers:
    return {"size": size, "quality": quality, "armament": armament, **more}


STARTER_DESIGNS: Mapping[str, Answers] = {
    "Colonial Militia": _design(2, 1, 1),
    "Line Troopers": _design(3, 3, 3, dig_in=True),
    "Insurgent Cell": _design(2, 2, 2, guerrilla=1, at_launcher=1),
    "Boarding Marines": _design(2, 4, 3, assault=1, elite=1),
    "Combat Engineers": _design(2, 3, 2, dig_in=True, dig_in_improved=True, fortify=True),
    "Security Droids": _design(4, 1, 2, droid=True),
    "Hunter Droids": _design(1, 4, 4, droid=True, terror=1),
    "Speeder Scouts": _design(1, 3, 2, kind="vehicle", armor=0, fast=True),
    "Armoured Transport": _design(2, 2, 2, kind="vehicle", apc=True),
    "Repulsor Tanks": _design(2, 3, 4, kind="vehicle", anti_armor=1, breakthrough=True),
    "Siege Walker": _design(3, 3, 5, kind="vehicle", armor=3, terror=1),
}
