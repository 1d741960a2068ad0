from military.models import Regiment, World
from rules.azgaar.raising import DEFAULT_MODIFIERS, raise_armies
from tests.worlds import plain_world, small_world


def test_a_stored_world_raises_the_armies_that_it_raised_before(gm):
    small_world(gm, raised=True)
    stored = World.objects.get()
    before = raise_armies(plain_world())
    assert stored.plain().states == plain_world().states
    assert stored.modifiers == DEFAULT_MODIFIERS
    assert raise_armies(stored.plain()) == before
    assert tuple(each.plain() for each in Regiment.objects.all()) == before.regiments
