"""Keeping clashes in step with changes that are made elsewhere."""

from typing import Any

from battles.models import Battle, Clash, Contingent, Counterpart
from battles.models.clashes import REGIMENT_RULES
from battles.setup.selectors import numbers_in
from military.models import Regiment, World


def follow_unit_type(*, world: World, old: str, new: str | None, **kwargs: Any) -> None:
    counterparts = Counterpart.objects.filter(world=world)
    if new is None:
        counterparts.filter(unit_type=old).delete()
        return
    counterparts.filter(unit_type=old).update(unit_type=new)
    clashes = list(Clash.objects.filter(world=world))
    for clash in clashes:
        then = next((then for then, now in clash.renamed.items() if now == old), old)
        if clash.renamed.get(then, then) == old:
            clash.renamed[then] = new
    Clash.objects.bulk_update(clashes, ["renamed"])


def free_undone_arrivals(*, instance: Battle, created: bool, **kwargs: Any) -> None:
    """A regiment whose joining is undone is free at once, and a force that it brought goes."""
    if created or instance.system_key != REGIMENT_RULES or not instance.is_open:
        return
    contingents = Contingent.objects.filter(clash__battle=instance)
    if undone := contingents.exclude(number__in=numbers_in(instance)):
        Regiment.objects.filter(contingents__in=undone).update(in_battle=False)
        undone.delete()
    armies = instance.rules.scene(instance.state()).armies
    instance.forces.exclude(number__in=[each.army for each in armies]).delete()
