"""A whole mission, from a draft."""

from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.scenarios import Terms
from rules.battletech.battle.scenarios.sites import TRANSPORTS
from rules.battletech.catalogue import TRANSPORT
from rules.battletech.house_rules import HouseRules
from rules.battletech.missions.battlefield import lay_out
from rules.battletech.missions.briefing import briefing, intelligence, table
from rules.battletech.missions.choices import Choices
from rules.battletech.missions.opposition import force_name, raise_enemy
from rules.battletech.missions.scatter import MARKER
from rules.battletech.missions.steps import Roller
from rules.battletech.missions.tables import SCENARIOS
from rules.battletech.units.sheets import sheet_of
from rules.missions import ENEMY, PLAYER, Cast, Draft, Plan, Recruit, Step, Stock
from rules.questions import Choice


def plan(draft: Draft, stock: Stock) -> Plan:
    choices, roller = Choices.of(draft.answers), Roller(draft)
    roller.begin("The scenario")
    scenario = roller.decide(
        "scenario",
        "Scenario",
        {Choice(each, each.label): each for each in Scenario},
        lambda dice: SCENARIOS[dice.roll()],
    )
    attacks = (scenario is Scenario.BASE_RAID) == choices.swapped
    enemies = raise_enemy(roller, choices, stock)
    field = lay_out(roller, scenario, choices, stock)
    convoy = _convoy(stock) if scenario is Scenario.ESCORT else ()

    told = list(briefing(scenario, attacks, HouseRules.of(stock.house_rules)))
    if draft.boardless:
        told.insert(0, table(scenario, field))
    terms = Terms(
        scenario=scenario,
        attacker=PLAYER if attacks else ENEMY,
        by_tables=(ENEMY,),
        markers=() if draft.boardless else tuple(field.scattered[MARKER]),
        casts=(
            *(_as_logged(step) for section in roller.sections for step in section.steps),
            *(Cast(paragraph.heading, (), paragraph.text) for paragraph in told),
        ),
    )
    return Plan(
        name=f"{scenario.label}: {force_name(choices)}",
        sections=roller.sections,
        briefing=(*told, intelligence(enemies)),
        board=None if draft.boardless else field.board,
        enemy_name=force_name(choices),
        enemies=(*enemies, *(convoy if attacks else ())),
        wards=() if attacks else convoy,
        particulars=terms.particulars(),
    )


def _as_logged(step: Step) -> Cast:
    cast = step.cast
    return Cast(cast.purpose, (), f"{cast.meaning}, picked by hand") if step.picked else cast


def _convoy(stock: Stock) -> tuple[Recruit, ...]:
    sheet = sheet_of(TRANSPORT, stock.house_rules)
    return tuple(Recruit(f"{TRANSPORT.model} {n}", sheet) for n in range(1, TRANSPORTS + 1))
