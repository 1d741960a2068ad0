"""The terms of Tome mass combat, as the rules are written. House rules change a few."""

from rules.glossary import Glossary, Term, terms_from_text
from rules.tome.battle.combat import HERO_SCALE
from rules.tome.terrain import TERRAIN
from rules.tome.units import formulas
from rules.tome.units.meanings import mount_meaning, race_meaning
from rules.tome.units.tables import ARMOUR, MOUNTS, RACES, WEAPONS, Weapon
from rules.words import counted

FIGURES = f"""
HP | Hit points
    The damage that a unit can take. At 0 it is Broken, or Destroyed if it has no Morale.
Strength | Wounds | Wounded
    The HP that a unit has left. Survivors heal in full on their next paid month, as written.
Damage | Dmg
    What a unit deals in each exchange of blows. No dice are rolled.
Move
    The squares of open ground that a unit can cross in a turn, each {formulas.FEET_PER_SQUARE} ft.
    Moving costs a command, and stops next to an enemy.
Morale
    Half of it counts toward Army Morale, and all of it comes off when the unit is lost. A unit
    with a dash for Morale never routs.
DR | Damage reduction
    Comes off each melee or ranged hit. It comes from the race, and from Fortifying in cover.
Ranged | Ranged damage
    What its shots deal within one range increment, less 1 for each further one. With "/Set" it
    shoots only while Set or Fortified.
Range increment
    The squares that a shot flies before it loses 1 damage.
Leader CR | Leader | CR
    The Challenge Rating of the unit's Leader: its race's CR + its Damage. A hero needs this level
    to lead the unit, and an enemy hero can break it by killing the Leader.
Levy | Levies
    What a unit costs to raise: Damage × HP × 10, and {formulas.ABILITY_PRICE} for each ability
    that is not natural to its race.
Training | Training months | In training
    A month for each 100 of the levy, less the race's Int modifier. Until then the unit cannot
    fight and draws no upkeep.
Upkeep
    A tenth of the levy, paid for each month that the unit began trained. A unit that is owed does
    not heal and, as written, deserts when it is owed for two months.
HD | Hit Dice
    From a creature's stat block. Each gives a unit 2 HP and 1 Morale.
BAB | Base attack bonus
    From a creature's stat block. It adds to a unit's Damage.
Str
    A creature's Strength score. Half its modifier adds to Damage.
Int | Intelligence
    A race needs Int 8 to form a unit. Its modifier comes off the months of training.
Wis | Wisdom
    A race's Wis modifier adds to its units' Morale.
"""

TRAITS = """
Elite
    Better troops. Each level adds 1 HP, up to 3.
Conscripts
    Pressed into service: −1 HP and −1 Morale.
Poorly armed
    −1 Damage.
Lancer | Lancers
    Riders who take no damage from their own Charge.
Gargantuan
    One huge creature. It never shares a square, so it cannot Rush or be Rushed.
Mindless
    It has no Morale, and fights on when its army routs. Unpaid, it stands down but never deserts.
"""

ARMIES = f"""
Army Morale
    Half the Morale of an army's units, plus its Commander Rating. Each lost unit's Morale comes
    off it, and at 0 the army routs.
Commander Rating | Rating
    A character's skill in command. It adds to Army Morale, and to the commands of each turn.
Commands | Command | Commands per turn
    Commander Rating + 1d4, rolled each turn. Each gives one unit one order. Attacking and shooting
    need none.
Commander
    The character who leads an army. If they die, their rating comes off Army Morale.
Successor | Successors
    The army's other characters. The highest rated takes over when the commander falls.
Hero | Heroes | Player character
    A character on the board. A unit that a hero leads needs no commands. A hero who attacks a
    Leader takes {HERO_SCALE} × its unit's Damage.
"""

ORDERS = """
Charge
    A move with +1 Move and +1 damage. The unit takes 1 damage itself, unless it has lances.
Rush
    Entering an enemy's square, for 1 extra Move. Both are then locked in melee. As written, it
    adds 1 damage on the way in.
Charge and Rush
    A Rush with a Charge's extra Move and its 1 damage to the unit, for +1 damage in all.
Set
    Standing firm, for +1 melee damage on the unit's own turn, until it moves. Bows, crossbows and
    slings shoot only while Set.
Fortify | Fortified
    Set in cover, which also gives the square's DR until the unit moves.
Cover
    The DR that a square gives. As written, only a unit that Fortifies there has it.
Attack | Exchange
    Two units next to each other both deal their Damage at once. It needs no command.
Shoot
    A ranged attack, which draws no reply and needs no command. A unit next to an enemy cannot.
"""

CONDITIONS = """
Locked in melee | Locked
    It shares a square with an enemy. It cannot move, shoot or Set until one of them is lost.
Part-way through a move
    It has paid part of what a square costs, and stays put until it has paid the rest.
Broken
    Brought to 0 HP. It draws no upkeep, and waits for the GM to re-form or disband it.
Re-form | Re-forming
    A broken unit returns at full strength, for half its levy and half its months of training.
Destroyed
    Gone for good. This is what 0 HP does to a unit that has no Morale.
Routed | Rout
    Army Morale has reached 0. Every unit that has Morale becomes Uncontrolled.
Uncontrolled | Out of control | Deserted
    Its army routed, or it went unpaid too long. It flees any battle, draws no upkeep, and waits
    for the GM to decide its fate.
Fled
    It ran from the field, and stays Uncontrolled until the GM decides its fate.
"""

PHASES = """
Deployment | Place
    Before the battle, each unit can be put in the square that it will start in.
Approach
    The armies take turns to move one unit, with no commands and no damage, until one can attack.
Turn
    Each army in its order rolls for commands and gives them. Then its units in contact fight.
Battle Order
    The order in which armies act each turn: the sooner one could attack, the earlier its place.
Uncommitted
    The army has not attacked yet. It acts after every army in the Battle Order.
Height | Uphill | Downhill
    Each level climbed costs 1 more Move, and a rise of over 3 cannot be climbed. Going down costs
    1 less.
"""


def _weapon(weapon: Weapon) -> Term:
    increment = counted(formulas.ranged(weapon, 1).increment, "square")
    use = "The unit must be Set to shoot." if weapon.needs_set else "It can be thrown after a move."
    return Term(weapon.name, f"Its shots lose 1 damage after every {increment}. {use}")


GLOSSARY = Glossary(
    {
        "Figures": terms_from_text(FIGURES),
        "Traits": terms_from_text(TRAITS),
        "Armies": terms_from_text(ARMIES),
        "Orders": terms_from_text(ORDERS),
        "Conditions": terms_from_text(CONDITIONS),
        "The course of a battle": terms_from_text(PHASES),
        "Terrain": [Term(terrain.name, terrain.effect) for terrain in TERRAIN],
        "Races": [Term(race.name, race_meaning(race)) for race in RACES.values()],
        "Equipment": [
            *(Term(f"{each.name} armour", f"Adds {each.hp} HP.") for each in ARMOUR.values()),
            *map(_weapon, WEAPONS.values()),
            *(Term(mount.name, mount_meaning(mount)) for mount in MOUNTS.values()),
        ],
    }
)
