"""Each faction's standing choice of what to do when it cannot pay everyone."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from campaign.models import Advance, Campaign
from rules.sheets import Discipline
from units.models import PayPolicy
from units.payroll.accounts import Account

Method = PayPolicy.Method


@dataclass(frozen=True)
class PayChoice:
    """A policy, as a plan uses it and as the GM gives it to an advance."""

    faction_id: int
    method: Method = Method.OLDEST
    unit_ids: frozenset[int] = frozenset()  # The chosen units.

    def queue(self, accounts: Sequence[Account], campaign: Campaign) -> Sequence[Account]:
        """The order of payment. Among equals, the first recruited stays first."""
        match self.method:
            case Method.CHEAPEST:
                return sorted(accounts, key=lambda account: account.sheet.pay)
            case Method.DEAREST:
                return sorted(accounts, key=lambda account: -account.sheet.pay)
            case Method.NEEDIEST:
                return sorted(accounts, key=partial(_patience, campaign))
            case Method.CHOSEN:
                return sorted(accounts, key=lambda account: account.unit_id not in self.unit_ids)
            case _:
                return accounts


def _patience(campaign: Campaign, account: Account) -> tuple[bool, int]:
    """Least for a unit that one more missed pay day would lose, then for the longest unpaid."""
    missed, rules = account.missed_pay_days, campaign.system.units
    next_time = rules.discipline(account.sheet, missed + 1, campaign.house_rules)
    return next_time != Discipline.DESERTS, -missed


def standing_choices(faction_ids: Iterable[int]) -> dict[int, PayChoice]:
    choices = {pk: PayChoice(pk) for pk in faction_ids}
    policies = PayPolicy.objects.filter(faction__in=choices, advance__voided=False)
    newest: dict[int, tuple[int, str]] = {}
    chosen = defaultdict(set)
    for pk, faction_id, method, unit_id in policies.values_list(
        "pk", "faction", "method", "chosen"
    ):
        newest[faction_id] = pk, method
        if unit_id:
            chosen[pk].add(unit_id)
    return choices | {
        faction_id: PayChoice(faction_id, Method(method), frozenset(chosen[pk]))
        for faction_id, (pk, method) in newest.items()
    }


def choices_write(advance: Advance, choices: Iterable[PayChoice]) -> None:
    for choice in choices:
        policy = advance.pay_policies.create(faction_id=choice.faction_id, method=choice.method)
        policy.chosen.add(*choice.unit_ids)
