import pytest
from msgspec.structs import replace

from military.models import Regiment
from military.raising.services import raising_undo
from military.unit_types.services import unit_type_remove, unit_type_save
from military.unit_types.signals import unit_type_renamed
from military.worlds.selectors import world_of
from rules.azgaar.forces import DEFAULT_UNIT_TYPES, Arm, UnitType
from rules.refusal import Refusal
from tests.military.raising.steps import address, raise_now, standing
from tests.worlds import regiment

INFANTRY = DEFAULT_UNIT_TYPES[0]
MAGES = {"name": "War Mages", "icon": "🔮", "arm": "magical", "rural": 0, "urban": 0.015}
MAGES |= {"crew": 2, "power": 7.5, "separate": "on"}


@pytest.fixture
def heard():
    news = []

    def listen(old, new, **kwargs):
        news.append((old, new))

    unit_type_renamed.connect(listen)
    yield news
    unit_type_renamed.disconnect(listen)


def test_saving_a_unit_type_raises_nothing(gm, world, gm_client):
    regiment(world)
    before = list(Regiment.objects.values())
    gm_client.post(address(world, "unit-type-create"), MAGES | {"states": [2]})
    assert world_of(gm).unit_types[-1] == UnitType(
        name="war-mages",
        icon="🔮",
        rural=0,
        urban=0.015,
        crew=2,
        power=7.5,
        arm=Arm.MAGICAL,
        separate=True,
        states=(2,),
    )
    assert list(Regiment.objects.values()) == before
    assert "States: Brenn" in gm_client.get(address(world, "unit-type-list")).text


def test_fifty_types_are_grouped_and_can_be_filtered(gm, world, gm_client):
    for number in range(45):
        unit = replace(INFANTRY, name=f"kind{number}", arm=list(Arm)[number % 8])
        unit_type_save(actor=gm, unit=unit)
    url = address(world, "unit-type-list")
    assert gm_client.get(url).text.count('scope="rowgroup"') == 8
    assert gm_client.get(url, {"arm": "magical"}).text.count('scope="row"') == 5


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("  Heavy \t Foot! ", "heavy-foot"),
        ("1st Guard", "_1st-guard"),
        ("Стрельцы_2", "стрельцы_2"),
    ],
)
def test_names_are_normalised(gm, world, typed, stored):
    assert unit_type_save(actor=gm, unit=replace(INFANTRY, name=typed)).name == stored


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"name": "ARCHERS!"}, "already a unit type"),
        ({"name": "?!"}, "name needs"),
        ({"rural": float("nan")}, "rural"),
        ({"urban": 101}, "urban"),
        ({"crew": 0}, "crew"),
        ({"power": float("inf")}, "power"),
    ],
)
def test_a_bad_unit_type_is_refused(gm, world, fault, cause):
    with pytest.raises(Refusal, match=cause):
        unit_type_save(actor=gm, unit=replace(INFANTRY, **fault), old_name="infantry")


@pytest.mark.parametrize(
    ("before", "ticked", "after"),
    [
        ((1,), [], None),
        (None, [1, 2], None),
        ((), [-1], ()),
        ((9,), [9], (9,)),
        ((), [-1, 1], (1,)),
    ],
)
def test_limits(gm, world, gm_client, before, ticked, after):
    unit_type_save(actor=gm, unit=replace(INFANTRY, states=before), old_name="infantry")
    gm_client.post(f"{address(world, 'unit-type-edit')}?name=infantry", MAGES | {"states": ticked})
    saved = world_of(gm).unit_types[0]
    assert (saved.name, saved.states) == ("war-mages", after)


def test_a_rename_reaches_troops_footings_pay_and_undo(gm, world, heard):
    world.pay_rates = {"infantry": 30}
    world.save()
    old = regiment(world, footing={"alert": 1, "troops": {"infantry": 1000}})
    raising = raise_now(gm)
    unit_type_save(actor=gm, unit=replace(INFANTRY, name="Pikes"), old_name="infantry")
    raising_undo(actor=gm, raising=raising)
    old.refresh_from_db()
    assert (old.troops, old.footing["troops"]) == ({"pikes": 1000, "archers": 400}, {"pikes": 1000})
    assert (world_of(gm).pay_rates, heard) == ({"pikes": 30}, [("infantry", "pikes")])


@pytest.mark.parametrize(("heir", "left"), [("infantry", 1400), (" disband", 1000)])
def test_removing_a_held_type_asks_what_becomes_of_its_troops(
    gm, world, gm_client, heard, heir, left
):
    regiment(world)
    url = f"{address(world, 'unit-type-remove')}?name=archers"
    assert "400 Archers in 1 regiment" in gm_client.post(url).text
    with pytest.raises(Refusal, match="hold 400 Archers"):
        unit_type_remove(actor=gm, name="archers", heirs={})
    assert world_of(gm).unit_types == DEFAULT_UNIT_TYPES
    gm_client.post(url, {"heir-archers": heir})
    assert (standing().get().troops, heard) == ({"infantry": left}, [("archers", None)])


def test_troops_in_battle_keep_their_type(gm, world):
    regiment(world, in_battle=True)
    with pytest.raises(Refusal, match="in a battle"):
        unit_type_remove(actor=gm, name="archers", heirs={"archers": None})


def test_restoring_the_defaults_loses_no_troops(gm, world, gm_client):
    regiment(world)
    unit_type_save(actor=gm, unit=replace(INFANTRY, name="pikes"), old_name="infantry")
    gm_client.post(address(world, "unit-types-restore"), {"heir-pikes": "infantry"})
    assert world_of(gm).unit_types == DEFAULT_UNIT_TYPES
    assert standing().get().troops == {"infantry": 1000, "archers": 400}
