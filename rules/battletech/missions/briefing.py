"""What the player is told before a mission."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rules.battletech.battle.mission import LAST_TURN, Scenario
from rules.battletech.battle.scenarios.briefing import AIMS
from rules.battletech.battle.scenarios.edges import STAND_FAST, homes
from rules.battletech.battle.scenarios.sites import BASE_CF, LAYOUTS, base_sites, cache_site
from rules.battletech.house_rules import HouseRules
from rules.battletech.maps import Layout
from rules.battletech.missions.battlefield import Battlefield
from rules.battletech.record_sheet import RecordSheet
from rules.board import Board
from rules.missions import Paragraph, Recruit
from rules.words import counted, listed


class Orders(NamedTuple):
    """`{attacker}` and `{defender}` are each "your side" or "the enemy"."""

    defence: str  # Where the defender starts, if not by its own edge.
    special: str
    at_the_limit: str


ORDERS = {
    Scenario.PITCHED_BATTLE: Orders(
        "", "", "the side that has lost or withdrawn the smaller share of its tonnage wins"
    ),
    Scenario.BASE_RAID: Orders(
        "within 6 hexes of either building", "", "{defender} wins if a building still stands"
    ),
    Scenario.EXTRACTION: Orders(
        "",
        "To pick the cache up, spend a whole turn on it or next to it, without moving or "
        "attacking. Nobody gets it if both sides do. A carrier that is destroyed, shut down or "
        "unconscious drops it.",
        "it is a draw",
    ),
    Scenario.ESCORT: Orders(
        "with five J-27 transports in file from the north edge, one empty hex between each, "
        "and its 'Mechs within 4 hexes of them",
        "A transport with no route to the south edge counts as destroyed.",
        "{attacker} wins",
    ),
    Scenario.BREAKTHROUGH: Orders(
        "within 6 hexes of the north edge",
        "Destroying every defender also breaks the line.",
        "{defender} wins",
    ),
}


def briefing(scenario: Scenario, attacks: bool, rules: HouseRules) -> Iterator[Paragraph]:
    orders = ORDERS[scenario]
    attacker, defender = ("your side", "the enemy") if attacks else ("the enemy", "your side")
    front, back = homes(scenario)
    aims = AIMS[scenario]
    yield Paragraph("Your aim", aims[not attacks])
    if aims[0] != aims[1]:
        yield Paragraph("The enemy's aim", aims[attacks])
    yield Paragraph(
        "Deployment",
        f"{attacker.capitalize()} starts within 3 hexes of the {front} edge. "
        f"{defender.capitalize()} starts {orders.defence or f'within 3 hexes of the {back} edge'}.",
    )
    withdrawal = ""
    if rules.forced_withdrawal:
        only = f" of {attacker}" if scenario in STAND_FAST else ""
        withdrawal = f"A crippled 'Mech{only} must make for its home edge."
    if special := f"{orders.special} {withdrawal}".strip():
        yield Paragraph("Special rules", special)
    ending = orders.at_the_limit.format(attacker=attacker, defender=defender)
    yield Paragraph("Time", f"If nobody has won after {LAST_TURN} turns, {ending}.")


def intelligence(enemies: Sequence[Recruit]) -> Paragraph:
    tons = sum(RecordSheet.of(each.sheet.profile).tons for each in enemies)
    mechs = counted(len(enemies), "'Mech")
    return Paragraph("The enemy", f"{mechs}, of {tons} tons: {listed(e.name for e in enemies)}.")


def table(scenario: Scenario, field: Battlefield) -> Paragraph:
    """How to lay out paper sheets and models."""
    board = field.board
    sentences = [_sheets(scenario, [sheet.label for sheet in board.sheets])]
    if scenario is Scenario.BASE_RAID:
        sentences += (
            f"Clear {_named(board, [cell])} for a building of CF {cf}, 2 levels high."
            for cell, cf in zip(base_sites(board), BASE_CF, strict=True)
        )
    if scenario is Scenario.EXTRACTION:
        site = _named(board, [cache_site(board)])
        sentences.append(f"Put the data cache at {site}, or in the nearest dry hex.")
    sentences += (
        f"Put {thing.models} at {_named(board, cells)}."
        for thing, cells in field.scattered.items()
        if cells
    )
    return Paragraph("The table", " ".join(sentences))


def _sheets(scenario: Scenario, labels: Sequence[str]) -> str:
    layout, most = LAYOUTS[scenario]
    if len(labels) < 2:
        return "Lay out one map sheet, with hex 0101 in the north-west."
    if layout is Layout.STACKED:
        return f"Join sheets {listed(labels)} by their narrow edges, from north to south."
    if layout is Layout.TEE and len(labels) == most:
        return "Join sheets A and B by a long edge, A to the west. Centre sheet C to their south."
    return f"Join sheets {listed(labels)} by their long edges, from west to east."


def _named(board: Board, cells: Iterable[int]) -> str:
    return listed(board.name_of(board.square(cell)) for cell in cells)
