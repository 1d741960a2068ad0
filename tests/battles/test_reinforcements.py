import pytest

from battles.aftermath.forms import AftermathForm
from battles.aftermath.services import aftermath_apply
from battles.play.services import battle_undo
from battles.setup.reinforcements import enlist_reinforcements
from battles.setup.selectors import possible_reinforcements
from battles.setup.services import battle_call_off
from campaign.clock.services import advance_undo, clock_advance
from campaign.ledger.selectors import balance
from rules.engine.rulings import EndBattle
from rules.refusal import Refusal
from tests.battles.fields import duel, give, tokens
from tests.factories import DesignFactory, UnitFactory
from units.models import Unit


@pytest.fixture
def wolves(campaign):
    return DesignFactory(campaign=campaign, name="Wolves")


@pytest.fixture
def scouts(vael):
    return UnitFactory(faction=vael, name="Scouts")


def bring(gm, battle, units=(), designs=()):
    setups = enlist_reinforcements(
        actor=gm, battle=battle, force=battle.forces.first(), units=units, designs=dict(designs)
    )
    give(gm, battle, battle.rules.reinforce(battle.state(), 1, setups, None))
    return setups


def undo(gm, battle):
    battle_undo(actor=gm, battle=battle, revision=battle.revision)


def settle(gm, battle):
    give(gm, battle, EndBattle())
    form = AftermathForm(None, campaign=gm.campaign, battle=battle)
    assert len(form.rows) == len(tokens(battle))
    aftermath_apply(actor=gm, battle=battle, revision=battle.revision, verdicts={}, loot={})


def call_off(gm, battle):
    battle_call_off(actor=gm, battle=battle)


def test_they_are_engaged_cost_nothing_and_come_home(gm, vael, battle, scouts, wolves):
    bring(gm, battle, [scouts], {wolves: 2})
    assert set(tokens(battle)) == {"Guard", "Footmen", "Scouts", "1st Wolves", "2nd Wolves"}
    assert not Unit.objects.filter(in_battle=False).exists()

    settle(gm, battle)

    assert Unit.objects.filter(in_battle=False, status="ready").count() == 5
    assert balance(vael) == 1000_00


def test_only_fit_units_of_the_faction_can_come(gm, vael, horde, battle):
    with pytest.raises(Refusal, match="Spies does not serve the faction of Host of Vael"):
        bring(gm, battle, [UnitFactory(faction=horde, name="Spies")])
    with pytest.raises(Refusal, match="Guard is already in a battle"):
        bring(gm, battle, [Unit.objects.get(name="Guard")])


def test_the_limit_is_checked_before_any_are_raised(gm, battle, wolves):
    with pytest.raises(Refusal, match="at most 500 units, and this would have 501"):
        bring(gm, battle, designs={wolves: 499})
    assert Unit.objects.count() == 2


def test_an_arrival_that_was_undone_can_come_again(gm, battle, scouts, wolves):
    first = bring(gm, battle, [scouts], {wolves: 1})
    undo(gm, battle)
    assert scouts in possible_reinforcements(battle, battle.forces.first())
    assert bring(gm, battle, [scouts], {wolves: 1}) == first
    assert battle.combatants.count() == 4


@pytest.mark.parametrize("end", [settle, call_off])
def test_leftovers_are_released_and_drafts_leave_the_roster(gm, battle, scouts, wolves, end):
    bring(gm, battle, [scouts], {wolves: 2})
    undo(gm, battle)
    end(gm, battle)
    assert dict(Unit.objects.values_list("name", "in_battle")) == dict.fromkeys(
        ["Guard", "Footmen", "Scouts"], False
    )


def test_a_draft_that_has_drawn_pay_is_disbanded_instead(gm, battle, wolves):
    bring(gm, battle, designs={wolves: 1})
    undo(gm, battle)
    clock_advance(actor=gm, from_day=gm.campaign.today, to_day=gm.campaign.today + 40)
    call_off(gm, battle)
    assert wolves.units.get().status == Unit.Status.DISBANDED


def test_in_practice_they_are_only_sheets(gm, vael, horde, wolves):
    battle = duel(gm, vael, horde, practice=True)
    for _ in range(2):
        bring(gm, battle, designs={wolves: 1})
    assert set(tokens(battle)) == {"Guard", "Footmen", "1st Wolves", "2nd Wolves"}
    assert not wolves.units.exists()


def test_one_that_an_advance_made_ready_stops_its_undo(gm, vael, battle):
    today = gm.campaign.today
    late = UnitFactory(faction=vael, name="Late", status="training", ready_day=today + 2)
    moved = clock_advance(actor=gm, from_day=today, to_day=today + 2)
    bring(gm, battle, [late])
    with pytest.raises(Refusal, match="In a battle since: Late"):
        advance_undo(actor=gm, advance=moved)
    call_off(gm, battle)
    advance_undo(actor=gm, advance=moved)
