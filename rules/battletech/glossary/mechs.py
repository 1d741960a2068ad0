"""The terms on a record sheet."""

from rules.battletech import tables
from rules.battletech.house_rules import HouseRules
from rules.battletech.record_sheet import MECH_LOCATIONS, Family, Location, WeightClass
from rules.battletech.weapons import WEAPONS, Ammunition
from rules.glossary import Term, terms_from_text

USUAL = HouseRules()
_AMMUNITION = " | ".join(Ammunition(one).name for one in WEAPONS.values() if one.shots)
_CLUSTER_AMMUNITION = " | ".join(
    Ammunition(one, cluster=True).name for one in WEAPONS.values() if one.family is Family.LBX
)

FIGURES = f"""
Tons
    A 'Mech's weight. It sets its structure, its price and pay, and the damage of its blows.
Move
    Its walking, running and jumping MP.
MP | Movement points
    What a unit spends to move. A clear hex, a turn of one hexside and a change of one level each
    cost 1.
Pace
    The walking MP of the lance's slowest 'Mech.
Armour
    The outer layer of each location. Damage takes it first.
Rear | Rear armour
    The thinner armour behind each torso. Hits from behind strike it.
Structure
    What lies under the armour. Damage to it risks a critical hit, and at 0 the location is lost
    with all that it holds.
Armour and structure | Damaged
    The points that a 'Mech has left in all its locations together. Only repairs bring them back.
Firepower
    The damage of all its weapons together, if every shot and missile hits.
Heat
    Moving and firing build it up, and heat sinks shed it each turn. What stays slows a 'Mech from
    {min(tables.HEAT_SLOWS)}, spoils its aim from {min(tables.HEAT_SPOILS_AIM)}, risks shutdown
    from {min(tables.HEAT_SHUTDOWN)} and risks an explosion from {min(tables.HEAT_EXPLOSION)}.
Skills
    Gunnery and piloting, as in 4/5. Lower is better.
Gunnery | G (gunnery)
    The number from which a shot's target number starts. Lower is better.
Piloting | Driving
    The number from which piloting rolls and physical attacks start. Lower is better.
Regular | Green | Veteran | Elite
    A pilot's rating, which sets gunnery and piloting. A Regular is usually 4/5, and a Veteran 3/4.
Wounds | Wound
    Head hits, explosions and falls wound a pilot, who must roll each time to stay awake.
    {tables.FATAL_WOUNDS} wounds kill.
Inner Sphere
    The common tech base.
Clan
    The advanced tech base. Its weapons are mostly better, and every location has CASE.
Vehicle
    It has no heat, makes no piloting rolls or physical attacks, and is destroyed if any side is.
Cruise
    A vehicle's walking MP.
Flank (speed)
    A vehicle's running MP.
"""

UPKEEP = f"""
Price
    Usually {USUAL.price_per_ton:,} C-bills a ton, and {USUAL.clan_percent}% of that for a Clan
    'Mech.
Pay | Monthly pay | Upkeep
    Usually {USUAL.pay_per_ton} C-bills a ton each month. After two missed pay days a 'Mech will
    not deploy until it is paid.
Lance | Lances
    'Mechs that fight together, usually four.
Repairs | Under repair | In repair | Needs repairs
    Paid for at the start, they all take effect on the last day. Until then the 'Mech cannot deploy.
Salvage
    A destroyed 'Mech that still has its centre torso can come back, with all its damage.
"""

COLUMNS = f"""
At | Location
    Where the weapon is mounted. It is lost with that location.
Damage | Dmg
    What a hit deals. For a launcher, the number of missiles × the damage of each.
Minimum range | Min
    A shot at this range is +1 to hit, and each hex nearer adds 1 more.
Range | S/M/L | R (range) | Short range | Medium range | Long range
    The hexes at which short, medium and long range end. Medium is usually
    +{tables.RANGES["medium"]} to hit, and long +{tables.RANGES["long"]}.
Extreme range
    Beyond long range, up to twice medium, at +{tables.REVISED_RANGES["extreme"]} to hit. Only the
    revised ranges have it.
"""

SLOTS = f"""
Critical slots | Critical hit | Critical hits
    What each location holds. Damage to structure rolls 2d6, and on {min(tables.CRITICALS)} or more
    one or more slots are hit.
Engine
    Each hit adds {tables.ENGINE_HEAT} heat a turn, and {tables.FATAL_ENGINE_HITS} hits destroy the
    'Mech.
Gyro
    One hit adds {tables.GYRO_HIT.amount} to piloting rolls. After {tables.FATAL_GYRO_HITS}, the
    'Mech falls and cannot stand.
Cockpit
    A hit kills the pilot.
Sensors | Sensor hit
    One hit is +2 to every shot. After two, the 'Mech cannot fire.
Life Support
    Once it is hit, heat of {min(tables.HEAT_WOUNDS)} or more wounds the pilot every turn.
Shoulder
    A hit is +4 to that arm's shots, and the arm cannot punch.
Arm actuator | Upper Arm Actuator | Lower Arm Actuator
    Each hit is +1 to that arm's shots and +2 to its punch, which does half the damage.
Hand Actuator
    A hit is +1 to that arm's punch, and it cannot swing a hatchet.
Hip
    A hit halves walking MP and adds {tables.HIP_HIT.amount} to piloting rolls. The 'Mech cannot
    kick.
Leg actuator | Upper Leg Actuator | Lower Leg Actuator | Foot Actuator
    Each hit takes 1 from walking MP, adds {tables.ACTUATOR_HIT.amount} to piloting rolls and
    spoils that leg's kick.
Heat sinks | Heat Sink
    Each sheds 1 heat a turn.
Double heat sinks | Double sinks | Double Heat Sink | Clan Double Heat Sink
    Each sheds 2 heat a turn.
Jump Jet
    Each gives 1 jumping MP, which a hit takes away.
Ammunition | {_AMMUNITION}
    A bin of shots. A critical hit or great heat explodes what is left in it, straight into the
    structure. Gauss slugs do not explode.
Cluster ammunition | Cluster shot | {_CLUSTER_AMMUNITION}
    An LB-X shot that is −1 to hit, and scatters as pellets of 1 damage each.
CASE
    It stops an ammunition explosion from spreading beyond its location.
Targeting Computer
    −1 to hit with lasers, PPCs, Gauss rifles and solid autocannon shot, until it is hit.
Endo Steel | Ferro-Fibrous
    It fills slots to save weight. Critical hits pass over it.
Inert | No effect in play
    Equipment that Muster does not know. It soaks up a critical hit, and does nothing else.
"""

_FAMILIES = {
    Family.ENERGY: ("Lasers and PPCs", "They need no ammunition, but make much heat."),
    Family.PULSE: ("Pulse laser", "A laser that is −2 to hit."),
    Family.FLAMER: ("Flamers", "They need no ammunition, and add no heat to the target."),
    Family.MACHINE_GUN: ("Machine guns", "They make no heat, but a full bin is a great danger."),
    Family.AUTOCANNON: ("Autocannon", "It puts all its damage in one location, for little heat."),
    Family.ULTRA: (
        "Ultra autocannon",
        "It may fire twice, for twice the heat and ammunition. A roll of 2 then jams it.",
    ),
    Family.LBX: ("LB-X autocannon", "It fires solid shot, or cluster shot that is −1 to hit."),
    Family.GAUSS: (
        "Gauss rifles",
        f"They make almost no heat, but a critical hit explodes one for {tables.GAUSS_BLAST}.",
    ),
    Family.LRM: (
        "Long-range missiles",
        f"After a hit, 2d6 says how many land. They strike in groups of {tables.GROUP}.",
    ),
    Family.SRM: (
        "Short-range missiles",
        "After a hit, 2d6 says how many land. Each strikes a location of its own.",
    ),
    Family.STREAK: (
        "Streak missiles",
        "A hit lands every missile. A miss costs no heat or ammunition.",
    ),
}


def _family(family: Family) -> Term:
    names = tuple(name for name, weapon in WEAPONS.items() if weapon.family is family)
    return Term(*_FAMILIES[family], names)


def _weight_class(weight: WeightClass) -> Term:
    tons = [each for each in tables.TONNAGES if WeightClass.of(each) is weight]
    return Term(
        weight.capitalize(), f"The class of 'Mechs that weigh {tons[0]} to {tons[-1]} tons."
    )


def _location(at: Location) -> Term:
    if at not in tables.INWARD:
        return Term(at.label.capitalize(), "Losing it destroys the 'Mech.", (at,))
    takes = f"Losing it takes the {tables.ARM_OF[at].label} too. " if at in tables.ARM_OF else ""
    falls = "Losing it makes the 'Mech fall. " if at in tables.LEGS else ""
    passes = f"Damage that it cannot take passes to the {tables.INWARD[at].label}."
    return Term(at.label.capitalize(), takes + falls + passes, (at,))


GROUPS = {
    "Figures": [*terms_from_text(FIGURES), *map(_weight_class, WeightClass)],
    "Between battles": terms_from_text(UPKEEP),
    "Locations": [*map(_location, MECH_LOCATIONS)],
    "Weapons": [*terms_from_text(COLUMNS), *map(_family, Family)],
    "Critical slots": terms_from_text(SLOTS),
}
