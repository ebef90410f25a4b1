"""Django's own account forms, in our words."""
from typing import Any

from django import forms
from django.contrib.auth import forms as auth
from django.db import IntegrityError, transaction

from campaign import limits
from campaign.models.accounts import User
from campaign.refusals import Invalid

PASSWORD_HELP = "At least 8 characters, and nothing easy to guess."


class SignInForm(auth.AuthenticationForm):
    error_messages = {"invalid_login": "That username and password don't match. Try again."}


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        help_text = "As your group knows you. Characters get their own names."
        super().__init__(max_length=limits.NAME, label="Your name", help_text=help_text, **options)


class JoinForm(forms.Form):
    name = NameField()


class SignUpForm(auth.UserCreationForm):  # type: ignore[type-arg]
    name = NameField()

    class Meta:
        model = User
        fields = ["name", "username"]
        field_classes = {"username": auth.UsernameField}
        help_texts = {"username": "To sign in with. Capitals don't matter."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["username"].widget.attrs["autofocus"]
        _reword(self, "password", "Password")


class NewPasswordForm(auth.SetPasswordForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _reword(self, "new_password", "New password")


class ChangePasswordForm(NewPasswordForm, auth.PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["old_password"].label = "Present password"


def _reword(form: forms.BaseForm, stem: str, label: str) -> None:
    first, second = form.fields[f"{stem}1"], form.fields[f"{stem}2"]
    first.label, first.help_text = label, PASSWORD_HELP
    second.label, second.help_text = f"{label}, again", ""


def save_new_user(user: User) -> None:
    """Save the user of a valid sign-up form, unless an equal one was saved since it was read."""
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        raise Invalid({"username": ["That account was made a moment ago. Sign in."]}) from None
