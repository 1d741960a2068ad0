"""The terms of a turn: its phases, orders and rolls, and what they leave a unit in."""

from rules.battletech import tables
from rules.battletech.tables import ATTACKER_MOVEMENT, MOVEMENT_HEAT, TONS_A_POINT, Mode
from rules.battletech.terrain import TERRAIN
from rules.glossary import Term, terms_from_text
from rules.words import listed

_TARGET_MOVEMENT = listed(f"+{added} from {far}" for far, added in tables.TARGET_MOVEMENT.items())

PHASES = """
Deployment | Place | Place elsewhere
    Before the battle, each unit is put in the hex that it will start in, within its side's zone.
    Only the GM can place one elsewhere.
Initiative
    Each side rolls 2d6 every turn. The loser acts first in each phase.
Movement
    The sides take turns to move a unit. A side with many more left to move moves several at once.
Weapon fire
    Every shot is declared and then all are rolled, so a unit that is destroyed still fires.
Physical attacks
    Each unit next to an enemy may punch, kick or swing a hatchet. Charges land now too.
End phase
    Pilots may wake, torsos turn back, and the mission is checked for a winner.
"""

MOVES = f"""
Walk | Walked | Attacker walked
    A move of up to its walking MP, forward or back. It makes {MOVEMENT_HEAT[Mode.WALK]} heat, and
    its own shots are +{ATTACKER_MOVEMENT[Mode.WALK]} to hit.
Run | Ran | Attacker ran
    A move of up to 1.5 × its walking MP, forward only. It makes {MOVEMENT_HEAT[Mode.RUN]} heat, and
    its own shots are +{ATTACKER_MOVEMENT[Mode.RUN]} to hit.
Jump | Jumped | Attacker jumped
    A leap over any terrain, to any facing. It makes 1 heat a hex and at least
    {MOVEMENT_HEAT[Mode.JUMP]}, and its own shots are +{ATTACKER_MOVEMENT[Mode.JUMP]} to hit.
Facing | Turn (order)
    The hexside that a unit's feet point at. Turning costs 1 MP a hexside.
Stand up
    Each try costs {tables.STANDING_MP} MP and a piloting roll. A failure is another fall.
Drop prone
    The 'Mech lies down unhurt, for 1 MP.
Leave
    The unit goes off the map from an edge hex, for 1 MP, and cannot come back.
Stand still | Hold fire | Pass | No attack
    The unit does nothing more in this phase.
Concede
    The whole side gives up the battle.
"""

ATTACKS = f"""
Fire
    Each chosen weapon rolls to hit. It spends its heat and ammunition, hit or miss.
Split fire | Secondary target
    Shots at any target after the first are +{tables.SECOND_TARGET_AHEAD} to hit in the forward arc,
    and +{tables.SECOND_TARGET_ASIDE} outside it.
Torso twist | Twist | Twist only
    A standing 'Mech may turn its torso one hexside for the turn, which turns its weapons' arcs.
Punch
    With each arm that fired nothing, for 1 damage for every {TONS_A_POINT["punch"]} tons. One hit
    in six strikes the head.
Kick
    1 damage to a leg for every {TONS_A_POINT["kick"]} tons. A hit makes the target roll to stay up,
    and a miss the attacker.
Hatchet
    A blow of 1 damage for every {TONS_A_POINT["hatchet"]} tons, with an arm that fired nothing.
Charge
    Ramming an enemy that has moved, in place of firing. It deals tons ÷ {tables.CHARGE_TONS} for
    each hex moved, hurts the attacker too, and may topple both.
Death from above | DFA
    Jumping onto an enemy that has moved, in place of firing. It deals {tables.FROM_ABOVE_TIMES} ×
    tons ÷ {tables.FROM_ABOVE_TONS} and hurts the attacker's legs. A miss is a fall.
"""

ROLLS = f"""
To hit | Target number | Needs
    The number that 2d6 must reach. Above {tables.HARDEST} the attack cannot be made.
G.A.T.O.R.
    The parts of a target number: Gunnery, the Attacker's movement, the Target's movement, Other
    modifiers and Range.
Attacker movement | A (attacker)
    Its own move spoils a unit's aim: +{ATTACKER_MOVEMENT[Mode.WALK]} for a walk,
    +{ATTACKER_MOVEMENT[Mode.RUN]} for a run and +{ATTACKER_MOVEMENT[Mode.JUMP]} for a jump.
Target movement | T (target) | Target moved | Target jumped
    The hexes that a target moved make it harder to hit: {_TARGET_MOVEMENT}. A jump adds
    {tables.TARGET_JUMPED} more.
Other modifiers | O (other)
    Woods, cover, heat, damage, a prone or immobile target, and the weapon's own rules.
Line of sight
    Ground or a building between two units blocks it, and so do 3 points of woods. Units never do.
Woods
    Light woods are 1 point and heavy woods 2. Each point in the target's hex or in between is +1 to
    hit.
Partial cover
    The target's legs are behind a rise or under water. It is +{tables.PARTIAL_COVER} to hit, and
    shots that roll a leg do nothing.
Piloting roll
    2d6 against piloting, after a kick, {tables.HEAVY_DAMAGE} damage in a phase, bad footing or the
    like. A failure is a fall, for 1 damage for every {tables.FALL_TONS} tons.
CF | Construction factor
    The damage that a building can take. At 0 it falls to rubble.
Level | Height
    Each level climbed or descended costs a 'Mech 1 MP, and one step can change 2 at most.
"""

CONDITIONS = f"""
Prone | Target prone | Attacker prone
    Lying down, until it stands. Its own shots are +{tables.ATTACKER_PRONE} to hit. Shots at it are
    −{-tables.PRONE_ADJACENT} from the next hex, and +{tables.PRONE_AFAR} from further off.
Shut down | Shutdown
    Heat has stopped its reactor. It is immobile, and does nothing but cool until it restarts.
Unconscious
    Its pilot is out cold, so it is immobile. The pilot rolls to wake in each later end phase.
Immobile | Target immobile
    It cannot move at all, so attacks on it are −{-tables.IMMOBILE} to hit.
Withdrawing | Crippled | Forced withdrawal
    A 'Mech makes for its home edge after {tables.CRIPPLING_WOUNDS} wounds, grave harm to its
    engine or sensors, or when it can deal no more than {tables.HARMLESS} damage.
Ejected
    The pilot has left the 'Mech, which is out of the battle and needs a new seat.
Dead
    The pilot is killed. The 'Mech cannot deploy until it has a new one.
Abandoned
    It was crippled and could not move or stand, so its pilot left it.
Got away
    It left the map by the edge that its mission asked for.
Destroyed
    It has lost its head, centre torso, engine or pilot. It can be salvaged if its centre torso is
    left.
"""

GROUPS = {
    "The course of a battle": terms_from_text(PHASES),
    "Moves": terms_from_text(MOVES),
    "Attacks": terms_from_text(ATTACKS),
    "Rolls and modifiers": terms_from_text(ROLLS),
    "Conditions": terms_from_text(CONDITIONS),
    "Terrain": [Term(terrain.name, terrain.effect) for terrain in TERRAIN],
}
