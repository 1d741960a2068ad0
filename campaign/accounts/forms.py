from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from campaign.models import User

# A phone would otherwise correct a name as it is typed.
NAME_INPUT = {"autocomplete": "username", "autocorrect": "off", "autofocus": True}


class SignInForm(AuthenticationForm):
    username = forms.CharField(label="Name", max_length=60, widget=forms.TextInput(NAME_INPUT))

    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That name and password do not match an account.",
    }


class NewPasswordForm(forms.Form):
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

    def __init__(self, *args: Any, name: str = "", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.account_name = name

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        validate_password(password, User(username=self.cleaned_data.get("name", self.account_name)))
        return password

    def clean(self) -> dict[str, Any]:
        again = self.cleaned_data.pop("password_again", None)
        if again and self.cleaned_data.get("password", again) != again:
            self.add_error("password_again", "The two passwords differ.")
        return self.cleaned_data


class NewAccountForm(NewPasswordForm):
    name = forms.CharField(
        label="Your name",
        max_length=60,
        help_text="You sign in with it, and the others see it.",
        widget=forms.TextInput(NAME_INPUT),
    )

    field_order = ["name"]

    def clean_name(self) -> str:
        name = " ".join(User.normalize_username(self.cleaned_data["name"]).split())
        if len(name) > 60:
            raise ValidationError("Use at most 60 characters.")
        return name


class PasswordChangeForm(NewPasswordForm):
    current_password = forms.CharField(
        strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    field_order = ["current_password"]

    def __init__(self, *args: Any, request: HttpRequest, user: User, **kwargs: Any) -> None:
        super().__init__(*args, name=user.username, **kwargs)
        self.request = request
        if not user.has_usable_password():
            del self.fields["current_password"]

    def clean_current_password(self) -> str:
        password: str = self.cleaned_data["current_password"]
        # Checked as a sign-in is, so that wrong guesses count towards the same lock-out.
        if not authenticate(self.request, username=self.account_name, password=password):
            raise ValidationError("That is not your current password.")
        return password
