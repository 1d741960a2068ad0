from battles.missions.services import mission_roll
from muster.archive.reading import unpack
from muster.archive.services import archive_import
from muster.archive.writing import archive_of, pack
from rules.battletech.battle.rulings.orders import ChangeUnit
from tests.battles.fields import give
from tests.factories import CampaignFactory, seat


def test_a_mission_and_its_generated_enemy_survive_an_archive(owner):
    gm = seat(CampaignFactory(system_key="battletech", currency="C-bills"))
    mission = mission_roll(actor=gm)
    give(gm, mission, ChangeUnit(unit=mission.state().units[0].id, name="Old Faithful"))
    copy = archive_import(creator=owner, archive=unpack(pack(archive_of(gm)))).campaign
    assert copy.battles.get().state() == mission.state()
