"""One unit's card: its figures, its situation and its tactics."""

from collections.abc import Iterator

from rules.board import square_name
from rules.engine.forces import find_reserve, find_unit
from rules.engine.scene import Card, Tactic
from rules.tome.battle import combat
from rules.tome.battle.deployment import is_placeable
from rules.tome.battle.go import why_barred, why_idle
from rules.tome.battle.occupancy import is_locked
from rules.tome.battle.options import PLACE, tactic_options
from rules.tome.battle.orders import RUSHES, Deed
from rules.tome.battle.state import NOWHERE, State, Unit
from rules.words import counted
from rules.working import MINUS, Figure

_HELP = {
    Deed.MOVE: "Move, and fight if it ends next to an enemy. Costs a command.",
    Deed.CHARGE: "+1 Move and +1 damage, but it takes 1 unless it has lances. Costs a command.",
    Deed.RUSH: "Enter an enemy's square for 1 extra Move, and lock it there. Costs a command.",
    Deed.CHARGE_RUSH: "Rush with a Charge's extra Move, for +1 damage in all. Costs a command.",
    Deed.SET: "Stand firm for +1 melee damage on its own turn. Bows need it. Costs a command.",
    Deed.FORTIFY: "Set, and gain this square's damage reduction. Costs a command.",
    Deed.ATTACK: "Trade blows with an enemy next to it. Costs no command.",
    Deed.SHOOT: "Shoot an enemy in range, with no reply. Costs no command.",
}


def card(state: State, unit: int) -> Card:
    reserve = find_reserve(state, unit)
    found = reserve or find_unit(state, unit)
    tactics: tuple[Tactic, ...] = ()
    idle = ""
    if reserve:
        idle = "This unit is hidden until the GM reveals it."
    elif is_placeable(state, found):
        tactics = (Tactic(PLACE, "Place", "Choose the square that it starts in.", placing=True),)
    elif not (idle := why_idle(state, found)):
        tactics = tuple(_tactics(state, found))
    return Card(
        stats=tuple(_figures(state, found)),
        tags=found.tags,
        meanings=found.meanings,
        notes=tuple(_notes(state, found)),
        tactics=tactics,
        idle=idle,
    )


def _figures(state: State, unit: Unit) -> Iterator[Figure]:
    stats, hp = unit.stats, max(0, unit.hp)
    wounds = f" {MINUS} {stats.hp - hp} lost" if hp < stats.hp else ""
    yield Figure("hp", "HP", hp, f"{hp}/{stats.hp}", f"{stats.hp} at full strength{wounds}")
    bonus = f"+ 1 {unit.stance.capitalize()} on its turn" if unit.stance else "and +1 in a Charge"
    working = f"{stats.damage} in every exchange {bonus}"
    yield Figure("damage", "Damage", stats.damage, str(stats.damage), working)
    working = f"{counted(stats.move, 'square')} of open ground, or {stats.move + 1} in a Charge"
    yield Figure("move", "Move", stats.move, str(stats.move), working)
    if stats.morale is None:
        yield Figure(
            "morale", "Morale", None, "\N{EM DASH}", "It never routs, and costs no morale."
        )
    else:
        working = f"Its loss costs the army {state.house_rules.morale_worth(stats.morale)} morale."
        yield Figure("morale", "Morale", stats.morale, str(stats.morale), working)
    cover = 0 if unit.cell == NOWHERE else combat.cover_of(state, unit, unit.cell, unit.stance)
    if dr := stats.dr + cover:
        yield Figure("dr", "DR", dr, str(dr), f"{stats.dr} racial + {cover} cover")
    if ranged := stats.ranged:
        working = (
            f"{ranged.damage} within {counted(ranged.increment, 'square')}, {MINUS}1 for each "
            f"further {ranged.increment}, up to {counted(combat.reach_of(ranged), 'square')}"
        )
        text = f"{ranged.damage}/Set" if ranged.needs_set else str(ranged.damage)
        yield Figure("ranged", "Ranged", ranged.damage, text, working)
    working = f"A hero who attacks its Leader takes {combat.HERO_SCALE * stats.damage} damage."
    yield Figure("leader_cr", "Leader CR", stats.leader_cr, str(stats.leader_cr), working)


def _notes(state: State, unit: Unit) -> Iterator[str]:
    if unit.cell == NOWHERE:
        return
    if hero := state.hero_with(unit):
        yield f"{hero.name} leads it, so its orders cost no command."
    if is_locked(state, unit):
        yield "It is locked in melee, and fights only within its square."
    if unit.bank:
        yield f"It has paid {unit.bank} toward {square_name(state.board.square(unit.bank_cell))}."
    for ability in unit.stats.abilities:
        dormant = " (only while Set)" if ability.needs_set and not unit.stance else ""
        yield f"{ability.name}{dormant}: {ability.text}".removesuffix(": ")


def _tactics(state: State, unit: Unit) -> list[Tactic]:
    deeds = [
        Deed.MOVE,
        Deed.CHARGE,
        Deed.RUSH,
        Deed.CHARGE_RUSH,
        combat.stance_at(state, unit.cell),
    ]
    deeds += [Deed.ATTACK, Deed.SHOOT] if unit.stats.ranged else [Deed.ATTACK]
    barred = {
        deed: why_barred(state, unit, deed) or _why_futile(state, unit, deed) for deed in deeds
    }
    # A free attack that is open is the likeliest thing to do, so it comes first.
    likely = [deed for deed in (Deed.SHOOT, Deed.ATTACK) if barred.get(deed) == ""]
    return [
        Tactic(deed.value, deed.label, _HELP[deed], barred[deed])
        for deed in dict.fromkeys(likely + deeds)
    ]


def _why_futile(state: State, unit: Unit, tactic: Deed) -> str:
    if next(tactic_options(state, unit, tactic), None):
        return ""
    if tactic is Deed.ATTACK:
        return "No enemy is next to this unit."
    if tactic is Deed.SHOOT:
        why = combat.why_no_shooting(state, unit, tactic, unit.cell)
        return why or "No enemy is in range and in sight."
    if tactic in RUSHES:
        if unit.stats.gargantuan:
            return "A Gargantuan creature never shares a square."
        return "No enemy's square is within its reach."
    return "There is no square that it can enter."
