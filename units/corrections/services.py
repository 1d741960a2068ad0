"""Carrying out a correction: "it was always so"."""

from collections import defaultdict
from collections.abc import Iterator

import msgspec
from django.db import transaction
from django.utils.text import Truncator

from campaign.chronicle.services import chronicle_write
from campaign.ledger.services import ledger_post
from campaign.models import ChronicleEntry, Faction, LedgerEntry
from campaign.viewer import Viewer
from rules.questions import Answers
from rules.refusal import Refusal
from rules.sheets import Sheet
from rules.words import counted
from units.corrections.books import Way, known_name
from units.corrections.plan import Change, Correction, status_after
from units.corrections.reckoning import Difference, Reckoning
from units.models import Adjustment, Course, Deed, Design, Unit
from units.names import abridged
from units.repairs.condition import squared


@transaction.atomic
def correction_post(
    *,
    actor: Viewer,
    subject: Unit | Design,
    answers: Answers,
    all_units: bool = False,
    seal: str | None = None,
    reason: str = "",
) -> Correction:
    """Given the `seal` of a preview, do just what it showed or refuse."""
    actor.campaign.lock()
    subject.refresh_from_db()
    correction = Correction(actor.campaign, subject, answers, all_units=all_units)
    if correction.changes_nothing:
        raise Refusal(f"{subject} already has these figures.")
    if seal not in {None, correction.seal}:
        raise Refusal("The campaign has changed since you looked. Check the new differences.")
    Adjustment.objects.bulk_create(_post_differences(actor, correction))
    _tell_factions(actor, correction, reason)
    _rewrite_units(correction)
    if isinstance(subject, Design):
        subject.answers = correction.answers
        subject.save(update_fields=["answers"])
        text = f"The design {subject} was corrected, with {counted(len(correction.rows), 'unit')}."
        chronicle_write(actor=actor, text=text, known_to=ChronicleEntry.Audience.GM, reason=reason)
    return correction


def _post_differences(actor: Viewer, correction: Correction) -> Iterator[Adjustment]:
    """Each faction gets one ledger entry for levies and one for wages."""
    groups: dict[tuple[int, Way, str], list[tuple[Reckoning, Difference]]] = defaultdict(list)
    for reckoning, _ in correction.rows:
        for each in reckoning.differences:
            noun = actor.campaign.words.price if each.charge.course else "wage"
            groups[each.charge.faction_id, each.charge.way, noun].append((reckoning, each))
    for (faction_id, way, noun), group in groups.items():
        faction = correction.factions[faction_id]
        payment = _post(actor, faction, noun, group) if way == Way.TREASURY else None
        for reckoning, each in group:
            yield Adjustment(
                unit_id=reckoning.unit.pk,
                faction_id=faction_id,
                course=each.charge.course,
                day=each.charge.day,
                amount=each.amount,
                way=way,
                payment=payment,
            )


def _post(
    actor: Viewer, faction: Faction, noun: str, group: list[tuple[Reckoning, Difference]]
) -> LedgerEntry:
    money = actor.campaign.money
    was = sum(each.charge.due for _, each in group)
    should_be = sum(each.should_be for _, each in group)
    reckonings = {reckoning.unit.pk: reckoning for reckoning, _ in group}.values()
    names = abridged([known_name(each.unit, each.books, faction.pk) for each in reckonings])
    words = actor.campaign.words
    count = counted(len(group), noun, words.prices if noun == words.price else "")
    memo = f"{count} corrected from {money(was)} to {money(should_be)}, for {names}"
    return ledger_post(
        actor=actor,
        faction=faction,
        kind=LedgerEntry.Kind.CORRECTION,
        amount=was - should_be,
        memo=Truncator(memo).chars(LedgerEntry.LONGEST_MEMO),
    )


def _tell_factions(actor: Viewer, correction: Correction, reason: str) -> None:
    """Each faction hears only of its own units and its own money."""
    news: dict[Faction, dict[int, list[Change]]] = defaultdict(lambda: defaultdict(list))
    reckonings = {reckoning.unit.pk: reckoning for reckoning, _ in correction.rows}
    for reckoning, changes in correction.rows:
        unit = reckoning.unit
        news[correction.factions[unit.faction_id]].setdefault(unit.pk, [])
        for change in changes:
            news[change.faction][unit.pk].append(change)
    deeds = []
    for faction, by_unit in news.items():
        names = [
            known_name(reckonings[pk].unit, reckonings[pk].books, faction.pk) for pk in by_unit
        ]
        text = f"The GM corrected the record of {abridged(names)}."
        if gained := sum(change.amount for changes in by_unit.values() for change in changes):
            verb = "was refunded" if gained > 0 else "paid"
            text += f" {faction} {verb} {actor.campaign.money(abs(gained))}."
        entry = chronicle_write(actor=actor, text=text, known_to=faction, reason=reason)
        for pk, changes in by_unit.items():
            told = "; ".join(map(str, changes)) or "no figure changed"
            deeds.append(Deed(unit_id=pk, entry=entry, text=f"Corrected: {told}."))
    Deed.objects.bulk_create(deeds)


def _rewrite_units(correction: Correction) -> None:
    """Store the changes, in one query for all the units that change alike."""
    today = correction.campaign.today
    alike, courses = defaultdict(list), defaultdict(list)
    crewed = {}
    for reckoning, _ in correction.rows:
        unit = reckoning.unit
        answers, sheet = correction.answers_of(unit), correction.sheet_of(unit)
        if answers != correction.answers:
            crewed[unit.pk] = _figures(answers, sheet)
        payroll_day = reckoning.ready_day
        if payroll_day == unit.ready_day:
            payroll_day = unit.payroll_day
        elif unit.payroll_day > unit.ready_day:  # It has been off the payroll since it trained.
            payroll_day = max(payroll_day, unit.payroll_day)
        status, wounds = status_after(reckoning, today), unit.wounds_under(sheet)
        if unit.condition:
            condition, wounds = squared(correction.campaign, sheet, status, unit.condition, None)
            Unit.objects.filter(pk=unit.pk).update(condition=condition)
        values = {
            "status": status,
            "ready_day": reckoning.ready_day,
            "payroll_day": payroll_day,
            "wounds": wounds,
            "arrears": reckoning.arrears,
            "missed_pay_days": reckoning.missed_pay_days,
        }
        alike[tuple(values.items())].append(unit.pk)
        for course, day in reckoning.ready_days.items():
            courses[day].append(course.pk)
    figures = _figures(correction.answers, correction.sheet)
    for change, pks in alike.items():
        Unit.objects.filter(pk__in=pks).update(**figures, **dict(change))
    for pk, own_figures in crewed.items():
        Unit.objects.filter(pk=pk).update(**own_figures)
    for day, pks in courses.items():
        Course.objects.filter(pk__in=pks).update(ready_day=day)


def _figures(answers: Answers, sheet: Sheet) -> dict[str, object]:
    return {"answers": answers, "sheet_data": msgspec.to_builtins(sheet)}
