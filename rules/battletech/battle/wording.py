"""The phrases that the card, the forecast and the log share."""

from rules.battletech import tables
from rules.battletech.battle import combat
from rules.battletech.battle.state import Phase
from rules.battletech.battle.unit import Mode, Movement, Unit
from rules.words import listed
from rules.working import MINUS

PHASES = {
    Phase.DEPLOYMENT: "Deployment",
    Phase.INITIATIVE: "Initiative",
    Phase.MOVEMENT: "Movement",
    Phase.WEAPONS: "Weapon fire",
    Phase.PHYSICAL: "Physical attacks",
    Phase.HEAT: "Heat",
    Phase.END: "End phase",
    Phase.OVER: "Over",
}
COMPASS = ("N", "NE", "SE", "S", "SW", "NW")


def modifiers(movement: Movement) -> str:
    own, theirs = combat.attacker_movement(movement), combat.target_movement(movement)
    return f"Its own shots are at +{own.amount}, and shots at it at +{theirs.amount}."


def movement_dice(movement: Movement) -> str:
    """B26. The second die shows the true count, even above 6 (E20)."""
    if movement.mode is Mode.STAND:
        return "Movement dice: none."
    die = list(Mode).index(movement.mode)
    return f"Movement dice: {die} for the {movement.mode}, and {movement.hexes} for the hexes."


def odds(number: int) -> str:
    return f"{float(tables.chance(number)):.0%}"


def weapon_name(unit: Unit, index: int) -> str:
    """Twins in one location are numbered: "Medium Laser #2 (LA)"."""
    mounts = unit.sheet.mounts
    mount = mounts[index]
    twin = f" #{mounts[: index + 1].count(mount)}" if mounts.count(mount) > 1 else ""
    return f"{mount.weapon.name}{twin} ({mount.location}{', rear' * mount.rear})"


def heat_effects(heat: int) -> str:
    """What so much heat does to a 'Mech (G20), if anything."""
    shutdown = tables.step(tables.HEAT_SHUTDOWN, heat)
    effects = (
        (tables.step(tables.HEAT_SLOWS, heat), MINUS + "{} walking MP"),
        (tables.step(tables.HEAT_SPOILS_AIM, heat), "+{} to hit"),
        (shutdown, "shutdown" if shutdown > tables.HARDEST else "shutdown unless it rolls {}+"),
        (tables.step(tables.HEAT_EXPLOSION, heat), "exploding ammunition unless it rolls {}+"),
    )
    felt = [text.format(amount) for amount, text in effects if amount]
    return f"Heat {heat} means {listed(felt)}." if felt else ""
