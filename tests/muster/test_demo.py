import re
from io import StringIO

from django.core.management import call_command

from campaign.models import Campaign, User
from military.models import Battlefield, Camp, March, State
from muster.verifying.site import site_faults
from units.models import Unit


def test_the_demo_is_months_old_with_recruits_and_a_war_on_the_map(db, client):
    printed = StringIO()
    call_command("demo", stdout=printed)
    assert site_faults() == []

    campaign = Campaign.objects.get(system_key="tome")
    assert campaign.today - campaign.start_day > 90
    assert Unit.objects.filter(status=Unit.Status.TRAINING).exists()
    assert [battle.status for battle in campaign.battles.all()] == ["live", "settled"] * 2
    assert March.objects.get(status=March.Status.MARCHING).covered > 0
    assert Camp.objects.count() == 2
    assert Battlefield.objects.count() == 1
    ours, theirs = State.objects.exclude(faction=None)
    assert ours.plain().relations[theirs.number] == "Enemy"
    assert not any(user.is_owner or user.has_usable_password() for user in User.objects.all())

    links = re.findall(r"/sign-in/\S+", printed.getvalue())
    assert len(links) == 3
    assert "The Ashen March" in client.post(links[1], follow=True).text
