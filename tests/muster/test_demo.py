import re
from io import StringIO

from django.core.management import call_command

from battles.models import Battle
from campaign.models import Campaign, User
from units.models import Unit


def test_the_demo_is_months_old_with_recruits_and_two_battles(db, client):
    printed = StringIO()
    call_command("demo", stdout=printed)

    campaign = Campaign.objects.get()
    assert campaign.today - campaign.start_day > 90
    assert Unit.objects.filter(status=Unit.Status.TRAINING).exists()
    assert [battle.status for battle in Battle.objects.all()] == ["live", "settled"]
    assert not any(user.is_owner or user.has_usable_password() for user in User.objects.all())

    links = re.findall(r"/sign-in/\S+", printed.getvalue())
    assert len(links) == 3
    assert "The Ashen March" in client.post(links[1], follow=True).text
