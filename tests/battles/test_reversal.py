import pytest

from battles.aftermath.reversal import aftermath_reverse
from battles.aftermath.services import aftermath_apply
from battles.aftermath.verdicts import Verdict
from battles.models import Battle, Homecoming
from battles.play.services import battle_undo
from battles.setup.entrants import Enemy, Entrant
from battles.setup.services import battle_call_off
from campaign.clock.services import advance_undo, clock_advance
from campaign.ledger.selectors import balance
from campaign.ledger.services import ledger_reverse
from campaign.models import Faction, LedgerEntry
from campaign.visibility import visible_chronicle
from military.armies.services import army_disband, units_post
from military.characters.services import character_create, character_restore
from military.fates.services import Fate, unit_settle
from military.models import Army, Character, Posting
from military.requests.deeds import Move
from military.requests.services import deed_submit
from rules.engine.rulings import EndBattle
from rules.refusal import Refusal
from rules.tome.battle.orders import Begin, KillCommander
from tests.battles.fields import GUARD, deployed, entrant, give
from tests.factories import FOOTMEN, CharacterFactory, DesignFactory, FactionFactory, UnitFactory
from units.corrections.services import correction_post
from units.models import Unit
from units.recruits.overrides import unit_override
from units.training.services import training_pause

Status = Unit.Status
WOUNDED = Verdict(Status.READY, 4)
BROKEN = Verdict(Status.BROKEN)
BANDITS = Verdict(Status.UNCONTROLLED, 1, Fate.BANDITS)


def unit(name):
    return Unit.objects.get(name=name)


def rows():
    return {
        "postings": sorted(Posting.objects.values_list("unit", "army")),
        "balances": [balance(faction) for faction in Faction.objects.all()],
        **{
            model: list(model.objects.order_by("pk").values())
            for model in (Unit, Character, Army, Faction)
        },
    }


@pytest.fixture
def ended(gm, vael, horde):
    """Over, with Vael's lord dead. The guard, number 1, has a hero and is owed pay."""
    host = entrant(vael, 1, ("Guard", GUARD, (0, 0)), rating=0)
    CharacterFactory(army=host.army, name="Isolde", hero=True, rating=0, unit=unit("Guard"))
    Unit.objects.update(arrears=5_00, missed_pay_days=1)
    battle = deployed(gm, host, entrant(horde, 2, ("Footmen", FOOTMEN, (5, 0))))
    give(gm, battle, Begin())
    give(gm, battle, KillCommander(1))
    give(gm, battle, EndBattle())
    return battle


def apply(gm, battle, verdict, loot=()):
    battle.refresh_from_db()
    aftermath_apply(
        actor=gm, battle=battle, revision=battle.revision, verdicts={1: verdict}, loot=dict(loot)
    )


def reverse(gm, battle):
    aftermath_reverse(actor=gm, battle=battle, revision=battle.revision)


@pytest.mark.parametrize(
    ("status", "fate", "to_the_enemy"),
    [
        (Status.READY, None, False),
        (Status.DESTROYED, None, False),
        (Status.BROKEN, None, False),
        (Status.BROKEN, Fate.REFORM, False),
        (Status.BROKEN, Fate.DISBAND, False),
        (Status.BROKEN, Fate.CAPTURED, True),
        (Status.UNCONTROLLED, Fate.GO_HOME, False),
        (Status.UNCONTROLLED, Fate.BANDITS, False),
        (Status.UNCONTROLLED, Fate.NEW_ARMY, False),
        (Status.UNCONTROLLED, Fate.MERCENARIES, False),
        (Status.UNCONTROLLED, Fate.MERCENARIES, True),
    ],
)
def test_apply_then_reverse_restores_every_row(gm, vael, horde, ended, status, fate, to_the_enemy):
    UnitFactory(faction=horde, name="Guard")  # So a guard that changes hands is renamed.
    before = rows()
    verdict = Verdict(status, 4, fate, horde if to_the_enemy else None)
    apply(gm, ended, verdict, {vael: 120_00, horde: -20_00})
    assert rows() != before
    ledger = list(LedgerEntry.objects.values())

    reverse(gm, ended)

    assert rows() == before
    assert list(LedgerEntry.objects.values())[: len(ledger)] == ledger
    assert Battle.objects.get().status == Battle.Status.FINISHED


def test_each_outcome_is_stored(gm, ended):
    apply(gm, ended, BANDITS)
    assert list(Homecoming.objects.values_list("unit__name", "outcome", "strength", "fate")) == [
        ("Guard", "uncontrolled", 6, "bandits"),
        ("Footmen", "ready", 3, ""),
    ]


def test_it_can_be_undone_changed_and_applied_anew(gm, vael, ended):
    apply(gm, ended, BROKEN, {vael: 100_00})
    reverse(gm, ended)
    battle_undo(actor=gm, battle=ended, revision=ended.revision)
    give(gm, ended, EndBattle())
    apply(gm, ended, WOUNDED, {vael: 30_00})

    assert (unit("Guard").status, unit("Guard").strength) == (Status.READY, 3)
    assert balance(vael) == 1030_00


def test_the_chronicle_drops_its_account_and_says_so(gm, player, ended):
    apply(gm, ended, BANDITS)
    reverse(gm, ended)
    told = [entry.text for entry in visible_chronicle(player)]
    assert told == ["The GM reversed the aftermath of Harrow Ford."]


def test_a_faction_that_only_hired_a_unit_is_not_told_of_the_battle(gm, ended):
    guild = FactionFactory(campaign=gm.campaign)
    apply(gm, ended, Verdict(Status.UNCONTROLLED, 0, Fate.MERCENARIES, guild))
    reverse(gm, ended)
    [entry] = visible_chronicle(gm).filter(faction=guild)
    assert "Harrow Ford" not in entry.text


def test_the_page_says_what_will_be_undone_and_reverses_once(gm, vael, signed_in, ended):
    apply(gm, ended, BANDITS, {vael: 75_00})
    client, address = signed_in(gm), ended.url("battle-aftermath-reverse")
    page = " ".join(client.get(address).text.split())
    for words in (
        "<b>Guard</b> returns from Bandits to Vael, and rejoins Host of Vael",
        "has strength 7 of 7 again",
        "<b>Lord of Vael</b> lives, and commands again",
        "has +75 gp cancelled",
        "The faction <b>Bandits</b> is removed",
    ):
        assert words in page

    replies = [client.post(address, {"revision": ended.revision}) for _ in range(2)]

    assert replies[0].url == ended.url("battle-aftermath")
    assert balance(vael) == 1000_00


def test_a_stale_page_cannot_reverse_a_newer_aftermath(gm, ended):
    apply(gm, ended, BROKEN)
    stale = ended.revision
    reverse(gm, ended)
    apply(gm, ended, WOUNDED)
    with pytest.raises(Refusal, match="applied anew"):
        aftermath_reverse(actor=gm, battle=ended, revision=stale)


def advance(gm, days):
    clock_advance(actor=gm, from_day=gm.campaign.today, to_day=gm.campaign.today + days)


def host():
    return Army.objects.get(name="Host of Vael")


def fight_again(gm):
    wolves = Enemy("Wolves", {DesignFactory(campaign=gm.campaign): 1})
    return deployed(gm, Entrant(host(), 1), Entrant(wolves, 2))


def fight_again_and_settle(gm):
    battle = fight_again(gm)
    give(gm, battle, Begin(), EndBattle())
    apply(gm, battle, WOUNDED)


def correct(gm):
    correction_post(actor=gm, subject=unit("Guard"), answers=GUARD | {"hp": 9})


def capture(gm):
    horde = Faction.objects.get(name="Horde")
    unit_settle(actor=gm, unit=unit("Guard"), fate=Fate.CAPTURED, faction=horde)


@pytest.mark.parametrize(
    ("verdict", "deed", "reason"),
    [
        (WOUNDED, fight_again, "Guard: went on to fight in Harrow Ford."),
        (WOUNDED, fight_again_and_settle, "Guard: went on to fight in Harrow Ford."),
        (WOUNDED, lambda gm: advance(gm, 40), "Guard: healed."),
        (BROKEN, lambda gm: advance(gm, 40), "Guard: would have been paid differently on 1 Alt"),
        (BROKEN, capture, "Guard: passed to Horde."),
        (WOUNDED, correct, "Guard: refitted with new figures."),
        (
            Verdict(Status.BROKEN, fate=Fate.REFORM),
            lambda gm: training_pause(actor=gm, unit=unit("Guard")),
            "Guard: paused in training.",
        ),
        (
            BROKEN,
            lambda gm: unit_settle(actor=gm, unit=unit("Guard"), fate=Fate.DISBAND),
            "Guard: went from broken to disbanded.",
        ),
        (
            WOUNDED,
            lambda gm: units_post(actor=gm, units=[unit("Guard")], army=None),
            "Guard: left Host of Vael.",
        ),
        (
            BANDITS,
            lambda gm: army_disband(actor=gm, army=host()),
            "Guard: came from Host of Vael, which has been disbanded.",
        ),
        (
            WOUNDED,
            lambda gm: character_restore(actor=gm, character=Character.objects.get(fallen=True)),
            "Lord of Vael: brought back already.",
        ),
        (
            WOUNDED,
            lambda gm: character_create(actor=gm, army=host(), name="Oda", rating=2, commands=True),
            "Lord of Vael: replaced by Oda in command of Host of Vael.",
        ),
    ],
)
def test_what_has_built_on_it_is_named_and_nothing_changes(gm, ended, verdict, deed, reason):
    apply(gm, ended, verdict)
    deed(gm)
    before = rows()
    with pytest.raises(Refusal) as refusal:
        reverse(gm, ended)
    assert reason in str(refusal.value)
    assert rows() == before


def test_what_did_not_build_on_it_is_kept(gm, ended):
    apply(gm, ended, WOUNDED)
    advance(gm, 5)
    battle_call_off(actor=gm, battle=fight_again(gm))
    unit_override(actor=gm, unit=unit("Guard"), name="Old Guard")
    reverse(gm, ended)
    assert (unit("Old Guard").wounds, unit("Old Guard").in_battle) == (0, True)


def test_bandits_that_others_have_joined_stay(gm, vael, ended):
    apply(gm, ended, BANDITS)
    UnitFactory(faction=Faction.objects.get(name="Bandits"), name="Cutpurses")
    reverse(gm, ended)
    assert (unit("Guard").faction, unit("Cutpurses").faction.name) == (vael, "Bandits")


def test_a_ledger_entry_is_reversed_once(gm, vael):
    entry = vael.ledger.get()
    assert ledger_reverse(actor=gm, entry=entry).reverses == entry
    with pytest.raises(Refusal, match="already been cancelled"):
        ledger_reverse(actor=gm, entry=entry)
    assert balance(vael) == 0


@pytest.mark.parametrize("times", [2, 3, 4])
def test_loot_is_taken_back_once_however_often_it_was_reversed(gm, vael, ended, times):
    before = balance(vael)
    apply(gm, ended, WOUNDED, {vael: 50_00})
    entry = vael.ledger.get(kind=LedgerEntry.Kind.LOOT)
    for _ in range(times):
        entry = ledger_reverse(actor=gm, entry=entry)
    reverse(gm, ended)
    assert balance(vael) == before


def test_a_correction_made_before_the_aftermath_does_not_stop_its_reversal(gm, ended):
    correct(gm)
    before = rows()
    apply(gm, ended, WOUNDED)
    reverse(gm, ended)
    assert rows() == before


def test_a_new_army_that_a_request_names_stays(gm, player, vael, ended):
    apply(gm, ended, Verdict(Status.UNCONTROLLED, 1, Fate.NEW_ARMY))
    move = Move(gm.campaign, vael, [UnitFactory(faction=vael)], unit("Guard").posting.army)
    deed_submit(actor=player, deed=move)
    reverse(gm, ended)
    assert vael.requests.get().army == move.army


def test_loot_that_was_taken_back_stays_so_when_the_clock_is_undone(gm, vael, ended):
    apply(gm, ended, WOUNDED, {vael: 100_00})
    advance(gm, 5)
    reverse(gm, ended)
    advance_undo(actor=gm, advance=gm.campaign.advances.get())
    apply(gm, ended, WOUNDED, {vael: 100_00})
    assert balance(vael) == 1100_00
