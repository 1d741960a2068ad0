"""How states stand to one another. A state's entry says what it is to the other."""

RELATIONS = (
    *("Ally", "Friendly", "Neutral", "Suspicion", "Rival", "Enemy"),
    *("Vassal", "Suzerain", "Unknown"),
)


def mirror_of(relation: str) -> str:
    return {"Vassal": "Suzerain", "Suzerain": "Vassal"}.get(relation, relation)
