"""Turns a design into its sheet. Later figures follow from earlier ones that the GM overrode."""

from collections.abc import Sequence
from functools import partial

import msgspec

from rules.answers import BadAnswer
from rules.calendar import Span
from rules.money import format_money
from rules.overrides import Worked, settle
from rules.questions import Answers
from rules.sheets import Part, Profile, Sheet
from rules.swrpg.effects import Hook, UnitKind
from rules.swrpg.house_rules import HouseRules
from rules.swrpg.stats import Stats
from rules.swrpg.talents import TALENTS
from rules.swrpg.units import formulas
from rules.swrpg.units.designs import Design
from rules.words import counted, listed
from rules.working import Figure

NO_MORALE = "--"
WALKER_ARMOR = 3  # A Vehicle with this much is drawn as a walker.


def sheet(design: Answers, parts: Sequence[Part], house_rules: Answers) -> Sheet:
    rules = HouseRules.of(house_rules)
    return _sheet(Design.of(design, parts, rules), rules)


def _sheet(design: Design, rules: HouseRules) -> Sheet:
    given = design.overrides
    strength = settle("strength", "Strength", formulas.strength(design), given.strength)
    morale = _morale(design)
    threshold = settle(
        "loss_threshold", "Loss Threshold", formulas.loss_threshold(design), given.loss_threshold
    )
    moves = _before_talents(formulas.move(design, rules), design, Hook.MOVE)
    move = settle("move", "Move", moves, given.move)
    armor = formulas.armor(design, rules)
    reach = _before_talents(formulas.reach(design, rules), design, Hook.REACH)
    points = formulas.points(design, strength.value)
    figures = [strength.figure, morale, threshold.figure, move.figure]
    if armor.value:
        figures.append(_figure("armor", "Armor", armor))
    if design.defense:
        figures.append(_figure("defense", "Defense", Worked(design.defense, "As designed")))
    figures.append(_figure("reach", "Reach", reach))
    figures.append(_figure("points", "Points", points))

    asking = formulas.price(design, points.value, armor.value, rules)
    price = settle("price", "Price", asking, given.price, format_money)
    in_days = partial(counted, noun="day")
    days = settle("days", "Training", formulas.training_days(design, rules), given.days, in_days)
    pay = settle("pay", "Pay", formulas.pay(price.value, rules), given.pay, format_money)

    stats = Stats(
        size=design.size,
        quality=design.quality,
        armament=design.armament,
        kind=design.kind,
        strength=strength.value,
        morale=morale.value,
        loss_threshold=threshold.value,
        move=move.value,
        armor=armor.value,
        defense=design.defense,
        commander=design.commander or "",
        leadership=design.leadership,
        talents=design.talents,
    )
    return Sheet(
        stats=tuple(figures),
        costs=(price.figure, days.figure, pay.figure),
        price=price.value,
        training=Span(days=days.value),
        pay=pay.value,
        toughness=threshold.value + 1,
        tags=tags_of(design),
        meanings=own_meanings(stats),
        icon=design.icon or _icon(stats),
        # By way of JSON, so that a stored profile equals a fresh one.
        profile=msgspec.json.decode(msgspec.json.encode(stats), type=Profile),
    )


def _figure(key: str, label: str, worked: Worked) -> Figure:
    return Figure(key, label, worked.value, str(worked.value), worked.working)


def _before_talents(worked: Worked, design: Design, hook: Hook) -> Worked:
    if names := design.talents_with(hook):
        return Worked(worked.value, f"{worked.working}. {listed(names)} can change it in battle")
    return worked


def _morale(design: Design) -> Figure:
    worked, given = formulas.morale(design), design.overrides.morale
    if design.has_morale:
        return settle("morale", "Morale", worked, given).figure
    talent = design.talents_with(Hook.NO_MORALE)[0]
    # The formula's own figure is no override: an exported roster has it before Droid is added.
    if given not in {None, worked.value}:
        raise BadAnswer("morale", f"With {talent} a unit has no Morale. Leave this empty.")
    working = f"With {talent} it has no Morale, and never Breaks"
    return Figure("morale", "Morale", None, NO_MORALE, working)


def tags_of(design: Design) -> tuple[str, ...]:
    tags = [
        design.kind.capitalize(),
        f"Size {design.size}",
        f"Quality {design.quality}",
        f"Armament {design.armament}",
        *map(formulas.knack_name, design.talents),
        design.commander and f"Led by {design.commander}",
        design.leadership and f"Leadership {design.leadership}",
    ]
    return tuple(tag for tag in tags if tag)


def own_meanings(stats: Stats) -> dict[str, str]:
    """What each of the GM's own talents does, by its tag."""
    own = (knack for knack in stats.talents if knack.talent.key not in TALENTS)
    return {formulas.knack_name(knack): knack.talent.description for knack in own}


def _icon(stats: Stats) -> str:
    if stats.kind is UnitKind.VEHICLE:
        return "walker" if stats.armor >= WALKER_ARMOR else "vehicle"
    return "droid" if stats.morale is None else "troopers"
