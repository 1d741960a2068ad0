import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from campaign.models import Campaign, User
from muster.backups import daily, files, writing
from muster.backups.restoring import site_restore
from muster.backups.writing import backup_write
from muster.serving.upgrade import database_upgrade
from rules.refusal import Refusal
from tests.factories import CampaignFactory, FactionFactory, UserFactory
from tests.muster.routes.world import build_world
from tests.muster.test_serve import run, serving

pytestmark = pytest.mark.django_db(transaction=True)

FACTIONS = "tables/campaign_faction.jsonl"


@pytest.fixture(autouse=True)
def folder(settings, tmp_path):
    settings.DATA_FOLDER = tmp_path
    return tmp_path / "backups"


@pytest.fixture
def backup(tmp_path):
    """A backup of a site with one faction and one user."""
    FactionFactory(name="Vael")
    UserFactory(username="Ada")
    backup_write(path=tmp_path / "site.zip")
    return tmp_path / "site.zip"


def every_row():
    tables = apps.get_models(include_auto_created=True)
    return {table: list(table._base_manager.order_by("pk").values()) for table in tables}


def rewrite(path, name, change):
    with ZipFile(path) as archive:
        entries = {one: archive.read(one) for one in archive.namelist()}
    entries[name] = change(entries[name])
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for one, data in entries.items():
            if data is not None:
                archive.writestr(one, data)


def manifest_with(**changes):
    return lambda text: json.dumps(json.loads(text) | changes)


def test_a_restore_brings_back_every_row_and_keeps_what_it_replaced(tmp_path):
    build_world()
    before = every_row()
    backup_write(path=tmp_path / "site.zip")
    CampaignFactory(name="Later")
    copy = site_restore(path=tmp_path / "site.zip")
    assert every_row() == before
    assert CampaignFactory().pk > max(row["id"] for row in before[Campaign])
    with ZipFile(copy) as archive:
        assert b'"Later"' in archive.read("tables/campaign_campaign.jsonl")


def test_a_backup_signs_nobody_in(tmp_path, gm, signed_in):
    key = signed_in(gm).session.session_key
    backup_write(path=tmp_path / "site.zip")
    with ZipFile(tmp_path / "site.zip") as archive:
        assert not any(key.encode() in archive.read(name) for name in archive.namelist())
        assert b'"axes"' not in archive.read(files.MANIFEST)


def test_a_backup_is_one_moment_and_holds_up_no_writer(tmp_path, monkeypatch):
    write_table = writing._write_table

    def add_a_faction():
        FactionFactory()
        connection.close()

    def write_during_a_game(archive, table):
        with ThreadPoolExecutor() as pool:
            pool.submit(add_a_faction).result()
        return write_table(archive, table)

    FactionFactory()
    monkeypatch.setattr(writing, "_write_table", write_during_a_game)
    backup_write(path=tmp_path / "site.zip")
    with ZipFile(tmp_path / "site.zip") as archive:
        assert archive.read(FACTIONS).count(b"\n") == 1


def test_a_bad_backup_is_refused_with_the_reason(backup, folder, monkeypatch):
    sound, before = backup.read_bytes(), every_row()
    for name, change, reason in [
        (files.MANIFEST, manifest_with(version=2, tables=0), r"newer Muster \(format 2"),
        (files.MANIFEST, manifest_with(migrations=[["campaign", "9999"]]), "newer Muster"),
        (files.MANIFEST, manifest_with(migrations=[]), "migrations is incomplete"),
        (files.MANIFEST, lambda text: b"{", "damaged"),
        (files.MANIFEST, lambda text: None, "not a Muster backup"),
        (FACTIONS, lambda rows: None, "damaged"),
        (FACTIONS, lambda rows: b"", "wrong number of rows"),
        (FACTIONS, lambda rows: rows.replace(b'"Vael"', b"7"), "Expected `str`"),
        (FACTIONS, lambda rows: b"[987654321" + rows[rows.index(b",") :], "foreign key"),
    ]:
        rewrite(backup, name, change)
        with pytest.raises(Refusal, match=reason):
            site_restore(path=backup)
        backup.write_bytes(sound)
    for broken in [b"", sound[: len(sound) // 2], sound[:500] + bytes(900) + sound[1400:]]:
        backup.write_bytes(broken)
        with pytest.raises(Refusal, match="damaged"):
            site_restore(path=backup)
    backup.write_bytes(sound)
    rewrite(backup, FACTIONS, lambda rows: rows + b" " * 3 * files.MB)
    monkeypatch.setattr(files, "MOST_BYTES", 2 * files.MB)
    with pytest.raises(Refusal, match="3 MB unpacked, and the limit is 2 MB"):
        site_restore(path=backup)
    assert every_row() == before
    assert not list(folder.glob("*"))


def test_a_backup_never_spoils_another_file(backup, tmp_path, monkeypatch):
    (tmp_path / "notes.txt").write_text("Mine")
    with pytest.raises(Refusal, match="is not a backup"):
        backup_write(path=tmp_path / "notes.txt")
    with pytest.raises(Refusal, match="cannot write"):
        backup_write(path=tmp_path / "missing" / "site.zip")
    sound = backup.read_bytes()
    monkeypatch.setattr(files, "MOST_BYTES", 1)
    with pytest.raises(Refusal, match="too large"):
        backup_write(path=backup)
    assert backup.read_bytes() == sound
    assert not list(tmp_path.glob("*.part"))


def test_an_older_backup_is_restored_through_the_migrations(tmp_path):
    UserFactory(username="Ada")
    call_command("migrate", "battles", "zero", verbosity=0)
    backup_write(path=tmp_path / "old.zip")
    site_restore(path=tmp_path / "old.zip")
    executor = MigrationExecutor(connection)
    assert not executor.migration_plan(executor.loader.graph.leaf_nodes())
    assert User.objects.get().username == "Ada"


def test_the_commands_restore_a_new_or_a_ruined_site_but_not_a_running_one(backup, tmp_path):
    site = tmp_path / "new"
    assert run(site, "restore", backup)[::2] == (0, "")
    with serving(site):
        code, _, errors = run(site, "restore", backup)
        assert (code, errors.count("\n")) == (1, 1)
        assert "Stop Muster" in errors
        assert run(site, "backup", backup)[::2] == (0, "")
    assert list(site.glob("backups/daily-*.zip"))
    for log in site.glob("muster.sqlite3-*"):
        log.unlink()
    (site / "muster.sqlite3").write_bytes(b"Ruined" * 999)
    code, output, _ = run(site, "restore", backup)
    [kept] = site.glob("backups/damaged-*.sqlite3")
    assert (code, kept.read_bytes()) == (0, b"Ruined" * 999)
    assert str(kept) in output


@pytest.fixture
def newer_site(backup):
    """The site has been upgraded since `backup`, by a Muster with one more migration."""
    recorder, migration = MigrationRecorder(connection), ("campaign", "9999_later")
    recorder.record_applied(*migration)
    yield
    recorder.record_unapplied(*migration)


def test_an_older_muster_leaves_a_newer_site_alone(newer_site, tmp_path):
    for command in (["demo"], ["verify"], ["resetlink", "Ada"], ["backup", tmp_path / "b.zip"]):
        with pytest.raises(Refusal, match="newer Muster"):
            call_command(*command)


def test_going_back_to_an_older_muster_keeps_the_newer_site(backup, newer_site):
    UserFactory(username="Later")
    if connection.vendor != "sqlite":
        with pytest.raises(Refusal, match="Restore into an empty one"):
            site_restore(path=backup)
        assert User.objects.count() == 2
        return
    kept = site_restore(path=backup)
    assert User.objects.get().username == "Ada"
    assert database_upgrade() is None
    with closing(sqlite3.connect(kept)) as newer:
        assert newer.execute("SELECT count(*) FROM campaign_user").fetchone() == (2,)


def test_the_daily_backups_keep_a_week_and_the_first_of_each_month(backup, folder):
    folder.mkdir()
    (folder / "before-upgrade.zip").touch()
    for days in range(1, 500):
        (folder / f"daily-{date(2030, 6, 20) - timedelta(days)}.zip").touch()
    daily.daily_backup_try(today=date(2030, 6, 20))
    assert {path.stem for path in folder.iterdir()} == {
        "before-upgrade",
        *(f"daily-2030-06-{day}" for day in range(14, 21)),
        *(f"daily-2030-{month:02}-01" for month in range(1, 7)),
        *(f"daily-2029-{month:02}-01" for month in range(7, 13)),
    }


def test_a_failed_daily_backup_is_only_reported(backup, folder, caplog):
    folder.write_text("In the way")
    daily.daily_backup_try(today=date(2030, 6, 20))
    assert "The daily backup failed" in caplog.text
