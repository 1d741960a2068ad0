"""To-hit numbers, locations, clusters, critical hits and physical attacks."""

from rules.battletech import tables
from rules.battletech.battle.wording import odds
from rules.battletech.ground.lines import BLOCKING_WOODS
from rules.battletech.house_rules import HouseRules
from rules.battletech.reference.spans import D6, runs, signed
from rules.battletech.tables import GROUP, MOVED, TOTALS, Chart, Side, step
from rules.battletech.terrain import GOING
from rules.reference import Table

_SIDES = {Side.LEFT: "Left", Side.FRONT: "Front, rear", Side.RIGHT: "Right"}


def tables_of(chosen: HouseRules) -> list[Table]:
    return [
        _to_hit(chosen),
        _target_movement(),
        _other_modifiers(),
        Table("Chances", ("Needs", *TOTALS), [("%", *(odds(n).rstrip("%") for n in TOTALS))]),
        _locations(chosen),
        _clusters(chosen),
        _criticals(),
        _physical_attacks(),
        _limb_locations(Chart.PUNCH),
        _limb_locations(Chart.KICK),
    ]


def _to_hit(chosen: HouseRules) -> Table:
    bands = tables.REVISED_RANGES if chosen.revised_ranges else tables.RANGES
    rows = [
        (done.capitalize(), *(signed(tables.ATTACKER_MOVEMENT[mode] + r) for r in bands.values()))
        for mode, done in MOVED.items()
    ]
    note = "G.A.T.O.R.: add gunnery, attacker, target, other and range. Reach the sum on 2d6."
    note += " Extreme range ends at twice the medium limit." * chosen.revised_ranges
    note += " Roll one pilot die, and add it to one die for each weapon." * chosen.group_fire
    return Table("To hit: attacker and range", ("Attacker", *map(str.title, bands)), rows, note)


def _target_movement() -> Table:
    most = max(tables.TARGET_MOVEMENT)
    hexes, amounts = zip(*runs(range(most + 1), _target_modifier), strict=True)
    rows = [
        ("On the ground", *map(signed, amounts)),
        ("Jumped", *(signed(amount + tables.TARGET_JUMPED) for amount in amounts)),
    ]
    return Table("To hit: target", ("Hexes moved", *hexes[:-1], f"{most}+"), rows)


def _target_modifier(hexes: int) -> int:
    return step(tables.TARGET_MOVEMENT, hexes)


def _other_modifiers() -> Table:
    woods = ", ".join(signed(GOING[key].woods) for key in ("light_woods", "heavy_woods"))
    ahead, aside = signed(tables.SECOND_TARGET_AHEAD), signed(tables.SECOND_TARGET_ASIDE)
    rows = [
        ("Light, heavy woods", f"{woods} a hex. {BLOCKING_WOODS} points in between block sight."),
        ("Partial cover", f"{signed(tables.PARTIAL_COVER)}, and leg hits do nothing"),
        (
            "Target prone",
            f"{signed(tables.PRONE_ADJACENT)} if adjacent, else {signed(tables.PRONE_AFAR)}",
        ),
        ("Target immobile", signed(tables.IMMOBILE)),
        ("Attacker prone", signed(tables.ATTACKER_PRONE)),
        ("Minimum range", "+1 at it, and +1 for each hex nearer"),
        ("Second target", f"{ahead} in the forward arc, else {aside}"),
    ]
    return Table("To hit: other", ("Cause", "Modifier"), rows)


def _locations(chosen: HouseRules) -> Table:
    rows = [(name, *tables.LOCATIONS[Chart.FULL][side]) for side, name in _SIDES.items()]
    lucky = "roll the location again, and " * chosen.floating_criticals
    note = f"On a {tables.THROUGH_ARMOUR}, {lucky}roll for a critical hit even through armour."
    return Table("Hit location", ("2d6", *TOTALS), rows, note)


def _limb_locations(chart: Chart) -> Table:
    rows = [(name, *tables.LOCATIONS[chart][side]) for side, name in _SIDES.items()]
    return Table(f"{chart.title()} location", ("1d6", *D6), rows)


def _clusters(chosen: HouseRules) -> Table:
    rows = [(size, *landed) for size, landed in tables.CLUSTERS.items()]
    note = f"Locate LRM damage in groups of {GROUP}, and each SRM, pellet or shell alone."
    if chosen.cluster_dice:
        note = (
            "For LB-X and Ultra cannon only. For missiles roll a die for each SRM or "
            f"{GROUP} LRMs, hitting on {tables.CLUSTER_DIE_HITS}+. "
            f"A failed LRM die deals {tables.FAILED_LRM_DIE}, and one SRM always hits."
        )
    return Table("Cluster hits, by size", ("2d6", *TOTALS), rows, note)


def _criticals() -> Table:
    rolls, counts = zip(*runs(TOTALS, lambda roll: step(tables.CRITICALS, roll)), strict=True)
    note = f"Roll when structure is damaged. A {tables.HARDEST} blows off a head or a limb instead."
    return Table("Critical hits", ("2d6", *rolls), [("Slots hit", *counts)], note)


def _physical_attacks() -> Table:
    damage = {manner: f"Tons ÷ {each}" for manner, each in tables.TONS_A_POINT.items()} | {
        "charge": f"Tons × hexes ÷ {tables.CHARGE_TONS}. "
        f"It takes the target's tons ÷ {tables.CHARGE_RECOIL_TONS}.",
        "death from above": f"Tons × {tables.FROM_ABOVE_TIMES} ÷ {tables.FROM_ABOVE_TONS}, "
        f"as punches. Its legs take tons ÷ {tables.FROM_ABOVE_RECOIL_TONS}.",
    }
    rows = [(m.capitalize(), signed(n), damage[m]) for m, n in tables.PHYSICAL_MODIFIERS.items()]
    note = (
        "Add piloting, both moves and the target's woods. A charge or death from above adds the "
        f"attacker's piloting less the target's, and lands in groups of {GROUP}. "
        "Death from above has its jump counted already. Round up."
    )
    return Table("Physical attacks", ("Attack", "To hit", "Damage"), rows, note)
