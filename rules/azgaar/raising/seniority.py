"""Numbering and naming a new levy around the regiments that its state keeps."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from msgspec.structs import replace

from rules.azgaar.forces import Regiment
from rules.azgaar.regiments import regiment_name
from rules.azgaar.world import World


def fall_in(world: World, levy: Iterable[Regiment], kept: Sequence[Regiment]) -> Iterator[Regiment]:
    """Give one state's levy the lowest free numbers, and names that no kept regiment has."""
    numbers, names = {each.number for each in kept}, {each.name for each in kept}
    free = (number for number in count() if number not in numbers)
    ranks: Counter[bool] = Counter()
    for regiment, number in zip(levy, free, strict=False):
        cell, naval = regiment.cell, regiment.naval
        elders = sum(each.naval == naval and each.number < number for each in kept)
        while True:
            name = regiment_name(world, cell=cell, naval=naval, seniors=elders + ranks[naval])
            ranks[naval] += 1
            if name not in names:
                break
        yield replace(regiment, number=number, name=name)
