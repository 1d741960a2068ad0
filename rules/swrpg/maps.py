"""The maps that ship with the system. Each looks the same from either side's edge."""

from functools import partial

from rules import board
from rules.board import Map
from rules.swrpg.terrain import IMPASSABLE, OPEN, RUGGED, URBAN

drawn = partial(board.board_from_text, legend={".": OPEN, "U": URBAN, "^": RUGGED, "#": IMPASSABLE})

SALT_FLATS = Map(
    "salt_flats",
    "Salt flats",
    "Open ground with a few outcrops. A good first battle.",
    drawn("""
        . . . . . . . . . .
        . . . . . . . . . .
        . ^ . . . . ^ . . .
        . ^ . . . . . . . .
        . . . . . . . . ^ .
        . . . ^ . . . . ^ .
        . . . . . . . . . .
        . . . . . . . . . .
    """),
)

RELAY_STATION = Map(
    "relay_station",
    "Relay Station Nine",
    "A walled relay stands between two ridges, with sheds on either approach.",
    drawn("""
        ^ . . . . . . . . .
        . . . . . . . . . .
        . . U . . . . ^ ^ .
        # . . . U U . . ^ .
        . ^ . . U U . . . #
        . ^ ^ . . . . U . .
        . . . . . . . . . .
        . . . . . . . . . ^
    """),
)

FREIGHT_PORT = Map(
    "freight_port",
    "Freight port",
    "Warehouses and narrow lanes. Infantry has cover, and Vehicles keep to the streets.",
    drawn("""
        . . . . . . . . . .
        U . . U . . . . U .
        U U . U U . U . U U
        . . . . . . U . # .
        . # . U . . . . . .
        U U . U . U U . U U
        . U . . . . U . . U
        . . . . . . . . . .
    """),
)

GLASS_CANYON = Map(
    "glass_canyon",
    "Glass Canyon",
    "A chasm with three crossings. Fire passes over it, but troops must go round.",
    drawn("""
        . . . . . . . . . .
        ^ . . . . . . . . ^
        ^ . . ^ . . ^ . . .
        # . # # . . ^ # . #
        # . # ^ . . # # . #
        . . . ^ . . ^ . . ^
        ^ . . . . . . . . ^
        . . . . . . . . . .
    """),
)

SPORE_JUNGLE = Map(
    "spore_jungle",
    "Spore jungle",
    "Thick growth around two abandoned camps. Slow going, and made for guerrillas.",
    drawn("""
        ^ . . . . . . . . ^
        ^ ^ . . . . . ^ . .
        . ^ ^ . ^ ^ . ^ ^ .
        . . U . ^ . . . ^ ^
        ^ ^ . . . ^ . U . .
        . ^ ^ . ^ ^ . ^ ^ .
        . . ^ . . . . . ^ ^
        ^ . . . . . . . . ^
    """),
)

MAPS = (SALT_FLATS, RELAY_STATION, FREIGHT_PORT, GLASS_CANYON, SPORE_JUNGLE)
