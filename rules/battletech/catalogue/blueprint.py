"""The shorthand in which the starter designs are written."""

from rules.battletech.equipment import CT, FRAME, HD, LA, LL, LT, RA, RL, RT, build
from rules.battletech.loadouts import slot_names
from rules.battletech.record_sheet import MECH_LOCATIONS, RecordSheet

_CLAN_XL = ("Engine", "Engine")  # In each side torso.


def blueprint(
    model: str,
    *,
    tons: int,
    walk: int,
    jump: int = 0,
    sinks: int = 10,
    armour: tuple[int, int, int, int, int, int, int],
    clan: bool = False,
    **loadouts: str,
) -> RecordSheet:
    """`armour` is the head, centre, centre rear, side, side rear, arm and leg.

    A loadout follows its location's engine or actuators. Clan 'Mechs have an XL engine and double
    heat sinks.
    """
    head, centre, centre_rear, side, side_rear, arm, leg = armour
    frame = FRAME | ({LT: _CLAN_XL, RT: _CLAN_XL} if clan else {})
    return build(
        model=model,
        tons=tons,
        clan=clan,
        walk=walk,
        jump=jump,
        heat_sinks=sinks,
        double_sinks=clan,
        armour={HD: head, CT: centre, LT: side, RT: side, LA: arm, RA: arm, LL: leg, RL: leg},
        rear_armour={CT: centre_rear, LT: side_rear, RT: side_rear},
        slots={at: [*frame[at], *slot_names(loadouts.get(at, ""))] for at in MECH_LOCATIONS},
    )
