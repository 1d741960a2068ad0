from django.dispatch import receiver

from military.models import Regiment, World
from military.raising.signals import unit_type_renamed


@receiver(unit_type_renamed)
def keep_the_footings(*, world: World, old: str, new: str | None, **kwargs: object) -> None:
    """Or raising an alert from 0 would bring back troops of a type that no longer exists."""
    changed = []
    for regiment in Regiment.objects.filter(state__world=world).only("footing"):
        troops = regiment.footing.get("troops", {})
        if count := troops.pop(old, 0):
            troops |= {new: count} if new else {}
            changed.append(regiment)
    Regiment.objects.bulk_update(changed, ["footing"])
