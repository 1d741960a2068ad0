from django.db import transaction

from campaign.chronicle.services import chronicle_write
from campaign.ledger.selectors import balance
from campaign.ledger.services import ledger_post
from campaign.models import Faction, LedgerEntry
from campaign.viewer import Viewer
from rules.refusal import Refusal
from rules.words import counted
from units.payroll.accounts import accounts_read, accounts_write
from units.payroll.lines import pay_lines_write
from units.payroll.policies import standing_choices
from units.payroll.wages import pay_arrears


@transaction.atomic
def arrears_pay(*, actor: Viewer, faction: Faction) -> LedgerEntry:
    """Pay as much of the arrears as the treasury allows, without waiting for pay day."""
    actor.campaign.lock()
    faction.refresh_from_db()
    money = actor.campaign.money
    accounts = accounts_read([faction.pk])[faction.pk]
    choice = standing_choices([faction.pk])[faction.pk]
    if not (faction.keeps_books and any(account.arrears for account in accounts)):
        raise Refusal(f"{faction} owes its units nothing.")
    treasury = balance(faction)
    if not (wages := pay_arrears(choice.queue(accounts, actor.campaign), treasury)):
        raise Refusal(f"{faction} has {money(treasury)}, too little to pay any unit for a month.")
    paid = sum(wage.paid for wage in wages)
    entry = ledger_post(
        actor=actor,
        faction=faction,
        kind=LedgerEntry.Kind.ARREARS,
        amount=-paid,
        memo=f"Arrears of {counted(len(wages), 'unit')}",
    )
    pay_lines_write([(entry, wages)])
    accounts_write(accounts)
    chronicle_write(actor=actor, text=f"{faction} paid {money(paid)} of arrears.", known_to=faction)
    return entry
