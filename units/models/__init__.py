from units.models.designs import CustomPart, Design
from units.models.pay import PayLine, PayPolicy, UnitChange
from units.models.records import Adjustment, Course, Deed, Honour
from units.models.repairs import Repair
from units.models.units import Numbering, Unit

__all__ = [
    "Adjustment",
    "Course",
    "CustomPart",
    "Deed",
    "Design",
    "Honour",
    "Numbering",
    "PayLine",
    "PayPolicy",
    "Repair",
    "Unit",
    "UnitChange",
]
