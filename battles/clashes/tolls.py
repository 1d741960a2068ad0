"""What a clash has cost each of its regiments, before it is applied."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from battles.models import Clash, Contingent
from rules.azgaar import zoom
from rules.engine.play import Fate
from rules.registry import SYSTEMS

STAYED_OUT = "Stayed out of the fighting"


@dataclass(frozen=True)
class Loss:
    unit_type: str  # As the battle knows it.
    troops: int
    lost: int = 0
    working: str = ""

    @property
    def left(self) -> int:
        return self.troops - self.lost


@dataclass(frozen=True)
class Toll:
    contingent: Contingent
    losses: list[Loss]

    @property
    def lost(self) -> int:
        return sum(loss.lost for loss in self.losses)

    @property
    def left(self) -> int:
        return self.contingent.total - self.lost

    @property
    def status(self) -> str:
        return zoom.status_of(self.contingent.total, self.lost)


def tolls_of(clash: Clash) -> list[Toll]:
    battle = clash.battle
    fates = {fate.unit: fate for fate in battle.rules.aftermath(battle.state()).fates}
    kinds = clash.world.unit_types if clash.world else ()
    order = {name: at for at, name in enumerate(clash.as_then({each.name: 1 for each in kinds}))}
    contingents = clash.contingents.select_related("regiment__state__faction", "force")
    tolls = []
    for each in contingents.prefetch_related("detachments__combatant"):
        reckon = _as_counted if clash.by_regiments else _in_proportion
        fought = reckon(each, fates)
        names = sorted(each.troops, key=lambda name: (order.get(name, len(order)), name))
        losses = [fought.get(n) or Loss(n, each.troops[n], 0, STAYED_OUT) for n in names]
        tolls.append(Toll(each, losses))
    return tolls


def _as_counted(contingent: Contingent, fates: Mapping[int, Fate]) -> dict[str, Loss]:
    survivors = fates[contingent.number].particulars["survivors"]
    return {
        name: Loss(name, troops, troops - survivors[name])
        for name, troops in contingent.troops.items()
        if name in survivors
    }


def _in_proportion(contingent: Contingent, fates: Mapping[int, Fate]) -> dict[str, Loss]:
    system, shares = SYSTEMS[contingent.clash.battle.system_key], defaultdict(list)
    for each in contingent.detachments.all():
        fate = fates[each.combatant.number]
        toughness = each.combatant.sheet.toughness
        part = zoom.part_lost(
            fate.outcome, fate.wounds, toughness, regroups=system.customs.regroups
        )
        shares[each.unit_type].append(zoom.Share(each.troops, part))
    return {
        name: Loss(name, contingent.troops[name], zoom.losses(parts), zoom.working(parts))
        for name, parts in shares.items()
    }
