"""Writes this version's folder: `python -m tests.released.freeze`. Run it once, at a release."""

import json
import lzma
import os
import sys
import tempfile
import tomllib
from io import StringIO
from pathlib import Path

import django
from django.core.management import call_command

from tests.released.releases import GM_NAME, GM_PASSWORD, HERE, ROOT


def main():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    folder = HERE / version
    if folder.exists():
        sys.exit(f"{version} is already frozen. Raise the version in pyproject.toml.")
    with tempfile.TemporaryDirectory() as data:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(MUSTER_DATA=data, DJANGO_SETTINGS_MODULE="muster.settings")
        django.setup()
        fill_site()
        files = dict(site_files(Path(data)))
    folder.mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)


def fill_site():
    from campaign.accounts.services import password_set
    from campaign.models import User
    from tests.released.odds_and_ends import add_odds_and_ends

    call_command("migrate", verbosity=0)
    add_odds_and_ends()
    call_command("demo", stdout=StringIO())
    password_set(user=User.objects.get(username=GM_NAME), password=GM_PASSWORD)
    call_command("verify")


def site_files(data):
    from django.db import connection

    from battles.files.selectors import battle_as_file
    from battles.models import Battle
    from battles.visibility import seat_at
    from campaign.models import Member, Role
    from campaign.viewer import Viewer
    from muster.archive.writing import archive_of, pack
    from rules.engine import battle_file
    from rules.registry import BATTLE_RULES
    from tests.released.facts import as_data, campaign_facts, row_counts
    from tests.released.interface import as_text, interface

    facts = {"rows": row_counts(), "campaigns": {}, "battle files": {}}
    gms = {each.campaign: Viewer.of(each) for each in Member.objects.filter(role=Role.GM)}
    for campaign, gm in gms.items():
        facts["campaigns"][campaign.name] = campaign_facts(campaign)
        if gm.user.username == GM_NAME:
            yield f"{campaign.system_key}.muster.zip", pack(archive_of(gm))
    for key in BATTLE_RULES:
        battle = Battle.objects.filter(system_key=key).latest("length")
        file = battle_as_file(battle, seat_at(gms[battle.campaign], battle), battle.length)
        facts["battle files"][key] = as_data(battle.state())
        yield f"{key}.battle.json", battle_file.write(file)
    call_command("backup", data / "backup.zip", stdout=StringIO())
    yield "backup.zip", (data / "backup.zip").read_bytes()
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(data / "copy")])
    yield "muster.sqlite3.xz", lzma.compress((data / "copy").read_bytes())
    yield "facts.json", json.dumps(facts).encode()
    yield "interface.txt", as_text(interface()).encode()


if __name__ == "__main__":
    main()
