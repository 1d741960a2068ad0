import pytest
from django.urls import reverse

from military.armies.selectors import musters
from military.armies.services import army_create, army_disband, units_post
from military.characters.services import character_create, character_fall, character_restore
from military.models import Army, Character
from rules.refusal import Refusal
from tests.factories import FOOTMEN, ArmyFactory, CharacterFactory, UnitFactory
from units.models import Unit


@pytest.fixture
def army(vael):
    return ArmyFactory(faction=vael, name="Silver Host")


@pytest.fixture
def send(gm, signed_in):
    def post(route, *ids, **data):
        return signed_in(gm).post(reverse(route, args=[gm.campaign.pk, *ids]), data)

    return post


def muster_of(army):
    return musters(Army.objects.filter(pk=army.pk), army.faction.campaign)[0]


def test_one_form_makes_an_army_and_its_commander(send, vael):
    response = send(
        "army-create", name="Silver Host", faction=vael.pk, commander="Ysolde", rating=2
    )

    army = Army.objects.get()
    assert response.url == army.get_absolute_url()
    assert (muster_of(army).commander.name, muster_of(army).commander.rating) == ("Ysolde", 2)


def test_a_faction_has_one_army_of_a_name(gm, send, army, horde):
    other = ArmyFactory(faction=army.faction)

    assert "already has an army" in send("army-rename", other.pk, name="silver host").text
    assert army_create(actor=gm, faction=horde, name="Silver Host").pk


def test_r35_army_morale_counts_only_units_that_can_take_the_field(army, vael):
    CharacterFactory(army=army, rating=2, commands=True)
    for status in ["ready", "ready", "ready", "training", "broken"]:
        UnitFactory(faction=vael, army=army, status=status, answers=FOOTMEN | {"morale": "3"})

    morale, commands = muster_of(army).figures

    assert (morale.value, commands.text) == (9 // 2 + 2, "3–6")


def test_t15_the_next_highest_rated_takes_over(gm, army):
    commander = CharacterFactory(army=army, rating=3, commands=True)
    junior, senior = CharacterFactory(army=army, rating=1), CharacterFactory(army=army, rating=2)
    assert muster_of(army).successors == [senior, junior]

    character_fall(actor=gm, character=commander)

    assert (muster_of(army).commander, muster_of(army).fallen) == (senior, [commander])


def test_r38_the_gm_picks_between_equal_successors(gm, army):
    commander = CharacterFactory(army=army, commands=True)
    _, chosen = CharacterFactory.create_batch(2, army=army)

    character_fall(actor=gm, character=commander, successor=chosen)

    assert muster_of(army).commander == chosen


def test_the_last_commander_can_fall_and_be_brought_back(send, army):
    commander = CharacterFactory(army=army, commands=True)

    send("character-fall", commander.pk)
    assert muster_of(army).commander is None
    send("character-restore", commander.pk)
    assert muster_of(army).commander == commander


def test_a_promotion_demotes_the_old_commander_until_the_new_one_leaves(send, army):
    old, new = CharacterFactory(army=army, commands=True), CharacterFactory(army=army)

    send("character-edit", new.pk, name="Brannoc", rating=1, level=1, commands="on")
    assert (muster_of(army).commander, muster_of(army).successors) == (new, [old])
    send("character-remove", new.pk)
    assert muster_of(army).commander == old


@pytest.mark.parametrize(
    ("rating", "level", "reason"), [(0, 5, "Rating of at least 1"), (1, 4, "must be level 5")]
)
def test_t34_a_hero_must_be_fit_to_lead_the_unit(send, army, vael, rating, level, reason):
    unit = UnitFactory(faction=vael, army=army, answers=FOOTMEN | {"leader_cr": 5})

    response = send(
        "character-create",
        army.pk,
        name="Brannoc",
        rating=rating,
        level=level,
        hero="on",
        unit=unit.pk,
    )

    assert reason in response.text
    assert not Character.objects.exists()


def test_r41_a_unit_takes_one_hero_who_stays_behind_when_it_moves(gm, army, vael):
    unit = UnitFactory(faction=vael, army=army)
    hero = {"actor": gm, "army": army, "rating": 1, "level": 9, "hero": True, "unit": unit}
    brannoc = character_create(name="Brannoc", **hero)
    with pytest.raises(Refusal, match="Brannoc is already attached"):
        character_create(name="Mira", **hero)

    units_post(actor=gm, units=[unit], army=army)
    assert muster_of(army).heroes == [(brannoc, unit, "")]
    units_post(actor=gm, units=[unit], army=ArmyFactory(faction=vael))
    assert muster_of(army).heroes == [(brannoc, None, "")]


def test_units_move_in_bulk(send, army, vael):
    units = [UnitFactory(faction=vael), UnitFactory(faction=vael, army=ArmyFactory(faction=vael))]

    send("units-bulk", action="move", units=[unit.pk for unit in units], army=army.pk)
    assert [unit.pk for unit in muster_of(army).units] == [unit.pk for unit in units]
    send("units-bulk", action="move", units=[units[0].pk], army="none")
    assert [unit.pk for unit in muster_of(army).units] == [units[1].pk]


@pytest.mark.parametrize("junk", [{"units": "x"}, {"units": 10**30}, {"army": "x"}, {"units": []}])
def test_a_junk_move_changes_nothing(send, army, vael, junk):
    response = send(
        "units-bulk",
        action="move",
        **{"units": UnitFactory(faction=vael).pk, "army": army.pk} | junk,
    )

    assert response.status_code == 302
    assert muster_of(army).units == []


def test_one_unit_that_cannot_move_stops_them_all(gm, army, vael, horde):
    able = UnitFactory(faction=vael)
    unable = {
        "in a battle": UnitFactory(faction=vael, in_battle=True),
        "is broken": UnitFactory(faction=vael, status=Unit.Status.BROKEN),
        "serves Horde": UnitFactory(faction=horde),
    }
    for reason, unit in unable.items():
        with pytest.raises(Refusal, match=reason):
            units_post(actor=gm, units=[able, unit], army=army)

    assert muster_of(army).units == []


def test_a_disbanded_army_frees_its_units_but_not_during_a_battle(gm, send, army, vael):
    unit = UnitFactory(faction=vael, army=army, in_battle=True)
    with pytest.raises(Refusal, match="in a battle"):
        army_disband(actor=gm, army=army)

    Unit.objects.update(in_battle=False)
    send("army-disband", army.pk)

    assert vael.units.get(posting=None, status=Unit.Status.READY) == unit
    with pytest.raises(Refusal, match="has been disbanded"):
        units_post(actor=gm, units=[unit], army=army)


def test_players_read_their_own_armies_only(army, vael, player, rival, signed_in):
    UnitFactory(faction=vael, army=army)

    page = signed_in(player).get(army.get_absolute_url()).text

    assert "Army Morale" in page
    assert "<form" not in page.partition("<main")[2]
    assert signed_in(rival).get(army.get_absolute_url()).status_code == 404


def test_nobody_returns_to_a_disbanded_army(gm, army):
    fallen = CharacterFactory(army=army, fallen=True)
    army_disband(actor=gm, army=army)
    with pytest.raises(Refusal, match="has been disbanded"):
        character_restore(actor=gm, character=fallen)
