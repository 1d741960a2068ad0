from django.dispatch import receiver

from military.models import World
from military.raising.signals import unit_type_renamed


@receiver(unit_type_renamed)
def move_the_rate(*, world: World, old: str, new: str | None, **kwargs: object) -> None:
    rate = world.pay_rates.pop(old, None)
    if rate and new:
        world.pay_rates[new] = rate
    world.save(update_fields=["pay_rates"])
