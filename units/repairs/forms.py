from campaign.forms import reason_field
from units.designs.forms import SectionedForm


class ReasonedForm(SectionedForm):
    """A rule system's questions about one unit, and why the GM is changing the answers."""

    reason = reason_field()
