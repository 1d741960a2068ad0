"""Raising units, and disbanding them."""

from collections.abc import Sequence

import msgspec
from django.db import transaction

from campaign.chronicle.services import chronicle_write
from campaign.ledger.services import ledger_post
from campaign.models import ChronicleEntry, Faction, LedgerEntry
from campaign.viewer import Viewer
from rules.customs import Words
from rules.refusal import Refusal
from rules.sheets import Sheet
from units.designs.selectors import sheet_for
from units.engagements.guards import check_out_of_battle
from units.models import Design, Numbering, Unit
from units.names import abridged, last_number, next_names
from units.records.services import deed_tell
from units.recruits.selectors import Terms, recruiting_terms
from units.repairs.condition import squared
from units.training.courses import courses_begin
from units.visibility import visible_designs

MOST_AT_ONCE = 1000


@transaction.atomic
def units_recruit(
    *,
    actor: Viewer,
    faction: Faction,
    design: Design,
    count: int = 1,
    names: Sequence[str] = (),
    charge_levy: bool = True,
    days_left: int | None = None,
    waiver: bool = False,
    wounds: int = 0,
) -> list[Unit]:
    """Raise `count` units, numbering any that `names` does not cover.

    `days_left` is None for the full training, 0 for a trained unit, or the days still to go.
    """
    campaign = actor.campaign
    campaign.lock()
    faction.refresh_from_db()
    design.refresh_from_db()
    words = campaign.words
    _check_may_recruit(actor, faction, design)
    if not actor.is_gm and (waiver or days_left is not None or not charge_levy):
        raise Refusal(f"Only the GM can waive the rules, the {words.price} or the training.")
    sheet = sheet_for(design.answers, campaign)
    count = max(count, len(names))
    _check_recruits(sheet, words, count=count, days_left=days_left, waiver=waiver, wounds=wounds)
    terms = recruiting_terms(
        campaign, faction, sheet, count=count, charge_levy=charge_levy, days_left=days_left
    )
    if not actor.is_gm and terms.levy and terms.treasury_after < 0:
        short = campaign.money(-terms.treasury_after)
        price = campaign.money(terms.levy)
        raise Refusal(f"The {words.price} is {price}, and {faction} is {short} short.")

    condition, wounds = squared(campaign, sheet, Unit.Status.READY, {}, wounds)

    def enlist(names: Sequence[str]) -> list[Unit]:
        return Unit.objects.bulk_create(
            Unit(
                faction=faction,
                design=design,
                name=name,
                answers=design.answers,
                sheet_data=msgspec.to_builtins(sheet),
                status=Unit.Status.TRAINING
                if terms.ready_day > campaign.today
                else Unit.Status.READY,
                training_day=terms.training_day,
                ready_day=terms.ready_day,
                payroll_day=terms.payroll_day,
                wounds=wounds,
                condition=condition,
                rest_day=campaign.today,
            )
            for name in names
        )

    # The named go first, so that the numbering steps over a name such as "2nd Pikes".
    units = enlist(names)
    if unnamed := count - len(names):
        units += enlist(next_names(faction, design, unnamed))
    Numbering.objects.update_or_create(
        faction=faction,
        kind=design.name.casefold(),
        defaults={"last": last_number(faction, design)},
    )
    entry, payment = _record_recruits(actor, faction, units, terms, sheet)
    courses_begin(
        entry,
        units,
        payment=payment,
        charged=charge_levy and faction.keeps_books,
        timed=days_left is None and faction.keeps_books,
    )
    return units


def _check_may_recruit(actor: Viewer, faction: Faction, design: Design) -> None:
    if faction.campaign_id != actor.campaign.pk or not actor.knows(faction.pk):
        raise Refusal("You can recruit only for your own factions.")
    if not visible_designs(actor).filter(pk=design.pk).exists():
        raise Refusal("That design is not open to you.")
    if design.retired:
        raise Refusal(f"The design {design} is retired. Restore it to recruit from it.")


def _check_recruits(
    sheet: Sheet, words: Words, *, count: int, days_left: int | None, waiver: bool, wounds: int
) -> None:
    if not 1 <= count <= MOST_AT_ONCE:
        raise Refusal(f"Recruit from 1 to {MOST_AT_ONCE:,} units at a time.")
    if sheet.waiver and not waiver:
        raise Refusal(f"{sheet.waiver} It can be recruited only with the GM's waiver.")
    if days_left is not None and days_left < 0:
        raise Refusal("The days of training left cannot be fewer than 0.")
    if not 0 <= wounds < sheet.toughness:
        most = sheet.toughness - 1
        raise Refusal(f"A new unit of this design can have from 0 to {most} {words.wounds}.")


def _record_recruits(
    actor: Viewer, faction: Faction, units: Sequence[Unit], terms: Terms, sheet: Sheet
) -> tuple[ChronicleEntry, LedgerEntry | None]:
    campaign, payment = actor.campaign, None
    text = f"{faction} recruited {abridged(units)}"
    if terms.levy:
        memo = f"{campaign.words.price.capitalize()} for {units[0]}"
        if len(units) > 1:
            memo += f" to {units[-1]}: {len(units)} × {campaign.money(sheet.price)}"
        payment = ledger_post(
            actor=actor, faction=faction, kind=LedgerEntry.Kind.LEVY, amount=-terms.levy, memo=memo
        )
        text += f" for {campaign.money(terms.levy)}"
    if sheet.waiver:
        text += ", with the GM's waiver"
    if terms.ready_day > campaign.today:
        text += f". Training ends on {campaign.calendar.format(terms.ready_day)}"
    return chronicle_write(actor=actor, text=f"{text}.", known_to=faction), payment


@transaction.atomic
def unit_disband(*, actor: Viewer, unit: Unit, reason: str = "") -> None:
    actor.campaign.lock()
    unit.refresh_from_db()
    check_out_of_battle(unit, "disband")
    if unit.is_retired:
        raise Refusal(f"{unit} is already {unit.get_status_display().lower()}.")
    unit.retire(actor.campaign.today)
    unit.save()
    deed_tell(actor=actor, unit=unit, text=f"{unit} was disbanded.", reason=reason)
