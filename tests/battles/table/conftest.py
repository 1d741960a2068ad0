import pytest

from battles.models import Force
from battles.play.services import battle_order
from battles.setup.entrants import Entrant
from battles.setup.services import battle_create
from rules.dice import Thrown
from rules.swrpg.battle.orders import Begin, RollInitiative
from tests.battles.fields import give, plain
from tests.factories import ArmyFactory, CampaignFactory, UnitFactory

RIFLES = {"size": 3, "quality": 3, "armament": 3}  # Strength 3, Morale 9, Loss Threshold 12.


@pytest.fixture
def campaign(db):
    return CampaignFactory(system_key="swrpg")


@pytest.fixture
def skirmish(gm, vael, horde):
    """With real dice. Unit 1, of Vael, is to act, at Short range from unit 2."""

    def entrant(faction, side, name, square):
        army = ArmyFactory(faction=faction)
        unit = UnitFactory(faction=faction, army=army, name=name, answers=RIFLES)
        return Entrant(army, side, {unit.pk: square})

    entrants = [entrant(vael, 1, "Rebels", (0, 0)), entrant(horde, 2, "Troopers", (2, 0))]
    battle = battle_create(actor=gm, name="Hoth", entrants=entrants, board=plain(), real_dice=True)
    battle.forces.update(control=Force.Control.PLAYERS)
    give(gm, battle, Begin())
    for successes in (2, 0):
        faces, orders = [Thrown(counts=(successes, 0, 0, 0, 0, 0))], [RollInitiative()]
        battle_order(actor=gm, battle=battle, revision=battle.revision, orders=orders, faces=faces)
    return battle
