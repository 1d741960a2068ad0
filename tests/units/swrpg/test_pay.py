import pytest

from battles.setup.roll import unit_setup
from campaign.ledger.selectors import balance
from campaign.ledger.services import ledger_post
from military.armies.services import army_create
from military.characters.services import character_create
from rules.refusal import Refusal
from tests.clock import advance
from tests.factories import DesignFactory, FactionFactory
from tests.units.swrpg.forces import DROIDS, RIFLES, fresh, rifles
from units.payroll.services import arrears_pay
from units.recruits.selectors import fielded, why_cannot_deploy
from units.recruits.services import units_recruit


@pytest.fixture
def paupers(campaign):
    return FactionFactory(campaign=campaign)


def test_training_takes_days_and_pay_is_monthly_once_trained(gm, campaign, vael):
    design = DesignFactory(campaign=campaign, answers=RIFLES)
    (unit,) = units_recruit(actor=gm, faction=vael, design=design)
    advance(gm, days=41)
    assert (fresh(unit).status, balance(vael)) == ("training", 91_900_00)
    advance(gm, days=1)
    assert fresh(unit).status == "ready"
    advance(gm, months=2)
    assert balance(vael) == 91_900_00 - 810_00


@pytest.mark.parametrize(("months", "morale"), [(1, 8), (3, 6), (8, 1), (12, 1)])
def test_each_month_owed_lowers_starting_morale_and_nobody_deserts(gm, paupers, months, morale):
    unit = rifles(paupers)
    advance(gm, months=months)
    assert why_cannot_deploy(fresh(unit), gm.campaign) == ""
    assert unit_setup(unit, 1, gm.campaign).profile["morale"] == morale


def test_the_lowered_morale_is_shown_with_its_working(gm, signed_in, paupers):
    unit = rifles(paupers)
    advance(gm, months=2)
    page = signed_in(gm).get(unit.get_absolute_url()).text
    assert "Morale 7 of 9" in page
    assert "9 when paid \N{MINUS SIGN} 2 for 2 months owed" in page


def test_a_revealed_unit_does_not_betray_its_arrears(gm, player, signed_in, paupers):
    rifles(paupers, revealed=True, arrears=810_00, missed_pay_days=1)
    page = signed_in(player).get(f"{gm.campaign.get_absolute_url()}units/foreign/")
    (line,) = page.context["page"]
    assert line.sheet.profile["morale"] == 9


def test_paying_the_arrears_restores_morale_and_frees_a_droid(gm, paupers):
    unit, droids = rifles(paupers), rifles(paupers, "Droids", answers=DROIDS)
    advance(gm, months=1)
    assert "cannot deploy until its 972 credits" in why_cannot_deploy(fresh(droids), gm.campaign)
    ledger_post(actor=gm, faction=paupers, kind="manual", amount=2000_00, memo="A loan")
    arrears_pay(actor=gm, faction=paupers)
    assert why_cannot_deploy(fresh(droids), gm.campaign) == ""
    assert fielded(fresh(unit), gm.campaign).profile["morale"] == 9


def test_an_army_has_points_and_no_commander(gm, signed_in, vael, army):
    rifles(vael, army=army)
    rifles(vael, "Guards", army=army, answers=RIFLES | {"quality": 4, "leadership": 2})
    figures = signed_in(gm).get(army.get_absolute_url()).context["muster"].figures
    assert [figure.value for figure in figures] == [27 + 30, 4, 2]
    with pytest.raises(Refusal, match="no commander"):
        character_create(actor=gm, army=army, name="Ilsa", rating=1)
    with pytest.raises(Refusal, match="no commander"):
        army_create(actor=gm, faction=vael, name="Second Corps", commander="Ilsa")
