"""The six narrative dice, and what is printed on them."""

from enum import StrEnum


class Sign(StrEnum):
    """The six symbols, in the order that their counts are typed and stored."""

    SUCCESS = "success"
    ADVANTAGE = "advantage"
    TRIUMPH = "triumph"
    FAILURE = "failure"
    THREAT = "threat"
    DESPAIR = "despair"

    @property
    def label(self) -> str:
        return self.capitalize() if self in {Sign.TRIUMPH, Sign.DESPAIR} else self.value

    def counted(self, count: int) -> str:
        endings = {Sign.SUCCESS: "es", Sign.ADVANTAGE: "", Sign.THREAT: ""}
        return f"{count} {self.label}{'' if count == 1 else endings.get(self, 's')}"


class DieType(StrEnum):
    """In the order that a pool's dice are thrown."""

    ABILITY = "ability"
    PROFICIENCY = "proficiency"
    BOOST = "boost"
    DIFFICULTY = "difficulty"
    CHALLENGE = "challenge"
    SETBACK = "setback"


Face = tuple[Sign, ...]


def _faces(letters: str) -> tuple[Face, ...]:
    signs = dict(zip("SARFTX", Sign, strict=True))
    return tuple(tuple(signs[letter] for letter in face.strip("-")) for face in letters.split())


# R is a Triumph and X a Despair. Face 1 comes first, so ordinary dice can stand in.
FACES = {
    DieType.ABILITY: _faces("- S S SS A A SA AA"),
    DieType.PROFICIENCY: _faces("- S S SS SS A SA SA SA AA AA R"),
    DieType.BOOST: _faces("- - S SA AA A"),
    DieType.DIFFICULTY: _faces("- F FF T T T TT FT"),
    DieType.CHALLENGE: _faces("- F F FF FF T T FT FT TT TT X"),
    DieType.SETBACK: _faces("- - F F T T"),
}


def face_in_words(face: Face) -> str:
    if len(face) > len(set(face)):
        return face[0].counted(len(face))
    return " and ".join(sign.label for sign in face) or "blank"
