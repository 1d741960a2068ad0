"""The GM changes a unit's figures, its talents or its commander."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.engine.changes import changes_between, chosen
from rules.engine.play import IllegalOrder, refuse
from rules.overrides import Worked
from rules.swrpg.battle.events.harm import Left
from rules.swrpg.battle.lookup import find_active
from rules.swrpg.battle.referee import Referee
from rules.swrpg.battle.rulings import facts, orders
from rules.swrpg.battle.soundness import why_absurd
from rules.swrpg.battle.state import Phase, State, Status, Unit
from rules.swrpg.effects import Hook, Talent
from rules.swrpg.stats import Knack, Stats
from rules.swrpg.talents import TALENTS
from rules.swrpg.units import formulas
from rules.swrpg.units.designs import Design, Overrides
from rules.swrpg.units.sheets import tags_of
from rules.words import listed


def change(referee: Referee, order: orders.ChangeUnit) -> None:
    state = referee.state
    unit = find_active(state, order.unit)
    if unit.morale is None and (order.morale, order.full_morale) != (None, None):
        raise IllegalOrder(f"{unit.name} has no Morale.")
    if order.acted is not None and state.phase is not Phase.TURNS:
        raise IllegalOrder("Units are not taking turns now.")
    if order.acted and state.go and state.go.unit == unit.id:
        raise IllegalOrder(f"{unit.name} is part-way through its turn. End that turn instead.")
    stats = _stats(unit.stats, order)
    if (order.morale or 0) > (stats.morale or 0):
        raise IllegalOrder(
            f"Morale is at most {stats.morale}. For more, raise Starting Morale too."
        )
    new = replace(
        unit,
        name=chosen(order.name, unit.name).strip(),
        stats=stats,
        losses=chosen(order.losses, unit.losses),
        morale=chosen(order.morale, _morale_with(unit, stats)),
        acted=chosen(order.acted, unit.acted),
        bonuses=() if order.strip else unit.bonuses,
        setbacks=chosen(order.setbacks, unit.setbacks),
        exposed=chosen(order.exposed, unit.exposed),
    )
    _record(referee, unit, new)


def known_talents(state: State) -> dict[str, Talent]:
    """The rule book's, and the GM's own that some unit brought to this battle."""
    brought = (knack.talent for unit in state.units for knack in unit.stats.talents)
    return TALENTS | {talent.key: talent for talent in brought}


def change_talent(referee: Referee, order: orders.ChangeTalent) -> None:
    unit = find_active(referee.state, order.unit)
    if (talent := known_talents(referee.state).get(order.talent)) is None:
        raise IllegalOrder("There is no such talent in this battle.")
    if order.rank > 1 and not talent.ranked:
        raise IllegalOrder(f"{talent.name} has no ranks. Give it with 1, or take it away with 0.")
    knacks = {knack.talent.key: knack for knack in unit.stats.talents}
    knacks[talent.key] = Knack(talent, order.rank)
    kept = tuple(knack for knack in knacks.values() if knack.rank)
    fearless = any(e.hook is Hook.NO_MORALE for knack in kept for e in knack.talent.effects)
    full = None if fearless else unit.stats.morale or formulas.morale(_design(unit.stats)).value
    stats = replace(unit.stats, talents=kept, morale=full)
    bonuses = tuple(b for b in unit.bonuses if (b.owner, b.source) != (unit.id, talent.name))
    new = replace(unit, stats=stats, morale=_morale_with(unit, stats), bonuses=bonuses)
    _record(referee, unit, new)


def change_commander(referee: Referee, order: orders.ChangeCommander) -> None:
    unit = find_active(referee.state, order.unit)
    name, leadership = unit.stats.commander, unit.stats.leadership
    if order.dies:
        if not (name or leadership):
            raise IllegalOrder(f"{unit.name} has no commander.")
        referee.record(facts.CommanderFell(unit.id, name))
        name, leadership = "", 0
    stats = replace(
        unit.stats,
        commander=chosen(order.name, name).strip(),
        leadership=chosen(order.leadership, leadership),
    )
    _record(referee, unit, replace(unit, stats=stats))


def _stats(old: Stats, order: orders.ChangeUnit) -> Stats:
    new = replace(
        old,
        size=chosen(order.size, old.size),
        quality=chosen(order.quality, old.quality),
        armament=chosen(order.armament, old.armament),
        kind=chosen(order.kind, old.kind),
        move=chosen(order.move, old.move),
        armor=chosen(order.armor, old.armor),
        defense=chosen(order.defense, old.defense),
    )

    def following(value: int, formula: Callable[[Design], Worked]) -> int:
        """It shifts as its formula does, which keeps whatever else had changed it."""
        shift = formula(_design(new)).value - formula(_design(old)).value
        return max(1, value + shift) if shift else value

    return replace(
        new,
        strength=chosen(order.strength, following(old.strength, formulas.strength)),
        morale=old.morale and chosen(order.full_morale, following(old.morale, formulas.morale)),
        loss_threshold=chosen(
            order.loss_threshold, following(old.loss_threshold, formulas.loss_threshold)
        ),
    )


def _design(stats: Stats) -> Design:
    """A design with these characteristics, for the formulas to read."""
    shared = {key: getattr(stats, key) for key in Design.__struct_fields__ if hasattr(stats, key)}
    return Design(
        **shared, icon=None, overrides=Overrides(**dict.fromkeys(Overrides.__struct_fields__))
    )


def _morale_with(unit: Unit, stats: Stats) -> int | None:
    """A unit that had all its Morale still has."""
    if stats.morale is None or unit.morale is None or unit.morale == unit.stats.morale:
        return stats.morale
    return min(unit.morale, stats.morale)


def _record(referee: Referee, unit: Unit, new: Unit) -> None:
    refuse(why_absurd(new))
    referee.record(
        facts.UnitChanged(
            unit=unit.id,
            changes=changes_between(_values(unit), _values(new)),
            name=new.name,
            tags=unit.tags if new.stats == unit.stats else tags_of(_design(new.stats)),
            stats=new.stats,
            losses=new.losses,
            morale=new.morale,
            acted=new.acted,
            bonuses=new.bonuses,
            setbacks=new.setbacks,
            exposed=new.exposed,
        )
    )
    if unit.losses > unit.stats.loss_threshold:
        referee.record(Left(unit.id, Status.DESTROYED))
    elif unit.morale == 0:
        referee.record(Left(unit.id, Status.BROKEN))


def _values(unit: Unit) -> dict[str, object]:
    stats = unit.stats
    return {
        "name": f"“{unit.name}”",
        "Losses": unit.losses,
        "Morale": unit.morale,
        "Size": stats.size,
        "Quality": stats.quality,
        "Armament": stats.armament,
        "Strength": stats.strength,
        "Starting Morale": stats.morale,
        "Loss Threshold": stats.loss_threshold,
        "kind": stats.kind.capitalize(),
        "Move": stats.move,
        "Armor": stats.armor,
        "Defense": stats.defense,
        "commander": stats.commander or None,
        "Leadership": stats.leadership,
        "talents": listed(map(formulas.knack_name, stats.talents)) or None,
        "in effect": listed(dict.fromkeys(bonus.source for bonus in unit.bonuses)) or None,
        "Setbacks on its next Attack": unit.setbacks,
        "Boosts against it": unit.exposed,
        "has had its turn": "yes" if unit.acted else "no",
    }
