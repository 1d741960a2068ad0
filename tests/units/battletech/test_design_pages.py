import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse

from rules.battletech.units import STARTER_DESIGNS
from tests.factories import CampaignFactory, DesignFactory
from tests.rules.battletech.mtf import PROSE, mtf
from tests.rules.test_uploads import zipped
from units.designs.copying import design_clone
from units.designs.selectors import sheet_of
from units.designs.services import design_update

FASTER = mtf(changes={"Walk MP": "5"})


@pytest.fixture
def campaign(db):
    return CampaignFactory(system_key="battletech", currency="C-bills")


@pytest.fixture
def client(gm, signed_in):
    return signed_in(gm)


@pytest.fixture
def upload(campaign, client):
    def send(*contents, on_clash="both"):
        files = [
            SimpleUploadedFile(f"{n}.mtf", each if isinstance(each, bytes) else each.encode())
            for n, each in enumerate(contents)
        ]
        return client.post(at("design-import", campaign), {"files": files, "on_clash": on_clash})

    return send


def at(route, campaign, *ids):
    return reverse(route, args=[campaign.pk, *ids])


def walks(campaign):
    return {design.name: design.answers["walk"] for design in campaign.designs.all()}


def test_a_refused_file_does_not_stop_the_others(campaign, upload):
    inner = zipped({"a/b.mtf": mtf(header="chassis:<b>Zipped\n")})
    page = upload(mtf(changes={"Config": "Quad"}), "", mtf(), inner).text
    assert walks(campaign) == {"Müller ML-1": 4, "<b>Zipped": 4}
    for words in [
        "Refused: 2",
        "Added: 2",
        "ML-1 is a four-legged",
        "The file is empty",
        "a/b.mtf",
    ]:
        assert words in page
    assert "<b>Zipped" not in page
    assert PROSE not in page + str(list(campaign.designs.values()))
    assert campaign.chronicle.get().text == "Imported 2 designs."


@pytest.mark.parametrize(
    ("on_clash", "expected"),
    [
        ("both", {"Müller ML-1": 4, "Müller ML-1 (2)": 5}),
        ("replace", {"Müller ML-1": 5}),
        ("skip", {"Müller ML-1": 4}),
    ],
)
def test_a_name_that_exists(campaign, upload, on_clash, expected):
    upload(mtf())
    assert "Already here: 1" in upload(mtf("new"), on_clash=on_clash).text
    for _ in range(2):
        upload(FASTER, on_clash=on_clash)
        assert walks(campaign) == expected


def test_files_of_one_upload_do_not_replace_each_other(campaign, upload):
    upload(mtf(), FASTER, on_clash="replace")
    assert walks(campaign) == {"Müller ML-1": 4, "Müller ML-1 (2)": 5}


def test_no_file_is_an_error_on_the_form(upload):
    assert "Choose the files to import." in upload().text


def test_only_the_gm_imports(campaign, player, signed_in):
    form = {"files": SimpleUploadedFile("a.mtf", mtf().encode()), "on_clash": "both"}
    assert signed_in(player).post(at("design-import", campaign), form).status_code in {403, 404}
    assert not campaign.designs.exists()


def test_many_designs_are_paged_and_searched(
    campaign, client, upload, django_assert_max_num_queries
):
    many = zipped({f"{n}.mtf": mtf(header=f"chassis:Mill {n:02}\n") for n in range(60)})
    with django_assert_max_num_queries(30):
        upload(many)
    listing = at("design-list", campaign)
    assert "Mill 59" not in client.get(listing).text
    assert "Mill 59" in client.get(listing, {"page": 2}).text
    assert len(client.get(listing, {"q": "59 mill"}).context["designs"]) == 1


def test_the_designer_has_a_box_for_each_item(campaign, client):
    answers = STARTER_DESIGNS["Pipit PP-1"]
    design = DesignFactory(campaign=campaign, answers=answers)
    address = at("design-edit", campaign, design.pk)
    assert 'name="slots_rt" value="SRM 2 Ammo"' in client.get(address).text

    form = {**answers, "name": "Gun", "slots_rt": ["AC/20", "", "PPC"]}
    refused = client.post(address, form).text
    assert "Right torso has 12 slots, and this needs 13" in refused
    assert 'name="slots_rt" value="PPC"' in refused

    form["slots_rt"] = ["", "Large Laser"]
    assert "Large Laser" in client.get(at("design-preview", campaign), form).text
    client.post(address, form)
    design.refresh_from_db()
    assert sheet_of(design).profile["slots"]["RT"][1][1] == "Large Laser"


def test_a_player_sees_the_record_sheet_of_an_open_design(campaign, player, signed_in):
    design = DesignFactory(campaign=campaign, answers=STARTER_DESIGNS["Pipit PP-1"])
    address = at("design-detail", campaign, design.pk)
    assert signed_in(player).get(address).status_code == 404
    campaign.designs.update(open_to_players=True)
    assert "SRM 2 Ammo" in signed_in(player).get(address).text


def test_preview_reads_mechs_and_boards(tmp_path, capsys):
    def preview(name, text):
        (tmp_path / name).write_bytes(text.encode())
        call_command("preview", tmp_path / name)
        return json.loads(capsys.readouterr().out)

    assert preview("a.MTF", mtf()).items() >= {"kind": "mech", "tons": 70}.items()
    hexes = "".join(f'hex {x:02}{y:02} 0 "" ""\n' for y in range(1, 9) for x in range(1, 9))
    board = preview("a.board", f"size 8 8\n{hexes}end\n")
    assert (board["kind"], board["hexes"], board["warnings"]) == ("board", 64, [])
    with pytest.raises(CommandError, match="four-legged"):
        preview("b.mtf", mtf(changes={"Config": "Quad"}))


def test_a_copy_takes_its_new_name_as_its_model(gm, campaign):
    design = DesignFactory(campaign=campaign, name="Adder", answers={"model": "Adder"})
    copy = design_clone(actor=gm, design=design)
    assert copy.answers["model"] == copy.name != "Adder"
    design_update(actor=gm, design=copy, name="Asp", answers=copy.answers, open_to_players=False)
    assert copy.answers["model"] == "Asp"
    own = {"model": "AS-1"}
    design_update(actor=gm, design=copy, name="Boa", answers=own, open_to_players=False)
    assert copy.answers == own
