"""Repairs, as something that a faction orders or asks for."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaign.viewer import Viewer
from military.models import Request
from military.requests.deeds import UnitDeed
from rules.refusal import Refusal
from units.models import Unit
from units.names import abridged
from units.repairs.selectors import Quote, quote_for, why_cannot_repair
from units.repairs.services import repair_order


@dataclass(frozen=True)
class Mend(UnitDeed):
    keys: Sequence[str] | None = None  # The jobs on a single unit. None is all, on every unit.
    quoted: int | None = None  # The price that was agreed to.
    may_borrow: bool = False

    def check(self) -> None:
        self._check_units("be repaired")
        quotes = self._quotes()
        if not any(quote.jobs for quote in quotes):
            raise Refusal("Tick at least one repair.")
        price, money = sum(quote.price for quote in quotes), self.campaign.money
        if self.quoted is not None and price > self.quoted:
            raise Refusal(f"The price has risen from {money(self.quoted)} to {money(price)}.")
        if not self.may_borrow:
            self._check_affords(price)

    def check_not_asked(self) -> None:
        waiting = self.faction.requests.filter(
            kind=Request.Kind.REPAIR, status=Request.Status.PENDING, units__in=self.units
        )
        if asked := waiting.first():
            raise Refusal(f"The request to {asked.wording} is still waiting. Withdraw it first.")

    def as_request(self) -> Request:
        asked = Request(kind=Request.Kind.REPAIR, wording=f"repair {abridged(self.units)}")
        asked.jobs, asked.cost = list(self.keys or ()), self.quoted or 0
        return asked

    def do(self, actor: Viewer) -> None:
        for unit in self.units:
            repair_order(actor=actor, unit=unit, keys=self.keys)

    def _quotes(self) -> list[Quote]:
        units = Unit.objects.filter(pk__in=[unit.pk for unit in self.units])
        for unit in units:
            if fault := why_cannot_repair(unit, self.campaign):
                raise Refusal(fault)
        return [quote_for(unit, self.campaign, self.keys) for unit in units]
