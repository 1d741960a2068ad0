import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaign.ledger.selectors import balance
from campaign.models import Faction
from tests.factories import ArmyFactory, UnitFactory
from units.models import Unit

ROSTER = "Name,Faction,Count,Race\nPikes,Vael,2,Human\nMaulers,Red Fang,1,Ogre\n"
IMPORT = {"import": ""}


@pytest.fixture
def post(gm, signed_in):
    client = signed_in(gm)

    def send(route, headers=None, **data):
        return client.post(reverse(route, args=[gm.campaign.pk]), data, headers=headers)

    return send


@pytest.mark.parametrize("route", ["roster-import", "roster-preview", "roster-template"])
def test_only_the_gm_gets_in(player, signed_in, route):
    url = reverse(route, args=[player.campaign.pk])
    assert signed_in(player).get(url).status_code == 404
    assert signed_in(player).post(url, {"text": ROSTER} | IMPORT).status_code == 404


def test_an_upload_is_previewed_and_stores_nothing(post):
    response = post("roster-import", file=SimpleUploadedFile("r.csv", ROSTER.encode("utf-16")))
    assert "Import 3 units" in response.text
    assert "gives Maulers the GM&#x27;s waiver" in response.text
    assert not (Unit.objects.exists())
    assert not (Faction.objects.exists())


@pytest.mark.parametrize(
    ("content", "text", "message"),
    [
        (None, "", "Choose a file or paste some cells."),
        (b"a,b", "a,b", "but not both"),
        (b"", "", "file is empty"),
        (b"PK\x03\x04", "", "workbook"),
        (None, ",,,", "The roster is empty."),
    ],
)
def test_an_unreadable_upload_says_why(post, content, text, message):
    file = {} if content is None else {"file": SimpleUploadedFile("r.csv", content)}
    assert message in post("roster-import", text=text, **file).text


def test_the_template_imports(gm, signed_in, post):
    template = signed_in(gm).get(reverse("roster-template", args=[gm.campaign.pk]))
    assert template["Content-Disposition"] == 'attachment; filename="tome-roster.csv"'
    page = post("roster-import", file=SimpleUploadedFile("t.csv", template.content))
    post("roster-preview", text=page.context["options"]["text"].value(), **IMPORT)
    assert Unit.objects.count() == 12


def test_a_form_sent_twice_imports_once(post):
    for _ in range(2):
        assert post("roster-preview", text=ROSTER, once="token", **IMPORT).status_code == 302
    assert Unit.objects.count() == 3


def test_the_gm_maps_headings_and_names_then_imports(post, vael):
    data = {"text": "Truppe;Volk\nPiken;Mensch\n", "default_faction": "vael"}
    name, race = post("roster-preview", **data).context["preview"].headings_form.fields
    data |= {name: "name", race: "race"}
    page = post("roster-preview", headers={"HX-Request": "true"}, **data, **IMPORT)
    assert "<html" not in page.text
    assert "Row 2, Volk:" in page.text
    (unknown,) = page.context["preview"].names_form.fields
    post("roster-preview", **data, **{unknown: "human"}, **IMPORT)
    assert [(unit.name, unit.sheet.tags) for unit in vael.units.all()] == [("Piken", ("Human",))]


def test_the_nearest_matches_are_taken_only_when_asked_for(post):
    text = ROSTER.replace("Human", "Humna")
    assert "Did you mean Human?" in post("roster-preview", text=text).text
    page = post("roster-preview", text=text, use_nearest="")
    assert [field.value() for field in page.context["preview"].names_form] == ["human"]
    assert "Import 3 units" in page.text


def test_junk_corrections_are_ignored(post):
    text = "Name,Race,Status\nPikes,Human,odd"
    preview = post("roster-preview", text=text).context["preview"]
    junk = dict.fromkeys([*preview.headings_form.fields, *preview.names_form.fields], "junk")
    assert "Row 2, Status:" in post("roster-preview", text=text, header_row="x", **junk).text
    assert "No column is headed Name" in post("roster-preview", text=text, header_row="99").text
    assert "required" in post("roster-preview", **IMPORT).text


def test_a_new_factions_money_is_set_in_the_preview(post, vael):
    known, new = post("roster-preview", text=ROSTER).context["preview"].factions
    assert known.books_form is None
    treasury = new.books_form["treasury"].html_name
    refused = post("roster-preview", text=ROSTER, **{treasury: "lots"}, **IMPORT)
    assert "Enter a number" in refused.text
    post("roster-preview", text=ROSTER, **{treasury: "250.5"}, **IMPORT)
    assert balance(Faction.objects.get(name="Red Fang")) == 250_50


def test_a_second_import_of_the_same_units_is_warned_of(post):
    post("roster-preview", text=ROSTER, **IMPORT)
    assert "Vael already has units" in post("roster-preview", text=ROSTER).text


def test_a_files_text_stays_text(post):
    bold = "<i>x</i>"
    text = f"Name,Faction,Army,Race,{bold}\n{bold},{bold},{bold},Elf,{bold}\nB,C,D,{bold},"
    assert bold not in post("roster-import", text=text).text


def test_the_previews_queries_do_not_grow_with_the_units(post, vael):
    def queries(text):
        with CaptureQueriesContext(connection) as captured:
            post("roster-preview", text=text)
        return len(captured)

    few = queries(ROSTER)
    UnitFactory.create_batch(5, faction=vael, army=ArmyFactory(faction=vael))
    assert queries(ROSTER + "".join(f"U{n},F{n},1,Elf\n" for n in range(9))) == few
