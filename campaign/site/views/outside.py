"""What the views outside any campaign share."""
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse, HttpResponseRedirect
from django.http.response import HttpResponseBase
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from campaign.models.accounts import User
from campaign.pages.rendering import PageRequest
from campaign.pages.views import View

get_or_post = require_http_methods(["GET", "HEAD", "POST"])


def for_users(function: View) -> View:
    """Make a view of `function(request, user, **ids)`."""

    @login_required
    @wraps(function)
    def view(request: PageRequest, **ids: Any) -> HttpResponseBase:
        return function(request, request.user, **ids)

    return view


def go(request: PageRequest, to: str, message: str = "") -> HttpResponse:
    """Answer a form by sending the browser on."""
    if message:
        messages.success(request, message)
    return HttpResponseClientRedirect(to) if request.htmx else HttpResponseRedirect(to)


def sign_in_as(request: PageRequest, user: User) -> None:
    login(request, user, backend=settings.AUTHENTICATION_BACKENDS[-1])
