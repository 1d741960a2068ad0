from collections.abc import Mapping

from django.db import transaction

from campaign.viewer import Viewer
from military.regiment_pay.bills import bills_of, rates_in_force
from military.worlds.guards import record, world_to_change
from rules.refusal import Refusal
from rules.words import listed


@transaction.atomic
def regiment_pay_set(*, actor: Viewer, pays: bool, rates: Mapping[str, int]) -> None:
    """`rates` are in hundredths a head a month. They are kept while pay is off."""
    campaign, world = actor.campaign, world_to_change(actor)
    if unknown := rates.keys() - {unit.name for unit in world.unit_types}:
        raise Refusal(f"This world has no unit type called {listed(sorted(unknown), 'or')}.")
    if any(rate < 0 for rate in rates.values()):
        raise Refusal("A rate of pay cannot be below 0.")
    rates = rates_in_force(world, rates)
    if pays and not rates:
        raise Refusal("Give at least one unit type a rate above 0, or leave pay off.")
    if (pays, rates) == (world.pays_regiments, world.pay_rates):
        return
    bills = bills_of(world, campaign.factions.all(), rates)
    for bill in bills:
        bill.check()
    paid_before = bills_of(world, campaign.factions.all(), world.pay_rates)
    for old, new in zip(paid_before, bills, strict=True):
        was, now = old.amount if world.pays_regiments else 0, new.amount if pays else 0
        if now != was:
            cost = f"now draw {campaign.money(now)} a month" if now else "no longer draw pay"
            text = f"The regiments of {new.faction} {cost}."
            record(actor, text, tell=new.faction)
    terms = listed(f"{campaign.money(rate)} for {name}" for name, rate in rates.items())
    text = f"Regiments' pay is {'on' if pays else 'off'}."
    text += f" The rates a head a month are {terms}." if rates else ""
    record(actor, text)
    world.pays_regiments, world.pay_rates = pays, rates
    world.save(update_fields=["pays_regiments", "pay_rates"])
