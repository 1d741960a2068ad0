"""The calendar page, scheduled events and the calendar's editor."""

from itertools import pairwise

import pytest
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

from campaign.almanac.editor import Editor
from campaign.almanac.month import month_grids
from campaign.almanac.services import calendar_change, event_delete, event_save
from campaign.clock.planner import next_event_day
from campaign.clock.services import advance_undo
from campaign.ledger.selectors import balance
from campaign.models import ChronicleEntry, LedgerEntry
from campaign.visibility import visible_chronicle
from rules.calendar import Date
from rules.calendar_edits import anchored, with_pay_days_kept
from rules.calendar_presets import CALENDARS, GREGORIAN, HARPTOS
from rules.refusal import Refusal
from tests.clock import advance
from tests.factories import FIRST_OF_HAMMER, UnitFactory
from units.models import Unit

Audience = ChronicleEntry.Audience
PRESETS = [preset.calendar for preset in CALENDARS.values()]


def typed(campaign, **changes):
    editor = Editor.showing(campaign, campaign.calendar, campaign.today)
    data = dict(editor.form.data)
    for row in editor.rows:
        data |= {name: value for name, value in row.data.items() if value is not False}
    return data | changes


def test_an_event_reaches_its_audience_alone(gm, player, rival, spectator, vael, signed_in):
    campaign = gm.campaign
    day = campaign.today + 5
    audiences = {"Comet": Audience.EVERYONE, "Wedding": vael, "Plague": Audience.GM}
    for text, known_to in audiences.items():
        event_save(actor=gm, day=day, text=text, known_to=known_to)
    knows = [(gm, set(audiences)), (player, {"Comet", "Wedding"})]
    knows += [(rival, {"Comet"}), (spectator, {"Comet"})]
    for viewer, texts in knows:
        for route in ("overview", "calendar"):
            page = signed_in(viewer).get(reverse(route, args=[campaign.pk])).text
            assert {text for text in audiences if text in page} == texts
    assert next_event_day(campaign) == day
    preview = signed_in(gm).get(reverse("advance-preview", args=[campaign.pk])).text
    assert all(text in preview for text in audiences)
    advance_undo(actor=gm, advance=advance(gm, days=5))
    advance(gm, days=9)
    for viewer, texts in knows:
        told = visible_chronicle(viewer).filter(day=day).values_list("text", flat=True)
        assert sorted(told) == sorted(texts)
    with pytest.raises(Refusal, match="already happened"):
        event_delete(actor=gm, event=campaign.events.first())


def test_the_gm_schedules_changes_and_deletes_an_event(gm, signed_in):
    client, pk = signed_in(gm), gm.campaign.pk
    form = {"text": "Fair", "known_to": "gm", "day_day": 1, "day_month": "Hammer", "day_year": 1492}
    url = reverse("event-create", args=[pk])
    assert "Choose a day after today" in client.post(url, form).text
    assert "Fair" in client.post(url, form | {"day_month": "Midwinter"}, follow=True).text
    event = gm.campaign.events.get()
    url = reverse("event-edit", args=[pk, event.pk])
    assert "<h1>Ches 1492" in client.post(url, form | {"day_month": "Ches"}, follow=True).text
    client.post(reverse("event-delete", args=[pk, event.pk]))
    assert not gm.campaign.events.exists()


def test_the_page_shows_pay_days_and_ready_dates(gm, vael, signed_in):
    day = gm.campaign.today + 40
    UnitFactory(faction=vael, name="Pikes", status=Unit.Status.TRAINING, ready_day=day)
    client, url = signed_in(gm), reverse("calendar", args=[gm.campaign.pk])
    items = client.get(url, {"day": day}).context["items"]
    assert [(HARPTOS.format(item.day), item.label) for item in items] == [
        ("1 Alturiak 1492", "Pay day"),
        ("10 Alturiak 1492", "Trained"),
    ]
    for junk in ("soon", "9" * 30):
        assert client.get(url, {"day": junk}).status_code == 404


def test_a_month_is_laid_out_in_its_own_week():
    hammer, midwinter = month_grids(HARPTOS, FIRST_OF_HAMMER, {})
    assert [len(week) for week in hammer.weeks] == [10, 10, 10]
    assert (midwinter.name, midwinter.headings) == ("Midwinter", [])
    (january,) = month_grids(GREGORIAN, GREGORIAN.day(Date(2025, 0, 1)), {})
    assert [cell and cell.number for cell in january.weeks[0]] == [None, None, 1, 2, 3, 4, 5]


@pytest.mark.parametrize("calendar", PRESETS, ids=CALENDARS)
def test_the_editor_changes_nothing_by_itself(campaign, calendar):
    edited = Editor.showing(campaign, calendar, campaign.today).calendar()
    for day in range(campaign.today - 400, campaign.today + 400, 13):
        assert edited.format(day) == calendar.format(day)
        assert edited.weekday(day) == calendar.weekday(day)


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"0-days": 0}, "Hammer needs at least one day"),
        ({"0-days": 10**12}, "Hammer is too long"),
        ({"0-days": "many"}, "Row 1, Days"),
        ({"2-name": "Hammer"}, "used more than once"),
        ({f"{row}-festival": True for row in range(18)}, "at least one month"),
        ({"leap_every": ""}, "Shieldmeet has leap days"),
        ({"leap_every": 0}, "from 2 to 10,000"),
        ({"leap_except": 10}, "larger multiple of 4"),
        ({"leap_unless": 400}, "in order"),
        ({"weekdays": ",".join("abcdefghijklmnopqrstu")}, "20 days at most"),
        ({"month": "Smarch"}, "no month called Smarch"),
        ({"day": 31}, "has no day 31"),
        ({"weekday": "Caturday"}, "no day called Caturday"),
        ({"today": 5}, "The clock has moved"),
    ],
)
def test_an_unsound_calendar_is_refused(campaign, gm, signed_in, changes, why):
    url = reverse("calendar-edit", args=[campaign.pk])
    assert why in signed_in(gm).post(url, typed(campaign, save="", **changes)).text
    campaign.lock()
    assert campaign.calendar == HARPTOS


def test_only_saving_changes_the_calendar(campaign, gm, signed_in):
    client, url = signed_in(gm), reverse("calendar-edit", args=[campaign.pk])
    form = typed(campaign, day=9, month="Ches", year=12, weekdays="Sun, Moon", weekday="Moon")
    rows = client.post(url, form | {"raise": 1}).context["editor"].rows
    assert [row["name"].value() for row in rows[:2]] == ["Midwinter", "Hammer"]
    campaign.lock()
    assert campaign.calendar == HARPTOS
    client.post(url, form | {"save": ""})
    campaign.lock()
    assert campaign.calendar.format(campaign.today) == "9 Ches 12"
    assert campaign.calendar.weekday(campaign.today + 1) == "Sun"


@pytest.mark.parametrize(("days", "becomes"), [(1, 29), (28, 1), (14, 20), (20, 3)])
def test_a_new_date_neither_repeats_nor_skips_a_wage(gm, vael, days, becomes):
    UnitFactory(faction=vael)
    advance(gm, days=31 + days)  # Hammer has been paid for.
    today = gm.campaign.today
    calendar = anchored(GREGORIAN, day=today, date=Date(2025, 3, becomes))
    calendar_change(actor=gm, calendar=calendar, today=today)
    advance(gm, days=FIRST_OF_HAMMER + 91 + 15 - today)  # To the middle of the fourth month.
    assert balance(vael) == 1000_00 - 3 * 6_00
    assert vael.ledger.filter(kind=LedgerEntry.Kind.PAY).count() == 3


@given(st.sampled_from(PRESETS), st.sampled_from(PRESETS), st.integers(1, 400), st.integers(0, 400))
def test_pay_days_keep_their_past_and_their_pace(old, new, today, elsewhen):
    new = anchored(new, day=today, date=new.date(elsewhen))
    new = with_pay_days_kept(old, new, start_day=0, today=today)
    pay_days = [new.last_pay_day(0)]
    while pay_days[-1] < today + 100:
        pay_days.append(new.next_pay_day(pay_days[-1]))
    for paid, due in pairwise(pay_days):
        assert new.last_pay_day(due - 1) == paid
        assert due == old.next_pay_day(paid) or due > today
        assert 7 <= due - paid <= 62
    assert new.last_pay_day(today) == old.last_pay_day(today)
