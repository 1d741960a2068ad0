from units.models.designs import CustomPart, Design
from units.models.units import Unit

__all__ = ["CustomPart", "Design", "Unit"]
