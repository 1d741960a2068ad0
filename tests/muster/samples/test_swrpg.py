from muster.samples.swrpg import tessaly_rising
from tests.factories import UserFactory
from units.models import CustomPart, Unit


def test_the_star_wars_sample_has_a_talent_recruits_and_two_battles(db):
    campaign = tessaly_rising(UserFactory(), (UserFactory(), UserFactory()))
    assert campaign.system_key == "swrpg"
    assert CustomPart.objects.get().name == "Spotter Drones"
    assert Unit.objects.filter(status=Unit.Status.TRAINING).count() == 3
    assert [battle.status for battle in campaign.battles.all()] == ["live", "settled"]
