"""Bringing regiments to a battle that is fought by their own rules."""

from collections.abc import Sequence

from django.db import transaction
from msgspec.structs import replace

from battles.clashes.roll import ClashRoll, Terms, contingent_for, regiments_engage
from battles.clashes.sides import DEFENDERS, Sides, afresh, entrant_for
from battles.models import Battle, Clash, Contingent, Force
from battles.models.clashes import REGIMENT_RULES
from battles.play.sitting import Sitting
from battles.setup.roll import late_numbers
from campaign.viewer import Viewer
from military.models import Regiment, State, World
from military.worlds.selectors import world_of
from rules.azgaar.battle.orders import Intervene
from rules.azgaar.battle.setup import enlist, setup_of
from rules.azgaar.battle.state import Battlefield
from rules.azgaar.forces import UnitType
from rules.engine.setup import ArmySetup, UnitSetup
from rules.refusal import Refusal

USUAL_TERMS = Terms()


@transaction.atomic
def clash_start(
    *,
    actor: Viewer,
    attackers: Sequence[Regiment],
    defenders: Sequence[Regiment],
    terms: Terms = USUAL_TERMS,
) -> Battle:
    """It is fought where the first defender stands."""
    actor.campaign.lock()
    world = world_of(actor)
    sides = Sides(attackers, defenders).afresh(world)
    roll = ClashRoll(actor, world, sides, REGIMENT_RULES, terms)

    def enter(state: State, side: int) -> ArmySetup:
        force = roll.enter_state(entrant_for(state, side, terms.runners), state)
        units = tuple(
            _unit_setup(world, roll.contingents[regiment], regiment, world.unit_types)
            for regiment in sides.regiments_of(state)
        )
        return _army_setup(force, state, units)

    states = dict.fromkeys(regiment.state for regiment in sides.regiments)
    armies = [enter(state, sides.leaders[state]) for state in states]
    field = Battlefield(
        place=roll.place.name,
        biome=roll.place.biome,
        fortified=roll.place.fortified,
        population_rate=world.scale.population_rate,
        unit_types=world.unit_types,
    )
    return roll.begin(setup_of(field, armies, DEFENDERS))


@transaction.atomic
def clash_join(
    *, actor: Viewer, battle: Battle, revision: int, regiment: Regiment, side: int
) -> None:
    """A regiment whose state has no force in the battle brings one, under its own colour."""
    actor.campaign.lock()
    sitting = Sitting(actor, battle, revision)
    sitting.check_referee()
    world = world_of(actor)
    clash = Clash.objects.filter(battle=battle, world=world).first()
    if clash is None or not clash.by_regiments:
        raise Refusal(f"{battle} is not a battle of this world's regiments.")
    (regiment,) = afresh(world, [regiment])
    force = _force_for(clash, regiment.state, side)
    if force.side != side:
        raise Refusal(f"{regiment} cannot fight against its own state, {regiment.state}.")
    number = next(late_numbers(clash.contingents.values_list("number", flat=True)))
    contingent = contingent_for(clash, force, regiment, number)
    arrival = _unit_setup(world, contingent, regiment, sitting.state.field.unit_types)
    if force.pk:
        sitting.give(battle.rules.reinforce(sitting.state, force.number, [arrival], None))
    else:
        sitting.give(Intervene(_army_setup(force, regiment.state, (arrival,))))
        force.save()
    contingent.save()
    regiments_engage([regiment])
    sitting.close()


def _force_for(clash: Clash, state: State, side: int) -> Force:
    """The state's force in the battle, or else a new one that is not yet saved."""
    forces = clash.battle.forces.all()
    if force := forces.filter(contingents__regiment__state=state).first():
        return force
    return Force(
        battle=clash.battle,
        number=max(each.number for each in forces) + 1,
        name=state.name,
        side=side,
        faction=state.faction,
        control=entrant_for(state, side, {}).control,
    )


def _army_setup(force: Force, state: State, units: tuple[UnitSetup, ...]) -> ArmySetup:
    return ArmySetup(
        id=force.number, name=force.name, side=force.side, colour=state.colour, units=units
    )


def _unit_setup(
    world: World, contingent: Contingent, regiment: Regiment, kinds: Sequence[UnitType]
) -> UnitSetup:
    """Troops of a type that the battle does not list stay out of the fighting."""
    came, clash = contingent.troops, contingent.clash
    troops = {kind.name: came[kind.name] for kind in kinds if kind.name in came}
    if not troops:
        raise Refusal(f"{regiment} has no troops of a type that this world still lists.")
    fighting = replace(regiment.plain(), troops=troops)
    return enlist(contingent.number, fighting, (clash.x, clash.y), world.scale.distance_scale)
