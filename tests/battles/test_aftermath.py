import pytest

from battles.aftermath.services import aftermath_apply
from battles.models import Battle
from campaign.ledger.selectors import balance
from campaign.visibility import visible_chronicle
from military.models import Character
from rules.engine.rulings import EndBattle
from rules.refusal import Refusal
from rules.tome.battle.orders import Begin, KillCommander
from tests.battles.fields import GUARD, deployed, entrant, fight_out, give
from tests.factories import FOOTMEN, CharacterFactory
from units.models import Unit


@pytest.fixture
def apply(gm, signed_in, battle):
    """Sends the aftermath form as it is first shown, with these changes."""
    fight_out(gm, battle)
    client = signed_in(gm)
    form = client.get(battle.url("battle-aftermath")).context["form"]
    shown = {field.name: field.value() for field in form if field.value() is not None}
    return lambda **changes: client.post(battle.url("battle-aftermath"), shown | changes)


def unit(name):
    return Unit.objects.get(name=name)


def test_wounds_and_broken_units_reach_the_roster(apply):
    apply()

    assert (unit("Guard").status, unit("Guard").strength) == (Unit.Status.READY, 3)
    assert unit("Footmen").status == Unit.Status.BROKEN
    assert not Unit.objects.filter(in_battle=True).exists()
    assert Battle.objects.get().status == Battle.Status.SETTLED


def test_loot_reaches_the_ledger_once(apply, vael, horde):
    for _ in range(2):
        apply(**{f"loot_{vael.pk}": "120.50", f"loot_{horde.pk}": "-20"})
    assert (balance(vael), balance(horde)) == (1120_50, 480_00)


def test_a_broken_unit_can_be_captured(apply, vael):
    apply(verdict_2=f"broken:captured:{vael.pk}")
    assert unit("Footmen").faction == vael


def test_r47_reforming_costs_half_the_levy(apply, horde):
    apply(verdict_2="broken:reform")
    assert unit("Footmen").status == Unit.Status.TRAINING
    assert balance(horde) == 470_00


def test_t11_an_uncontrolled_unit_can_hire_out(apply, vael):
    apply(verdict_2=f"uncontrolled:mercenaries:{vael.pk}", strength_2=2)
    footmen = unit("Footmen")
    assert (footmen.faction, footmen.status, footmen.strength) == (vael, Unit.Status.READY, 2)


def test_a_bad_figure_stores_nothing(apply):
    assert "less than or equal to 7" in apply(strength_1=8).text
    assert unit("Guard").in_battle


def test_each_faction_reads_its_own_part_in_the_chronicle(apply, rival, spectator):
    apply()
    [entry] = visible_chronicle(rival)
    assert entry.text == "Harrow Ford: Horde lost, with Footmen broken."
    assert entry.battle_number == 1
    assert not visible_chronicle(spectator).exists()


def test_a_live_battle_has_no_aftermath(gm, battle):
    with pytest.raises(Refusal, match="still being fought"):
        aftermath_apply(actor=gm, battle=battle, revision=battle.revision, verdicts={}, loot={})


def test_the_successor_chosen_in_battle_keeps_the_command(gm, vael, horde):
    host = entrant(vael, 1, ("Guard", GUARD, (0, 0)), rating=0)
    _, chosen = CharacterFactory.create_batch(2, army=host.army, rating=0)
    battle = deployed(gm, host, entrant(horde, 2, ("Footmen", FOOTMEN, (2, 0))))
    give(gm, battle, Begin())
    give(gm, battle, KillCommander(1, successor=3), EndBattle())
    aftermath_apply(actor=gm, battle=battle, revision=battle.revision, verdicts={}, loot={})

    assert Character.objects.get(fallen=True).name == "Lord of Vael"
    assert host.army.characters.get(commands=True) == chosen
