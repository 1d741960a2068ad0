import struct
import zlib

import pytest

from battles.models import Counterpart, Detachment
from military.models import Regiment, World
from military.worlds.services import world_remove, world_rename
from rules.azgaar.cells import Cells
from rules.azgaar.raising import DEFAULT_MODIFIERS, raise_armies
from rules.azgaar.raising.unit_types import LONGEST_NAME
from rules.refusal import Refusal
from tests.worlds import plain_world, small_world


def test_a_stored_world_raises_the_armies_that_it_raised_before(gm):
    small_world(gm, raised=True)
    stored = World.objects.get()
    before = raise_armies(plain_world())
    assert stored.plain().states == plain_world().states
    assert stored.modifiers == DEFAULT_MODIFIERS
    assert raise_armies(stored.plain()) == before
    assert tuple(each.plain() for each in Regiment.objects.all()) == before.regiments


def test_cells_are_stored_as_the_manual_says():
    names = "x y population height biome state culture religion province burg river landmass haven"
    content = struct.pack("<6d20i", *range(26))
    cells = Cells.from_bytes(zlib.compress(content))
    assert [each for name in names.split() for each in getattr(cells, name)] == list(range(26))
    assert zlib.decompress(cells.to_bytes()) == content


@pytest.mark.parametrize("model", [Counterpart, Detachment])
def test_the_longest_name_of_a_unit_type_fits_wherever_it_is_kept(model):
    name = "a" * LONGEST_NAME
    assert model._meta.get_field("unit_type").clean(name, None) == name


def test_only_the_gm_renames_or_removes_a_world(gm, player):
    world = small_world(gm)
    with pytest.raises(Refusal, match="Only the GM"):
        world_rename(actor=player, name="Mine")
    with pytest.raises(Refusal, match="Only the GM"):
        world_remove(actor=player, world_id=world.pk)
