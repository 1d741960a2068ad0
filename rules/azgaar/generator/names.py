"""Invented names. Each culture has a tongue, so that its places sound alike."""

from random import Random
from typing import NamedTuple


class Tongue(NamedTuple):
    openings: str
    middles: str
    endings: str


TONGUES = (
    Tongue(
        "Ash Bram Crow Dusk Elder Fell Gloam Harrow Mist Rook Thorn Wyrm Ember Hollow",
        "en er le",
        "mere wold gate fen reach barrow holt march spire weir",
    ),
    Tongue(
        "Ael Cael Ily Lua Myr Nae Oria Sael Thae Vael Ysi Eve",
        "la ri the no va",
        "wyn riel thas lorn dell viel neth mir sse",
    ),
    Tongue(
        "Brok Drum Ghar Grim Khor Krag Murn Skor Thrun Ulg Vorn Zurg",
        "a un az o",
        "dum gar heim mok dral vak zund grod huld",
    ),
    Tongue(
        "Azh Dzar Ixh Jhal Khez Ozm Qir Szar Tzal Xan Yezh Zuv",
        "ar im ul esh",
        "akar eth oum azir ipur aq undi ezzar ash",
    ),
    Tongue(
        "Bell Corv Dorv Esk Falv Lucr Morv Ostr Pell Quill Tarv Vesp",
        "an er or iv",
        "anza essa oria ento avia ello urne ique ossa",
    ),
    Tongue(
        "Hrae Isk Jorv Kvel Nyf Rauth Skal Svirr Tyrv Ulv Vraet Yrm",
        "a en is",
        "vik skar fjell garth strom ness voll rund mark",
    ),
)


class Namer:
    """Gives no name twice."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._tongues = rng.sample(TONGUES, len(TONGUES))
        self._given: set[str] = set()

    def __call__(self, culture: int) -> str:
        openings, middles, endings = (part.split() for part in self._tongues[culture - 1])
        stem, ending = self._rng.choice(openings), self._rng.choice(endings)
        while stem + ending in self._given or stem[-1] == ending[0]:
            stem += self._rng.choice(middles)
        self._given.add(stem + ending)
        return stem + ending
