from django import forms

from rules.engine import battle_file
from rules.refusal import Refusal


class ImportForm(forms.Form):
    file = forms.FileField(
        label="Battle file",
        help_text=f"A .json file that Muster exported, of at most {battle_file.MOST_MEGABYTES} MB.",
        widget=forms.FileInput({"accept": ".json,application/json"}),
    )

    def clean_file(self) -> battle_file.BattleFile:
        upload = self.cleaned_data["file"]
        try:
            battle_file.check_length(upload.size)
            return battle_file.read(upload.read())
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from refusal
