import msgspec
from django.db import transaction

from campaign.campaigns.signals import campaign_founded
from campaign.chronicle.services import chronicle_write
from campaign.models import Campaign, ChronicleEntry, Member, Role, User
from campaign.viewer import Viewer
from rules.answers import completed
from rules.calendar import Calendar
from rules.questions import Answer, Answers, Question
from rules.refusal import Refusal
from rules.registry import SYSTEMS

EVERYONE = ChronicleEntry.Audience.EVERYONE


@transaction.atomic
def campaign_create(
    *,
    creator: User,
    name: str,
    system_key: str,
    calendar: Calendar,
    start_day: int,
    currency: str,
    house_rules: Answers,
    starter_designs: bool = False,
) -> Viewer:
    """Found a campaign with its creator as GM. The caller decides who may do so."""
    if system_key not in SYSTEMS:
        raise Refusal(f"Muster has no rule system called “{system_key}”.")
    campaign = Campaign.objects.create(
        name=name,
        system_key=system_key,
        calendar_data=msgspec.to_builtins(calendar),
        start_day=start_day,
        today=start_day,
        currency=currency,
        house_rules=completed(SYSTEMS[system_key].house_rules, house_rules),
    )
    gm = Viewer.of(Member.objects.create(campaign=campaign, user=creator, role=Role.GM))
    chronicle_write(actor=gm, text="The campaign began.", known_to=EVERYONE)
    campaign_founded.send(Campaign, actor=gm, with_starter_designs=starter_designs)
    return gm


@transaction.atomic
def campaign_update(
    *, actor: Viewer, name: str, currency: str, house_rules: Answers, players_manage: bool
) -> None:
    campaign = actor.campaign
    campaign.lock()
    if not actor.is_gm:
        raise Refusal("Only the GM changes a campaign's settings.")
    questions = campaign.system.house_rules
    before, after = completed(questions, campaign.house_rules), completed(questions, house_rules)
    changes = [
        f"{question.label} is now {_in_words(question, after[question.key])}."
        for question in questions
        if before[question.key] != after[question.key]
    ]
    if name != campaign.name:
        changes.append(f"The campaign is now called {name}.")
    if currency != campaign.currency:
        changes.append(f"Money is now counted in {currency}.")
    if players_manage != campaign.players_manage:
        how = "manage their own factions" if players_manage else "send the GM requests"
        changes.append(f"Players now {how}.")
    campaign.players_manage = players_manage
    campaign.name, campaign.currency, campaign.house_rules = name, currency, after
    campaign.save(update_fields=["name", "currency", "house_rules", "players_manage"])
    if changes:
        chronicle_write(actor=actor, text=" ".join(changes), known_to=EVERYONE)


@transaction.atomic
def campaign_delete(*, actor: Viewer) -> None:
    """Remove the campaign and all that is in it. Its people keep their accounts."""
    actor.campaign.lock()
    if not actor.is_gm:
        raise Refusal("Only the GM deletes a campaign.")
    Campaign.objects.filter(pk=actor.campaign.pk).delete()


def _in_words(question: Question, answer: Answer) -> str:
    if answer is None:
        return question.blank_label.lower()
    if isinstance(answer, bool):
        return "on" if answer else "off"
    labels = {choice.key: choice.label for choice in question.choices}
    return labels.get(str(answer), str(answer))
