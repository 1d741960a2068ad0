"""Whatever the rules put on show has a meaning."""

from itertools import chain
from random import Random

import pytest

from campaign.glossary.terms import GLOSSARY as COMMON
from rules.azgaar.forces import Arm
from rules.azgaar.raising.relations import RELATIONS
from rules.battletech import fittings
from rules.battletech.battle.miniatures.shooting import GATOR
from rules.battletech.battle.unit import Status as MechStatus
from rules.battletech.battle.wording import PHASES
from rules.battletech.weapons import WEAPONS
from rules.dice import RandomDice
from rules.engine.play import Result
from rules.glossary import BETWEEN_CLAUSES, Glossary, Term, terms_from_text
from rules.registry import BATTLE_RULES, GLOSSARIES, SYSTEMS, WORLD
from rules.swrpg.battle.state import Status as SquadStatus
from rules.swrpg.dice.faces import DieType, Sign
from rules.swrpg.talents import TALENTS
from rules.tome.battle.orders import Deed
from rules.tome.battle.state import Status as TomeStatus
from rules.tome.units import tables as tome

ORDERS = 25  # Enough to get past deployment and into the fighting.

LISTED = {
    "tome": [
        *(each.name for each in (tome.RACES | tome.MOUNTS | tome.WEAPONS).values()),
        *(deed.label for deed in Deed),
        *set(TomeStatus) - {TomeStatus.ACTIVE},
    ],
    "swrpg": [
        *(talent.name for talent in TALENTS.values()),
        *DieType,
        *(sign.counted(count) for sign in Sign for count in (1, 2)),
        *set(SquadStatus) - {SquadStatus.ACTIVE},
    ],
    "battletech": [
        *WEAPONS,
        *(f"{heading.short} ({heading.full})" for heading in GATOR),
        *(part.name for part in (*fittings.EQUIPMENT, *fittings.SYSTEMS)),
        *set(PHASES.values()) - {"Over"},
        *set(MechStatus) - {MechStatus.ACTIVE, MechStatus.ESCAPED},
    ],
    WORLD: [*(arm.label for arm in Arm), *RELATIONS],
}


def unexplained(key, texts):
    """The texts in which not even one clause is a term."""
    texts = set(texts)
    assert texts
    return {
        text
        for text in texts
        if not any(
            glossary.find(part)
            for glossary in (GLOSSARIES[key], COMMON)
            for part in (text, *BETWEEN_CLAUSES.split(text))
        )
    }


@pytest.mark.parametrize("key", BATTLE_RULES)
def test_every_name_in_the_rules_tables(key):
    terrain = [each.name for each in BATTLE_RULES[key].TERRAIN]

    assert not unexplained(key, [*LISTED[key], *terrain])


@pytest.mark.parametrize("key", SYSTEMS)
def test_every_label_and_tag_of_a_sheet(key):
    system = SYSTEMS[key]
    sheets = [system.units.sheet(each, [], {}) for each in system.units.STARTER_DESIGNS.values()]
    figures = chain(
        system.units.army_figures(sheets, 1, {}), *(sheet.stats + sheet.costs for sheet in sheets)
    )
    tags = [tag for sheet in sheets for tag in sheet.tags]
    words = [system.words.gauge.label, system.words.price, system.words.pay]

    assert not unexplained(key, [*(figure.label for figure in figures), *tags, *words])


def scenes(key):
    rules, rng = BATTLE_RULES[key], Random(1)
    state = rules.start(rules.sample())
    for _ in range(ORDERS):
        yield state, rules.scene(state)
        if isinstance(rules.pending(state), Result):
            return
        rules.play(state, rules.choose(state, rng), RandomDice(rng))


@pytest.mark.parametrize("key", SYSTEMS)
def test_every_figure_order_and_condition_of_a_battle(key):
    shown = set()
    for state, scene in scenes(key):
        shown.update(token.condition for token in scene.tokens if token.condition)
        token = next((token for token in scene.tokens if token.ready), scene.tokens[0])
        card = BATTLE_RULES[key].card(state, token.unit)
        shown.add(scene.phase)
        shown.update(figure.label for figure in card.stats)
        shown.update(f"{tactic.label} (order)" for tactic in card.tactics)

    assert not unexplained(key, shown)


def test_every_figure_phase_and_condition_of_a_battle_of_regiments():
    shown = set()
    for _, scene in scenes(WORLD):
        for front in scene.face_off.fronts:
            shown.update(each.label for each in (*front.figures, *front.stances))
            shown.update(body.condition for body in front.bodies)

    assert not unexplained(WORLD, shown)


def test_definitions_are_read_with_their_spellings():
    text = """
    HP | Hit points
        What a unit
        can take.
    Move
        How far.
    """

    assert terms_from_text(text) == [
        Term("HP", "What a unit can take.", ("Hit points",)),
        Term("Move", "How far."),
    ]


def test_two_terms_cannot_share_a_spelling():
    with pytest.raises(ValueError, match="'hp'"):
        Glossary({"One": [Term("HP", "This.")], "Two": [Term("Health", "That.", ("hp",))]})
