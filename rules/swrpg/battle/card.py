"""One unit's card: its figures, its situation and its tactics."""

from collections.abc import Iterator

from rules.engine.forces import find_reserve, find_unit
from rules.engine.scene import Card, Tactic
from rules.swrpg.battle import attack, movement, options, turns
from rules.swrpg.battle.bonuses import bonuses, terms
from rules.swrpg.battle.decisions import what_is_left
from rules.swrpg.battle.deployment import is_placeable
from rules.swrpg.battle.pools import defense, floored
from rules.swrpg.battle.readiness import in_turn, why_idle
from rules.swrpg.battle.state import Go, State, Unit, clone
from rules.swrpg.battle.wording import arithmetic, boon
from rules.swrpg.effects import Activation, Hook
from rules.swrpg.units.sheets import own_meanings
from rules.words import counted
from rules.working import Figure, Term, total


def card(state: State, unit: int) -> Card:
    if reserve := find_reserve(state, unit):
        state = clone(state)  # Its talents are read as if it had been revealed.
        state.enlist(reserve)
    found = find_unit(state, unit)
    tactics: tuple[Tactic, ...] = ()
    idle, notes = "", []
    if reserve:
        idle = "This unit is hidden until the GM reveals it."
    elif is_placeable(state, found):
        tactics = (
            Tactic(options.PLACE, "Place", "Choose the square that it starts in.", placing=True),
        )
    elif not (idle := why_idle(state, found)):
        state, found, go = in_turn(state, unit)
        tactics = _tactics(state, found, go)
        if state.board:
            notes.append(f"It has {what_is_left(state, found, go)} left.")
        if any(tactic.key == options.ATTACK and not tactic.barred for tactic in tactics):
            notes.append("Tap an enemy to attack it.")
    return Card(
        stats=tuple(_figures(state, found)),
        tags=found.tags,
        meanings=own_meanings(found.stats),
        notes=(*notes, *_notes(state, found)),
        tactics=tactics,
        idle=idle,
    )


def _figures(state: State, unit: Unit) -> Iterator[Figure]:
    stats, threshold = unit.stats, unit.stats.loss_threshold
    working = f"Its Loss Threshold is {threshold}, so {threshold + 1} Losses destroy it."
    yield Figure("losses", "Losses", unit.losses, f"{unit.losses}/{threshold}", working)
    if unit.morale is None:
        yield Figure("morale", "Morale", None, "\N{EM DASH}", "It has none, and never Breaks.")
    else:
        text = f"{unit.morale}/{stats.morale}"
        yield Figure("morale", "Morale", unit.morale, text, "It Breaks at 0.")
    working = (
        f"Its dice, attacking or attacked. Size {stats.size}, Quality {stats.quality}, "
        f"Armament {stats.armament}."
    )
    yield Figure("strength", "Strength", stats.strength, str(stats.strength), working)
    move = floored([Term(stats.move, "Move"), *terms(state, unit, Hook.MOVE)])
    for label, sum_ in (
        ("Move", move),
        ("Armor", attack.armor(state, unit)),
        ("Defense", defense(state, unit)),
    ):
        if label == "Move" and state.board is None:
            continue
        yield Figure(label.lower(), label, total(sum_), str(total(sum_)), arithmetic(sum_))
    if state.board:
        band = attack.reach(state, unit)
        squares = getattr(state.house_rules, f"{band}_squares")
        working = f"It attacks up to {band.title()} range, which is {counted(squares, 'square')}."
        yield Figure("reach", "Reach", squares, str(squares), working)


def _notes(state: State, unit: Unit) -> Iterator[str]:
    stats = unit.stats
    if stats.commander or stats.leadership:
        yield f"Led by {stats.commander or 'a commander'}, with Leadership {stats.leadership}."
    shared = (b for hook in state.auras for b in bonuses(state, unit, hook) if b.owner != unit.id)
    for bonus in dict.fromkeys((*unit.bonuses, *shared)):
        giver = "" if bonus.owner == unit.id else f", from {state.unit[bonus.owner].name}"
        yield f"{bonus.source}{giver}: {boon(bonus, unit.id)}."
    if unit.setbacks:
        yield f"Its next Attack takes {counted(unit.setbacks, 'Setback')}."
    if unit.exposed:
        yield f"The next Attack on it this round gains {counted(unit.exposed, 'Boost')}."
    for note in bonuses(state, unit, Hook.NOTE):
        if note.owner == unit.id and note not in unit.bonuses:
            yield f"{note.source}: {note.effect.text}"


def _tactics(state: State, unit: Unit, go: Go) -> tuple[Tactic, ...]:
    no_attack = turns.why_no_action(unit, go)
    if not (no_attack or attack.attacks(state, unit)):
        no_attack = f"No enemy is within {attack.reach(state, unit).title()} range."
    tactics = [Tactic(options.ATTACK, "Attack", "An action, against an enemy in range.", no_attack)]
    for power in state.kits[unit.id].powers:
        kind = "An action." if power.activation is Activation.ACTION else "A maneuver."
        help, barred = (
            f"{kind} {power.talent.description}",
            turns.why_no_use(state, unit, go, power),
        )
        tactics.append(Tactic(power.key, power.talent.name, help.strip(), barred))
    if unit.morale is not None:
        help = "An action. Roll Quality, and advantage restores Morale."
        tactics.append(Tactic(options.RALLY, "Rally", help, turns.why_no_rally(unit, go)))
    help, barred = "An action. Leave the battle intact.", turns.why_no_withdrawal(state, unit, go)
    tactics.append(Tactic(options.WITHDRAW, "Withdraw", help, barred))
    if state.board:
        frees, stuck = movement.free_moves(state, unit, go), not movement.routes(state, unit, go)
        help = f"Free, from {frees[0].source}." if frees else "A maneuver."
        barred = "There is no square that it can enter." if stuck else ""
        # Move comes first, so that its squares show. Tapping an enemy still attacks it.
        tactics.insert(0, Tactic(options.MOVE, "Move", help, barred))
        if go == Go(unit.id):
            # Conceding is here so that it takes a confirmation, as no lone button does.
            tactics.append(Tactic(options.PASS, "Pass", "Do nothing in this round."))
            tactics.append(Tactic(options.CONCEDE, "Concede", "Give up the whole battle."))
        else:
            tactics.append(Tactic(options.PASS, "End turn", "Do nothing more in this round."))
    return tuple(tactics)
