from django import forms

from campaign.forms import reason_field
from units.designs.forms import SheetForm


class CorrectionForm(SheetForm):
    all_units = forms.BooleanField(
        label="Also correct its units that have other figures",
        required=False,
        help_text="They were refitted, corrected alone, or recruited before you edited the design.",
    )
    reason = reason_field()
