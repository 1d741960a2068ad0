from muster.samples.battletech import harrow_contract
from tests.factories import UserFactory
from units.models import Repair


def test_the_battletech_sample_has_two_missions_and_a_mech_under_repair(db):
    campaign = harrow_contract(UserFactory(), (UserFactory(), UserFactory()))
    assert campaign.system_key == "battletech"
    assert [battle.status for battle in campaign.battles.all()] == ["live", "settled"]
    assert Repair.objects.get().status == Repair.Status.IN_HAND
