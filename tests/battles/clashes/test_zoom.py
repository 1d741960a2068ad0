from fractions import Fraction

import pytest
from django.urls import reverse

from battles.clashes.roll import Terms
from battles.clashes.sides import Sides
from battles.models import Battle, Counterpart, Detachment
from battles.zoom.services import clash_zoom
from battles.zoom.table import table_of
from campaign.ledger.selectors import balance
from military.models import Battlefield
from military.models.marches import Camp
from military.unit_types.signals import unit_type_renamed
from rules.engine.play import Outcome
from rules.refusal import Refusal
from tests.battles.clashes.clicks import apply, attack, fight, fresh, take_back
from tests.battles.fields import GUARD, entrant
from tests.worlds import regiment
from units.models import Unit


def zoom(gm, attackers, defenders, **kwargs):
    return clash_zoom(actor=gm, sides=Sides(attackers, defenders), terms=Terms(seed="a"), **kwargs)


def camped(faction, name):
    army = entrant(faction, 1, (name, GUARD, None)).army
    Camp.objects.create(army=army, x=450, y=50)
    return army


def test_the_table_starts_with_suggestions_and_keeps_choices(gm, signed_in, world, designs):
    footmen, longbows = designs
    assert [(row.design, row.scale) for row in table_of(world)] == [
        (footmen, 500),
        (longbows, 500),
        (None, 250),
        (longbows, 42),
        (None, 10),
    ]
    client, page = signed_in(gm), reverse("zoom-table", args=[gm.campaign.pk])
    form = client.get(page).context["form"]
    _, design, scale = form.rows[0]
    shown = {field.name: field.value() or "" for field in form}

    client.post(page, shown | {design.name: "", scale.name: 80})

    assert (table_of(world)[0].design, table_of(world)[0].scale) == (None, 80)


def test_the_table_follows_a_unit_type(world):
    Counterpart.objects.create(world=world, unit_type="infantry", scale=80)
    unit_type_renamed.send(None, world=world, old="infantry", new="foot")
    assert Counterpart.objects.get().unit_type == "foot"
    unit_type_renamed.send(None, world=world, old="foot", new=None)
    assert not Counterpart.objects.exists()


def test_the_preview_shows_units_ground_and_who_stays_out(gm, signed_in, world, guard, designs):
    garrison = regiment(world, 2, 450, 50, troops={"infantry": 600, "cavalry": 90})
    page, asked = attack(gm.campaign, guard, garrison), {"way": "zoomed", "factor": "0.5"}

    shown = signed_in(gm).post(page, asked)
    assert "4 × Footmen" in shown.text
    assert "90 cavalry" in shown.text
    assert shown.context["map"].key == "siege"

    signed_in(gm).post(page, asked | {"begin": ""})
    assert Battle.objects.get().combatants.count() == 4 + 2 + 2


def test_losses_return_in_proportion_and_cost_nothing(gm, signed_in, guard, watch, designs, vael):
    battle = zoom(gm, [guard], [watch])
    fight(gm, battle)
    for route in ("battle-detail", "battle-report", "battle-aftermath"):
        assert signed_in(gm).get(battle.url(route)).status_code == 200

    apply(gm, battle)

    fate = battle.rules.aftermath(battle.state()).fates[-1]  # The watch's 600 made one unit.
    toughness = battle.combatants.last().sheet.toughness
    left = 0 if fate.outcome == Outcome.BROKEN else 600 - 600 * fate.wounds / toughness
    assert fresh(watch).total == left < 600
    assert (Unit.objects.count(), balance(vael)) == (0, 1000_00)
    take_back(gm, battle)
    assert fresh(watch).total == 600


def test_small_regiments_share_a_unit(gm, world, watch, designs):
    halves = [regiment(world, troops={"infantry": troops}) for troops in (300, 200)]
    zoom(gm, halves, [watch])
    assert list(Detachment.objects.values_list("combatant__number", "troops")) == [
        (1, 300),
        (1, 200),
        (2, 600),
    ]


def test_a_state_with_no_design_is_refused(gm, guard, watch):
    with pytest.raises(Refusal, match="No troops of Aldmark have a design"):
        zoom(gm, [guard], [watch])


def test_too_many_units_are_refused(gm, world, watch, designs):
    horde = regiment(world, troops={"infantry": 10**9})
    with pytest.raises(Refusal, match="Raise the scale"):
        zoom(gm, [horde], [watch], factor=Fraction(1))


@pytest.mark.parametrize("two_armies", [False, True])
def test_an_army_fights_with_its_own_units(gm, signed_in, watch, designs, vael, horde, two_armies):
    foe = camped(horde, "Wolves") if two_armies else watch
    signed_in(gm).post(attack(gm.campaign, camped(vael, "Shields"), foe), {"begin": ""})
    battle = Battle.objects.get()
    assert Unit.objects.get(name="Shields").in_battle

    fight(gm, battle)
    apply(gm, battle)
    assert Unit.objects.get(name="Shields").homecomings.exists()
    assert Battlefield.objects.get().states.count() == 2

    take_back(gm, battle)
    assert Unit.objects.get(name="Shields").in_battle
    assert not Battlefield.objects.exists()


@pytest.mark.parametrize(("y", "at_sea"), [(150, False), (350, True)])
def test_the_preview_says_when_land_stands_in_for_sea(
    gm, signed_in, world, guard, designs, y, at_sea
):
    foe = regiment(world, 2, 350, y)
    shown = signed_in(gm).post(attack(gm.campaign, guard, foe), {"way": "zoomed"})
    assert ("Plain stands in for open water" in shown.text) == at_sea


def test_two_guns_stay_out_and_come_home_whole(gm, signed_in, world, guard, designs):
    foe = regiment(world, 2, 350, 150, troops={"infantry": 600, "artillery": 2})
    shown = signed_in(gm).post(attack(gm.campaign, guard, foe), {"way": "zoomed"})
    assert "2 artillery ÷ 42 <small>Less than half a unit" in shown.text

    battle = zoom(gm, [guard], [foe])
    assert battle.combatants.count() == 2 + 1 + 1
    fight(gm, battle)
    apply(gm, battle)
    assert fresh(foe).troops["artillery"] == 2
    assert fresh(foe).troops["infantry"] < 600


def test_a_state_too_small_for_a_unit_needs_a_lower_scale(gm, world, guard, designs):
    guns = regiment(world, 2, troops={"artillery": 2})
    with pytest.raises(Refusal, match="Brenn has too few troops"):
        zoom(gm, [guard], [guns])
    assert zoom(gm, [guard], [guns], factor=Fraction(1, 12)).forces.count() == 2
