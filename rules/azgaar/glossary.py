"""The terms of Azgaar's worlds and their battles. A modifier's number is the generator's own."""

from rules.azgaar.battle import result
from rules.azgaar.battle.fronts import TYPES, phase_meaning, phase_title
from rules.azgaar.battle.tables import EFFECTS, BattleType, Phase, label
from rules.azgaar.forces import Arm
from rules.azgaar.raising.modifiers import DEFAULT_MODIFIERS
from rules.azgaar.raising.relations import RELATIONS
from rules.glossary import Glossary, Term, terms_from_text
from rules.words import listed

STATES = """
War alert | Alert | Average alert
    How ready a state is for war: expansion × hostility × neighbourhood. Its troops are multiplied
    by it.
Expansion
    The state's share of all expansionism ÷ its share of all land, kept from 0.25 to 4.
Expansionism
    How eager a state is to grow. More of it raises the war alert.
Hostility
    A factor of the war alert, set by the state's worst relation to any other.
Neighbourhood
    A factor of the war alert, set by how its neighbours see it, and kept from 0.3 to 3.
Form
    How a state is ruled. A Horde raises more mounted troops and a Republic more ships. A Union
    raises more among other cultures, and a Theocracy fewer among other religions.
Relations
    What one state is to another, from Ally to Enemy. They set its war alert, and whom it fights.
State type
    A state's way of life, such as Nomadic or Naval. It multiplies each kind of troops.
Population
    A state's rural people and townspeople together.
Total | Total forces | Average forces
    A state's people under arms: each unit type's count × its crew. A regiment's total is the
    counts alone, so a ship is one.
Rate | Average rate
    The share of a state's people who are under arms.
In the field
    The troops that the state's regiments hold now.
A full levy
    The troops that the state's land gives at its present war alert.
"""

FORCES = """
Regiment | Regiments
    A body of one state's troops on the world map. It is counted in heads, by unit type.
Fleet
    A regiment of ships.
Platoon | Platoons
    The troops of one type that one cell or town gives. Nearby platoons merge into regiments.
Unit type | Unit types
    A kind of troops that states raise, such as archers.
Type | Arm | Kind
    What a unit type counts as, such as melee or naval. It sets where the troops are raised, and
    how they fare in each phase of a battle.
Rural % | Rural
    The share of country people who serve in this unit type. 0.25 is 25 in 10,000.
Urban % | Urban
    The share of townspeople who serve in this unit type. 0.25 is 25 in 10,000.
Crew
    The people in each one, such as 100 in a ship. It counts only toward a state's total.
Separate
    This unit type forms regiments of its own, as ships do.
Base | Supply
    A regiment's home. The further from it that a battle is, the lower its opening morale.
Pinned
    The regiment is kept as it is when armies are raised again, on top of the new levy.
Revealed | Foreign
    Other players see a revealed regiment's name, emblem, troops and position.
Marching | March
    It moves along its route as the clock advances, at one speed whatever the ground.
Meeting | Meeting distance
    Hostile forces meet when they are within the meeting distance and drawing closer. The advance
    stops on that day.
Clash
    A battle between forces on the world map.
Troops to a unit
    How many of a regiment's troops make one unit on the board, when a clash is zoomed in on.
Stays out
    These troops become no unit on the board, so they take no part in the zoomed battle.
Zoom in
    Fighting a clash on a board, with the campaign's own rules. Troops become units, and the units'
    losses go back to their regiments.
"""

FIGURES = """
Power
    The strength of one head of a unit type. A side's power adds up all its troops', each
    multiplied by the phase's factor for that type.
Morale
    A side's will to fight, from 100 down to 0. Each round lowers it, and losses lower it more. A
    side with little left may give way.
Die
    A side's d6. It strikes with half its power on a 1 and all of it on a 6, until it rolls again.
Phase | Phases
    What a side is doing in this round. It changes each unit type's power, and how many fall.
Lethality
    How bloody a phase is. A round's toll is a random part of the deadlier side's lethality.
"""


def _phase(phase: Phase) -> Term:
    return Term(phase_title(phase), phase_meaning(phase))


def _battle_type(kind: BattleType) -> Term:
    title, explanation = TYPES[kind]
    return Term(f"{title} (battle)" if kind is BattleType.LANDING else title, explanation)


def _arm(arm: Arm) -> Term:
    first, second, *_ = sorted(Phase, key=lambda phase: -EFFECTS[phase].factors[arm])
    best = listed(f"{label(phase)} (×{EFFECTS[phase].factors[arm]:g})" for phase in (first, second))
    name = "Melee (troops)" if arm is Arm.MELEE else arm.label
    return Term(name, f"A kind of troops. Its best phases in battle are {best}.")


def _state_type(name: str) -> Term:
    factors = DEFAULT_MODIFIERS.state_types[name]
    changes = listed(
        f"{arm.label.lower()} ×{factors[arm]:g}"
        for arm in sorted(Arm, key=lambda arm: -factors[arm])
        if factors[arm] != 1
    )
    meaning = f"usually raises {changes}" if changes else "favours no kind of troops"
    return Term("Naval (state)" if name == "Naval" else name, f"A state of this type {meaning}.")


def _relation(name: str) -> Term:
    weight = DEFAULT_MODIFIERS.relations[name]
    change = f"adds {weight:g} to" if weight > 0 else f"takes {-weight:g} from"
    effect = f"usually {change}" if weight else "does not change"
    war = " Their forces meet in battle." if name == "Enemy" else ""
    return Term(
        name, f"A relation between states. A neighbour of this kind {effect} neighbourhood.{war}"
    )


def _statuses() -> list[Term]:
    return [
        Term("Annihilated", "The regiment has no troops left."),
        *(
            Term(said.capitalize(), f"The regiment has lost over {over}% of the troops that came.")
            if over
            else Term(said.capitalize(), "The regiment has lost a few of the troops that came.")
            for over, said in result.STATUSES
        ),
        Term("Unscathed", "The regiment has lost nobody."),
    ]


GLOSSARY = Glossary(
    {
        "States": terms_from_text(STATES),
        "Types of state": map(_state_type, DEFAULT_MODIFIERS.state_types),
        "Relations": map(_relation, RELATIONS),
        "Regiments": terms_from_text(FORCES),
        "Kinds of troops": map(_arm, Arm),
        "Battles of regiments": [*terms_from_text(FIGURES), *map(_battle_type, BattleType)],
        "Phases": map(_phase, Phase),
        "Losses": _statuses(),
    }
)
