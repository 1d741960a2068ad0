import json
from dataclasses import replace

import pytest

from campaign.clock.services import advance_undo
from campaign.models import ChronicleEntry
from military.models import Raising, Regiment, State
from military.models.marches import March
from military.raising.plans import plan_raising
from military.raising.services import armies_raise, raising_undo
from military.worlds.services import world_create
from rules.azgaar.files import read_world
from rules.azgaar.forces import troops_of
from rules.azgaar.raising import raise_armies
from rules.refusal import Refusal
from tests.clock import advance
from tests.military.raising.steps import address, raise_now, standing
from tests.shared_files import shared_file
from tests.worlds import plain_world, regiment

# Nine cells of 500,000 people at 0.25%, and a capital of 10,000 at 0.2% times 1.2.
# Its one neighbour is an enemy, so the alert is 0.5 + 1.
ALDMARK_INFANTRY = (9 * 1250 + 24) * 1.5


@pytest.mark.parametrize(
    ("name", "results"),
    [("w1/w1.map.gz", "w1/expected.json"), ("w3/w3.map.gz", "w3/expected-after-reload.json")],
)
def test_a_stored_world_regenerates_to_the_generators_figures(gm, name, results):
    source = read_world(shared_file(f"data/worlds/{name}").read_bytes())
    world_create(actor=gm, source=source).states.update(alert=9)
    raise_now(gm)
    for expected in json.loads(shared_file(f"data/worlds/{results}").read_bytes())["states"]:
        state = State.objects.get(number=expected["id"])
        army = standing(state=state)
        troops = troops_of(army)
        assert (state.alert, len(army)) == (expected["alert"], expected["regiments"])
        assert {unit: troops[unit] for unit in expected["units"]} == expected["units"]


def test_storing_a_world_changes_nothing_of_what_it_raises(gm, world):
    raise_now(gm)
    assert tuple(each.plain() for each in standing()) == raise_armies(plain_world()).regiments


def test_raising_is_previewed_for_one_state_and_can_be_undone(world, gm_client):
    regiment(world, note="The old guard", revealed=True, x=77)
    foreign = regiment(world, state=2)
    world.states.update(alert=3)
    before = list(standing().values())
    url = f"{address(world, 'raising-preview')}?state={world.states.first().pk}"

    plan = gm_client.get(url).context["plan"]
    [part] = plan.states
    assert (part.alert, part.units[0][:3]) == (1.5, ("Infantry", 1000, ALDMARK_INFANTRY))
    assert list(standing().values()) == before

    form = {"fingerprint": plan.fingerprint, "once": "a"}
    done = gm_client.post(url, form).url
    assert gm_client.post(url, form).url == done
    assert Raising.objects.count() == 1
    assert troops_of(standing(state__number=1))["infantry"] == ALDMARK_INFANTRY
    assert list(standing(state__number=2)) == [foreign]
    assert [state.alert for state in world.states.all()] == [1.5, 3]

    undo = address(world, "raising-undo", Raising.objects.get().pk)
    assert "old regiments are back" in gm_client.post(undo, follow=True).text
    assert list(standing().values()) == before
    assert [state.alert for state in world.states.all()] == [3, 3]
    assert "already been undone" in gm_client.post(undo, HTTP_REFERER=done, follow=True).text


@pytest.mark.parametrize("reason", ["pinned", "in_battle"])
def test_kept_regiments_stand_on_top_of_the_levy_and_share_no_number_or_name(gm, world, reason):
    kept = [regiment(world, name=name, **{reason: True}) for name in ("4th Regiment", "Rats")]
    raise_now(gm, 1)
    army = list(standing())
    assert army[:2] == kept
    assert troops_of(army)["infantry"] == ALDMARK_INFANTRY + 2000
    assert [each.number for each in army] == list(range(len(army)))
    assert len({each.name for each in army}) == len(army)
    assert army[2].name.startswith("3rd")


@pytest.mark.parametrize(
    "change",
    [
        lambda: Regiment.objects.update(pinned=True),
        lambda: Regiment.objects.update(troops={"infantry": 1}),
        lambda: State.objects.filter(number=2).update(expansionism=9),
    ],
)
def test_a_stale_preview_is_refused(world, gm_client, change):
    old = regiment(world)
    url = address(world, "raising-preview")
    fingerprint = gm_client.get(url).context["plan"].fingerprint
    change()
    page = gm_client.post(url, {"fingerprint": fingerprint}, follow=True)
    assert "changed since that preview" in page.text
    assert list(standing()) == [old]


def test_a_replaced_regiment_stops_marching(gm, world):
    March.objects.create(world=world, regiment=regiment(world), day=0, points=[[50, 50], [90, 90]])
    raise_now(gm)
    assert March.objects.get().status == March.Status.HALTED


def test_each_faction_hears_only_of_its_own_levy(gm, world, vael):
    raise_now(gm)
    assert [each.text for each in ChronicleEntry.objects.filter(faction=vael)] == [
        f"Aldmark raised {standing(state__number=1).count()} new regiments."
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"in_battle": True}, "In a battle"),
        ({"retired": True}, "Removed"),
        ({"troops": {"infantry": 1}}, "Troops changed"),
        ({"pinned": True}, "Pinned"),
    ],
)
def test_an_undo_names_what_has_built_on_the_raising(gm, world, change, cause):
    raising = raise_now(gm)
    first = standing().first()
    standing(pk=first.pk).update(**change)
    with pytest.raises(Refusal, match=cause) as refusal:
        raising_undo(actor=gm, raising=raising)
    assert f"{first} of Aldmark" in str(refusal.value)


def test_a_states_raisings_are_undone_latest_first(gm, world):
    old = regiment(world)
    first, second, _ = raise_now(gm, 1), raise_now(gm, 1), raise_now(gm, 2)
    with pytest.raises(Refusal, match="since raised the army of Aldmark"):
        raising_undo(actor=gm, raising=first)
    raising_undo(actor=gm, raising=second)
    raising_undo(actor=gm, raising=first)
    assert list(standing(state__number=1)) == [old]


def test_an_undo_warns_of_lost_moves_and_keeps_newcomers(gm, world, gm_client):
    old = regiment(world)
    raising = raise_now(gm, 1)
    standing(number=0).update(x=5)
    newcomer = regiment(world)
    standing(pk=newcomer.pk).update(number=old.number)
    url = address(world, "raising-detail", raising.pk)
    assert "Moved or edited since" in gm_client.get(url).text
    gm_client.post(address(world, "raising-undo", raising.pk))
    assert list(standing().values_list("pk", "number")) == [(old.pk, 0), (newcomer.pk, 1)]


def test_a_minimal_world_says_why_it_cannot_raise(gm, gm_client):
    world = world_create(actor=gm, source=replace(plain_world(), cells=None))
    assert "without its map cells" in gm_client.get(address(world, "raising-preview")).text


def test_only_the_gm_raises(world, player, signed_in):
    assert signed_in(player).get(address(world, "raising-preview")).status_code == 404
    with pytest.raises(Refusal, match="GM"):
        armies_raise(actor=player, state=None, fingerprint=plan_raising(world).fingerprint)


def test_a_raising_takes_the_day_that_an_undo_returns_to(gm, world):
    done = advance(gm, days=3)
    raising = raise_now(gm)
    advance_undo(actor=gm, advance=done)
    raising.refresh_from_db()
    assert (raising.day, raising.undone) == (done.from_day, False)
