"""The terms of the Star Wars unit system. A number that is a house rule is the standard one."""

from rules.glossary import Glossary, Term, terms_from_text
from rules.swrpg.house_rules import HouseRules
from rules.swrpg.talents import TALENTS
from rules.swrpg.terrain import TERRAIN

USUAL = HouseRules()

FIGURES = f"""
Size
    How many troops a unit has: 1 is a squad or one vehicle, and 5 a battalion.
Quality | Best Quality
    How good its troops are: 1 is conscripts, and 5 cyborg killers. A unit rolls it to Rally, and a
    side rolls its best for initiative.
Armament
    How good its weapons are: 1 is makeshift, and 5 bespoke heavy weapons. A hit causes this many
    Losses, plus the net successes.
Strength
    The mean of Size, Quality and Armament. It is the unit's Ability dice when it attacks, and the
    Difficulty dice of an Attack on it.
Morale | Starting Morale | Morale damage
    Its will to fight, which starts at Size + 2 × Quality. Hits and threat lower it, and advantage
    restores it. At 0 the unit Breaks.
Losses | Loss | Depleted
    The casualties that a unit has taken. They stay after a battle, until they are replaced.
Loss Threshold | Threshold
    The most Losses that a unit can take and fight on: Quality + 3 × Size. One more destroys it.
Move
    The squares of open ground that a unit can cross in one maneuver. It can pass allies but not
    enemies.
Armor
    Comes off the Losses of each hit on the unit.
Defense
    Each point adds a Setback die to Attacks on the unit, usually up to {USUAL.most_defense}. It
    comes from the design, the terrain and Dig In.
Reach
    The most squares at which a unit can attack: Short range, or Medium with enough Armament,
    usually {USUAL.medium_armament}.
Leadership | Best Leadership
    Its commander's skill. Each rank upgrades one of the unit's dice, attacking or attacked. A
    side's best upgrades its initiative.
Points
    A unit's worth: Strength × (Size + Quality + Armament). It sets the price, and settles a battle
    that ends with level scores.
Price
    Usually {USUAL.credits_per_point} credits for each Point, with a surcharge for Armor, Defense
    and each talent.
Training | Training days | In training
    Usually {USUAL.training_days} days for each Size, Quality and talent rank. Until then the unit
    cannot fight and draws no pay.
Pay | Monthly pay | Upkeep
    Usually {USUAL.pay_percent}% of the price each month. Each month owed lowers the unit's Morale,
    and an unpaid Droid cannot deploy.
Replacements | No replacements
    Troops bought to make Losses good: usually up to the unit's Size for every
    {USUAL.replacement_days} days out of battle.
Infantry
    Troops on foot, usually with Move {USUAL.infantry_move}. Only Infantry can hold an objective.
Vehicle
    Usually Move {USUAL.vehicle_move} and Armor {USUAL.vehicle_armor}. It gets no Defense from
    Urban terrain, and cannot hold an objective.
Talent | Talents
    A special rule that a unit has. A number after it is its rank.
"""

DICE = f"""
Ability | Ability dice | Ability die
    The green eight-sided die. It rolls successes and advantage.
Proficiency | Proficiency dice | Proficiency die
    The yellow twelve-sided die: an upgraded Ability die, and the only one with a Triumph.
Boost | Boosts
    The blue six-sided die, for help such as Close range or flanking. It rolls successes and
    advantage.
Difficulty | Difficulty dice | Difficulty die
    The purple eight-sided die. It rolls failures and threat.
Challenge | Challenge dice | Challenge die
    The red twelve-sided die: an upgraded Difficulty die, and the only one with a Despair.
Setback | Setbacks
    The black six-sided die, for hindrance such as Defense or range. It rolls failures and threat.
Upgrade | Upgrades
    Turns an Ability die into Proficiency, or a Difficulty die into Challenge. With none left to
    turn, it adds one.
Downgrade | Downgrades
    Turns a twelve-sided die back into its eight-sided one.
Success | Successes | Net success | Net successes
    Each is cancelled by a failure. One left over is a hit, and each adds 1 to its Losses.
Failure | Failures
    Each cancels a success.
Advantage
    Each is cancelled by a threat. What is left restores the attacker's Morale, lowers the target's
    or buys an ally a Boost, even on a miss.
Threat
    Each cancels an advantage. What is left lowers the attacker's Morale, or costs it a Setback or
    a Loss, even on a hit.
Triumph | Triumphs
    A success with an effect that is never cancelled: hit or miss, the target usually takes
    {USUAL.triumph_losses} Losses that Armor cannot stop.
Despair | Despairs
    A failure with an effect that is never cancelled: hit or miss, the attacker usually takes
    {USUAL.despair_losses} Losses that Armor cannot stop.
"""

ORDERS = """
Action
    The main deed of a unit's turn, such as an Attack or a Rally. It can be traded for a second
    maneuver.
Maneuver | Maneuvers
    A lesser deed, such as a Move. A turn has one beside the action, or two with no action.
Attack
    An action: Strength against the target's Strength. A hit causes Armament + net successes −
    Armor in Losses.
Rally
    An action. The unit rolls its Quality, and advantage restores its Morale.
Withdraw
    An action. The unit leaves the battle intact. On a map it must be in its own back row.
Pass | End turn
    The unit does nothing more in this round.
Concede
    The whole side gives up the battle.
Flanking
    A Boost for attacking a target that is Close to you and to an ally who is not Close to you.
"""

RANGES = f"""
Close range | Close
    Usually {USUAL.close_squares} square away, diagonals included. An Attack gains a Boost.
Short range | Short
    Usually up to {USUAL.short_squares} squares away. Any unit can attack, with no extra dice.
Medium range | Medium
    Usually up to {USUAL.medium_squares} squares away. An Attack needs Armament
    {USUAL.medium_armament}, and takes {USUAL.medium_setbacks} Setback.
Long range | Long
    Usually up to {USUAL.long_squares} squares away. An Attack needs a talent that adds reach, and
    takes {USUAL.long_setbacks} Setbacks.
Extreme range | Extreme
    Beyond Long range. No unit can attack.
"""

CONDITIONS = f"""
Dug in
    It has +1 Defense until it moves, from its own Dig In or an ally's Dig In (Improved).
Broken | Breaks | Broke and fled
    Its Morale reached 0 and it fled. It keeps its Losses, and can usually deploy again after
    {USUAL.broken_days} days.
Surrendered
    It Broke and gave itself up. It leaves the roster and the payroll.
Destroyed | Destroyed, and captured | Captured
    Its Losses went beyond its Loss Threshold. It leaves the roster and the payroll.
"""

PHASES = f"""
Deployment | Place
    Before the battle, each unit can be put in the square that it will start in.
Prepared
    The side uses Dig In and Fortify for free as the battle begins.
Initiative
    Each side rolls its best Quality once. The winner goes first in every round.
Round
    The sides alternate, one unit at a time, until every unit has had a turn. A battle usually ends
    after round {USUAL.last_round}.
Objective | Objectives | Score
    A square that scores for the side whose Infantry holds it at the end of a round. Usually a
    score of {USUAL.winning_score} with a lead wins.
Mass Combat check
    A battle with no map. Any unit can attack any enemy, and the table decides who goes next.
"""

GLOSSARY = Glossary(
    {
        "Figures": terms_from_text(FIGURES),
        "Talents": [Term(talent.name, talent.description) for talent in TALENTS.values()],
        "Dice": terms_from_text(DICE),
        "Orders": terms_from_text(ORDERS),
        "Range": terms_from_text(RANGES),
        "Conditions": terms_from_text(CONDITIONS),
        "The course of a battle": terms_from_text(PHASES),
        "Terrain": [Term(terrain.name, terrain.effect) for terrain in TERRAIN],
    }
)
