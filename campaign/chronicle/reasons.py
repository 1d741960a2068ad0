from django import forms


def reason_field() -> forms.CharField:
    """The optional "why" of a GM's correction."""
    return forms.CharField(
        label="Why",
        max_length=200,
        required=False,
        help_text="Optional. It goes in the chronicle, where the players concerned can read it.",
    )
