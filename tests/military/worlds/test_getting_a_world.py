import gzip
import json
from dataclasses import replace
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import IntegrityError
from django.urls import reverse
from django.utils import timezone

from military.models import Regiment, State, World, WorldDraft
from military.worlds import forms
from military.worlds.drafts import draft_confirm, draft_save
from muster.backups.daily import daily_backup_try
from rules.azgaar.generator import generate_world
from rules.refusal import Refusal
from tests.shared_files import shared_file
from tests.worlds import minimal_export, plain_world


@pytest.fixture
def upload(gm, signed_in):
    def send(content, **options):
        form = {"file": SimpleUploadedFile("world.json", content)}
        return signed_in(gm).post(reverse("world-create", args=[gm.campaign.pk]), form, **options)

    return send


def test_a_file_is_previewed_then_stored_once_without_a_second_reading(
    gm, signed_in, upload, monkeypatch
):
    address = upload(gzip.compress(minimal_export())).url
    monkeypatch.delattr(forms, "read_world")
    page = signed_in(gm).get(address).text
    assert "Kingdom of &lt;b&gt;Ash&lt;/b&gt;" in page
    assert "1,200" in page
    assert "Removed states were left out" in page
    assert not World.objects.exists()

    answers = [signed_in(gm).post(address, {"once": "the same"}) for _ in range(2)]
    world = World.objects.get()
    assert [answer.url for answer in answers] == [world.get_absolute_url()] * 2
    assert Regiment.objects.get().troops == {"infantry": 1200}
    assert not WorldDraft.objects.exists()
    settings = signed_in(gm).get(reverse("world-settings", args=[gm.campaign.pk]))
    assert "Removed states were left out" in settings.text


def test_a_real_map_arrives_as_the_generator_left_it(gm, signed_in, upload):
    expected = json.loads(shared_file("data/worlds/w1/expected.json").read_text())["states"]
    signed_in(gm).post(upload(shared_file("data/worlds/w1/w1.map.gz").read_bytes()).url)
    assert [state.name for state in State.objects.all()] == [state["name"] for state in expected]


def test_a_draft_loses_nothing(gm):
    source = generate_world(3, states=3)
    draft_save(actor=gm, source=source)
    kept = WorldDraft.objects.get().plain()
    assert replace(kept, cells=None) == replace(source, cells=None)
    assert kept.cells.to_bytes() == source.cells.to_bytes()


@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_a_bad_file_is_refused_with_its_cause(upload, headers):
    assert "cut short" in upload(gzip.compress(minimal_export())[:-30], headers=headers).text
    assert not WorldDraft.objects.exists()


def test_too_large_a_file_is_refused_unread(upload, monkeypatch):
    monkeypatch.setattr(forms, "MOST_WORLD_BYTES", 100)
    monkeypatch.delattr(forms, "read_world")
    assert "This file is larger than 100 MB" in upload(minimal_export()).text


def test_too_large_a_world_is_refused_clearly(upload, monkeypatch):
    monkeypatch.setattr(forms, "MOST_REGIMENTS", 0)
    assert "and Muster can draw up to 0" in upload(minimal_export()).text
    assert not WorldDraft.objects.exists()


def test_half_a_million_cells_are_stored(gm):
    small = plain_world()
    cells = replace(
        small.cells, **{name: column.repeat(25_000) for name, column in vars(small.cells).items()}
    )
    draft = draft_save(actor=gm, source=replace(small, cells=cells))
    draft_confirm(actor=gm, key=draft.key)
    assert len(World.objects.get().atlas.cells) == len(small.cells) * 25_000 >= 500_000


def test_a_failure_part_way_stores_nothing_and_keeps_the_draft(gm):
    source = plain_world()
    draft = draft_save(actor=gm, source=replace(source, states=source.states * 2))
    with pytest.raises(IntegrityError):
        draft_confirm(actor=gm, key=draft.key)
    assert (World.objects.count(), WorldDraft.objects.count()) == (0, 1)


def test_another_one_makes_the_last_preview_stale(gm, signed_in):
    client, generate = signed_in(gm), reverse("world-generate", args=[gm.campaign.pk])
    first = client.post(generate, {"states": 3, "seed": 0}).url
    stale = WorldDraft.objects.get().key
    assert "Another one" in client.get(first).text
    second = client.post(generate, {"states": 4}).url
    assert "out of date" in client.post(first, follow=True).text
    with pytest.raises(Refusal, match="out of date"):
        draft_confirm(actor=gm, key=stale)
    client.post(second)
    assert State.objects.count() == 4


def test_too_few_states_are_refused(gm, signed_in):
    page = signed_in(gm).post(reverse("world-generate", args=[gm.campaign.pk]), {"states": 1})
    assert "greater than or equal to 2" in page.text


def test_a_draft_goes_when_it_is_cancelled(gm, signed_in):
    draft = draft_save(actor=gm, source=plain_world())
    signed_in(gm).post(reverse("world-discard", args=[gm.campaign.pk, draft.key]))
    assert not WorldDraft.objects.exists()


@pytest.mark.parametrize(("hours", "left"), [(23, 1), (25, 0)])
def test_a_draft_is_abandoned_after_a_day(gm, monkeypatch, hours, left):
    monkeypatch.setattr("muster.backups.daily.backup_write", lambda path: None)
    draft_save(actor=gm, source=plain_world())
    WorldDraft.objects.update(created_at=timezone.now() - timedelta(hours=hours))
    daily_backup_try(today=timezone.now().date())
    assert WorldDraft.objects.count() == left
