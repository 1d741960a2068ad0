from django.urls import reverse

from military.models import Regiment
from military.raising.plans import plan_raising
from military.raising.services import armies_raise
from military.worlds.selectors import world_of


def address(world, route, *args):
    return reverse(route, args=[world.campaign_id, *args])


def raise_now(gm, number=None):
    world = world_of(gm)
    state = world.states.get(number=number) if number else None
    return armies_raise(actor=gm, state=state, fingerprint=plan_raising(world, state).fingerprint)


def standing(**filters):
    return Regiment.objects.filter(retired=False, **filters)
