import pytest
from django.urls import reverse

from campaign.models import Member, Role
from campaign.viewer import Viewer
from rules.refusal import Refusal
from tests.factories import CampaignFactory, DesignFactory
from units.designs.copying import designs_copy
from units.designs.selectors import sheet_of
from units.designs.services import part_create


def elsewhere(gm, role=Role.GM, **campaign):
    member = Member.objects.create(campaign=CampaignFactory(**campaign), user=gm.user, role=role)
    return Viewer.of(member)


def ability(gm, name, text):
    [kind] = [each for each in gm.campaign.system.units.PART_KINDS if each.key == "ability"]
    return part_create(actor=gm, kind=kind, name=name, answers={"text": text})


def test_a_clone_has_its_own_name_and_is_closed_to_players(gm, signed_in, campaign):
    pikes = DesignFactory(campaign=campaign, name="Pikes", open_to_players=True)

    signed_in(gm).post(reverse("design-clone", args=[campaign.pk, pikes.pk]))

    assert campaign.designs.get(name="Pikes (2)", open_to_players=False).answers == pikes.answers


def test_a_copy_brings_its_parts_once_and_overwrites_none(gm, signed_in, campaign):
    there = elsewhere(gm)
    wall = ability(there, "Wall", "Theirs")
    ability(there, "Unused", "")
    ability(gm, "Wall", "Ours")
    answers = {"race": "human", "abilities": [wall.key]}
    guards = DesignFactory(campaign=there.campaign, name="Guards", answers=answers)

    for _ in range(2):
        signed_in(gm).post(reverse("designs-copy", args=[campaign.pk]), {"designs": guards.pk})

    parts = {part.name: part.answers["text"] for part in campaign.parts.all()}
    assert parts == {"Wall": "Ours", "Wall (2)": "Theirs"}
    [copied] = sheet_of(campaign.designs.get(name="Guards (2)")).profile["abilities"]
    assert copied["text"] == "Theirs"


@pytest.mark.parametrize("seat", [{"role": Role.PLAYER}, {"system_key": "another"}])
def test_only_a_gm_of_the_same_rules_may_copy(gm, seat):
    design = DesignFactory(campaign=elsewhere(gm, **seat).campaign)

    with pytest.raises(Refusal, match="in which you are a GM"):
        designs_copy(actor=gm, designs=[design])
