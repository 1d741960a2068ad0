"""Whatever people type in a name or a note stays text, on the pages and in every download."""

import csv
import io
import re
from contextlib import contextmanager
from dataclasses import asdict
from urllib.parse import unquote

import pytest
from crispy_forms.templatetags.crispy_forms_filters import as_crispy_form
from django import forms
from django.db.models import CharField, Model, QuerySet, TextField
from django.urls import reverse
from msgspec import to_builtins
from msgspec.structs import replace
from openpyxl import load_workbook

from battles.play.services import battle_order
from battles.setup.services import Entrant, battle_create
from campaign.forms import NameField
from campaign.models import Campaign
from military.models import ScoutReport
from military.scouting.sightings import Sighting
from muster.archive.reading import unpack
from muster.samples.story import Story
from rules.calendar_presets import HARPTOS
from rules.engine import battle_file
from rules.engine.asides import Narrate
from rules.registry import SYSTEMS
from tests.factories import ArmyFactory, CampaignFactory, FactionFactory, seat
from tests.muster.routes.test_walk import addresses, all_routes
from tests.muster.routes.world import build_world
from units.designs.services import part_create

AWKWARD = "=<x-y>q\"q'q&\n🐉\u202eسلم/"
ONE_LINE = AWKWARD.replace("\n", " ")  # As a form leaves a name.
LET_LOOSE = re.compile(r"<x-y|q\"q|q'q|&amp;lt;x-y")  # The last was escaped twice.
# Every other column of text is spoiled, so a new one is tried without being asked for.
NOT_TYPED = re.compile(
    r"(\w+_)?key|seed|digest|fingerprint|location|password|email|colour|kind|unit_type"
    r"|opening|current|order|events|summary|drawing"  # These hold JSON.
)
OWN_APPS = {"campaign", "units", "military", "battles"}
PLAYERS_OWN = re.compile(r"overview|request-|dispatch|unit-(detail|recruit)|battle-detail")
DRAWN_BY_A_SYSTEM = re.compile(
    r"(design|part)-(list|edit)|unit-(detail|cards)|roster-export|battle-(detail|report|export)"
)


def is_typed(field):
    is_text = isinstance(field, CharField | TextField) and not field.choices
    return is_text and not NOT_TYPED.fullmatch(field.name)


def spoil(row):
    if row._meta.app_label in OWN_APPS:
        for field in filter(is_typed, row._meta.concrete_fields):
            if "🐉" not in (text := getattr(row, field.name) or ""):
                awkward = ONE_LINE if "name" in field.name else AWKWARD
                setattr(row, field.name, (awkward + text)[: field.max_length])
    return row


@contextmanager
def awkward_typing():
    """Rows are spoiled as they are stored, so what a service copies from them is spoiled too."""
    save, create = Model.save_base, QuerySet.bulk_create
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Model, "save_base", lambda row, **how: save(spoil(row), **how))
        patch.setattr(
            QuerySet, "bulk_create", lambda self, rows, **how: create(self, map(spoil, rows), **how)
        )
        yield


def check(response):
    """Gives the kind of answer, if the awkward text reached it and stayed text."""
    assert response.status_code < 500
    kind, content = response.get("Content-Type", ""), response.getvalue()
    if disposition := response.get("Content-Disposition"):
        assert re.fullmatch(r"""attachment; filename(="[\w.-]+"|\*=utf-8''[\w%.-]+)""", disposition)
        assert re.fullmatch(r"\w[\w.-]*", unquote(re.split("=\"|''", disposition)[1]).rstrip('"'))
    if "csv" in kind:
        kind, text = "csv", content.decode("utf-8-sig")
        cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row]
        assert not [cell for cell in cells if re.match(r"\s*[=+@]|-[^\d]", cell)]
    elif "spreadsheet" in kind:
        cells = [cell for row in load_workbook(io.BytesIO(content)).active for cell in row]
        assert not [cell for cell in cells if cell.data_type == "f"]
        kind, text = "xlsx", str([cell.value for cell in cells])
    elif "zip" in kind:
        kind, text = "archive", str(unpack(content).contents)
    elif "json" in kind and disposition:
        kind, text = "battle", battle_file.read(content).name
    else:
        kind, text = "page", content.decode()
        assert not LET_LOOSE.search(text)
    return kind if "🐉" in text else None


def reached_by(client, pages):
    """Checks each page, and gives the kinds of answer that held the awkward text."""
    reached = set()
    for address in pages:
        response = client.get(address)
        reached.add(check(response))
        if "csv" in response.get("Content-Type", ""):
            reached.add(check(client.get(address, {"format": "xlsx"})))
    return reached - {None}


def test_awkward_text_stays_text_on_every_page_and_in_every_download(db, signed_in):
    with awkward_typing():
        world = build_world.__wrapped__()
    gm = world.people["gm"]
    gm.user.is_owner = True
    gm.user.save()
    months = [replace(each, name=ONE_LINE + each.name) for each in HARPTOS.periods]
    calendar = replace(HARPTOS, name=ONE_LINE, periods=months, weekdays=[ONE_LINE], era=ONE_LINE)
    Campaign.objects.update(calendar_data=to_builtins(calendar))
    ScoutReport.objects.update(lines=[asdict(Sighting(ONE_LINE, "1 to 3"))])

    pages = dict(addresses(world))
    assert reached_by(signed_in(gm), pages.values()) == {"page", "csv", "xlsx", "archive", "battle"}
    players_own = [address for name, address in pages.items() if PLAYERS_OWN.match(name)]
    assert "page" in reached_by(signed_in(world.people["player"]), players_own)


@pytest.mark.parametrize("system_key", SYSTEMS)
def test_the_text_in_a_systems_own_answers_stays_text(db, signed_in, system_key):
    """Pilots, commanders, a GM's own parts and a battle's story have no column to spoil."""
    gm = seat(CampaignFactory(system_key=system_key))
    campaign, story, client = gm.campaign, Story(gm), signed_in(gm)
    rules = campaign.system.units
    answers = next(iter(rules.STARTER_DESIGNS.values()))
    answers = answers | typed_into(rules.design_questions([]))
    ids = {"campaign_id": campaign.pk}
    with awkward_typing():
        for kind in rules.PART_KINDS[-1:]:
            usual = next(iter(kind.examples.values()), {}) | typed_into(kind.questions)
            part = part_create(actor=gm, kind=kind, name=ONE_LINE, answers=usual)
            answers |= {"abilities": [part.key]} if system_key == "tome" else {part.key: 1}
            ids["part_id"] = part.pk
        design = story.design("Design", answers)
        armies = [ArmyFactory(faction=FactionFactory(campaign=campaign)) for _ in range(2)]
        [unit], _ = (story.veterans(army, design, 1) for army in armies)
        battle = battle_create(
            actor=gm,
            name="Battle",
            entrants=[Entrant(army, side) for side, army in enumerate(armies, 1)],
            board=campaign.system.battles.MAPS[0].board,
            seed="awkward",
        )
        battle_order(actor=gm, battle=battle, revision=battle.revision, orders=[Narrate(AWKWARD)])
        story.fight(battle, until=lambda: battle.length > 5)
    assert "🐉" in str(unit.sheet)

    ids |= {"design_id": design.pk, "unit_id": unit.pk, "battle_id": battle.number}
    pages = [
        reverse(name, kwargs={argument: ids[argument] for argument in arguments})
        for name, arguments in all_routes()
        if DRAWN_BY_A_SYSTEM.fullmatch(name) and ids.keys() >= set(arguments)
    ]
    assert reached_by(client, pages) == {"page", "csv", "xlsx", "battle"}


def typed_into(questions):
    free_text = {"commander", "pilot", "model", "text", "description"}
    return {question.key: ONE_LINE for question in questions if question.key in free_text}


def test_a_pasted_name_becomes_one_line():
    assert NameField().clean("Red\tFang\r\nHorde\t") == "Red Fang Horde"


def test_every_form_makes_its_names_one_line():
    list(all_routes())  # Which loads every form.
    kinds, plain = [forms.Form], set()
    for kind in kinds:
        kinds += kind.__subclasses__()
        if type(kind.declared_fields.get("name")) is forms.CharField:
            plain.add(kind.__module__)
    assert plain == {"campaign.accounts.forms"}  # A person's name is tidied by its own rule.


def test_a_fields_label_and_help_stay_text():
    form = forms.Form()
    form.fields["army"] = forms.IntegerField(label=AWKWARD, help_text=AWKWARD)
    assert as_crispy_form(form).count("&lt;x-y&gt;") == 2
