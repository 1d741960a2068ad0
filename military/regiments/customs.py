"""The number, name and note that the generator would give a regiment."""

from random import Random

from django.db.models import Max

from military.models import Regiment, State
from rules.azgaar.raising.traditions import note
from rules.azgaar.regiments import regiment_name
from rules.azgaar.world import World


def next_number(state: State) -> int:
    last: int = state.regiments.aggregate(last=Max("number", default=-1))["last"]
    return last + 1


def number_on_return(regiment: Regiment) -> int:
    """A retired regiment's own, unless a raising has since given that away."""
    taken = regiment.state.regiments.filter(retired=False, number=regiment.number).exists()
    return next_number(regiment.state) if taken else regiment.number


def customary_name(world: World, regiment: Regiment) -> str:
    seniors = regiment.state.regiments.filter(
        retired=False, naval=regiment.naval, number__lt=regiment.number
    )
    return regiment_name(world, cell=regiment.cell, naval=regiment.naval, seniors=seniors.count())


def customary_note(world: World, regiment: Regiment) -> str:
    state = regiment.state.plain()
    return note(world, state, cell=regiment.cell, naval=regiment.naval, chance=Random())
