import pytest
from msgspec.structs import replace

from rules.parts import part_reading, relevant_questions
from rules.refusal import Refusal
from rules.sheets import Part
from rules.swrpg.effects import Effect, Hook
from rules.swrpg.stats import Stats
from rules.swrpg.talents import TALENTS
from rules.swrpg.units import sheet
from rules.swrpg.units.effect_questions import EFFECTS
from rules.swrpg.units.own_talents import TALENT, catalogue


def answers(*effects, **own):
    return own | EFFECTS.joined(effects)


def invented(given):
    return catalogue([Part("own", "talent", "Own", given)])["own"]


def test_s14_a_unit_has_several_talents_and_one_may_be_invented():
    given = answers({"hook": "reach", "per_rank": True}, ranked=True, surcharge=30)
    unit = sheet({"own": 2, "fast": True}, [Part("own", "talent", "Snipers", given)], {})

    fast, snipers = Stats.of(unit.profile).talents
    assert (fast.talent.name, snipers.talent.name, snipers.rank) == ("Fast", "Snipers", 2)
    assert snipers.talent.effects == (Effect(hook=Hook.REACH, per_rank=True),)
    assert snipers.talent.description == "The unit reaches 1 range band further for each rank."
    assert (unit.price, unit.training.days) == (13_770_00, 63)


@pytest.mark.parametrize("talent", TALENTS.values(), ids=TALENTS)
def test_the_form_can_make_every_built_in_talent(talent):
    given = TALENT.examples[talent.name] | {"description": talent.description}
    assert invented(given) == replace(talent, key="own", name="Own")


@pytest.mark.parametrize("hook", Hook)
def test_every_hook_can_be_chosen_and_has_a_reading(hook):
    given = answers({"hook": hook.value, "tag": "ion", "text": "Roll for fear"})
    assert invented(given).effects[0].hook is hook
    assert part_reading(TALENT, "Own", given)[0].startswith("The ")


def test_a_hook_is_asked_only_what_it_uses_and_keeps_nothing_else():
    given = answers({"hook": "note", "text": "Hi", "activation": "action", "amount": 4})
    asked = [one.key for one in relevant_questions(TALENT, given) if one.section]
    assert asked == ["effect-1-hook", "effect-1-text"]
    assert invented(given).effects == (Effect(hook=Hook.NOTE, text="Hi"),)


def test_the_reading_gives_every_condition():
    effect = {"hook": "hit_losses", "amount": 2, "activation": "maneuver", "tag": "Ion"}
    effect |= {"target_kind": "vehicle", "bands": ["close", "short"]}
    assert part_reading(TALENT, "Own", answers(effect, surcharge=-5)) == [
        "After a maneuver, the unit causes +2 Losses with a hit, against Vehicles, at Close or "
        "Short range, if the Attack is tagged “ion”, until the unit's next turn.",
        "It takes 5% off the price.",
    ]


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        (answers(), "at least one effect"),
        (answers({"hook": "armor", "amount": 0}), "Effect 1 does nothing"),
        (answers({"hook": "armor", "amount": 99}), "Amount must be from -5 to 5"),
        (answers({"hook": "carry", "amount": -1}), "passengers"),
        (answers({"hook": "armor", "per_rank": True}), "not ranked"),
        (answers({"hook": "free_move"}, ranked=True), "Ranks would do nothing"),
        (answers({"hook": "armor"}, {"hook": "immune"}), "Effect 2 needs a tag"),
        (answers({"hook": "note"}), "words of its reminder"),
        (answers({"hook": "free_move"}, {"hook": "free_move"}), "Effect 2 repeats"),
        (answers({"hook": "teleport"}), "no choice called"),
    ],
)
def test_nonsense_is_refused_with_the_reason(given, reason):
    with pytest.raises(Refusal, match=reason):
        part_reading(TALENT, "Own", given)


def test_a_built_in_name_is_refused():
    with pytest.raises(Refusal, match="built-in"):
        part_reading(TALENT, "terror", answers({"hook": "armor"}))
