import pytest

from military.armies.reorganising import army_merge, army_split
from military.models import Army
from rules.refusal import Refusal
from tests.factories import ArmyFactory, CharacterFactory, UnitFactory


@pytest.fixture
def army(vael):
    return ArmyFactory(faction=vael, name="Host")


def hero_in(army):
    unit = UnitFactory(faction=army.faction, army=army)
    return CharacterFactory(army=army, hero=True, unit=unit)


def test_a_hero_keeps_their_unit_only_if_they_go_together(gm, army):
    together, goes_alone, stays_alone, stays = (hero_in(army) for _ in range(4))

    new = army_split(
        actor=gm,
        army=army,
        name="Wing",
        units=[together.unit, stays_alone.unit],
        characters=[together, goes_alone],
    )

    assert new.postings.count() == army.postings.count() == 2
    assert list(new.characters.values_list("unit", "commands")) == [
        (together.unit_id, True),
        (None, False),
    ]
    assert list(army.characters.values_list("unit", flat=True)) == [None, stays.unit_id]


def test_a_commander_who_goes_is_succeeded(gm, signed_in, army, vael):
    commander = CharacterFactory(army=army, commands=True)
    heir = CharacterFactory(army=army, rating=5)
    unit = UnitFactory(faction=vael, army=army)

    form = {"name": "Wing", "units": unit.pk, "characters": commander.pk}
    signed_in(gm).post(f"{army.get_absolute_url()}split/", form)

    assert Army.objects.get(name="Wing").characters.get(commands=True) == commander
    assert army.characters.get(commands=True) == heir


def test_a_merged_commander_becomes_a_successor(gm, signed_in, army, vael):
    other = ArmyFactory(faction=vael)
    commander = CharacterFactory(army=army, commands=True)
    second = CharacterFactory(army=other, commands=True, rating=9)
    hero = hero_in(other)

    signed_in(gm).post(f"{other.get_absolute_url()}merge/", {"into": army.pk})

    assert list(army.characters.all()) == [commander, second, hero]
    assert army.postings.get().unit.hero == hero
    assert Army.objects.get(retired=True) == other


def test_what_cannot_be_reorganised_is_refused(gm, army, vael, horde):
    with pytest.raises(Refusal, match="no longer in Host"):
        army_split(actor=gm, army=army, name="Wing", units=[UnitFactory(faction=vael)])
    with pytest.raises(Refusal, match="different factions"):
        army_merge(actor=gm, army=army, into=ArmyFactory(faction=horde))
    with pytest.raises(Refusal, match="with itself"):
        army_merge(actor=gm, army=army, into=army)
    unit = UnitFactory(faction=vael, army=army, in_battle=True)
    with pytest.raises(Refusal, match="Host is in a battle"):
        army_split(actor=gm, army=army, name="Wing", units=[unit])
    with pytest.raises(Refusal, match="Host is in a battle"):
        army_merge(actor=gm, army=ArmyFactory(faction=vael), into=army)
