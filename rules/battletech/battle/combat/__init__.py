"""Everything that happens to a 'Mech or a transport. None of it needs a board.

Weapons: pick from `possible_shots`, `declare_fire` for every unit, then `resolve_fire` for each.
Limbs: `possible_swings`, `declare_swings` and `resolve_swings`, likewise. Rams: `charge` or
`death_from_above` gives the numbers, and `resolve_charge` or `resolve_death_from_above` the harm.
Call `end_phase` after movement, weapons and physical attacks, then `heat_phase` and `wake_pilots`.

A unit that is put out gets `Status.DESTROYED` at once, and keeps its cell. `Unit.movement` and
`Unit.wading` are the caller's to keep true. The log needs `FACTS`, `describe` and `blow`.
"""

from rules.battletech.battle.combat.capability import (
    can_act,
    firepower,
    is_crippled,
    is_immobile,
    jump_mp,
    run_mp,
    shots_left,
    walk_mp,
    why_crippled,
    working_weapons,
)
from rules.battletech.battle.combat.events import FACTS, blow
from rules.battletech.battle.combat.fire import declare_fire, resolve_fire
from rules.battletech.battle.combat.heat import cooling, heat_phase, heat_terms, movement_heat
from rules.battletech.battle.combat.hits import take_hit
from rules.battletech.battle.combat.log import describe
from rules.battletech.battle.combat.physical import declare_swings, possible_swings, resolve_swings
from rules.battletech.battle.combat.piloting import (
    can_stand,
    checks_after,
    end_phase,
    fall,
    owe_roll,
    piloting_roll,
    piloting_terms,
    stand_up,
)
from rules.battletech.battle.combat.pilots import wake_pilots
from rules.battletech.battle.combat.rams import (
    charge,
    death_from_above,
    recoil,
    resolve_charge,
    resolve_death_from_above,
)
from rules.battletech.battle.combat.to_hit import (
    Situation,
    attacker_movement,
    gator,
    mean_damage,
    possible_shots,
    propping_arm,
    shot_heat,
    target_movement,
    target_terms,
    why_cannot_fire,
)

__all__ = [
    "FACTS",
    "Situation",
    "attacker_movement",
    "blow",
    "can_act",
    "can_stand",
    "charge",
    "checks_after",
    "cooling",
    "death_from_above",
    "declare_fire",
    "declare_swings",
    "describe",
    "end_phase",
    "fall",
    "firepower",
    "gator",
    "heat_phase",
    "heat_terms",
    "is_crippled",
    "is_immobile",
    "jump_mp",
    "mean_damage",
    "movement_heat",
    "owe_roll",
    "piloting_roll",
    "piloting_terms",
    "possible_shots",
    "possible_swings",
    "propping_arm",
    "recoil",
    "resolve_charge",
    "resolve_death_from_above",
    "resolve_fire",
    "resolve_swings",
    "run_mp",
    "shot_heat",
    "shots_left",
    "stand_up",
    "take_hit",
    "target_movement",
    "target_terms",
    "wake_pilots",
    "walk_mp",
    "why_cannot_fire",
    "why_crippled",
    "working_weapons",
]
