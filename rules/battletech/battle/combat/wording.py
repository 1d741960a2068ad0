"""The phrases that combat's lines are made of."""

from collections.abc import Sequence

from rules.battletech.battle.combat.events.attacks import Cluster
from rules.battletech.battle.combat.events.harm import Harm, Hit
from rules.battletech.battle.referee import Throw, shown
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Swing
from rules.battletech.record_sheet import Location
from rules.battletech.tables import ARMS, EASIEST, Side
from rules.engine.mentions import Names
from rules.engine.scene import Mention
from rules.words import counted, listed
from rules.working import Term, spell_out, total

FALLEN_ON = {
    Side.FRONT: "front",
    Side.LEFT: "left side",
    Side.RIGHT: "right side",
    Side.REAR: "back",
}


def mention(state: State, unit: int) -> Mention:
    return Names(state).unit(unit)


def sentences(*parts: str) -> str:
    return ". ".join(filter(None, parts))


def needing(number: int) -> str:
    return f"on {number}+" if number > EASIEST else "cannot miss"


def against(number: int, roll: Throw, terms: Sequence[Term] = ()) -> str:
    needed = f"Needed {number}: {spell_out(terms)}" if terms else f"Needed {number}"
    return sentences(needed, f"Rolled {shown(roll)}" if roll else "No roll")


def to_hit(terms: Sequence[Term], number: int, roll: Throw) -> str:
    if number == total(terms):
        return against(number, roll, terms)
    return sentences("An adjacent building cannot be missed", f"Rolled {shown(roll)}" * bool(roll))


def cluster(rolled: Cluster | None) -> str:
    if rolled is None:
        return ""
    thrown = (
        f"dice {listed(map(str, rolled.dice))}"
        if rolled.one_by_one
        else f"roll {shown(rolled.dice)}"
    )
    return f"Cluster {thrown}: {rolled.landed} of {rolled.size}"


def swing(made: Swing) -> str:
    limb = f" ({made.limb.label})" if made.limb else ""
    return f"a {made.manner}{limb}"


def turn(hexsides: int) -> str:
    if not hexsides:
        return "no turn"
    return f"turned {counted(abs(hexsides), 'hexside')} {'right' if hexsides > 0 else 'left'}"


def _place(hit: Hit) -> str:
    return "cover" if hit.covered else f"{'rear ' * hit.rear}{hit.location}"


def _marked(harm: Harm) -> list[Location]:
    """An arm that is lost with its torso is among them."""
    return list(dict.fromkeys((*harm.armour, *harm.rear_armour, *harm.structure)))


def outcome(harm: Harm | None, damage: int = 0) -> str:
    """The end of a sentence: ": 5 to CT and 2 to LA. It lost its left arm."."""
    if harm is None:
        return f", for {damage} damage." if damage else "."
    places: dict[str, int] = {}
    for hit in harm.hits:
        places[_place(hit)] = places.get(_place(hit), 0) + hit.points
    if places:
        text = f": {listed(f'{points} to {place}' for place, points in places.items())}."
    elif inward := [where for where in _marked(harm) if where not in ARMS]:
        text = f", passed inward to the {listed(where.label for where in inward)}."
    else:
        text = ", with no further harm."
    if harm.destroyed:
        text += f" That destroyed the {listed(where.label for where in harm.destroyed)}."
    return text


def dice(harm: Harm | None) -> str:
    """The rolls behind an `outcome`."""
    if harm is None:
        return ""
    rolled = [
        f"{' then '.join(map(shown, hit.rolls))} {hit.location}" for hit in harm.hits if hit.rolls
    ]
    spared = (f"{shown(each.roll)} {each.location}" for each in harm.spared)
    struck = {hit.location for hit in harm.hits}
    marked = _marked(harm)
    onward = [where for where in marked if where not in struck and where not in harm.destroyed]
    gouged = [where for where in harm.structure if where not in harm.destroyed]
    return sentences(
        f"Location{'s' * (len(rolled) > 1)} {', '.join(rolled)}" if rolled else "",
        f"Passed inward to {listed(onward)}" if onward and struck else "",
        f"Reached the structure of {listed(gouged)}" if gouged else "",
        f"No critical hit on {', '.join(spared)}" if harm.spared else "",
    )
