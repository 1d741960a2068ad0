"""Fighting a clash on a board, by the campaign's own rules."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from django.db import transaction

from battles.clashes.roll import ClashRoll, Terms
from battles.clashes.sides import DEFENDERS, Sides, entrant_for
from battles.models import Battle, Counterpart, Detachment
from battles.setup.entrants import Entrant
from battles.setup.roll import stand_ins
from battles.zoom.plan import Host, Plan, Pool
from battles.zoom.table import usable_designs
from campaign.viewer import Viewer
from military.models import Army
from military.worlds.guards import record, world_to_change
from military.worlds.selectors import world_of
from rules.azgaar.zoom import detach
from rules.board import Board
from rules.engine.setup import ArmySetup, Setup, UnitSetup
from rules.refusal import Refusal
from units.models import Design

USUAL_RATING = 3


@transaction.atomic
def zoom_table_save(*, actor: Viewer, rows: Mapping[str, tuple[Design | None, int]]) -> None:
    """Takes the design and the scale for each unit type, by its name."""
    world = world_to_change(actor)
    if rows.keys() != {kind.name for kind in world.unit_types}:
        raise Refusal("The unit types have changed since you looked. Check the table again.")
    usable = {None, *usable_designs(world)}
    for name, (design, scale) in rows.items():
        if design not in usable or scale < 1:
            raise Refusal(f"Choose a design that is in use for {name}, and a scale of 1 or more.")
    Counterpart.objects.filter(world=world).delete()
    Counterpart.objects.bulk_create(
        Counterpart(world=world, unit_type=name, design=design, scale=scale)
        for name, (design, scale) in rows.items()
    )
    record(actor, "The GM changed the table for zooming in.")


@transaction.atomic
def clash_zoom(
    *,
    actor: Viewer,
    sides: Sides,
    terms: Terms,
    factor: Fraction | None = None,
    board: Board | None = None,
    rating: int = USUAL_RATING,
) -> Battle:
    """Armies bring their own units. Each state's are made for the day, under a captain."""
    campaign = actor.campaign
    campaign.lock()
    world = world_of(actor)
    plan = Plan(actor, world, sides.afresh(world), factor)
    plan.check()
    roll = _ZoomRoll(plan, terms)

    def enter(host: Host) -> ArmySetup:
        entrant = entrant_for(host.leader, host.side, terms.runners)
        if isinstance(host.leader, Army):
            return roll.enter(entrant, host.leader, host.units)
        force = roll.enter_state(entrant, host.leader)
        return ArmySetup(
            id=force.number,
            name=force.name,
            side=force.side,
            colour=host.leader.colour,
            units=tuple(u for pool in host.pools for u in roll.field(entrant, pool)),
            characters=(roll.captain(rating),) if campaign.customs.has_characters else (),
        )

    battle = roll.begin(
        Setup(
            armies=tuple(map(enter, plan.hosts)),
            board=board or plan.ground().board,
            house_rules=campaign.house_rules,
            defender=DEFENDERS,
        )
    )
    Detachment.objects.bulk_create(roll.detachments)
    return battle


class _ZoomRoll(ClashRoll):
    def __init__(self, plan: Plan, terms: Terms) -> None:
        super().__init__(plan.actor, plan.world, plan.sides, plan.actor.campaign.system_key, terms)
        self.names.update(unit.name for host in plan.hosts for unit in host.units)
        self.detachments: list[Detachment] = []

    def field(self, entrant: Entrant, pool: Pool) -> Iterator[UnitSetup]:
        """The pool's units, noting whose troops each stands for."""
        units = stand_ins(self.actor.campaign, {pool.design: pool.units}, self.names)
        contingents = [self.contingents[regiment] for regiment in pool.drawn]
        for unit, drawn in zip(units, detach(list(pool.drawn.values()), pool.units), strict=True):
            yield self.add_unit(entrant, unit)
            self.detachments.extend(
                Detachment(
                    contingent=contingents[index],
                    combatant=self.combatants[-1],
                    unit_type=pool.unit_type,
                    troops=troops,
                )
                for index, troops in drawn.items()
            )
