import msgspec
import pytest
from django.urls import reverse

from campaign.models import ChronicleEntry
from military.marches.selectors import own_force
from military.marches.services import march_order
from military.models import Regiment
from military.regiments.services import regiments_mark
from rules.azgaar.forces import UnitType
from rules.refusal import Refusal
from tests.clock import advance
from tests.worlds import regiment


def test_an_edit_changes_name_emblem_kind_and_troops(guard, use):
    Regiment.objects.update(footing={"alert": 1})
    troops = {"troops-cavalry": 20, "troops-archers": "", "initial-troops-archers": 400}
    use("edit", guard, name="Ravens", icon="🐦", naval="on", **troops)
    assert (guard.name, guard.icon, guard.naval, guard.footing) == ("Ravens", "🐦", True, {})
    assert guard.troops == {"infantry": 1001, "cavalry": 20, "dragons": 3}
    assert ChronicleEntry.objects.filter(text__contains="went from 400 to 0 archers").exists()


def test_a_stale_form_does_not_undo_losses(guard, use):
    unchanged = {"troops-infantry": 5000, "initial-troops-infantry": 5000}
    use("edit", guard, name="Ravens", icon="⚔️", **unchanged)
    assert (guard.name, guard.troops["infantry"]) == ("Ravens", 1001)


def test_a_restored_name_counts_only_its_own_kind(world, guard, use):
    regiment(world, naval=True)
    second = regiment(world, naval=True)
    use("restore-name", second)
    assert second.name == "2nd Fleet"


def test_a_drag_moves_only_what_was_dragged(guard, use):
    use("move", guard, x=120.5, y=80)
    use("move", guard, base_x=10, base_y=20)
    use("move", guard, angle=375.126)
    assert (guard.x, guard.y, guard.base_x, guard.base_y) == (120.5, 80, 10, 20)
    assert (guard.angle, guard.cell) == (15.13, 1)


def test_a_move_is_chronicled_by_the_nearest_towns(gm, guard, use):
    use("move", guard, x=440, y=50)
    assert gm.campaign.chronicle.first().text.endswith(" to a place 30 mi west of Harl.")


@pytest.mark.parametrize("x", ["nan", "inf", "-1", "1e9", "east"])
def test_a_place_off_the_map_is_refused(guard, use, x):
    assert use("move", guard, x=x, y=60).context["form"].errors
    assert (guard.x, guard.y) == (50, 50)


@pytest.mark.parametrize("tool", ["edit", "move", "note", "split", "attach", "give", "remove"])
def test_a_regiment_in_battle_cannot_be_changed(world, guard, use, tool):
    other = regiment(world, state=2)
    Regiment.objects.filter(pk=guard.pk).update(in_battle=True)
    before = list(Regiment.objects.values())
    page = use(
        tool, guard, name="A", icon="B", x=1, note="C", target=f"r{other.pk}", state=other.state_id
    )
    assert "is in a battle" in page.text
    assert list(Regiment.objects.values()) == before


def test_a_removed_regiment_can_be_restored(gm, guard, player, use, signed_in):
    use("remove", guard)
    assert signed_in(player).get(guard.get_absolute_url()).status_code == 404
    assert "Removed regiments (1)" in signed_in(gm).get(guard.state.world.get_absolute_url()).text
    use("restore", guard)
    assert (guard.retired, guard.total) == (False, 1404)


def test_a_restored_regiment_takes_a_new_number_if_its_own_was_given_away(world, guard, use):
    use("remove", guard)
    use("restore", guard)
    assert guard.number == 0
    use("remove", guard)
    successor = regiment(world)
    successor.number = 0
    successor.save()
    use("restore", guard)
    assert (guard.retired, guard.number) == (False, 1)


def test_the_map_tab_is_current_on_a_regiments_page(gm, world, guard, signed_in):
    page = signed_in(gm).get(guard.get_absolute_url()).text
    assert f'href="{world.get_absolute_url()}" aria-current="page">Map<' in page


def test_a_regiment_keeps_its_note_and_takes_its_new_states_colour(world, guard, use):
    use("note", guard, note="Held the ford.")
    native = regiment(world, state=2, note="Never fought.")
    page = use("give", guard, state=native.state_id)
    assert (guard.note, guard.number, guard.pinned) == ("Held the ford.", 1, True)
    assert f'id="regiment-{guard.pk}" class="counter land colour-993333"' in page.text


def test_the_card_is_live_and_the_note_is_left_alone(gm, guard, use):
    use("note", guard, note="Held the <b>ford</b>.")
    advance(gm, days=400)
    page = use("edit", guard, icon="⚔️", **{"troops-infantry": 7777}).text
    gm.campaign.refresh_from_db()
    assert f"Troops on {gm.campaign.calendar.format(gm.campaign.today)}" in page
    assert "7,777" in page
    assert "Held the &lt;b&gt;ford&lt;/b&gt;." in page
    use("note", guard, regenerate="")
    assert guard.note.startswith("Formed in")


def test_empty_unit_types_are_folded_away(gm, world, signed_in):
    kinds = [UnitType(name=f"kind {at}", icon="x", rural=0, urban=0) for at in range(50)]
    world.unit_types_data = msgspec.to_builtins(kinds)
    world.save()
    host = regiment(world, troops={"kind 49": 5, "kind 7": 9})
    client = signed_in(gm)
    card = client.get(host.get_absolute_url()).context["lines"]
    assert [line.unit for line in card] == ["kind 7", "kind 49"]
    editor = client.get(reverse("regiment-edit", args=[gm.campaign.pk, host.pk]))
    assert "Unit types it lacks (48)" in editor.text


def test_marking_counts_what_changed_and_is_the_gms_alone(gm, player, world, guard):
    both = [guard, regiment(world, revealed=True)]
    assert regiments_mark(actor=gm, regiments=both, revealed=True) == 1
    assert Regiment.objects.filter(revealed=True).count() == 2
    with pytest.raises(Refusal, match="Only the GM"):
        regiments_mark(actor=player, regiments=both, pinned=True)


@pytest.mark.parametrize("tool", ["move", "attach", "give", "remove"])
def test_taking_a_regiment_off_its_road_ends_its_march(gm, world, guard, use, tool):
    other = regiment(world, state=2, x=450)
    march = march_order(actor=gm, force=own_force(gm, f"r{guard.pk}"), waypoints=[(250, 250)])
    use("move", guard, base_x=60, angle=30)
    march.refresh_from_db()
    assert march.status != march.Status.HALTED
    use(tool, guard, x=70, target=f"r{other.pk}", state=other.state_id)
    march.refresh_from_db()
    assert march.status == march.Status.HALTED
