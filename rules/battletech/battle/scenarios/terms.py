"""A mission as it is handed to a new battle, in `Setup.particulars`."""

import msgspec
from msgspec import Struct

from rules.battletech.battle.mission import Mission, Scenario
from rules.battletech.battle.scenarios.sites import base_sites, cache_site
from rules.engine.setup import Setup
from rules.missions import Cast
from rules.refusal import Refusal
from rules.sheets import Profile


class Terms(Struct, frozen=True, kw_only=True, omit_defaults=True):
    scenario: Scenario = Scenario.PITCHED_BATTLE
    attacker: int | None = None  # A side: by default, the first army's.
    by_tables: tuple[int, ...] = ()  # The sides that roll on the enemy's tables.
    markers: tuple[int, ...] = ()
    casts: tuple[Cast, ...] = ()

    @classmethod
    def of(cls, setup: Setup) -> "Terms":
        try:
            return msgspec.convert(setup.particulars, cls)
        except msgspec.ValidationError as error:
            raise Refusal(f"This mission cannot be read. {error}.") from error

    def particulars(self) -> Profile:
        particulars: Profile = msgspec.to_builtins(self)
        return particulars


def mission_of(setup: Setup) -> Mission:
    """The mission at the start. With no particulars it is a Pitched Battle."""
    terms, board = Terms.of(setup), setup.board
    sides = list(dict.fromkeys(army.side for army in setup.armies))
    if len(sides) != 2 or terms.attacker not in (None, *sides):
        raise Refusal("A BattleTech battle has two sides.")
    attacker, defender = reversed(sides) if terms.attacker == sides[1] else sides
    mission = Mission(
        scenario=terms.scenario,
        attacker=attacker,
        defender=defender,
        markers=terms.markers,
        casts=terms.casts,
    )
    if board and terms.scenario is Scenario.BASE_RAID:
        mission.base = base_sites(board)
    if board and terms.scenario is Scenario.EXTRACTION:
        mission.cache = cache_site(board)
    return mission
