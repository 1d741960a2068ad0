import pytest
from django.urls import reverse

from campaign.models import Campaign, Member, Role
from tests.factories import CampaignFactory, UserFactory

NEW = "/campaigns/new/"
FORM = {
    "name": "The Long War",
    "system_key": "tome",
    "calendar": "greyhawk",
    "start_day_day": "14",
    "start_day_month": "Planting",
    "start_day_year": "591",
    "currency": "crowns",
    "preset": "as_written",
}


@pytest.fixture
def owner(db, client):
    client.force_login(UserFactory(is_owner=True))
    return client


def test_home_leads_a_new_owner_to_the_first_campaign(owner):
    assert owner.get("/").url == NEW


def test_home_is_the_campaign_for_someone_with_one_and_the_list_for_more(player, signed_in):
    client = signed_in(player)
    assert client.get("/").url == player.campaign.get_absolute_url()
    Member.objects.create(campaign=CampaignFactory(name="Second"), user=player.user, role=Role.GM)
    CampaignFactory(name="A stranger's war")
    page = client.get("/", follow=True).text
    assert "The Ashen March" in page
    assert "Second" in page
    assert "stranger" not in page


def test_the_creator_is_gm_of_a_campaign_that_starts_on_the_chosen_day(owner):
    owner.post(NEW, FORM)
    campaign = Campaign.objects.get()
    assert campaign.calendar.format(campaign.today) == "14 Planting 591"
    assert campaign.money(100) == "1 crowns"
    assert campaign.members.get().role == Role.GM
    assert not campaign.designs.exists()


def test_starter_designs_come_when_asked_for(owner):
    owner.post(NEW, FORM | {"starter_designs": "on"})
    assert Campaign.objects.get().designs.exists()


def test_a_form_sent_twice_makes_one_campaign(owner):
    first, second = (owner.post(NEW, FORM | {"once": "same"}) for _ in range(2))
    assert first.url == second.url == Campaign.objects.get().get_absolute_url()


@pytest.mark.parametrize(
    ("choice", "switched_on"),
    [
        ({"preset": "as_written", "no_diagonals": "on"}, set()),
        ({"preset": "smoother"}, {"faster_mounts", "minimum_damage", "morale_floor"}),
        ({"preset": "own", "no_diagonals": "on"}, {"no_diagonals"}),
    ],
)
def test_house_rules_come_from_a_preset_or_rule_by_rule(owner, choice, switched_on):
    owner.post(NEW, FORM | choice)
    rules = Campaign.objects.get().house_rules
    assert {key for key, answer in rules.items() if answer is True} == switched_on


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"start_day_day": "29"}, "Planting 591 has no day 29: its last is 28."),
        ({"start_day_month": "Hammer"}, "This calendar has no month called Hammer."),
        ({"start_day_year": ""}, "Give a day, a month and a year."),
        ({"start_day_year": "9" * 20}, "less than or equal to 99999"),
        ({"calendar": "junk"}, "Select a valid choice"),
        ({"system_key": "junk"}, "Select a valid choice"),
        ({"preset": "junk"}, "Choose one of these."),
    ],
)
def test_a_bad_form_says_why_and_keeps_what_was_typed(owner, change, fault):
    page = owner.post(NEW, FORM | change).text
    assert fault in page
    assert "The Long War" in page
    assert not Campaign.objects.exists()


def test_the_form_follows_the_choices_made_so_far(owner):
    response = owner.get(NEW, {"calendar": "eberron", "preset": "smoother"})
    assert '<option value="Zarantyr" selected>' in response.text
    assert 'value="998"' in response.text
    assert response.context["form"]["faster_mounts"].value() is True


def test_changed_house_rules_are_saved_and_chronicled(gm, signed_in):
    client, url = signed_in(gm), reverse("campaign-settings", args=[gm.campaign.pk])
    assert client.get(url).context["form"]["preset"].value() == "as_written"
    form = {"name": "The Ashen March", "currency": "gp", "preset": "own", "no_diagonals": "on"}
    client.post(url, form)
    assert client.get(url).context["form"]["preset"].value() == "own"
    assert gm.campaign.chronicle.get().text == (
        "No diagonals (H2) is now on. Unpaid months tolerated (H8) is now unlimited."
    )


@pytest.mark.parametrize(
    "route", ["campaign-settings", "faction-list", "faction-create", "member-list"]
)
def test_setup_is_the_gms_alone(gm, player, signed_in, route):
    url = reverse(route, args=[gm.campaign.pk])
    assert signed_in(gm).get(url).status_code == 200
    assert signed_in(player).get(url).status_code == 404
