"""What becomes of broken and uncontrolled units (T11, R47, R48)."""

from django.db import models, transaction

from campaign.chronicle.services import chronicle_write
from campaign.factions.services import faction_create
from campaign.ledger.services import ledger_post
from campaign.models import Campaign, Faction, LedgerEntry
from campaign.viewer import Viewer
from military.armies.services import postings_end
from military.models import Army, Posting
from rules.calendar import Span
from rules.refusal import Refusal
from rules.sheets import Reforming
from units.engagements.guards import check_out_of_battle
from units.models import Unit
from units.names import free_names
from units.records.services import deed_tell
from units.recruits.services import unit_disband
from units.recruits.statuses import wounds_on_leaving
from units.repairs.condition import square
from units.training.courses import courses_begin

BANDITS = "Bandits"


class Fate(models.TextChoices):
    REFORM = "reform", "Re-form"
    DISBAND = "disband", "Disband"
    GO_HOME = "go_home", "Go home"
    BANDITS = "bandits", "Turn bandit"
    MERCENARIES = "mercenaries", "Hire out as mercenaries"
    NEW_ARMY = "new_army", "Form a new army"
    CAPTURED = "captured", "Captured"


def fates_open_to(status: str) -> list[Fate]:
    if status == Unit.Status.BROKEN:
        return [Fate.REFORM, Fate.CAPTURED, Fate.DISBAND]
    if status == Unit.Status.UNCONTROLLED:
        wanderings = [Fate.GO_HOME, Fate.BANDITS, Fate.MERCENARIES, Fate.NEW_ARMY]
        return [*wanderings, Fate.CAPTURED, Fate.DISBAND]
    return []


def reforming_terms(unit: Unit, campaign: Campaign) -> Reforming:
    if not unit.faction.keeps_books:
        return Reforming(0, Span())
    return campaign.system.units.reforming(unit.sheet, campaign.house_rules)


@transaction.atomic
def unit_settle(*, actor: Viewer, unit: Unit, fate: Fate, faction: Faction | None = None) -> None:
    """`faction` is who hires or captures the unit, or whose bandits or new army it becomes.

    Without one, bandits join a faction of that name, mercenaries leave the campaign, and a new
    army stays with the unit's own faction.
    """
    actor.campaign.lock()
    unit.refresh_from_db()
    check_out_of_battle(unit, "be given a fate")
    fate = Fate(fate)
    if fate not in fates_open_to(unit.status):
        status = unit.get_status_display().lower()
        raise Refusal(f"{unit} is {status}, so “{fate.label}” is not open to it.")
    if faction and faction.campaign_id != actor.campaign.pk:
        raise Refusal("That faction is not in this campaign.")
    if fate == Fate.DISBAND:
        unit_disband(actor=actor, unit=unit)
    elif fate == Fate.REFORM:
        _reform(actor, unit)
    else:
        postings_end([unit])
        _wander(actor, unit, fate, faction)


def _reform(actor: Viewer, unit: Unit) -> None:
    campaign = actor.campaign
    terms = reforming_terms(unit, campaign)
    unit.training_day = campaign.today
    unit.ready_day = unit.payroll_day = campaign.calendar.after(campaign.today, terms.training)
    unit.paused_day = payment = None
    text = f"{unit} was re-formed"
    if terms.price:
        payment = ledger_post(
            actor=actor,
            faction=unit.faction,
            kind=LedgerEntry.Kind.LEVY,
            amount=-terms.price,
            memo=f"Re-forming {unit}",
        )
        text += f" for {campaign.money(terms.price)}"
    unit.status, unit.wounds, unit.condition = Unit.Status.READY, 0, {}
    if unit.ready_day > campaign.today:
        unit.status = Unit.Status.TRAINING
        text += f". Training ends on {campaign.calendar.format(unit.ready_day)}"
    unit.save()
    entry = chronicle_write(actor=actor, text=f"{text}.", known_to=unit.faction)
    books = unit.faction.keeps_books
    courses_begin(entry, [unit], payment=payment, charged=books, timed=books, reforming=True)


def _wander(actor: Viewer, unit: Unit, fate: Fate, faction: Faction | None) -> None:
    match fate:
        case Fate.GO_HOME:
            _serve(actor, unit, unit.faction, "went home for reassignment")
        case Fate.BANDITS:
            _serve(actor, unit, faction or _bandits(actor), "turned bandit")
        case Fate.MERCENARIES if faction:
            _serve(actor, unit, faction, "hired out as mercenaries")
        case Fate.MERCENARIES:
            unit.status = Unit.Status.DISBANDED
            unit.save()
            text = f"{unit} hired out as mercenaries, far from this war."
            deed_tell(actor=actor, unit=unit, text=text)
        case Fate.NEW_ARMY:
            _serve(actor, unit, faction or unit.faction, "formed a new army")
            Posting.objects.create(unit=unit, army=_todays_army(actor.campaign, unit.faction))
        case Fate.CAPTURED:
            if faction is None or faction == unit.faction:
                raise Refusal(f"Choose the other faction that captured {unit}.")
            _serve(actor, unit, faction, "was captured")


def _serve(actor: Viewer, unit: Unit, faction: Faction, deed: str) -> None:
    """Put the unit under a faction. Its old masters are not told where it went."""
    deed_tell(actor=actor, unit=unit, text=f"{unit} {deed}.")
    if faction != unit.faction:
        taken = faction.units.values_list("name", flat=True)
        [unit.name] = free_names([unit.name], taken, Unit.LONGEST_NAME)
        unit.faction, unit.arrears = faction, 0
        text = f"{unit} {deed}, and now belongs to {faction}."
        deed_tell(actor=actor, unit=unit, text=text)
    if unit.status == Unit.Status.UNCONTROLLED:
        today = actor.campaign.today
        unit.status = Unit.Status.TRAINING if unit.ready_day > today else Unit.Status.READY
        unit.payroll_day, unit.paused_day = max(unit.ready_day, today), None
        unit.wounds = wounds_on_leaving(unit.sheet, unit.status, unit.wounds, actor.campaign)
        square(unit, actor.campaign)
    unit.missed_pay_days = 0
    unit.save()


def _bandits(actor: Viewer) -> Faction:
    existing = actor.campaign.factions.filter(name__iexact=BANDITS).first()
    return existing or faction_create(actor=actor, name=BANDITS, keeps_books=False)


def _todays_army(campaign: Campaign, faction: Faction) -> Army:
    name = f"Company of {campaign.calendar.format(campaign.today)}"[:80]
    return Army.objects.get_or_create(faction=faction, name=name, retired=False)[0]
