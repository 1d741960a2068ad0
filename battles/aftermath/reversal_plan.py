"""What reversing an aftermath would undo, and what stands in its way."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from django.db.models import Max, Q

from battles.aftermath.tracing import army_of
from battles.clashes.results import clash_of
from battles.clashes.reversal import clash_obstacles
from battles.models import Battle, CharacterChange, Combatant, Force, Homecoming, Settlement
from campaign.ledger.selectors import cancelled_entries
from campaign.models import Campaign, Faction, Invitation, LedgerEntry
from military.models import Army, Character, Request
from units.models import Unit
from units.names import abridged

# Since these cannot change during a battle, a change after it has built on the aftermath.
FIXED_IN_BATTLE = ("status", "repair_day", "wounds", "condition")
PAY_DEPENDS_ON = frozenset({"status", "payroll_day", "arrears"})


class ReversalPlan:
    """The page that asks and the service that acts both read this."""

    def __init__(self, campaign: Campaign, settlement: Settlement) -> None:
        self.campaign = campaign
        self.settlement = settlement
        self.homecomings = list(
            settlement.homecomings.select_related(
                "combatant",
                "unit__faction",
                "unit__posting__army",
                "faction_before",
                "faction_after",
                "army_before",
                "army_after",
            )
        )
        self.character_changes = list(
            settlement.character_changes.select_related("character__army", "unit_before__hero")
        )
        standing = settlement.ledger.filter(voided=False).exclude(
            pk__in=cancelled_entries(campaign)
        )
        self.entries: list[LedgerEntry] = list(standing.select_related("faction"))
        self.clash = clash_of(settlement.battle)
        self._units = settlement.homecomings.values("unit")

    @cached_property
    def armies(self) -> list[Army]:
        """Those that it formed and that nothing else has come to use."""
        return [army for army in self.settlement.armies.all() if not self._army_is_used(army)]

    @cached_property
    def factions(self) -> list[Faction]:
        """Those that it founded and that nothing else has come to use."""
        return [each for each in self.settlement.factions.all() if not self._faction_is_used(each)]

    def kept(self) -> list[Army | Faction]:
        founded: list[Army | Faction] = [
            *self.settlement.factions.all(),
            *self.settlement.armies.all(),
        ]
        return [each for each in founded if each not in (*self.factions, *self.armies)]

    def unit_changes(self) -> list[tuple[Homecoming, list[str]]]:
        changes = ((each, list(self._changes_to(each))) for each in self.homecomings)
        return [(each, words) for each, words in changes if words]

    def obstacles(self) -> list[str]:
        """Each thing that has since built on the aftermath, as a sentence."""
        later = self._later_battles()
        troubled = defaultdict(list)
        for each in self.homecomings:
            if trouble := later.get(each.unit_id) or self._trouble_with(each):
                troubled[trouble].append(each.unit)
        return [
            *(f"{abridged(units)}: {trouble}." for trouble, units in troubled.items()),
            *(
                f"{change}: {trouble}."
                for change in self.character_changes
                if (trouble := self._trouble_with_character(change))
            ),
            *(clash_obstacles(self.clash, self.settlement) if self.clash else ()),
        ]

    def _changes_to(self, homecoming: Homecoming) -> Iterator[str]:
        before, changed = homecoming.before, homecoming.changed
        if homecoming.faction_before != homecoming.faction_after:
            yield f"returns from {homecoming.faction_after} to {homecoming.faction_before}"
        if homecoming.army_before != homecoming.army_after:
            army = homecoming.army_before
            yield f"rejoins {army}" if army else f"leaves {homecoming.army_after}"
        if "status" in changed:
            yield f"is no longer {Unit.Status(homecoming.after['status']).label.lower()}"
        elif "return_day" in changed:
            yield "is no longer broken"
        elif homecoming.fate:
            yield f"loses its fate, “{homecoming.get_fate_display()}”"
        if "wounds" in changed:
            gauge = self.campaign.words.gauge
            then = gauge.read(homecoming.sheet.toughness, before["wounds"])
            yield f"has {gauge.phrase(f'{then.value} of {then.limit}')} again"
        elif "condition" in changed:
            yield "is in the condition that it set out in"
        if "arrears" in changed:
            yield f"is owed {self.campaign.money(before['arrears'])} again"

    def _later_battles(self) -> dict[int | None, str]:
        since = Q(battle__status__in=[Battle.Status.LIVE, Battle.Status.FINISHED]) | Q(
            battle__settlement__gt=self.settlement.pk
        )
        engagements = Combatant.objects.filter(since, unit__in=self._units).order_by("battle")
        return {
            unit: f"went on to fight in {name}"
            for unit, name in engagements.values_list("unit", "battle__name")
        }

    def _trouble_with(self, homecoming: Homecoming) -> str:
        unit, old_army = homecoming.unit, homecoming.army_before
        if unit.faction != homecoming.faction_after:
            return f"passed to {unit.faction}"
        if old_army and old_army.retired:
            return f"came from {old_army}, which has been disbanded"
        if (army := army_of(unit)) != homecoming.army_after:
            return f"joined {army}" if army else f"left {homecoming.army_after}"
        if unit.sheet_data != homecoming.combatant.sheet_data and self._has_deeds_since(unit):
            return "refitted with new figures"
        if unit.is_paused:
            return "paused in training"
        for field in (*FIXED_IN_BATTLE, *homecoming.changed):
            # The GM's changes to wounds move the rest day, which need not be moved back.
            if field != "rest_day" and getattr(unit, field) != homecoming.after[field]:
                return _drift(homecoming, field, self.campaign.words.wounded)
        return self._trouble_with_pay(homecoming)

    def _has_deeds_since(self, unit: Unit) -> bool:
        """Without any, its figures were corrected while it fought, and nothing built on this."""
        told = self.settlement.chronicle.aggregate(last=Max("pk", default=0))["last"]
        return unit.deeds.filter(entry__gt=told, entry__advance=None).exists()

    def _trouble_with_pay(self, homecoming: Homecoming) -> str:
        calendar = self.campaign.calendar
        pay_day = calendar.next_pay_day(self.settlement.day)
        masters = {homecoming.faction_before, homecoming.faction_after}
        pay_differs = len(masters) > 1 or PAY_DEPENDS_ON.intersection(homecoming.changed)
        on_the_books = any(faction.keeps_books for faction in masters)
        if pay_day <= self.campaign.today and pay_differs and on_the_books:
            return f"would have been paid differently on {calendar.format(pay_day)}"
        return ""

    def _trouble_with_character(self, change: CharacterChange) -> str:
        character = change.character
        if character is None:
            return "removed from the campaign"
        if character.army.retired:
            return f"served in {character.army}, which has been disbanded"
        if character.fallen != change.fell:
            return "fell later" if character.fallen else "brought back already"
        if character.commands != change.commanded_after:
            return f"{'took' if character.commands else 'gave up'} command of {character.army}"
        if character.unit_id != change.unit_after_id:
            return "attached to another unit" if character.unit_id else "parted from their unit"
        if change.commanded_before and (usurper := self._usurper(character.army)):
            return f"replaced by {usurper} in command of {character.army}"
        hero = getattr(change.unit_before, "hero", character)
        return "" if hero == character else f"replaced by {hero} with {change.unit_before}"

    def _usurper(self, army: Army) -> Character | None:
        changed = [change.character_id for change in self.character_changes]
        commander = army.characters.filter(commands=True).first()
        return commander if commander and commander.pk not in changed else None

    def _army_is_used(self, army: Army) -> bool:
        others = Homecoming.objects.exclude(settlement=self.settlement)
        return (
            army.postings.exclude(unit__in=self._units).exists()
            or army.characters.exists()
            or Request.objects.filter(army=army).exists()
            or Force.objects.filter(army=army).exists()
            or others.filter(Q(army_before=army) | Q(army_after=army)).exists()
        )

    def _faction_is_used(self, faction: Faction) -> bool:
        # Whatever else is done with a faction leaves a line in its chronicle.
        history = self.campaign.chronicle.filter(faction=faction, voided=False)
        return (
            history.exclude(pk__in=self.settlement.chronicle.all()).exists()
            or faction.units.exclude(pk__in=self._units).exists()
            or faction.armies.exists()
            or faction.ledger.exists()
            or faction.players.exists()
            or Invitation.objects.filter(faction=faction).exists()
        )


def _drift(homecoming: Homecoming, field: str, wounded: str) -> str:
    unit, then = homecoming.unit, homecoming.after[field]
    match field:
        case "status":
            was = Unit.Status(then).label.lower()
            return f"went from {was} to {unit.get_status_display().lower()}"
        case "wounds":
            return "healed" if unit.wounds < then else f"{wounded} again"
        case "repair_day":
            return "under repair"
        case "condition":
            return "repaired or damaged since"
        case "return_day":
            return "brought back early"
        case "name":
            return f"renamed from {then}"
        case "arrears" | "missed_pay_days":
            return "owed a different sum"
        case _:
            return "given a new ready date"
