from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError

from campaign.models import User

# A phone would otherwise correct a name as it is typed.
NAME_INPUT = {"autocomplete": "username", "autocorrect": "off", "autofocus": True}


class SignInForm(AuthenticationForm):
    username = forms.CharField(label="Name", max_length=60, widget=forms.TextInput(NAME_INPUT))

    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That name and password do not match an account.",
    }


class NewAccountForm(forms.Form):
    name = forms.CharField(
        label="Your name",
        max_length=60,
        help_text="You sign in with it, and the others see it.",
        widget=forms.TextInput(NAME_INPUT),
    )
    password = forms.CharField(
        label="Choose a password",
        strip=False,
        help_text="Use at least 8 characters. A few unrelated words work well.",
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    password_again = forms.CharField(
        label="Type it again",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    def clean_name(self) -> str:
        name = " ".join(User.normalize_username(self.cleaned_data["name"]).split())
        if len(name) > 60:
            raise ValidationError("Use at most 60 characters.")
        return name

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        validate_password(password, User(username=self.cleaned_data.get("name", "")))
        return password

    def clean(self) -> dict[str, Any]:
        again = self.cleaned_data.pop("password_again", None)
        if again and self.cleaned_data.get("password", again) != again:
            self.add_error("password_again", "The two passwords differ.")
        return self.cleaned_data
