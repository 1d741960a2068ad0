"""From the roster to a battle that the bot fights, and back."""

import pytest

from battles.aftermath.reversal import aftermath_reverse
from battles.clashes.roll import Terms
from battles.clashes.sides import Sides
from battles.setup.entrants import Entrant
from battles.zoom.services import clash_zoom
from rules.battletech.battle.orders import Begin
from rules.battletech.damage import Damage
from rules.board import Board
from rules.refusal import Refusal
from tests.battles.clashes.clicks import apply, fight
from tests.battles.fields import deployed, give
from tests.factories import ArmyFactory, DesignFactory
from tests.units.battletech.company import ANSWERS, MAULED, fresh, mech_of
from tests.worlds import regiment, small_world
from units.models import Unit

FIELD = Board(8, 10, ("clear",) * 80, (0,) * 80, hexes=True)
LASTING = {"armour", "rear_armour", "structure", "slots", "shots", "wounds", "pilot"}


@pytest.fixture
def battle(gm, vael, horde, lance, mauled):
    """Three 'Mechs of one model, two of them on one side."""
    mech_of(vael, army=lance)
    foes = ArmyFactory(faction=horde)
    mech_of(horde, army=foes)
    return deployed(gm, Entrant(lance, 1), Entrant(foes, 2), board=FIELD, seed="gulch")


def fight_out(gm, battle):
    give(gm, battle, Begin())
    fight(gm, battle)
    return battle.rules.aftermath(battle.state()).fates


def test_damage_goes_into_battle(battle):
    cards = [battle.rules.card(battle.state(), number) for number in (1, 2)]
    assert [card.exhibit.damage for card in cards] == [Damage.of(MAULED), Damage()]


def test_damage_comes_home_by_id_once_and_nothing_else_does(gm, battle, signed_in):
    before = list(Unit.objects.values())
    fates = fight_out(gm, battle)
    client, url = signed_in(gm), battle.url("battle-aftermath")
    form = client.get(url).context["form"]
    sent = {field.name: field.value() for field in form if field.value() is not None}
    client.post(url, sent)
    home = list(Unit.objects.values())
    client.post(url, sent)
    with pytest.raises(Refusal):
        apply(gm, battle)

    assert list(Unit.objects.values()) == home
    assert len({str(fate.particulars) for fate in fates}) == 3
    for fate in fates:
        unit = fresh(battle.combatants.get(number=fate.unit).unit)
        assert Damage.of(unit.condition) == Damage.of(fate.particulars).within(
            battle.rules.card(battle.state(), fate.unit).exhibit.sheet
        )
        assert unit.condition.keys() <= LASTING

    battle.refresh_from_db()
    aftermath_reverse(actor=gm, battle=battle, revision=battle.revision)
    assert list(Unit.objects.values()) == before


def test_a_clash_of_regiments_is_zoomed_into_a_battle_of_mechs(gm, vael, horde):
    world = small_world(gm, vael, horde)
    DesignFactory(campaign=gm.campaign, answers=ANSWERS)
    ours, theirs = (
        regiment(world, state, x, 150, troops={"infantry": 500})
        for state, x in ((1, 340), (2, 350))
    )
    battle = clash_zoom(actor=gm, sides=Sides([ours], [theirs]), terms=Terms(seed="a"))
    assert battle.rules.scene(battle.state()).board.hexes
    fight_out(gm, battle)
    apply(gm, battle)
    for each in (ours, theirs):
        each.refresh_from_db()
    assert sum(sum(each.troops.values()) for each in (ours, theirs)) < 1000
