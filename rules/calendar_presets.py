"""The calendars that a new campaign can copy."""

from msgspec import Struct

from rules.calendar import Calendar, Period
from rules.words import ordinal


class CalendarPreset(Struct, frozen=True):
    calendar: Calendar
    year: int  # A likely year for a campaign to start in.


def _months(days: int, names: str) -> list[Period]:
    return [Period(name, days) for name in names.split()]


def _holiday(name: str) -> Period:
    return Period(name, 1, festival=True, in_week=False)


def _earthlike(names: str) -> tuple[Period, ...]:
    lengths = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
    return tuple(
        Period(name, days, leap_days=int(days == 28))
        for name, days in zip(names.split(), lengths, strict=True)
    )


def _golarion(edition: str, leap_every: int) -> Calendar:
    return Calendar(
        name=f"Golarion ({edition} edition)",
        periods=_earthlike(
            "Abadius Calistril Pharast Gozran Desnus Sarenith "
            "Erastus Arodus Rova Lamashan Neth Kuthona"
        ),
        weekdays=("Moonday", "Toilday", "Wealday", "Oathday", "Fireday", "Starday", "Sunday"),
        leap_cycle=(leap_every,),
        era="AR",
    )


HARPTOS = Calendar(
    name="Harptos (Forgotten Realms)",
    periods=(
        *_months(30, "Hammer"),
        _holiday("Midwinter"),
        *_months(30, "Alturiak Ches Tarsakh"),
        _holiday("Greengrass"),
        *_months(30, "Mirtul Kythorn Flamerule"),
        _holiday("Midsummer"),
        Period("Shieldmeet", 0, festival=True, leap_days=1, in_week=False),
        *_months(30, "Eleasis Eleint"),
        _holiday("Highharvestide"),
        *_months(30, "Marpenoth Uktar"),
        _holiday("Feast of the Moon"),
        *_months(30, "Nightal"),
    ),
    weekdays=tuple(f"{ordinal(day)} day of the tenday" for day in range(1, 11)),
    leap_cycle=(4,),
    era="DR",
)

GREYHAWK = Calendar(
    name="Greyhawk",
    periods=(
        Period("Needfest", 7, festival=True),
        *_months(28, "Fireseek Readying Coldeven"),
        Period("Growfest", 7, festival=True),
        *_months(28, "Planting Flocktime Wealsun"),
        Period("Richfest", 7, festival=True),
        *_months(28, "Reaping Goodmonth Harvester"),
        Period("Brewfest", 7, festival=True),
        *_months(28, "Patchwall Ready'reat Sunsebb"),
    ),
    weekdays=("Starday", "Sunday", "Moonday", "Godsday", "Waterday", "Earthday", "Freeday"),
    era="CY",
)

EBERRON = Calendar(
    name="Eberron",
    periods=(
        *_months(28, "Zarantyr Olarune Therendor Eyre Dravago Nymm"),
        *_months(28, "Lharvion Barrakas Rhaan Sypheros Aryth Vult"),
    ),
    weekdays=("Sul", "Mol", "Zol", "Wir", "Zor", "Far", "Sar"),
    era="YK",
)

GALACTIC = Calendar(
    name="Galactic Standard (ten months, 368 days)",
    periods=(
        Period("New Year Fete", 5, festival=True),
        *_months(35, "Firstmonth Secondmonth"),
        _holiday("First Holiday"),
        *_months(35, "Thirdmonth Fourthmonth"),
        _holiday("Second Holiday"),
        *_months(35, "Fifthmonth Sixthmonth"),
        Period("Festival of Life", 5, festival=True),
        *_months(35, "Seventhmonth Eighthmonth"),
        _holiday("Third Holiday"),
        *_months(35, "Ninthmonth"),
        Period("Festival of Stars", 5, festival=True),
        *_months(35, "Tenthmonth"),
    ),
    weekdays=("Primeday", "Centaxday", "Taungsday", "Zhellday", "Benduday"),
    era="ABY",
    era_before="BBY",
)

GREGORIAN = Calendar(
    name="Gregorian",
    periods=_earthlike(
        "January February March April May June July August September October November December"
    ),
    weekdays=("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"),
    first_weekday=5,
    leap_cycle=(4, 100, 400),
)

CALENDARS = {
    "harptos": CalendarPreset(HARPTOS, 1492),
    "golarion_1e": CalendarPreset(_golarion("first", 8), 4710),
    "golarion_2e": CalendarPreset(_golarion("second", 4), 4720),
    "greyhawk": CalendarPreset(GREYHAWK, 591),
    "eberron": CalendarPreset(EBERRON, 998),
    "galactic": CalendarPreset(GALACTIC, 0),
    "gregorian": CalendarPreset(GREGORIAN, 3025),
}
