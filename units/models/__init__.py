from units.models.designs import CustomPart, Design
from units.models.pay import PayLine, UnitChange
from units.models.units import Numbering, Unit

__all__ = ["CustomPart", "Design", "Numbering", "PayLine", "Unit", "UnitChange"]
