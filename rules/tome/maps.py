"""The maps that ship with Tome."""

from functools import partial

from rules import board
from rules.board import Map
from rules.tome.terrain import TERRAIN_RULES

drawn = partial(
    board.board_from_text, legend={rule.symbol: rule.key for rule in TERRAIN_RULES.values()}
)

OPEN_FIELD = Map(
    "open_field",
    "Open field",
    "Level pasture with a copse on each flank. A good first battle.",
    drawn("""
        F f . . . . . . . . . .
        f . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . f .
        . . . . . . . . . f f .
        . f f . . . . . . . . .
        . f . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . f
        . . . . . . . . . . f F
    """),
)

BARROW_FORD = Map(
    "barrow_ford",
    "Barrow Ford",
    "A toll house between two ruins guards the north road, and gives the north the edge.",
    drawn("""
        . . F F . . . . . . . .
        . . F . . . . . . . . .
        . . . . . r B r . . . .
        . . . . . . . . . . . .
        s . . . . . . . . . f .
        s s . . . . . . . f f .
        . . . . . . . . . . . .
        . . f . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . F F
    """),
)

RAVEN_RIDGE = Map(
    "raven_ridge",
    "Raven Ridge",
    "An entrenched slope gives the north the edge. Cliffs guard the crag in the west.",
    drawn("""
        ^4 ^4 .3 .2 .2 .2 .2 .2 .2 .1 .1 f1 F  F
        ^4 r4 .3 .2 .2 .2 .2 .2 .2 .1 .1 .  f  F
        .4 .4 .3 .2 .1 =1 =1 =1 =1 .1 .  .  .  f
        ^4 .4 ^4 .1 .1 .1 .1 .1 .1 .  .  .  .  .
        ^  .  ^  .  .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .  .  ^  .  .
        .  .  .  .  .  .  .  .  .  .  ^  ^1 ^  .
        .  f  .  .  .  .  .  .  .  .  .  .  .  .
        f  f  .  .  .  .  .  .  .  .  .  .  .  .
        F  f  .  .  .  .  .  .  .  .  .  .1 .1 .
        F  F  f  .  .  .  .  .  .  .  .1 .1 .2 .1
        F  F  f  .  .  .  .  .  .  .  .1 .2 .2 .1
    """),
)

BLACKFEN = Map(
    "blackfen",
    "Blackfen Crossing",
    "Two causeways cross a marsh. Smoke drifts from a burnt-out mill.",
    drawn("""
        F F f . . . . . . . . f F
        F f . . . . . . . . . . f
        f . . . . . . . . . . . .
        s . . . . . . . . . . . s
        s s . . . s ~ ~ . . . s s
        s s s . . s r s . . s s s
        s s . . . s s s . . . s s
        s . . . . . . . . . . . s
        . . . . . . . . . . . . .
        f . . . . . . . . . . . f
        F f . . . . . . . . f F F
    """),
)

SUNKEN_TEMPLE = Map(
    "sunken_temple",
    "The Sunken Temple",
    "Dunes slow the flanks, and both armies race for the ruins in the middle.",
    drawn("""
        :2 :1 :  .  .  .  .  .  .  .  :  ^  ^1 ^2
        :1 :1 :  .  .  .  .  .  .  .  .  :  ^  ^1
        :1 :  .  .  .  .  .  .  .  .  .  :  :  ^
        :  :  .  .  .  .  .  .  .  .  .  .  :  :
        :  :  :  .  .  r  .  .  r  .  .  :  :  :
        :  :1 :  .  .  .  H  .  .  .  .  :  :1 :
        :  :  :  .  .  r  .  .  r  .  .  :  :  :
        :  :  .  .  .  .  .  .  .  .  .  .  :  :
        ^  :  :  .  .  .  .  .  .  .  .  .  :  :1
        ^1 ^  :  .  .  .  .  .  .  .  .  :  :1 :1
        ^2 ^1 ^  :  .  .  .  .  .  .  .  :  :1 :2
    """),
)

GREYWATCH = Map(
    "greywatch",
    "The Siege of Greywatch",
    "A castle on a mound, a burning village below it, and the besiegers' trenches.",
    drawn("""
        F  f  .  .  .1 .1 .1 .1 .1 .1 .  .  f  F
        f  .  .  .  .1 H1 .1 .1 H1 .1 .  .  .  f
        .  .  .  .  .1 .1 C1 C1 .1 .1 .  .  .  .
        .  .  .  .  .  .1 .1 .1 .1 .  .  .  .  .
        .  .  B  ~  .  .  .  .  .  .  .  .  s  s
        .  B  r  ~  ~  .  .  .  .  .  .  .  .  s
        .  .  B  .  .  .  .  .  .  .  B  .  .  .
        .  .  .  .  .  .  .  .  .  .  .  .  .  .
        .  .  .  .  =  =  .  .  =  =  .  .  .  .
        .  .  .  .  .  .  .  .  .  .  .  .  .  .
        f  .  .  .  .  .  .  .  .  .  .  .  f  f
        F  f  .  .  .  .  .  .  .  .  .  f  F  F
    """),
)

THREE_ROADS = Map(
    "three_roads",
    "Three Roads",
    "A wide vale around a crossroads inn, with room for large armies or three sides.",
    drawn("""
        F  F  f  .  .  .  .  .  .  f  f  .  .  .  .  .  .1 .2 ^3 ^4
        F  f  .  .  .  .  .  .  .  f  .  .  .  .  .  .  .1 .1 .2 ^4
        f  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .1 .1 ^4
        .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  ^
        .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .  .  r  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  H  .  .  .  .  .  .  .  .  .  .
        s  .  .  .  .  .  .  .  .  .  B  .  .  .  .  .  .  .  .  .
        s  s  .  .  f  .  .  .  .  .  .  .  .  .  .  .1 .1 .  .  .
        s  s  .  f  f  .  .  .  .  .  .  .  .  .  .  .1 r2 .1 .  .
        :  s  s  .  .  .  .  .  .  .  .  .  .  .  .  .  .1 .1 .  .
        :  :  s  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  f
        :  :  :  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  f  F
        :  :  :  :  .  .  .  .  .  .  .  .  .  .  .  .  .  f  F  F
    """),
)

MAPS = (OPEN_FIELD, BARROW_FORD, RAVEN_RIDGE, BLACKFEN, SUNKEN_TEMPLE, GREYWATCH, THREE_ROADS)
