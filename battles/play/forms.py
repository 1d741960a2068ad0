from django import forms

from campaign.forms import QuestionForm


class ToolForm(QuestionForm):
    revision = forms.IntegerField(widget=forms.HiddenInput)
