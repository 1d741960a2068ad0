import pytest
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from military.models import Regiment
from military.overviews.services import alert_set
from military.unit_types.services import unit_type_remove, unit_type_save
from rules.azgaar.overviews import footing_for
from rules.refusal import Refusal
from tests.worlds import regiment


@pytest.fixture
def guard(world):
    return regiment(world, troops={"infantry": 1001, "artillery": 3})


@pytest.fixture
def after(gm, guard):
    def set_alerts(*alerts):
        for alert in alerts:
            alert_set(actor=gm, state=guard.state, alert=alert)
        guard.refresh_from_db()
        return guard.troops

    return set_alerts


def test_an_alert_rescales_its_own_regiments_with_halves_going_up(world, after, player):
    foreign, retired = regiment(world, state=2), regiment(world, retired=True)
    assert after(1.5) == {"infantry": 1502, "artillery": 5}
    assert [Regiment.objects.get(pk=each.pk).total for each in (foreign, retired)] == [1400, 1400]
    entry = world.campaign.chronicle.first()
    assert "from 1 to 1.5, and its troops from 1,004 to 1,507." in entry.text
    assert entry.faction_id in player.faction_ids


def test_zero_and_back_restores_the_troops(after):
    assert after(0) == {}
    assert after(0.01, 0.37, 0, 1) == {"infantry": 1001, "artillery": 3}


@given(st.integers(1, 10**6), st.lists(st.integers(0, 900), max_size=8))
def test_repeated_edits_add_no_rounding(count, hundredths):
    troops, footing, old = {"infantry": count}, None, 1.28
    for new in [*(each / 100 for each in hundredths), 2.56]:
        footing = footing_for(troops, footing, old=old, new=new)
        troops, old = footing.at(new), new
    assert troops == {"infantry": 2 * count}


def test_losses_are_not_brought_back(guard, after):
    after(2)
    Regiment.objects.filter(pk=guard.pk).update(troops={"infantry": 500})
    assert after(0, 1) == {"infantry": 250}


def test_troops_mustered_at_zero_stand_and_then_scale(guard, after):
    after(0)
    Regiment.objects.filter(pk=guard.pk).update(troops={"cavalry": 40})
    assert after(2) == {"cavalry": 40}
    assert after(1) == {"cavalry": 20}


def test_unit_types_renamed_or_removed_at_zero_come_back_as_they_now_are(gm, world, after):
    after(0)
    unit_type_save(actor=gm, unit=replace(world.unit_types[0], name="foot"), old_name="infantry")
    unit_type_remove(actor=gm, name="artillery", heirs={})
    assert after(1) == {"foot": 1001}


@pytest.mark.parametrize(
    ("fields", "reason"),
    [({"in_battle": True}, "is in a battle"), ({"troops": {"infantry": 10**9}}, "more than")],
)
def test_one_regiment_that_cannot_change_stops_them_all(world, after, fields, reason):
    regiment(world, **fields)
    with pytest.raises(Refusal, match=reason):
        after(2)
    assert after()["infantry"] == 1001
    assert world.states.get(number=1).alert == 1


@pytest.mark.parametrize("typed", ["", "-1", "nan", "inf", "1e99", "0.001", "lots"])
def test_a_bad_alert_is_explained_beside_its_box(gm, guard, after, signed_in, typed):
    url = reverse("state-alert", args=[gm.campaign.pk, guard.state_id])
    page = signed_in(gm).post(url, {"alert": typed}, headers={"HX-Request": "true"})
    assert page.text.count("forces-error") == 1
    assert after()["infantry"] == 1001


def test_an_edit_in_place_keeps_the_rows_in_their_order(gm, world, guard, signed_in):
    order = f"{regiment(world, state=2).state_id} {guard.state_id}"
    url = reverse("state-alert", args=[gm.campaign.pk, guard.state_id])
    page = signed_in(gm).post(url, {"alert": "2", "order": order}, headers={"HX-Request": "true"})
    assert [row.line.total for row in page.context["rows"]] == [1400, 2002 + 6 * 8]


def test_only_the_gm_may_post_an_alert(gm, player, guard, after, signed_in):
    url = reverse("state-alert", args=[gm.campaign.pk, guard.state_id])
    assert signed_in(player).post(url, {"alert": "3"}).status_code == 404
    assert signed_in(gm).post(f"{url}?sort=name", {"alert": "2"}).url.endswith("/?sort=name")
    assert after()["infantry"] == 2002
