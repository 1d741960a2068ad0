"""Damage, critical hits and explosions, each of which can cause the others (G17-G19)."""

from collections.abc import Callable, Iterable

from rules.battletech import tables
from rules.battletech.battle.combat import slots, vehicles
from rules.battletech.battle.combat.capability import shots_in
from rules.battletech.battle.combat.events import harm, strain
from rules.battletech.battle.combat.fitness import LEG_ACTUATORS, fitness
from rules.battletech.battle.combat.ledger import Ledger
from rules.battletech.battle.combat.locations import locate
from rules.battletech.battle.combat.pilots import ejects, lose_pilot, see_if_out, wound
from rules.battletech.battle.combat.rolls import Roller
from rules.battletech.battle.fact import Fact
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.unit import Status, Unit
from rules.battletech.damage import Pilot
from rules.battletech.record_sheet import TORSOS, Family, Fitting, Location
from rules.battletech.tables import INWARD, LEGS, Chart, Side, step
from rules.working import Term

Teller = Callable[[harm.Harm], Fact]


class Volley:
    """One attack's hits on one unit.

    They go into the one event that `tell` makes, unless something that needs its own line, such
    as a critical hit, breaks in. The rest then follow that.
    """

    def __init__(
        self, referee: Referee, unit: Unit, by: int | None, tell: Teller | None, roller: Roller
    ) -> None:
        self._referee, self._unit, self._by, self._roller = referee, unit, by, roller
        self._tell = tell
        self._ledger = Ledger(unit, by)

    def land(
        self, groups: Iterable[int], side: Side, chart: Chart = Chart.FULL, *, cover: bool = False
    ) -> None:
        floating = self._referee.state.house_rules.floating_criticals
        for points in groups:
            if self._unit.sheet.vehicle:
                self._land_on_vehicle(points, side)
            else:
                hit, lucky = locate(
                    self._roller, points, side, chart, cover=cover, floating=floating
                )
                self.land_at(hit, rear=side is Side.REAR, lucky=lucky)
            if self._unit.status is not Status.ACTIVE:
                break
        self.record()

    def land_at(self, hit: harm.Hit, *, rear: bool, lucky: bool = False) -> None:
        self._ledger.hits.append(hit)
        if hit.covered:
            return
        where, points = hit.location, hit.points
        while where in INWARD and self._ledger.structure_left(where) <= 0:
            where = INWARD[where]
        self._sink(where, points, rear)
        if where is Location.HD:
            self.record()
            wound(self._referee, self._unit, 1, "a head hit")
        if lucky and self._ledger.structure_left(where) > 0:
            self._roll_criticals(where)

    def _land_on_vehicle(self, points: int, side: Side) -> None:
        ledger, where = self._ledger, Location(side.value)
        roll = self._roller.two_d6("hit location")
        ledger.hits.append(harm.Hit(where, points, (roll,)))
        if through := ledger.strip(where, points, rear=False):
            ledger.gouge(where, through)
        if ledger.destroyed or sum(roll) in vehicles.TELLING_ROLLS:
            self.record()
            if self._unit.status is Status.ACTIVE:
                vehicles.shake(self._referee, self._unit, self._roller, sum(roll), side)

    def _sink(self, where: Location | None, points: int, rear: bool) -> None:
        while points and where:
            if self._ledger.structure_left(where) > 0:
                points = self._ledger.strip(where, points, rear)
                points = self._gouge(where, points) if points else 0
            where = INWARD.get(where)

    def blast(self, start: Location, points: int) -> None:
        """G19: structure to structure, until CASE vents what is left."""
        self._ledger.hits.append(harm.Hit(start, points))
        where: Location | None = start
        while points and where:
            if self._ledger.structure_left(where) > 0:
                points = self._gouge(where, points)
                if where is Location.CT and self._ledger.structure_left(where) <= 0:
                    lose_pilot(self._referee, self._unit, Pilot.DEAD, "died in the explosion")
            where = None if slots.has_case(self._unit, where) else INWARD.get(where)
        self.record()

    def _gouge(self, where: Location, points: int) -> int:
        excess = self._ledger.gouge(where, points)
        if self._ledger.structure_left(where) > 0:
            self._roll_criticals(where)
            return 0
        if slots.holds_ammunition(self._unit, where):
            self._roll_criticals(where, destroyed=True)
        self.record()
        return excess

    def record(self) -> None:
        """Tell what has landed so far, and see what losing a location means."""
        referee, unit, ledger, tell = self._referee, self._unit, self._ledger, self._tell
        if not (tell or ledger):
            return
        self._ledger, self._tell = Ledger(unit, self._by), None
        done = ledger.harm()
        referee.record(tell(done) if tell else harm.DamageTaken(harm=done, unit=unit.id))
        if done.destroyed:
            if any(leg in done.destroyed for leg in LEGS):
                referee.record(strain.FallOwed(unit.id, "a leg is destroyed"))
            see_if_out(referee, unit)

    def _roll_criticals(self, where: Location, *, destroyed: bool = False) -> None:
        referee, unit = self._referee, self._unit
        roll = self._roller.afresh(f"critical hits in the {where}")
        count = step(tables.CRITICALS, sum(roll))
        if not count:
            self._ledger.spared.append(harm.NoCritical(where, roll))
            return
        self.record()
        if sum(roll) == tables.HARDEST and where not in TORSOS:
            self._tell = lambda done: harm.BlownOff(
                harm=done, unit=unit.id, location=where, roll=roll
            )
            self._ledger.destroy(where)
            self.record()
            return
        found = slots.where_criticals_land(unit, where)
        wasted = not slots.open_slots(unit, found)
        referee.record(harm.CriticalsRolled(unit.id, where, roll, count, wasted))
        for _ in range(count):
            # An explosion may have taken the location away since the last.
            there = destroyed or found not in fitness(unit).gone
            if there and (choice := slots.open_slots(unit, found)):
                self._hit_slot(found, choice)

    def _hit_slot(self, where: Location, choice: list[int]) -> None:
        referee, unit, before = self._referee, self._unit, fitness(self._unit)
        index, dice = slots.pick_slot(self._roller, choice)
        slot = unit.sheet.slots[where][index]
        referee.record(harm.SlotHit(unit.id, where, index, slot.name, dice))
        if slot.fitting is Fitting.AMMUNITION:
            explode_bin(referee, unit, slot.item, self._by)
        elif slot.fitting is Fitting.WEAPON and slot.item in before.mounts:
            weapon = unit.sheet.mounts[slot.item].weapon
            if weapon.family is Family.GAUSS:
                blast = harm.Exploded(unit=unit.id, what=weapon.name, damage=tables.GAUSS_BLAST)
                _explode(referee, unit, where, blast, self._by)
        elif slot.fitting is Fitting.COCKPIT:
            lose_pilot(referee, unit, Pilot.DEAD, "was killed in the cockpit")
        elif slot.fitting is Fitting.ENGINE:
            see_if_out(referee, unit)
        elif slot.fitting is Fitting.GYRO and before.gyro_hits:
            referee.record(strain.FallOwed(unit.id, "its gyro is destroyed"))
        elif slot.fitting in (Fitting.GYRO, Fitting.HIP, *LEG_ACTUATORS):
            # The part's modifier lasts, so the roll adds nothing more (G22).
            referee.record(strain.RollOwed(unit.id, Term(0, f"{slot.name.lower()} hit")))


def take_hit(
    referee: Referee,
    unit: Unit,
    groups: Iterable[int],
    side: Side = Side.FRONT,
    *,
    chart: Chart = Chart.FULL,
    location: Location | None = None,
    by: int | None = None,
    cause: str = "a hit",
) -> None:
    """Damage from anywhere, with all that follows. Each group rolls a location, unless given."""

    def tell(done: harm.Harm) -> Fact:
        return harm.DamageTaken(harm=done, unit=unit.id, cause=cause)

    volley = Volley(referee, unit, by, tell, Roller(referee, unit))
    if location is None or unit.sheet.vehicle:
        volley.land(groups, Side(location.value) if location else side, chart)
        return
    rear = side is Side.REAR
    for points in groups:
        volley.land_at(harm.Hit(location, points, rear=rear and location in TORSOS), rear=rear)
    volley.record()


def explode_bin(referee: Referee, unit: Unit, index: int, by: int | None) -> None:
    """An empty bin does nothing, and nor do Gauss slugs."""
    held, shots = unit.sheet.bins[index], shots_in(unit, index)
    if damage := shots * held.blast:
        what, working = f"{held.feeds} ammunition", f"{shots} \N{MULTIPLICATION SIGN} {held.blast}"
        blast = harm.Exploded(unit=unit.id, what=what, damage=damage, working=working, bin=index)
        _explode(referee, unit, held.location, blast, by)


def _explode(
    referee: Referee, unit: Unit, where: Location, blast: harm.Exploded, by: int | None
) -> None:
    """E16: wounds, then ejection, then the damage."""
    referee.record(blast)
    wound(referee, unit, tables.EXPLOSION_WOUNDS, "the explosion")
    if blast.bin is not None and where in TORSOS and ejects(referee.state, unit):
        lose_pilot(referee, unit, Pilot.EJECTED, "ejected")

    def tell(done: harm.Harm) -> Fact:
        return harm.DamageTaken(harm=done, unit=unit.id, cause="the explosion")

    Volley(referee, unit, by, tell, Roller(referee, unit)).blast(where, blast.damage)
