"""What users stored with a release opens whole in this one."""

import json
import lzma
import shutil
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from battles.log import state_after
from battles.play.services import battle_order
from campaign.models import Campaign
from muster.verifying.site import site_faults
from rules.registry import BATTLE_RULES
from tests.clock import advance
from tests.factories import CampaignFactory, UserFactory, seat
from tests.other_sites import in_site
from tests.released.facts import as_data, campaign_facts, losses
from tests.released.releases import RELEASES


def files(pattern):
    found = [file for release in RELEASES for file in sorted(release.glob(pattern))]
    assert found, f"No release has {pattern}."
    return pytest.mark.parametrize("file", found, ids=lambda it: f"{it.parent.name}/{it.name}")


def facts_beside(file):
    return json.loads((file.parent / "facts.json").read_text())


def losses_on_reopening(folder, file):
    found = json.loads(in_site(folder, "-m", "tests.released.reopen"))
    return list(losses({key: facts_beside(file)[key] for key in found}, found))


@files("muster.sqlite3.xz")
def test_its_database_upgrades_and_every_battle_replays(file, tmp_path):
    with lzma.open(file) as packed, (tmp_path / file.stem).open("wb") as database:
        shutil.copyfileobj(packed, database)
    assert losses_on_reopening(tmp_path, file) == []


@files("backup.zip")
def test_its_backup_restores(file, tmp_path):
    in_site(tmp_path, "manage.py", "restore", file)
    assert losses_on_reopening(tmp_path, file) == []


@files("*.muster.zip")
def test_its_archive_imports_and_the_campaign_goes_on(file, db, client):
    client.force_login(UserFactory(is_owner=True), "campaign.accounts.backends.Backend")
    upload = SimpleUploadedFile(file.name, file.read_bytes())
    assert client.post(reverse("archive-import"), {"file": upload}).status_code == 302
    campaign = Campaign.objects.get()
    recorded = facts_beside(file)["campaigns"][campaign.name]
    assert list(losses(recorded, campaign_facts(campaign))) == []

    gm = seat(campaign)
    for battle in campaign.battles.filter(status="live"):
        length, order = battle.length, battle.rules.choose(battle.state(), Random(1))
        battle_order(actor=gm, battle=battle, revision=battle.revision, orders=[order])
        assert battle.standing_steps().count() > length
    advance(gm, days=40)
    assert site_faults() == []


@files("*.battle.json")
def test_its_battle_file_imports_and_replays(file, db, signed_in):
    gm = seat(CampaignFactory())
    client, upload = signed_in(gm), SimpleUploadedFile(file.name, file.read_bytes())
    client.post(reverse("battle-import", args=[gm.campaign.pk]), {"file": upload})
    battle = gm.campaign.battles.get()
    recorded = facts_beside(file)["battle files"][battle.system_key]
    assert list(losses(recorded, as_data(state_after(battle, battle.length)))) == []
    for route in ("battle-replay", "battle-report"):
        assert client.get(battle.url(route)).status_code == 200


def test_every_system_has_a_frozen_battle():
    assert {file.name for file in RELEASES[-1].glob("*.battle.json")} == {
        f"{key}.battle.json" for key in BATTLE_RULES
    }


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        ({"units": [{"hp": 4, "new": 0}]}, []),
        ({"units": [{"hp": 5}]}, ["the top > units > 0 > hp was 4, and is 5"]),
        ({"units": [{}]}, ["the top > units > 0 has no hp"]),
        ({"units": []}, ["the top > units was [{'hp': 4}], and is []"]),
    ],
)
def test_only_an_added_field_is_no_loss(found, expected):
    assert list(losses({"units": [{"hp": 4}]}, found)) == expected
