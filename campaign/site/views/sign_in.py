"""Signing in and out, and passwords."""
from collections.abc import Mapping
from typing import Any

from axes.models import AccessAttempt
from axes.utils import reset as lift_lockouts
from django.conf import settings
from django.contrib.auth import logout, update_session_auth_hash
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from campaign.models.accounts import User
from campaign.pages.forms import cleaned, show_form
from campaign.pages.rendering import PageRequest, show
from campaign.pages.secret_links import keeps_link_secret
from campaign.site.forms.accounts import ChangePasswordForm, NewPasswordForm, SignInForm
from campaign.site.services.site_owner import has_site_owner, user_to_reset
from campaign.site.views.outside import for_users, get_or_post, go, sign_in_as
from campaign.viewer import path_to


class SignIn(LoginView):
    form_class = SignInForm
    http_method_names = ["get", "head", "post"]

    def render_to_response(self, context: dict[str, Any], **options: Any) -> HttpResponse:
        return show(
            self.request,
            "accounts/sign_in.html",
            form=context["form"],
            next=context["next"],
            has_site_owner=has_site_owner(),
        )


sign_in = keeps_link_secret(SignIn.as_view())


def throttled_name(request: HttpRequest, credentials: Mapping[str, str] | None) -> str:
    """Each way of writing a username counts toward the same limit."""
    name = User.normalize_username((credentials or request.POST).get("username") or "")
    # The throttle stores whatever was typed, and PostgreSQL refuses what overfills a column.
    return name[: AccessAttempt._meta.get_field("username").max_length]


def locked_out(request: HttpRequest, credentials: Mapping[str, str] | None) -> HttpResponse:
    seconds = int(settings.AXES_COOLOFF_TIME.total_seconds())
    response = show(request, "accounts/locked_out.html", minutes=seconds // 60)
    response.status_code = 429
    response["Retry-After"] = seconds
    return response


@require_POST
def sign_out(request: PageRequest) -> HttpResponse:
    logout(request)
    return go(request, path_to("login"), "You are signed out.")


@require_safe
@for_users
def account(request: PageRequest, user: User) -> HttpResponse:
    return show(request, "accounts/account.html")


@get_or_post
@for_users
def change_password(request: PageRequest, user: User) -> HttpResponse:
    if request.method != "POST":
        lead = "This signs you out on your other devices."
        form = ChangePasswordForm(user)
        return show_form(request, form, title="Change password", lead=lead, submit="Change it")
    form = ChangePasswordForm(user, request.POST)
    cleaned(request, form)
    update_session_auth_hash(request, form.save())
    return go(request, path_to("account"), "Your password is changed.")


@get_or_post
@keeps_link_secret
def reset_password(request: PageRequest) -> HttpResponse:
    user = user_to_reset(request.GET.get("key", ""))
    if request.method != "POST":
        lead = f"You sign in as {user.username}."
        form = NewPasswordForm(user)
        return show_form(request, form, title="Choose a password", lead=lead, submit="Save it")
    form = NewPasswordForm(user, request.POST)
    cleaned(request, form)
    form.save()
    lift_lockouts(username=user.username)
    sign_in_as(request, user)
    return go(request, path_to("home"), "Your new password is set.")
