from django.http import HttpResponse

from campaign.command import Command
from campaign.forms.members import TokenForm
from campaign.links import absolute_url
from campaign.models.api_tokens import ApiToken
from campaign.pages.forms import read
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import Done, act, action, for_members, page
from campaign.services.api_tokens import create_api_token, revoke_api_token
from campaign.viewer import Viewer, path_to

MOST_SHOWN = 200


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
    return show(request, "campaign/new_api_token.html", form=TokenForm(viewer))


@for_members
def create(request: PageRequest) -> HttpResponse:
    """Answers with the secret itself: a `Done` would put it in a receipt or a cookie."""
    form = TokenForm(request.viewer, request.POST)
    if request.htmx and not form.is_valid():
        return show(request, "campaign/new_api_token.html", form=form)
    secret = None

    def work(command: Command) -> Done:
        nonlocal secret
        _, secret = create_api_token(command=command, **read(request, command.viewer, TokenForm))
        return Done()

    act(request, work)
    return show(request, "campaign/api_token_secret.html", secret=secret)


@action()
def revoke(request: PageRequest, command: Command, token_id: int) -> Done:
    token = ApiToken.fetch(command.viewer, token_id, "member")
    return Done(f"Revoked “{revoke_api_token(command=command, token=token).name}”.")
