from dataclasses import dataclass

from django.http import QueryDict

from battles.models import Battle, CharacterChange, Force, Homecoming


@dataclass(frozen=True)
class Casualties:
    force: Force
    homecomings: list[Homecoming]
    fallen: list[CharacterChange]


def casualties_of(battle: Battle) -> list[Casualties]:
    homecomings = Homecoming.objects.filter(settlement__battle=battle).select_related("combatant")
    fallen = CharacterChange.objects.filter(settlement__battle=battle, fell=True)
    armies_of_fallen = {
        each: each.character.army_id
        for each in fallen.select_related("character")
        if each.character
    }
    return [
        Casualties(
            force,
            [
                each
                for each in homecomings
                if force.army_id and each.army_before_id == force.army_id
            ],
            [each for each, army in armies_of_fallen.items() if army == force.army_id],
        )
        for force in battle.forces.select_related("faction")
    ]


def query_to_record_again(battle: Battle) -> str:
    query = QueryDict(mutable=True)
    query["again"] = str(battle.number)
    for force in battle.forces.all():
        if force.army_id:
            query[f"army_{force.army_id}"] = str(force.side)
        else:
            query.update({"foe": force.name, "foe_side": str(force.side)})
    return query.urlencode()
