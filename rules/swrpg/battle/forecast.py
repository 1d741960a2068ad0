"""What an order would do, before it is given."""

from fractions import Fraction

from rules.board import square_name
from rules.engine.play import Forecast, IllegalOrder, Order, refuse
from rules.swrpg.battle import attack, movement, orders, turns
from rules.swrpg.battle.decisions import what_is_left
from rules.swrpg.battle.events.fact import Fact
from rules.swrpg.battle.events.harm import Hurt, Left, MoraleChanged, Stripped
from rules.swrpg.battle.lookup import find_active
from rules.swrpg.battle.pools import attack_pool, quality_pool
from rules.swrpg.battle.readiness import in_turn
from rules.swrpg.battle.spending import reckon
from rules.swrpg.battle.state import Go, State, Status, Unit, clone
from rules.swrpg.battle.wording import arithmetic, boon, losses
from rules.swrpg.dice import PoolExhibit, odds_of
from rules.swrpg.dice.odds import success_chances
from rules.swrpg.effects import UnitKind
from rules.words import counted, listed
from rules.working import total

_ENDS = {
    Status.BROKEN: "flees, Broken",
    Status.SURRENDERED: "surrenders",
    Status.DESTROYED: "is destroyed",
    Status.CAPTURED: "is captured",
}


def forecast(state: State, order: Order) -> Forecast:
    if isinstance(order, orders.Spend):
        return _spend(state, order)
    if isinstance(order, orders.Concede):
        return Forecast("Concede", warning="The battle ends, and your whole side loses.")
    if isinstance(order, orders.Place):
        find_active(state, order.unit)
        return Forecast(f"Deploy at {square_name(order.square)}")
    if not isinstance(order, orders.UnitOrder):
        raise IllegalOrder("That order has no forecast.")
    return _deed(state, order)


def _deed(state: State, order: orders.UnitOrder) -> Forecast:
    if state.board is None and isinstance(order, orders.Move | orders.Pass):
        raise IllegalOrder("That order needs a map.")
    state, unit, go = in_turn(state, order.unit)
    match order:
        case orders.Attack():
            refuse(turns.why_no_action(unit, go))
            return attack_forecast(state, unit, order)
        case orders.Move():
            return _move(state, unit, go, order)
        case orders.Use():
            used = turns.use(state, unit, go, order)
            gains = (f"{state.unit[who].name} gains {boon(b, who)}." for who, b in used.grants)
            return Forecast(
                f"Use {used.talent}", " ".join([*gains, _then(state, unit, used)]).strip()
            )
        case orders.Rally():
            return _rally(state, unit, go)
        case orders.Withdraw():
            refuse(turns.why_no_withdrawal(state, unit, go))
            last = len(state.fighting(unit.side)) == 1
            warning = "It is your side's last unit, so you would lose." if last else ""
            return Forecast("Withdraw", "It leaves the battle for good, intact.", warning=warning)
    return Forecast("End turn", f"It gives up {what_is_left(state, unit, go)}.")


def attack_forecast(state: State, unit: Unit, order: orders.Attack) -> Forecast:
    """It needs no board, and does not ask whose turn it is."""
    versus = attack.checked_attack(state, unit, order)
    target, (pool, reasons) = versus.other, attack_pool(state, unit, versus, order.extra)
    hits = {net: chance for net, chance in success_chances(pool).items() if net > 0}
    chance = sum(hits.values(), Fraction())
    text, working = f"{_percent(chance)} to hit.", ""
    if hits:
        sums = {net: attack.hit_losses(state, unit, versus, net) for net in hits}
        likeliest, room = (
            max(hits, key=hits.__getitem__),
            target.stats.loss_threshold - target.losses,
        )
        mean = sum(total(sums[net]) * hits[net] for net in hits) / chance
        text += f" About {losses(round(mean))}, of the {room + 1} that destroy it."
        working = f"Likeliest: {arithmetic(sums[likeliest])}."
        if deadly := sum((hits[net] for net in hits if total(sums[net]) > room), Fraction()):
            working += f" {_percent(deadly)} to destroy it."
    title = f"{order.tag} attack on".capitalize() if order.tag else "Attack"
    if versus.band:
        working = f"{versus.band.title()} range. {working}".strip()
    frail = unit.morale is not None and unit.morale <= 2 * state.house_rules.threat_morale
    warning = f"With Morale {unit.morale}, threat could Break your own unit." if frail else ""
    exhibit = PoolExhibit(pool, reasons)
    return Forecast(f"{title} {target.name}", text, working, warning, exhibit)


def _percent(chance: Fraction) -> str:
    """Only a certainty is shown as one."""
    return f"{min(max(float(chance), 0.001), 0.999):.1%}" if 0 < chance < 1 else f"{chance * 100}%"


def _move(state: State, unit: Unit, go: Go, order: orders.Move) -> Forecast:
    moved, carried = movement.move(state, unit, go, order)
    said = [f"A free Move, from {moved.source}." if moved.source else "A maneuver."]
    for rider in carried:
        where = square_name(state.ground.grid.squares[rider.end])
        said.append(f"It carries {state.unit[rider.unit].name} to {where}.")
    if cover := state.ground.cover[unit.stats.kind][moved.end]:
        said.append(f"The square gives +{cover} Defense.")
    if order.square in state.objectives:
        scores = unit.stats.kind is UnitKind.INFANTRY
        said.append("It holds an objective." if scores else "Only Infantry score an objective.")
    after = clone(state)
    moved.apply(after)
    there = after.unit[unit.id]
    if moved.go.action and moved.go.deeds:
        marks = dict.fromkeys(versus.other.mark for versus in attack.attacks(after, there))
        said.append(f"From there it can attack {listed(marks, 'or') or 'nobody'}.")
    lost = dict.fromkeys(bonus.source for bonus in unit.bonuses if bonus not in there.bonuses)
    return Forecast(
        f"Move to {square_name(order.square)}",
        " ".join([*said, _then(state, unit, moved)]),
        f"Costs {moved.cost} of its Move of {moved.points}.",
        f"It loses {listed(lost)}." if lost else "",
    )


def _then(state: State, unit: Unit, fact: Fact) -> str:
    if state.board is None:
        return ""
    after = clone(state)
    fact.apply(after)
    left = what_is_left(after, after.unit[unit.id], after.go or Go(unit.id))
    return f"That leaves {left}." if left else "That ends its turn."


def _rally(state: State, unit: Unit, go: Go) -> Forecast:
    refuse(turns.why_no_rally(unit, go))
    pool, reasons = quality_pool(unit.stats.quality, unit.stats.leadership)
    each, missing = state.house_rules.rally_morale, (unit.stats.morale or 0) - (unit.morale or 0)
    mean = sum(min(missing, net * each) * chance for net, chance in odds_of(pool).swings)
    text = f"Each advantage restores {each} Morale, up to {missing}. Expect about {mean:.1f}."
    return Forecast("Rally", text, exhibit=PoolExhibit(pool, reasons))


def _spend(state: State, order: orders.Spend) -> Forecast:
    spent, facts = reckon(state, order)
    said, working, warning = [], [], ""
    for unit in (state.unit[spent.target], state.unit[spent.attacker]):
        changes = []
        for fact in facts:
            match fact:
                case Hurt() if fact.unit == unit.id:
                    taken = losses(fact.after - fact.before)
                    changes.append(f"takes {taken} ({fact.after} of {fact.threshold})")
                    working.append(f"{unit.mark}, Losses: {arithmetic(fact.terms)}.")
                case MoraleChanged() if fact.unit == unit.id:
                    change = (
                        f"{'rises' if fact.after > fact.before else 'falls'} to Morale {fact.after}"
                    )
                    changes.append("keeps its Morale" if fact.before == fact.after else change)
                    working.append(f"{unit.mark}, Morale: {arithmetic(fact.terms)}.")
                case Stripped() if fact.unit == unit.id:
                    changes.append(f"loses {listed(fact.talents)}")
                case Left() if fact.unit == unit.id:
                    changes.append(_ENDS[fact.status])
                    warning = "The attacker would be lost." if unit.id == spent.attacker else ""
        if changes:
            said.append(f"{unit.name} {listed(changes)}.")
    if spent.boosts:
        said.append(f"The next Attack on the target gains {counted(spent.boosts, 'Boost')}.")
    if spent.setbacks:
        said.append(f"The attacker's next Attack takes {counted(spent.setbacks, 'Setback')}.")
    return Forecast("The result", " ".join(said) or "Nothing changes.", " ".join(working), warning)
