"""A design's figures, with their working. Prices and times are Muster's own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from rules.battletech.equipment import structure_of
from rules.battletech.house_rules import HouseRules
from rules.battletech.record_sheet import Fitting, Location, RecordSheet
from rules.battletech.units.designs import Design
from rules.calendar import Span
from rules.money import COIN, format_money
from rules.overrides import Worked, settle
from rules.questions import Answers
from rules.sheets import Part, Sheet
from rules.words import counted, listed
from rules.working import Figure

OWN = "Muster's own figure, from the campaign's settings"
MOST_HEAD_ARMOUR = 9


def sheet(design: Answers, parts: Sequence[Part], house_rules: Answers) -> Sheet:
    rules = HouseRules.of(house_rules)
    return _sheet(Design.of(design, rules), rules)


def sheet_of(mech: RecordSheet, house_rules: Answers) -> Sheet:
    """For a record sheet that is no design, such as a transport's."""
    return _sheet(Design(mech, None, None, None), HouseRules.of(house_rules))


def _sheet(design: Design, rules: HouseRules) -> Sheet:
    mech = design.mech
    price = settle("price", "Price", _price(mech, rules), design.price, format_money)
    training = Worked(rules.training_days, OWN)
    days = settle("days", "Training", training, design.days, partial(counted, noun="day"))
    wage = Worked(
        mech.tons * rules.pay_per_ton * COIN, f"{mech.tons} tons × {rules.pay_per_ton:,}. {OWN}"
    )
    pay = settle("pay", "Pay", wage, design.pay, format_money)
    return Sheet(
        stats=tuple(_stats(mech)),
        costs=(price.figure, days.figure, pay.figure),
        price=price.value,
        training=Span(days=days.value),
        pay=pay.value,
        toughness=mech.toughness,
        tags=tuple(_tags(mech)),
        icon=mech.icon,
        waiver="" if mech.vehicle else _overarmoured(mech),
        profile=mech.stored(),
    )


def _price(mech: RecordSheet, rules: HouseRules) -> Worked:
    price = mech.tons * rules.price_per_ton * COIN
    working = f"{mech.tons} tons × {rules.price_per_ton:,}"
    if mech.clan:
        price = price * rules.clan_percent // 100
        working += f" × {rules.clan_percent}% for a Clan 'Mech"
    return Worked(price, f"{working}. {OWN}")


def _stats(mech: RecordSheet) -> Iterator[Figure]:
    def figure(key: str, label: str, value: int, working: str, text: str = "") -> Figure:
        return Figure(key, label, value, text or str(value), working)

    yield figure("tons", "Tons", mech.tons, f"{mech.weight_class.capitalize()} class")
    moving = f"Walks {mech.walk}. Runs {mech.walk} × 1.5, rounded up. Jumps {mech.jump}"
    yield figure("walk", "Move", mech.walk, moving, f"{mech.walk}/{mech.run}/{mech.jump}")
    rear = sum(mech.rear_armour.values())
    plating = (
        f"{mech.total_armour - rear} in front + {rear} behind, "
        f"over {sum(mech.structure.values())} of structure"
    )
    yield figure("armour", "Armour", mech.total_armour, plating)
    weapons = Counter(mount.weapon for mount in mech.mounts)
    terms = [f"{one.full_damage * n} {_several(one.name, n)}" for one, n in weapons.items()]
    firepower = sum(mount.weapon.full_damage for mount in mech.mounts)
    yield figure("firepower", "Firepower", firepower, " + ".join(terms) or "It has no weapons")
    heat = sum(mount.weapon.heat for mount in mech.mounts)
    sunk = mech.heat_sinks * (2 if mech.double_sinks else 1)
    sinks = counted(mech.heat_sinks, "double heat sink" if mech.double_sinks else "heat sink")
    cooling = f"Firing everything makes {heat} heat, and {sinks} shed {sunk}"
    yield figure("heat", "Heat", heat, cooling, f"{heat}/{sunk}")
    skills = f"Gunnery {mech.gunnery}, piloting {mech.piloting}. Lower is better"
    yield figure("gunnery", "Skills", mech.gunnery, skills, f"{mech.gunnery}/{mech.piloting}")


def _several(name: str, count: int) -> str:
    return f"({count} × {name})" if count > 1 else f"({name})"


def _tags(mech: RecordSheet) -> Iterator[str]:
    yield "Vehicle" if mech.vehicle else mech.weight_class.capitalize()
    yield mech.tech_base
    if mech.pilot:
        yield f"Pilot: {mech.pilot}"
    yield from (f"Inert: {name}" for name in mech.inert)
    hungry = dict.fromkeys(mount.weapon.name for mount in mech.mounts if mount.weapon.shots)
    fed = dict.fromkeys(each.feeds for each in mech.bins)
    yield from (f"No ammunition: {name}" for name in hungry if name not in fed)
    yield from (f"Ammunition but no weapon: {name}" for name in fed if name not in hungry)
    jets = sum(slot.fitting is Fitting.JUMP_JET for held in mech.slots.values() for slot in held)
    if jets != mech.jump:
        yield f"Jumps {mech.jump} with {counted(jets, 'jump jet')}"


def _overarmoured(mech: RecordSheet) -> str:
    """A location can carry twice its structure in armour, front and rear together."""
    limits = {at: 2 * points for at, points in structure_of(mech.tons).items()}
    limits[Location.HD] = MOST_HEAD_ARMOUR
    over = [
        f"{most} on the {at.label}"
        for at, most in limits.items()
        if mech.armour[at] + mech.rear_armour.get(at, 0) > most
    ]
    return f"At {mech.tons} tons, the most armour is {listed(over)}." if over else ""
