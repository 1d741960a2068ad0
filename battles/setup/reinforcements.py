"""Units that join a battle after it is set up, and those whose arrival was undone."""

from collections.abc import Iterator, Mapping, Sequence

from battles.models import Battle, Combatant, Draft, Force
from battles.setup.checks import check_designs
from battles.setup.roll import combatant_for, late_numbers, stand_ins, unit_setup
from battles.setup.selectors import leftovers, numbers_in
from campaign.chronicle.services import chronicle_write
from campaign.models import Faction
from campaign.viewer import Viewer
from military.armies.services import postings_end
from military.models import Posting
from rules.engine.limits import check_unit_count
from rules.engine.setup import UnitSetup
from rules.refusal import Refusal
from units.engagements.services import units_engage, units_release
from units.models import Design, Unit
from units.names import abridged
from units.recruits.services import units_recruit


def enlist_reinforcements(
    *,
    actor: Viewer,
    battle: Battle,
    force: Force,
    units: Sequence[Unit],
    designs: Mapping[Design, int],
) -> list[UnitSetup]:
    """Enrol units of the roster, and free ones from designs, within a service that holds the locks.

    A practice battle takes designs only.
    """
    if not battle.has_campaigns_rules:
        raise Refusal(f"{battle} is fought by other rules, so this campaign's units cannot join.")
    designs = {design: count for design, count in designs.items() if count}
    if not (units or designs):
        raise Refusal("Choose at least one unit to bring in.")
    check_designs(actor, designs)
    check_unit_count(len(numbers_in(battle)) + len(units) + sum(designs.values()))
    chosen = list(Unit.objects.filter(pk__in=[unit.pk for unit in units]))
    for unit in chosen:
        if unit.faction_id != force.faction_id:
            raise Refusal(f"{unit} does not serve the faction of {force}.")
    numbers = late_numbers(battle.combatants.values_list("number", flat=True))

    lent = []
    if force.army is None:
        lent, designs = _lend(actor, battle, designs, numbers), {}
    if force.faction is None:
        return lent

    enrolled = dict(leftovers(battle).values_list("unit", "number"))
    raised = []
    for design, count in designs.items():
        spare = _spare_drafts(battle, force.faction, design, but=chosen)[:count]
        chosen += spare
        raised += _raise(actor, force, force.faction, design, count - len(spare))
    fresh = [unit for unit in chosen + raised if unit.pk not in enrolled]
    units_engage(actor=actor, units=fresh)
    added = Combatant.objects.bulk_create(combatant_for(battle, u, next(numbers)) for u in fresh)
    Draft.objects.bulk_create(Draft(combatant=each) for each in added if each.unit in raised)
    enrolled |= {unit.pk: each.number for unit, each in zip(fresh, added, strict=True)}
    return lent + [unit_setup(unit, enrolled[unit.pk], actor.campaign) for unit in chosen + raised]


def dismiss_leftovers(*, actor: Viewer, battle: Battle) -> None:
    """Let go of those whose arrival was undone, within a service that holds the locks."""
    undone = leftovers(battle)
    drafted = Unit.objects.filter(engagements__in=undone.filter(draft__isnull=False))
    drafts = list(drafted.select_related("faction"))
    units_release(actor=actor, units=Unit.objects.filter(engagements__in=undone))
    undone.delete()
    postings_end(drafts)
    struck = Unit.objects.filter(pk__in=[unit.pk for unit in drafts])
    # One that the ledger names has a history, so it is retired and not deleted.
    struck.update(status=Unit.Status.DISBANDED, arrears=0, missed_pay_days=0)
    struck.filter(pay_lines=None).delete()
    for faction in dict.fromkeys(unit.faction for unit in drafts):
        names = abridged([unit for unit in drafts if unit.faction == faction])
        text = f"{names} never reached {battle}, and left the roster."
        chronicle_write(actor=actor, text=text, known_to=faction)


def _lend(
    actor: Viewer, battle: Battle, designs: Mapping[Design, int], numbers: Iterator[int]
) -> list[UnitSetup]:
    """A force that is no army of the roster, such as a state's, gets units for this battle only."""
    taken = (token.name for token in battle.rules.scene(battle.state()).tokens)
    arrivals = {next(numbers): unit for unit in stand_ins(actor.campaign, designs, taken)}
    Combatant.objects.bulk_create(combatant_for(battle, u, n) for n, u in arrivals.items())
    return [unit_setup(unit, number, actor.campaign) for number, unit in arrivals.items()]


def _spare_drafts(battle: Battle, faction: Faction, design: Design, but: list[Unit]) -> list[Unit]:
    """Those raised for an arrival that was undone, which spares raising more."""
    undone = leftovers(battle).filter(draft__isnull=False)
    units = faction.units.filter(engagements__in=undone, design=design)
    return [unit for unit in units if unit.answers == design.answers and unit not in but]


def _raise(actor: Viewer, force: Force, faction: Faction, design: Design, count: int) -> list[Unit]:
    if not count:
        return []
    units = units_recruit(
        actor=actor,
        faction=faction,
        design=design,
        count=count,
        charge_levy=False,
        days_left=0,
        waiver=True,
    )
    Posting.objects.bulk_create(Posting(unit=unit, army=force.army) for unit in units)
    return units
