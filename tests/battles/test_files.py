import json
from codecs import BOM_UTF8
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from battles.log import entries, state_after
from battles.models import Battle
from battles.play.services import Stretch, battle_autoplay, battle_undo
from battles.practice.services import practice_create, practice_discard
from rules.engine import battle_file
from rules.engine.asides import Narrate
from rules.engine.rulings import Reveal
from rules.refusal import Refusal
from tests.battles.ambush import RESERVE, ambush
from tests.battles.fields import fight_out, give, url
from tests.factories import CampaignFactory, seat

MARKUP = '"><script>alert(1)</script>'


def export(client, battle):
    return client.get(battle.url("battle-export"))


def upload(client, campaign, data):
    return client.post(url("battle-import", campaign), {"file": SimpleUploadedFile("b.json", data)})


@pytest.fixture
def fought(gm, vael, horde):
    battle, reserve = ambush(gm, vael, horde)
    give(gm, battle, Reveal((reserve,)), Narrate("Wolves!"))
    battle_autoplay(
        actor=gm, battle=battle, revision=battle.revision, stretch=Stretch.BATTLE, rng=Random(1)
    )
    return battle


def test_an_export_replays_identically_in_another_campaign(gm, fought, signed_in):
    data = export(signed_in(gm), fought).content
    other = seat(CampaignFactory())
    response = upload(signed_in(other), other.campaign, BOM_UTF8 + data)

    copy = other.campaign.battles.get()
    assert response.url == copy.get_absolute_url()
    assert (copy.practice, copy.keeper, copy.status) == (True, other.user, Battle.Status.FINISHED)
    assert (copy.length, copy.winner, copy.current) == (
        fought.length,
        fought.winner,
        fought.current,
    )
    for step in range(fought.length + 1):
        assert state_after(copy, step) == state_after(fought, step)
    logs = [entries(each, each.state(), first=1, last=each.length) for each in (copy, fought)]
    assert logs[0] == logs[1]
    assert copy.seed != fought.seed
    assert export(signed_in(other), copy).content == data


def test_an_unfinished_import_can_be_played_on(gm, battle, signed_in):
    client = signed_in(gm)
    upload(client, gm.campaign, export(client, battle).content)
    copy = Battle.objects.get(practice=True)
    fight_out(gm, copy)
    assert "Victory for Host of Vael" in client.get(copy.url("battle-report")).text


def test_a_players_export_holds_no_secret(gm, vael, horde, player, rival, signed_in):
    battle, number = ambush(gm, vael, horde)
    give(gm, battle, Narrate("Struck out."))
    battle_undo(actor=gm, battle=battle, revision=battle.revision)

    response = export(signed_in(player), battle)
    secrets = [RESERVE, str(number), "seedsecret", battle.watch_key, "Struck out", gm.user.username]
    assert [secret for secret in secrets if secret in response.text] == []
    assert list(battle_file.read(response.content).sheets) == [1]
    assert RESERVE in export(signed_in(rival), battle).text


@pytest.mark.parametrize(
    ("name", "filename"), [('../Ford "B"\r\nX: y', "ford-b-x-y"), ("赤壁", "muster")]
)
def test_the_download_has_a_safe_name(gm, battle, signed_in, name, filename):
    Battle.objects.update(name=name)
    header = export(signed_in(gm), battle)["Content-Disposition"]
    assert header == f'attachment; filename="{filename}.battle.json"'


def changed(**fields):
    return lambda data: json.dumps(json.loads(data) | fields).encode()


def swapped(old, new):
    return lambda data: data.replace(old, new)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data: b"", "file is empty"),
        (lambda data: data[: len(data) // 2], "damaged, or is not a battle file"),
        (lambda data: b"\xff\xfe\x00", "damaged, or is not a battle file"),
        (lambda data: b"[" * 100_000, "damaged, or is not a battle file"),
        (lambda data: b"[1]", "not a battle file"),
        (lambda data: data + b" " * battle_file.MOST_BYTES, "at most 25 MB"),
        (changed(version=2, steps="other"), "newer version"),
        (changed(version="1"), "does not give its version"),
        (changed(system="chess"), "rule system that this Muster lacks"),
        (changed(name="x" * 101), "1 to 100 characters"),
        (changed(name="a\0b"), "null character"),
        (changed(opening={}), "damaged in its opening"),
        (changed(steps=[{"order": {"type": "Begin"}, "events": [{"type": "Boo"}]}]), "in step 1"),
        (changed(steps=[{"order": 1, "events": []}] * 20_001), "at most 20,000 steps"),
        (swapped(b'"width":10', b'"width":101'), "at most 100 by 100"),
        (swapped(b'"colour":"#b53a28"', b'"colour":"red;}"'), "colour"),
    ],
)
def test_a_bad_file_is_refused_with_the_reason(gm, battle, signed_in, spoil, reason):
    client = signed_in(gm)
    response = upload(client, gm.campaign, spoil(export(client, battle).content))
    assert reason in response.context["form"].errors["file"][0]
    assert list(Battle.objects.all()) == [battle]


def test_an_older_file_is_brought_up_to_date(gm, fought, signed_in, monkeypatch):
    """As if version 2 had only added a field, and version 3 had renamed an event."""

    def rename(document):
        for step in document["steps"]:
            for event in step["events"]:
                event["type"] = event["type"].replace("Told", "Narrated")

    data = export(signed_in(gm), fought).content
    monkeypatch.setattr(battle_file, "VERSION", 3)
    monkeypatch.setitem(battle_file.UPGRADES, 2, rename)
    older = data.replace(b'"Narrated"', b'"Told"')
    assert older != data
    assert battle_file.write(battle_file.read(older)) == data.replace(
        b'"version":1', b'"version":3'
    )


def places_in(value):
    """Every (container, key) in a document, but only the first few squares of its board."""
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if key in ("terrain", "heights") and isinstance(value[key], list):
            yield value[key], 0
        elif isinstance(value[key], dict | list):
            yield from places_in(value[key])


def mutated(data, rng):
    document = json.loads(data)
    container, key = rng.choice(list(places_in(document)))
    match container[key]:
        case _ if rng.random() < 0.15:
            del container[key]
        case bool(flag):
            container[key] = not flag
        case int(number):
            container[key] = rng.choice([None, -1, 0, number + 1, 99, 2**31, 2**52, 10**400])
        case str():
            container[key] = rng.choice(["", MARKUP, "x" * 150, "\0"])
        case list(items):
            container[key] = rng.choice([[], items * 2, items[::-1]])
        case _:
            container[key] = rng.choice([{}, 1])
    return json.dumps(document).encode()


def test_a_mutated_file_is_refused_or_harmless(gm, fought, signed_in):
    client = signed_in(gm)
    data, rng = export(client, fought).content, Random(3)
    tries, accepted = 120, 0
    for _ in range(tries):
        try:
            file = battle_file.read(mutated(data, rng))
        except Refusal:
            continue
        accepted += 1
        copy = practice_create(actor=gm, file=file)
        replay = f"{copy.url('battle-replay')}?step={rng.randint(0, copy.length)}&unit=1"
        for address in (copy.get_absolute_url(), copy.url("battle-report"), replay):
            response = client.get(address)
            assert response.status_code == 200
            assert "<script>alert" not in response.text
        practice_discard(actor=gm, battle=copy)
    assert 0 < accepted < tries
