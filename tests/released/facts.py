"""What a GM would miss if an upgrade lost it, as plain data to record and compare."""

import json

from django.apps import apps

from battles.log import state_after
from campaign.ledger.selectors import balances
from military.models import Regiment
from rules.engine.codec import encode
from tests.released.interface import APPS
from units.models import Unit


def campaign_facts(campaign):
    factions = campaign.factions.order_by("pk")
    treasuries = balances(factions)
    units = Unit.objects.filter(faction__campaign=campaign).order_by("pk")
    regiments = Regiment.objects.filter(state__world__campaign=campaign).order_by("pk")
    return {
        "today": campaign.calendar.format(campaign.today),
        "treasuries": {faction.name: treasuries[faction.pk] for faction in factions},
        "units": [f"{unit.name}: {unit.status}" for unit in units],
        "regiments": [regiment.name for regiment in regiments],
        "battles": {
            battle.name: as_data(state_after(battle, battle.length))
            for battle in campaign.battles.filter(on_paper=False)
        },
    }


def row_counts():
    models = (model for app in APPS for model in apps.get_app_config(app).get_models())
    return {model._meta.label: model._base_manager.count() for model in models}


def as_data(state):
    return json.loads(encode(state))


def losses(recorded, found, place="the top"):
    """Where what was recorded is not there now. A later release may add fields, and no more."""
    if isinstance(recorded, dict) and isinstance(found, dict):
        for key, value in recorded.items():
            if key in found:
                yield from losses(value, found[key], f"{place} > {key}")
            else:
                yield f"{place} has no {key}"
    elif isinstance(recorded, list) and isinstance(found, list) and len(recorded) == len(found):
        for index, pair in enumerate(zip(recorded, found, strict=True)):
            yield from losses(*pair, f"{place} > {index}")
    elif recorded != found:
        yield f"{place} was {recorded!r}, and is {found!r}"
