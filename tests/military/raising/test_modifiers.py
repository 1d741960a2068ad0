import pytest
from msgspec.structs import replace

from military.raising.plans import plan_raising
from military.raising.services import modifiers_update
from military.worlds.selectors import world_of
from rules.azgaar.raising import DEFAULT_MODIFIERS, Modifiers
from rules.azgaar.raising.modifiers import with_wiki_fleets
from rules.refusal import Refusal
from tests.military.raising.steps import address


def shown(gm_client, world, **query):
    form = gm_client.get(address(world, "modifiers-edit"), query).context["form"]
    return {field.name: field.value() for field in form}


def test_every_figure_has_a_field(world, gm_client):
    assert {name.split("-")[0] for name in shown(gm_client, world)} == set(
        Modifiers.__struct_fields__
    )


def test_a_preset_is_kept_only_once_it_is_saved(gm, world, gm_client):
    for preset, modifiers in (
        ("wiki", with_wiki_fleets(DEFAULT_MODIFIERS)),
        ("generator", DEFAULT_MODIFIERS),
    ):
        figures = shown(gm_client, world, preset=preset)
        assert world_of(gm).modifiers != modifiers
        gm_client.post(address(world, "modifiers-edit"), figures)
        assert world_of(gm).modifiers == modifiers


def test_edited_figures_shape_the_next_levy(gm, world, gm_client):
    changes = {"state_types-Generic-melee": 4, "hostility_enemy": 0.5, "capital": 1}
    gm_client.post(address(world, "modifiers-edit"), shown(gm_client, world) | changes)
    aldmark = plan_raising(world_of(gm)).states[0]
    assert (aldmark.alert, aldmark.units[0].after) == (0.75, (9 * 1250 + 20) * 4 * 0.75)


@pytest.mark.parametrize("figure", [0, float("nan"), float("inf"), -1, 1e9])
def test_an_absurd_divisor_is_refused(gm, world, gm_client, figure):
    figures = shown(gm_client, world) | {"other_culture": figure}
    assert "Nothing was saved" in gm_client.post(address(world, "modifiers-edit"), figures).text
    with pytest.raises(Refusal, match="out of range"):
        modifiers_update(actor=gm, modifiers=replace(DEFAULT_MODIFIERS, other_culture=figure))
