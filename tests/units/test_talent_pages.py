import pytest
from django.urls import reverse

from campaign.models import Campaign, Member, Role
from campaign.viewer import Viewer
from military.rosters.planner import plan_import
from military.rosters.services import roster_import
from muster.archive.reading import unpack
from muster.archive.services import archive_import
from muster.archive.writing import archive_of, pack
from rules.questions import defaults
from rules.refusal import Refusal
from rules.rosters.files import split
from rules.rosters.reader import read_roster
from rules.swrpg.house_rules import QUESTIONS
from rules.swrpg.units.own_talents import TALENT
from tests.factories import CampaignFactory, DesignFactory, UserFactory, seat
from units.designs.copying import designs_copy
from units.designs.selectors import parts_of, sheet_of
from units.designs.services import part_create, part_remove, part_update
from units.models import Unit
from units.recruits.services import units_recruit

PLATING = {"ranked": True, "effect-1-hook": "armor", "effect-1-per_rank": True}
ROSTER = """Name,Faction,Size,Quality,Armament,Talents,Commander,Losses,Price
Guards,Rim,3,3,4,"Order 66 2, Dig In, Elite 1",Oda Venn,12,
Drones,Rim,5,1,2,Droid,,,500"""


@pytest.fixture
def campaign(db):
    return CampaignFactory(system_key="swrpg", currency="credits")


@pytest.fixture
def send(gm, signed_in):
    client, url = signed_in(gm), reverse("part-create", args=[gm.campaign.pk])
    return lambda data: client.post(url, {"name": "Gas", **data})


def invent(gm, name="Order 66", answers=PLATING):
    return part_create(actor=gm, kind=TALENT, name=name, answers=answers)


def read(gm, text):
    return read_roster(split(text), gm.campaign.system, parts=parts_of(gm.campaign))


def sheets(campaign):
    units = Unit.objects.filter(faction__campaign=campaign)
    return {unit.name: (unit.sheet, unit.wounds) for unit in units}


def test_a_unit_explains_its_own_copy_of_a_talent(gm, vael, player, signed_in):
    part = invent(gm, answers=PLATING | {"description": "Plates <b>bolted</b> on."})
    design = DesignFactory(campaign=gm.campaign, answers={part.key: 2}, open_to_players=True)
    [unit] = units_recruit(actor=gm, faction=vael, design=design)
    changed = PLATING | {"description": "Welded."}
    part_update(actor=gm, part=part, kind=TALENT, name=part.name, answers=changed)
    client = signed_in(player)

    own_page = client.get(unit.get_absolute_url()).text
    designs = client.get(reverse("design-list", args=[gm.campaign.pk])).text

    assert 'data-meaning="Plates &lt;b&gt;bolted&lt;/b&gt; on.">Order 66 2<' in own_page
    assert 'data-meaning="Welded.">Order 66 2<' in designs


def test_effects_are_added_and_removed_by_plain_posts_that_save_nothing(send, campaign):
    two = {"effect-1-hook": "armor", "effect-2-hook": "note", "effect-2-text": "Masks on"}
    assert "effect-3-hook" in send(two | {"redraw": "add"}).context["form"].fields

    page = send(two | {"redraw": "remove-1"})

    form = page.context["form"]
    assert [key for key in form.fields if "effect" in key] == ["effect-1-hook", "effect-1-text"]
    assert "The GM is reminded: “Masks on”" in page.text
    assert not campaign.parts.exists()


@pytest.mark.parametrize(("button", "spared"), [("", True), ("add", True), ("remove-1", False)])
def test_a_redraw_spares_a_box_being_typed_in_unless_it_is_renumbered(send, button, spared):
    two = {"effect-1-hook": "armor", "effect-2-hook": "armor"}
    form = send(two | {"redraw": button}).context["form"]
    assert ("hx-preserve" in str(form["effect-1-amount"])) == spared


def test_a_refusal_points_at_its_field_and_the_mended_talent_is_saved(send, campaign):
    page = send({"effect-1-hook": "attack_tag"})
    assert "needs a tag" in page.context["form"].errors["effect-1-tag"][0]

    send({"effect-1-hook": "attack_tag", "effect-1-tag": "chemical"})

    assert campaign.parts.get().answers["effect-1-tag"] == "chemical"


def test_a_talent_can_start_from_a_built_in_one(gm, signed_in):
    page = signed_in(gm).get(reverse("part-create", args=[gm.campaign.pk]), {"example": "Droid"})
    assert page.context["form"]["effect-2-tag"].value() == "chemical"
    assert "The unit has no Morale, and never Breaks." in page.text


@pytest.mark.parametrize(("size", "hinted"), [(5, False), (6, True)])
def test_the_designer_shows_its_working_and_hints_from_6(gm, signed_in, size, hinted):
    design = {"size": size, "quality": 3, "armament": 3, "kind": "infantry"}
    url = reverse("design-preview", args=[gm.campaign.pk])
    page = signed_in(gm).get(url, design | {"defense": 0, "leadership": 0})
    assert f"3 Quality + 3 × {size} Size" in page.text
    assert ("consider splitting" in page.text) == hinted


def test_a_talent_in_use_stays_and_is_copied_with_its_design(gm, campaign):
    there = Viewer.of(
        Member.objects.create(
            campaign=CampaignFactory(system_key="swrpg"), user=gm.user, role=Role.GM
        )
    )
    theirs = invent(there)
    invent(gm, answers={"effect-1-hook": "move"})
    design = DesignFactory(campaign=there.campaign, answers={theirs.key: 2})
    with pytest.raises(Refusal, match="cannot be removed"):
        part_remove(actor=there, part=theirs)

    [copy] = designs_copy(actor=gm, designs=[design])

    assert sheet_of(copy).tags[4:] == ("Order 66 (2) 2",)


def test_a_ticked_talent_that_gains_ranks_shows_as_one_rank(gm, campaign, signed_in):
    part = invent(gm, answers={"effect-1-hook": "armor"})
    design = DesignFactory(campaign=campaign, answers={part.key: True})
    part_update(actor=gm, part=part, kind=TALENT, name=part.name, answers=PLATING)
    page = signed_in(gm).get(reverse("design-edit", args=[campaign.pk, design.pk]))
    assert str(page.context["form"][part.key].value()) == "1"


def test_a_roster_with_an_invented_talent_round_trips_and_can_be_edited(gm, campaign, signed_in):
    other = seat(CampaignFactory(system_key="swrpg"))
    invent(gm), invent(other)
    roster_import(actor=gm, roster=read(gm, ROSTER))
    url = reverse("roster-export", args=[campaign.pk])
    text = signed_in(gm).get(url, {"format": "csv"}).content.decode("utf-8-sig")

    assert plan_import(campaign, read(gm, text), "").unchanged == 2
    roster_import(actor=other, roster=read(other, text))
    assert sheets(other.campaign) == sheets(campaign)

    roster_import(actor=gm, roster=read(gm, text.replace("Dig In, Elite 1", "Droid")))
    guards, losses = sheets(campaign)["Guards"]
    assert (guards.tags[4:6], guards.profile["morale"], losses) == (
        ("Droid", "Order 66 2"),
        None,
        12,
    )


def test_an_invented_talent_survives_the_archive(gm, campaign):
    invent(gm)
    roster_import(actor=gm, roster=read(gm, ROSTER))
    owner = UserFactory(is_owner=True)
    copy = archive_import(creator=owner, archive=unpack(pack(archive_of(gm)))).campaign
    assert (parts_of(copy), sheets(copy)) == (parts_of(campaign), sheets(campaign))


def test_s1_a_new_campaign_says_what_the_rules_are_for_and_which_are_ours(db, client):
    client.force_login(UserFactory(is_owner=True))
    page = client.get(reverse("campaign-create"), {"system_key": "swrpg"})
    assert "For a one-off battle" in page.text
    assert "Muster’s own rules" in page.text
    initial = page.context["form"].initial
    assert (initial["calendar"], initial["currency"]) == ("galactic", "credits")


def test_the_settings_are_saved_and_their_section_counts_the_change(gm, signed_in):
    client, url = signed_in(gm), reverse("campaign-settings", args=[gm.campaign.pk])
    data = defaults(QUESTIONS) | {"name": "Rim", "currency": "cr", "preset": "own"}

    client.post(url, data | {"last_round": 8})

    assert Campaign.objects.get().house_rules["last_round"] == 8
    groups = client.get(url).context["form"].rule_groups()
    assert {group.title: group.changed for group in groups if group.changed} == {"Victory": 1}
