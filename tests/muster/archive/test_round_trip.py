import io
from contextlib import suppress
from functools import partial
from random import Random
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from battles.log import state_after
from battles.maps.services import map_save
from campaign.clock.services import clock_advance
from campaign.ledger.services import ledger_post_by_hand, ledger_reverse
from campaign.models import Campaign, ChronicleEntry, LedgerEntry, Role, User
from campaign.viewer import Viewer
from military.armies.services import units_post
from muster.archive.reading import unpack
from muster.archive.services import archive_import
from muster.archive.tables import TABLES
from muster.archive.writing import archive_of, pack
from muster.samples.battletech import harrow_contract
from rules.battletech.landscapes import LANDSCAPES
from rules.battletech.maps import Layout, generate_sheet, join
from rules.refusal import Refusal
from tests.campaign.test_histories import DEEDS, War
from tests.factories import ArmyFactory, DesignFactory, UserFactory
from units.models import Unit
from units.recruits.services import unit_disband, units_recruit


def stored(campaign):
    """Every row but the import's own note, with each reference as a place in its table."""
    places = {User: {user.pk: user.username.split(" (")[0] for user in User.objects.all()}}
    tables = {}
    for table in TABLES:
        rows = table.model.objects.filter(**{table.path: campaign.pk}).order_by("pk")
        if table.model is ChronicleEntry:
            rows = rows.exclude(text="The campaign was imported from an archive.")
        places[table.model] = {row.pk: place for place, row in enumerate(rows)}
        fields = table.model._meta.concrete_fields
        tables[table.label] = [
            [
                places[field.related_model][value] if field.is_relation and value else value
                for field in fields
                if field.name not in {"id", *table.omits.split()}
                for value in [getattr(row, field.attname)]
            ]
            for row in rows
        ]
    return tables


def copy_of(gm, owner):
    return archive_import(creator=owner, archive=unpack(pack(archive_of(gm)))).campaign


def test_the_demo_loses_nothing_and_its_battles_replay(demo, owner):
    copy = copy_of(demo, owner)
    assert stored(copy) == stored(demo.campaign)
    pairs = list(zip(demo.campaign.battles.all(), copy.battles.all(), strict=True))
    assert any(old.length for old, _ in pairs)
    for old, new in pairs:
        assert new.seed != old.seed
        if not old.on_paper:
            assert state_after(new, new.length) == old.state()


def test_hex_maps_missions_and_repairs_lose_nothing(owner):
    campaign = harrow_contract(UserFactory(), (UserFactory(), UserFactory()))
    gm = Viewer.of(campaign.members.get(role=Role.GM))
    sheets = [generate_sheet(landscape.key, 1) for landscape in LANDSCAPES[:3]]
    map_save(actor=gm, name="The Pass", board=join(sheets, Layout.TEE))
    copy = copy_of(gm, owner)
    assert stored(copy) == stored(campaign)
    missions = list(zip(campaign.battles.all(), copy.battles.all(), strict=True))
    assert len(missions) == 2
    for old, new in missions:
        assert state_after(new, new.length) == old.state()


def test_it_holds_no_secret(demo):
    demo.user.set_password("a long password")
    demo.user.save()
    demo.campaign.battles.update(table_key="TABLE-KEY", replay_key="REPLAY-KEY")
    package = ZipFile(io.BytesIO(pack(archive_of(demo))))
    text = "".join(package.read(name).decode() for name in package.namelist())
    keys = demo.campaign.battles.values_list("seed", "watch_key", "table_key", "replay_key")
    secrets = [demo.user.password, *(key for row in keys for key in row)]
    assert [secret for secret in secrets if secret in text] == []


def test_authors_keep_their_names_and_no_account_gains_anything(demo, owner):
    for name in ("Ann (imported)", "Ann (imported 2)"):
        copy = copy_of(demo, owner)
        author = copy.chronicle.order_by("pk").first().author
        assert (author.username, author.is_active) == (name, False)
        assert not author.has_usable_password()
        assert [member.user for member in copy.members.all()] == [owner]


def test_it_goes_out_and_comes_in_through_the_pages(demo, owner, signed_in, client):
    content = signed_in(demo).get(reverse("archive-export", args=[demo.campaign.pk])).content
    client.force_login(owner)
    for _ in range(2):
        form = {"file": SimpleUploadedFile("war.zip", content), "once": "the same"}
        page = client.post(reverse("archive-import"), form, follow=True)
    assert demo.campaign.name in page.text
    assert Campaign.objects.count() == 2
    form = {"file": SimpleUploadedFile("war.zip", content[:-30])}
    assert "damaged or cut short" in client.post(reverse("archive-import"), form).text


def test_only_a_gm_exports_and_only_a_creator_imports(gm, player):
    with pytest.raises(Refusal, match="Only the GM"):
        archive_of(player)
    with pytest.raises(Refusal, match="let you create"):
        archive_import(creator=player.user, archive=archive_of(gm))


@pytest.mark.parametrize("seed", range(4))
def test_a_random_history_loses_nothing(gm, vael, horde, owner, seed):
    rng, campaign = Random(seed), gm.campaign
    design, army = DesignFactory(campaign=campaign), ArmyFactory(faction=vael)

    def recruit():
        faction, days = rng.choice([vael, horde]), rng.choice([None, 0, 9])
        units_recruit(actor=gm, faction=faction, design=design, count=3, days_left=days)

    def advance():
        clock_advance(actor=gm, from_day=campaign.today, to_day=campaign.today + rng.randint(1, 70))

    def any_of(model):
        return rng.choice(list(model.objects.all()))

    deeds = [
        recruit,
        advance,
        lambda: ledger_post_by_hand(
            actor=gm, faction=vael, amount=rng.randint(-9999, 9999), memo="Luck"
        ),
        lambda: ledger_reverse(actor=gm, entry=any_of(LedgerEntry)),
        lambda: unit_disband(actor=gm, unit=any_of(Unit)),
        lambda: units_post(actor=gm, units=[any_of(Unit)], army=army),
    ]
    war = War(gm)
    deeds += [partial(deed, war, rng.randint(1, 60), rng.randint(1, 60)) for deed in DEEDS]
    for deed in [recruit, *rng.choices(deeds, k=35)]:
        with suppress(Refusal):
            deed()
    assert stored(copy_of(gm, owner)) == stored(campaign)
