"""Each figure of a design, with its working."""

from rules.money import COIN, format_money
from rules.overrides import Worked
from rules.swrpg.effects import UnitKind
from rules.swrpg.house_rules import HouseRules
from rules.swrpg.stats import Knack
from rules.swrpg.units.designs import Design
from rules.words import counted
from rules.working import Term, spell_out, total


def knack_name(knack: Knack) -> str:
    return f"{knack.talent.name} {knack.rank}" if knack.talent.ranked else knack.talent.name


def strength(design: Design) -> Worked:
    """S6. Thirds never tie."""
    terms = _characteristics(design)
    return Worked((total(terms) + 1) // 3, f"({spell_out(terms)}) ÷ 3, to the nearest whole number")


def morale(design: Design) -> Worked:
    """S8."""
    size, quality = design.size, design.quality
    return Worked(size + 2 * quality, f"{size} Size + 2 × {quality} Quality")


def loss_threshold(design: Design) -> Worked:
    """S12."""
    size, quality = design.size, design.quality
    return Worked(quality + 3 * size, f"{quality} Quality + 3 × {size} Size")


def move(design: Design, rules: HouseRules) -> Worked:
    if design.kind is UnitKind.VEHICLE:
        return Worked(rules.vehicle_move, "As for any Vehicle")
    return Worked(rules.infantry_move, "As for all Infantry")


def armor(design: Design, rules: HouseRules) -> Worked:
    if design.armor is not None:
        return Worked(design.armor, "As designed")
    if design.kind is UnitKind.VEHICLE:
        return Worked(rules.vehicle_armor, "The usual for a Vehicle")
    return Worked(rules.infantry_armor, "The usual for Infantry")


def reach(design: Design, rules: HouseRules) -> Worked:
    """In squares."""
    if design.armament >= rules.medium_armament:
        why = f"Medium range, for Armament {rules.medium_armament} or more"
        return Worked(rules.medium_squares, why)
    return Worked(
        rules.short_squares, f"Short range. Medium needs Armament {rules.medium_armament}"
    )


def points(design: Design, strength: int) -> Worked:
    terms = _characteristics(design)
    return Worked(strength * total(terms), f"{strength} Strength × ({spell_out(terms)})")


def price(design: Design, points: int, armor: int, rules: HouseRules) -> Worked:
    shares = [
        Term(100, "base"),
        Term(armor * rules.armor_surcharge, f"Armor {armor}"),
        Term(design.defense * rules.defense_surcharge, f"Defense {design.defense}"),
        *(Term(one.talent.surcharge * one.rank, knack_name(one)) for one in design.talents),
    ]
    percent = max(total(shares), 0)
    working = f"{rules.credits_per_point:,} × {counted(points, 'Point')}"
    if any(share.amount for share in shares[1:]):
        working += f" × {percent}% ({spell_out(shares)})"
    return Worked(_share(rules.credits_per_point * COIN * points, percent), working)


def training_days(design: Design, rules: HouseRules) -> Worked:
    ranks = sum(knack.rank for knack in design.talents)
    terms = [Term(design.size, "Size"), Term(design.quality, "Quality"), Term(ranks, "for talents")]
    working = f"{counted(rules.training_days, 'day')} × ({spell_out(terms)})"
    return Worked(rules.training_days * total(terms), working)


def pay(price: int, rules: HouseRules) -> Worked:
    working = f"{rules.pay_percent}% of {format_money(price)}, rounded up"
    return Worked(_share(price, rules.pay_percent), working)


def _characteristics(design: Design) -> list[Term]:
    return [
        Term(design.size, "Size"),
        Term(design.quality, "Quality"),
        Term(design.armament, "Armament"),
    ]


def _share(money: int, percent: int) -> int:
    """Rounded up to a whole credit."""
    return -(-money * percent // (100 * COIN)) * COIN
