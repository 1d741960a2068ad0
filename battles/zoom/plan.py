"""The units and the ground for a zoomed-in clash. The preview and the start both read this."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from battles.clashes.sides import Leader, Sides, place_of
from battles.setup.checks import check_armies, check_sides
from battles.setup.selectors import fit_units
from battles.zoom.table import table_of
from campaign.viewer import Viewer
from military.models import Army, Regiment, State, World
from rules.azgaar import zoom
from rules.azgaar.forces import troops_of
from rules.azgaar.places import Place
from rules.board import Map
from rules.engine.limits import MOST_UNITS
from rules.refusal import Refusal
from units.models import Design, Unit


@dataclass(frozen=True)
class Pool:
    """All of one state's troops of one type."""

    unit_type: str
    design: Design
    scale: Fraction
    drawn: dict[Regiment, int]

    @property
    def troops(self) -> int:
        return sum(self.drawn.values())

    @property
    def units(self) -> int:
        return zoom.unit_count(self.troops, self.scale)

    @property
    def working(self) -> str:
        scale = f"{float(self.scale):,.1f}".removesuffix(".0")
        return f"{self.troops:,} {self.unit_type} ÷ {scale}"


@dataclass(frozen=True)
class Host:
    """What one state or army brings."""

    leader: Leader
    side: int
    pools: list[Pool]
    units: list[Unit]  # An army's own.
    left_out: list[tuple[str, int]]  # The troops whose type has no design.
    too_few: list[Pool]  # These make less than half a unit, and stay out too.

    @property
    def size(self) -> int:
        return len(self.units) + sum(pool.units for pool in self.pools)


class Plan:
    """`factor` multiplies the table's scales. None takes the least that is playable."""

    def __init__(self, actor: Viewer, world: World, sides: Sides, factor: Fraction | None) -> None:
        self.actor, self.world, self.sides = actor, world, sides
        self.table = table_of(world)
        self.fit = fit_units(actor.campaign, sides.armies)
        states = [leader for leader in sides.leaders if isinstance(leader, State)]
        pools = [pool for state in states for pool in self._pools(state, Fraction(1))]
        self.playable = zoom.playable_factor([(pool.troops, int(pool.scale)) for pool in pools])
        self.factor = factor or Fraction(self.playable)

    @cached_property
    def hosts(self) -> list[Host]:
        return [self._host(leader, side) for leader, side in self.sides.leaders.items()]

    @property
    def size(self) -> int:
        return sum(host.size for host in self.hosts)

    def check(self) -> None:
        check_sides(self.actor, [host.side for host in self.hosts])
        check_armies(self.actor, self.sides.armies, self.fit)
        for host in self.hosts:
            if host.too_few and not host.size:
                raise Refusal(
                    f"{host.leader} has too few troops for a unit. Lower the scale or leave it out."
                )
            if not host.size:
                raise Refusal(
                    f"No troops of {host.leader} have a design. Choose some under “Zooming in”."
                )
        if self.size > MOST_UNITS:
            raise Refusal(
                f"That makes {self.size:,} units, and a battle holds at most {MOST_UNITS}. "
                "Raise the scale, or bring fewer forces."
            )

    @cached_property
    def place(self) -> Place:
        return place_of(self.world, self.sides.point)

    @property
    def lacks_sea(self) -> bool:
        """Whether it is fought at sea, by rules that have only land to offer."""
        landscapes = self.actor.campaign.system.battles.LANDSCAPES
        return self.place.at_sea and all(each.key != zoom.SEA for each in landscapes)

    def ground(self, landscape: str = "") -> Map:
        """By default it suits the place. The same spot always gives the same map."""
        rules = self.actor.campaign.system.battles
        names = {each.key: each.label for each in rules.LANDSCAPES}
        key = landscape or zoom.landscape_for(self.place, list(names))
        if key is None:
            return rules.MAPS[0]
        x, y = map(round, self.sides.point)
        size = zoom.board_size(min(self.size, MOST_UNITS))
        board = rules.generate_map(key, *size, 1000 * x + y)
        return Map(key, names[key], "", board)

    def _host(self, leader: Leader, side: int) -> Host:
        if isinstance(leader, Army):
            return Host(leader, side, [], self.fit.get(leader.pk, []), [], [])
        pools = self._pools(leader, self.factor)
        troops = troops_of(self.sides.regiments_of(leader))
        troops -= Counter({pool.unit_type: pool.troops for pool in pools})
        fielded = [pool for pool in pools if pool.units]
        too_few = [pool for pool in pools if not pool.units]
        return Host(leader, side, fielded, [], sorted(troops.items()), too_few)

    def _pools(self, state: State, factor: Fraction) -> list[Pool]:
        regiments = self.sides.regiments_of(state)
        pools = []
        for row in self.table:
            name = row.kind.name
            drawn = {each: each.troops[name] for each in regiments if each.troops.get(name)}
            if drawn and row.design:
                pools.append(Pool(name, row.design, row.scale * factor, drawn))
        return pools
