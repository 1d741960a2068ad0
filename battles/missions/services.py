"""Turning a draft into a deployed battle."""

from itertools import count

from django.db import transaction

from battles.missions.roll import MissionRoll
from battles.missions.selectors import mission_rules, ready_armies, stock_of
from battles.models import Battle, new_secret
from battles.numbering import take_battle_number
from battles.play.services import battle_order
from battles.play.sitting import record_state
from battles.setup.checks import check_armies
from battles.setup.selectors import fit_units
from campaign.factions.services import faction_create
from campaign.viewer import Viewer
from military.armies.services import army_create, army_recruit
from military.models import Army, Posting
from rules.engine.codec import encode
from rules.missions import Draft, Starter
from rules.refusal import Refusal
from rules.words import ordinal
from units.designs.services import starter_designs_add


@transaction.atomic
def mission_start(
    *,
    actor: Viewer,
    draft: Draft,
    army: Army | None,
    name: str = "",
    public: bool = False,
    real_dice: bool = False,
    seed: str = "",
) -> Battle:
    """With no army, the player is given the starter."""
    campaign = actor.campaign
    campaign.lock()
    if not actor.is_gm:
        raise Refusal("Only the GM generates missions.")
    rules = mission_rules(campaign)
    if draft.boardless and not campaign.system.battles.BOARDLESS:
        raise Refusal(f"A battle of {campaign.system.name} needs a map.")
    # Before the starter adds any design, so that the enemy is the one that was shown.
    plan = rules.plan(draft, stock_of(actor))
    if plan.faults:
        raise Refusal(plan.faults[0])
    army = army or _raise_starter(actor, rules.starter())
    fit = fit_units(campaign, [army])
    check_armies(actor, [army], fit)

    battle = Battle(
        campaign=campaign,
        number=take_battle_number(campaign),
        name=name or plan.name,
        day=campaign.today,
        public=public,
        real_dice=real_dice,
        system_key=campaign.system_key,
        seed=seed or new_secret(),
    )
    roll = MissionRoll(actor, battle, plan)
    state = roll.start(roll.enter_player(army, fit[army.pk]))
    battle.opening = encode(state)
    record_state(battle, state)
    roll.save()
    battle_order(actor=actor, battle=battle, revision=battle.revision, orders=[rules.OPENING])
    return battle


@transaction.atomic
def mission_roll(*, actor: Viewer) -> Battle:
    """Leave everything to the dice. A campaign with no unit in an army is given the starter."""
    campaign = actor.campaign
    campaign.lock()
    army = next(iter(ready_armies(actor)), None)
    if army is None and Posting.objects.filter(army__faction__campaign=campaign).exists():
        raise Refusal(
            "No unit can take the field today. Finish any open battle and apply its aftermath, "
            "or let time pass. “Plan a mission” can also give you a new starter force."
        )
    return mission_start(actor=actor, draft=Draft(seed=new_secret()), army=army)


def _raise_starter(actor: Viewer, starter: Starter) -> Army:
    campaign = actor.campaign
    starter_designs_add(actor=actor)
    faction = campaign.factions.filter(name__iexact=starter.faction).first() or faction_create(
        actor=actor, name=starter.faction, treasury=starter.treasury
    )
    taken = {name.casefold() for name in faction.armies.values_list("name", flat=True)}
    names = (f"{ordinal(number)} {starter.army}" for number in count(1))
    free = next(name for name in names if name.casefold() not in taken)
    army = army_create(actor=actor, faction=faction, name=free)
    for name in starter.designs:
        design = campaign.designs.get(name__iexact=name)
        army_recruit(
            actor=actor, army=army, faction=faction, design=design, charge_levy=False, days_left=0
        )
    return army
