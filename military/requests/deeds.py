"""What a player can do for a faction: how each deed reads, what binds it, and how it is done."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from campaign.ledger.selectors import balance
from campaign.ledger.services import ledger_transfer
from campaign.models import Campaign, Faction
from campaign.viewer import Viewer
from military.armies.services import (
    army_create,
    army_recruit,
    check_name_is_free,
    check_stands,
    units_post,
)
from military.models import Army, Request
from rules.refusal import Refusal
from units.designs.selectors import sheet_for
from units.engagements.guards import check_out_of_battle
from units.models import Design, Unit
from units.names import abridged
from units.recruits.selectors import Terms, recruiting_terms
from units.recruits.services import unit_disband


@dataclass(frozen=True)
class Deed(ABC):
    campaign: Campaign
    faction: Faction

    @abstractmethod
    def check(self) -> None:
        """Raise `Refusal` unless the rules allow a player this today."""

    @abstractmethod
    def as_request(self) -> Request:
        """Its wording and particulars, unsaved."""

    @abstractmethod
    def do(self, actor: Viewer) -> None:
        """Carry it out, within a service that holds the lock and has checked it."""

    def needs_leave(self) -> bool:
        """Whether the GM must be asked even where players manage their factions."""
        return False

    def check_not_asked(self) -> None:  # noqa: B027 (most deeds can be asked for twice)
        """Raise `Refusal` if a request that is waiting leaves no room for this one."""

    def _check_affords(self, cost: int) -> None:
        held, money = balance(self.faction), self.campaign.money
        if cost and cost > held:
            raise Refusal(
                f"It takes {money(cost)}, and {self.faction} is {money(cost - held)} short."
            )

    def _check_army(self, army: Army | None) -> None:
        if army is None:
            return
        if army.faction_id != self.faction.pk:
            raise Refusal(f"That {self.campaign.words.army} does not serve {self.faction}.")
        check_stands(army)
        if army.is_in_battle():
            raise Refusal(f"{army} is in a battle, and no unit can join it until that is over.")


@dataclass(frozen=True)
class Recruit(Deed):
    design: Design
    count: int
    name: str = ""
    army: Army | None = None
    quoted: int | None = None  # The levy that the player agreed to.

    def check(self) -> None:
        self.design.refresh_from_db()
        is_open = self.design.open_to_players and not self.design.retired
        if not is_open or self.design.campaign_id != self.campaign.pk:
            raise Refusal("That design is not open to players.")
        if waiver := sheet_for(self.design.answers, self.campaign).waiver:
            raise Refusal(f"{waiver} Only the GM can recruit it.")
        levy, money = self._terms().levy, self.campaign.money
        if self.quoted is not None and levy > self.quoted:
            price = self.campaign.words.price
            raise Refusal(f"The {price} has risen from {money(self.quoted)} to {money(levy)}.")
        self._check_affords(levy)
        self._check_army(self.army)

    def as_request(self) -> Request:
        terms = self._terms()
        called = f", called {self.name}" if self.name else ""
        into = f" into {self.army}" if self.army else ""
        return Request(
            kind=Request.Kind.RECRUIT,
            wording=f"recruit {self.count:,} × {self.design}{into}{called}",
            design=self.design,
            count=self.count,
            name=self.name,
            army=self.army,
            cost=terms.levy,
            upkeep=terms.upkeep,
        )

    def do(self, actor: Viewer) -> None:
        army_recruit(
            actor=actor,
            faction=self.faction,
            design=self.design,
            count=self.count,
            names=[self.name] if self.name else [],
            army=self.army,
        )

    def _terms(self) -> Terms:
        sheet = sheet_for(self.design.answers, self.campaign)
        return recruiting_terms(
            self.campaign, self.faction, sheet, count=self.count, charge_levy=True, days_left=None
        )


@dataclass(frozen=True)
class UnitDeed(Deed):
    units: Sequence[Unit]

    def _check_units(self, deed: str) -> None:
        for unit in Unit.objects.filter(pk__in=[unit.pk for unit in self.units]):
            if unit.faction_id != self.faction.pk:
                # Its name may now be another faction's secret.
                raise Refusal(f"One of those units no longer serves {self.faction}.")
            if not unit.is_serving:
                raise Refusal(f"{unit} is {unit.get_status_display().lower()}.")
            check_out_of_battle(unit, deed)


@dataclass(frozen=True)
class Disband(UnitDeed):
    def check(self) -> None:
        self._check_units("disband")

    def as_request(self) -> Request:
        saved = sum(unit.sheet.pay for unit in self.units) if self.faction.keeps_books else 0
        wording = f"disband {abridged(self.units)}"
        return Request(kind=Request.Kind.DISBAND, wording=wording, upkeep=saved)

    def do(self, actor: Viewer) -> None:
        for unit in self.units:
            unit_disband(actor=actor, unit=unit)


@dataclass(frozen=True)
class Move(UnitDeed):
    army: Army | None

    def check(self) -> None:
        self._check_units(f"change {self.campaign.words.army}")
        self._check_army(self.army)
        chosen = Unit.objects.filter(pk__in=[unit.pk for unit in self.units])
        if not chosen.exclude(posting__army=self.army).exists():
            where = self.army or f"no {self.campaign.words.army}"
            raise Refusal(f"Those units are already in {where}.")

    def as_request(self) -> Request:
        where = f"to {self.army}" if self.army else f"out of any {self.campaign.words.army}"
        wording = f"move {abridged(self.units)} {where}"
        return Request(kind=Request.Kind.MOVE, wording=wording, army=self.army)

    def do(self, actor: Viewer) -> None:
        units_post(actor=actor, units=self.units, army=self.army)


@dataclass(frozen=True)
class FormArmy(UnitDeed):
    name: str

    def check(self) -> None:
        self._check_units(f"change {self.campaign.words.army}")
        check_name_is_free(self.faction, self.name)

    def as_request(self) -> Request:
        of = f" from {abridged(self.units)}" if self.units else ""
        wording = f"form the {self.campaign.words.army} {self.name}{of}"
        return Request(kind=Request.Kind.FORM_ARMY, wording=wording, name=self.name)

    def do(self, actor: Viewer) -> None:
        army = army_create(actor=actor, faction=self.faction, name=self.name)
        units_post(actor=actor, units=self.units, army=army)


@dataclass(frozen=True)
class Transfer(Deed):
    recipient: Faction
    amount: int

    def check(self) -> None:
        self.recipient.refresh_from_db()
        if self.recipient == self.faction or self.recipient.campaign_id != self.campaign.pk:
            raise Refusal("Choose another faction of this campaign.")
        for faction in (self.faction, self.recipient):
            if not faction.keeps_books:
                raise Refusal(f"{faction} keeps no books, so it has no treasury.")
        if self.amount <= 0:
            raise Refusal("Give an amount above 0.")
        self._check_affords(self.amount)

    def as_request(self) -> Request:
        return Request(
            kind=Request.Kind.TRANSFER,
            wording=f"send {self.campaign.money(self.amount)} to {self.recipient}",
            recipient=self.recipient,
            cost=self.amount,
        )

    def do(self, actor: Viewer) -> None:
        # A player's note is for the GM, so it stays out of the recipient's ledger.
        ledger_transfer(
            actor=actor, source=self.faction, target=self.recipient, amount=self.amount, memo=""
        )


def objection_to(deed: Deed) -> str:
    """Why it cannot be done today, or "" if it can."""
    try:
        deed.check()
    except Refusal as refusal:
        return str(refusal)
    return ""
