from typing import Any

from django.http import HttpResponse

from campaign.command import Command
from campaign.forms.members import TokenForm
from campaign.links import absolute_url
from campaign.models.api_tokens import ApiToken
from campaign.pages.rendering import PageRequest, show
from campaign.pages.secrets import Made, SecretDialog
from campaign.pages.views import Done, action, for_members, page
from campaign.services.api_tokens import create_api_token, revoke_api_token
from campaign.viewer import Viewer, path_to

MOST_SHOWN = 200
NEW_TOKEN = SecretDialog(
    TokenForm,
    title="New API token",
    submit="Create token",
    listed_at="api-tokens",
    repeat=Made(
        "Already created",
        "Its secret was sent once. If you missed it, revoke the token and make another.",
    ),
)


@page()
def tokens(request: PageRequest, viewer: Viewer) -> HttpResponse:
    live = ApiToken.visible_to(viewer).filter(revoked=False).select_related("member")
    return show(
        request,
        "campaign/api_tokens.html",
        tokens=live.order_by("-id")[:MOST_SHOWN],
        root=absolute_url(request, path_to("api-campaign", viewer.campaign.id)),
    )


@page()
def token_form(request: PageRequest, viewer: Viewer) -> HttpResponse:
    return NEW_TOKEN.ask(request, TokenForm(viewer))


@for_members
def create(request: PageRequest) -> HttpResponse:
    def make(**terms: Any) -> Made:
        _, secret = create_api_token(**terms)
        lead = "Copy it now. It isn't stored, so it can't be shown again."
        return Made("Your API token", lead, secret)

    form = TokenForm(request.viewer, request.POST)
    if request.htmx and not form.is_valid():
        return NEW_TOKEN.ask(request, form)
    return NEW_TOKEN.answer(request, make)


@action()
def revoke(request: PageRequest, command: Command, token_id: int) -> Done:
    token = ApiToken.fetch(command.viewer, token_id, "member")
    return Done(f"Revoked “{revoke_api_token(command=command, token=token).name}”.")
