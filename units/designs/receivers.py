from django.dispatch import receiver

from campaign.campaigns.signals import campaign_founded
from campaign.viewer import Viewer
from units.designs.services import starter_designs_add


@receiver(campaign_founded)
def add_starter_designs(*, actor: Viewer, with_starter_designs: bool, **kwargs: object) -> None:
    if with_starter_designs:
        starter_designs_add(actor=actor)
