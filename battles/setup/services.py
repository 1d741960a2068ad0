"""Bringing armies to a battle, and calling one off."""

from collections.abc import Mapping, Sequence

from django.db import transaction

from battles.clashes.roll import regiments_release
from battles.models import Battle, new_secret
from battles.numbering import take_battle_number
from battles.play.sitting import record_state
from battles.practice.services import check_room_for_practice
from battles.setup.checks import check_armies, check_designs, check_sides
from battles.setup.entrants import Enemy, Entrant
from battles.setup.reinforcements import dismiss_leftovers
from battles.setup.roll import CAPTAIN, MusterRoll
from battles.setup.selectors import fit_units
from campaign.factions.services import faction_create
from campaign.models import Role
from campaign.viewer import Viewer
from military.armies.services import army_create, units_post
from military.models import Army
from rules.board import Board
from rules.engine.codec import encode
from rules.engine.limits import check_board_size, check_unit_count
from rules.engine.setup import ArmySetup, Setup
from rules.questions import Answers
from rules.refusal import Refusal
from units.engagements.services import units_release
from units.models import Unit
from units.recruits.services import units_recruit


@transaction.atomic
def battle_create(
    *,
    actor: Viewer,
    name: str,
    entrants: Sequence[Entrant],
    board: Board | None,
    particulars: Answers | None = None,
    public: bool = False,
    real_dice: bool = False,
    practice: bool = False,
    seed: str = "",
) -> Battle:
    """A practice battle is the actor's to referee, and leaves the campaign as it is."""
    campaign = actor.campaign
    campaign.lock()
    if not (actor.is_gm or (practice and actor.role == Role.PLAYER)):
        raise Refusal("Only the GM sets up the campaign's battles.")
    armies = [entrant.army for entrant in entrants if isinstance(entrant.army, Army)]
    if practice:
        check_room_for_practice(actor)
    fit = fit_units(campaign, armies, practice=practice)
    _check_entrants(actor, entrants, fit)
    if board:
        check_board_size(board.width, board.height)
    elif not campaign.system.battles.BOARDLESS:
        raise Refusal(f"A battle of {campaign.system.name} needs a map.")

    battle = Battle(
        campaign=campaign,
        number=take_battle_number(campaign),
        name=name,
        day=campaign.today,
        public=public,
        practice=practice,
        keeper=actor.user if practice else None,
        real_dice=real_dice,
        system_key=campaign.system_key,
        seed=seed or new_secret(),
    )
    roll = MusterRoll(actor, battle, colours=(army.faction.colour for army in armies))

    def enter(entrant: Entrant) -> ArmySetup:
        if isinstance(entrant.army, Army):
            return roll.enter(entrant, entrant.army, fit[entrant.army.pk])
        if practice:
            return roll.enter_stand_ins(entrant, entrant.army)
        return roll.enter(entrant, *_raise_enemy(actor, entrant.army))

    entered = tuple(map(enter, entrants))
    state = battle.rules.start(
        Setup(
            armies=entered,
            board=board,
            house_rules=campaign.house_rules,
            particulars=dict(particulars or {}),
        )
    )
    battle.opening = encode(state)
    record_state(battle, state)
    roll.save()
    return battle


@transaction.atomic
def battle_call_off(*, actor: Viewer, battle: Battle) -> None:
    """End a battle as if it had not been fought. Its log is kept."""
    actor.campaign.lock()
    battle.lock()
    if not battle.is_open:
        raise Refusal(f"{battle} is already over.")
    dismiss_leftovers(actor=actor, battle=battle)
    units_release(actor=actor, units=list(Unit.objects.filter(engagements__battle=battle)))
    regiments_release(battle)
    battle.status = Battle.Status.CALLED_OFF
    battle.summary = "Called off. Its units went home as they came."
    battle.revision += 1
    battle.save()


def _check_entrants(
    actor: Viewer, entrants: Sequence[Entrant], fit: Mapping[int, list[Unit]]
) -> None:
    check_sides(actor, [entrant.side for entrant in entrants])
    check_armies(actor, [each.army for each in entrants if isinstance(each.army, Army)], fit)
    ordered = [each.army.designs for each in entrants if isinstance(each.army, Enemy)]
    check_designs(actor, [design for designs in ordered for design in designs])
    check_unit_count(sum(map(len, fit.values())) + sum(sum(each.values()) for each in ordered))


def _raise_enemy(actor: Viewer, enemy: Enemy) -> tuple[Army, list[Unit]]:
    if actor.campaign.factions.filter(armies__name__iexact=enemy.name, armies__retired=False):
        an_army = actor.campaign.words.an_army
        raise Refusal(
            f"There is already {an_army} called {enemy.name}. Pick it, or use a new name."
        )
    faction = enemy.faction or faction_create(actor=actor, name=enemy.name, keeps_books=False)
    commander = CAPTAIN if actor.campaign.system.customs.has_characters else ""
    army = army_create(
        actor=actor, faction=faction, name=enemy.name, commander=commander, rating=enemy.rating
    )
    raised = []
    for design, count in enemy.designs.items():
        units = units_recruit(actor=actor, faction=faction, design=design, count=count, waiver=True)
        units_post(actor=actor, units=units, army=army)
        raised += units
    return army, raised
