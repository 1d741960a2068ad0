"""Whatever people type in a name or a note stays text, on the pages and in every download."""

import csv
import io
import re
from contextlib import contextmanager
from urllib.parse import unquote

import pytest
from crispy_forms.templatetags.crispy_forms_filters import as_crispy_form
from django import forms
from django.db.models import CharField, Model, QuerySet, TextField
from openpyxl import load_workbook

from campaign.forms import NameField
from muster.archive.reading import unpack
from rules.engine import battle_file
from tests.muster.routes.test_walk import addresses, all_routes
from tests.muster.routes.world import build_world

AWKWARD = "=<x-y>q\"q'q&\n🐉\u202eسلم/"
LET_LOOSE = re.compile(r"<x-y|q\"q|q'q|&amp;lt;x-y")  # The last was escaped twice.
TYPED = re.compile(
    r"(\w+_)?(name|note)|text|memo|reason|title|story|description|remarks|answer|banner|commander"
    r"|currency|destination"
)
MAIN_ROUTES = re.compile(
    r".*(export|overview)|(army|unit|battle)-detail|battle-(record|report)|world-map"
    r"|unit-list|treasury|chronicle"
)


def spoil(row):
    for field in row._meta.concrete_fields:
        typed = isinstance(field, CharField | TextField) and TYPED.fullmatch(field.name)
        if typed and "🐉" not in (text := getattr(row, field.name) or ""):
            awkward = (
                AWKWARD.replace("\n", " ") if "name" in field.name else AWKWARD
            )  # As forms do.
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


def test_awkward_text_stays_text_on_the_main_pages_and_in_every_download(db, signed_in):
    with awkward_typing():
        world = build_world.__wrapped__()
    client, reached = signed_in(world.people["gm"]), set()
    for name, address in addresses(world):
        if MAIN_ROUTES.fullmatch(name):
            response = client.get(address)
            reached.add(check(response))
            if "csv" in response.get("Content-Type", ""):
                reached.add(check(client.get(address, {"format": "xlsx"})))
    assert reached >= {"page", "csv", "xlsx", "archive", "battle"}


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
