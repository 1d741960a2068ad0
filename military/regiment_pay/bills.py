"""What each faction's regiments cost a month."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from campaign.models import Faction
from military.models import Regiment, World
from rules.azgaar.forces import troops_of
from rules.money import MOST_MONEY, format_money
from rules.refusal import Refusal


@dataclass(frozen=True)
class Wage:
    state_name: str
    regiment_name: str
    troops: Mapping[str, int]
    amount: int


@dataclass
class Bill:
    """One faction's. Regiments that cost nothing are left out."""

    faction: Faction
    rates: Mapping[str, int]
    wages: list[Wage] = field(default_factory=list)
    amount: int = 0

    def add(self, state_name: str, regiment_name: str, troops: Mapping[str, int]) -> None:
        if amount := sum(count * self.rates.get(name, 0) for name, count in troops.items()):
            self.wages.append(Wage(state_name, regiment_name, troops, amount))
            self.amount += amount

    @property
    def working(self) -> str:
        return self.working_of(troops_of(self.wages))

    def working_of(self, troops: Mapping[str, int]) -> str:
        return " + ".join(
            f"{troops[name]:,} {name} × {format_money(rate)}"
            for name, rate in self.rates.items()
            if troops.get(name)
        )

    def check(self) -> None:
        if self.amount > MOST_MONEY:
            raise Refusal(
                f"The regiments of {self.faction} would cost more than {format_money(MOST_MONEY)} "
                "a month, which no ledger can hold. Lower their rates of pay."
            )


def rates_in_force(world: World, rates: Mapping[str, int]) -> dict[str, int]:
    """Those above 0, in the order of the world's unit types."""
    return {unit.name: rate for unit in world.unit_types if (rate := rates.get(unit.name))}


def bills_of(world: World, factions: Iterable[Faction], rates: Mapping[str, int]) -> list[Bill]:
    """One for each faction. Those without books pay nothing."""
    rates = rates_in_force(world, rates)
    bills = {faction.pk: Bill(faction, rates) for faction in factions}
    payers = [pk for pk, bill in bills.items() if bill.faction.keeps_books]
    regiments = Regiment.objects.filter(
        state__world=world, state__faction__in=payers, retired=False
    )
    for faction_id, state_name, name, troops in regiments.values_list(
        "state__faction", "state__name", "name", "troops"
    ):
        bills[faction_id].add(state_name, name, troops)
    return list(bills.values())
