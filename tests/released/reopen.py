"""Upgrades the site in MUSTER_DATA as `serve` would, uses it, and prints its facts."""

import json
import sys

import django

from tests.released.releases import GM_NAME, GM_PASSWORD


def main():
    from django.core.management import call_command
    from django.test import Client
    from django.urls import reverse

    from campaign.models import Campaign
    from muster.serving.upgrade import database_upgrade
    from tests.released.facts import campaign_facts, row_counts

    database_upgrade()
    call_command("verify", stdout=sys.stderr)
    campaigns = {campaign.name: campaign_facts(campaign) for campaign in Campaign.objects.all()}
    print(json.dumps({"rows": row_counts(), "campaigns": campaigns}))

    client = Client(HTTP_HOST="localhost")
    client.post(reverse("sign-in"), {"username": GM_NAME, "password": GM_PASSWORD})
    for campaign in Campaign.objects.filter(members__user__username=GM_NAME):
        for thing in [campaign, *campaign.battles.all()]:
            page = client.get(thing.get_absolute_url(), follow=True)
            assert page.status_code == 200, thing
            assert page.wsgi_request.user.is_authenticated


if __name__ == "__main__":
    django.setup()
    main()
