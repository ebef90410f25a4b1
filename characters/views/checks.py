"""A GM's pages for calling and running checks."""
from django.http import HttpResponse

from campaign.command import Command
from campaign.links import absolute_url
from campaign.models.campaigns import RuleSet
from campaign.pages.forms import read
from campaign.pages.listing import Listing
from campaign.pages.rendering import PageRequest, show
from campaign.pages.secret_links import qr_code
from campaign.pages.views import Done, action, page
from campaign.viewer import Viewer
from characters.forms.checks import CheckForm, ForecastForm
from characters.forms.selection import EVERYBODY, preselected
from characters.models.checks import CHECK_PARTS, Check
from characters.services.audiences import chosen_characters
from characters.services.checks import call_check, close_check, edit_check, reopen_check
from characters.services.standings import with_scores, with_tallies

PER_PAGE = 30
MOST_NAMES = 8
SHELVES = {
    "open": {"closed": False, "scenery": False},
    "scenery": {"closed": False, "scenery": True},
    "closed": {"closed": True},
}
gm_page = page(gm=True, rules=RuleSet.TOKEN)
gm_action = action(gm=True, rules=RuleSet.TOKEN)


@gm_page
def checks(request: PageRequest, viewer: Viewer) -> HttpResponse:
    shelf = request.GET.get("show", "")
    shelf = shelf if shelf in SHELVES else "open"
    rows = Check.visible_to(viewer).filter(**SHELVES[shelf]).order_by("-id")
    listing = Listing(request, rows, PER_PAGE, annotate=with_tallies)
    return show(request, "characters/checks.html", listing=listing, shelf=shelf)


@gm_page
def new_check(request: PageRequest, viewer: Viewer) -> HttpResponse:
    initial = preselected(request.GET, otherwise=EVERYBODY) | {"scenery": "scenery" in request.GET}
    form = CheckForm(viewer, initial=initial)
    return show(request, "characters/check_form.html", form=form, check=None)


@gm_action
def call(request: PageRequest, command: Command) -> Done:
    check = call_check(command=command, **read(request, command.viewer, CheckForm))
    return Done(f"Called “{check}”.", to=command.viewer.url("check", check.id))


@gm_page
def forecast(request: PageRequest, viewer: Viewer) -> HttpResponse:
    """Who would pass unaided, while the GM is still filling in the form."""
    form = ForecastForm(viewer, request.GET)
    if not form.is_valid():
        return HttpResponse()
    terms = form.cleaned_data
    called_on = chosen_characters(viewer.campaign, terms["characters"], terms["party"])
    scored = with_scores(called_on, Check(attribute=terms["attribute"], perk=terms["perk"]))
    unaided = scored.filter(score__gte=terms["difficulty"])
    return show(
        request,
        "characters/check_forecast.html",
        names=list(unaided.values_list("name", flat=True)[:MOST_NAMES]),
        passing=unaided.count(),
        called=called_on.count(),
    )


@gm_page
def check_editor(request: PageRequest, viewer: Viewer, check_id: int) -> HttpResponse:
    check = Check.fetch(viewer, check_id, *CHECK_PARTS)
    form = CheckForm(viewer, check=check)
    return show(request, "characters/check_form.html", form=form, check=check)


@gm_action
def edit(request: PageRequest, command: Command, check_id: int) -> Done:
    check = Check.fetch(command.viewer, check_id, *CHECK_PARTS)
    edits = read(request, command.viewer, CheckForm, check=check)
    return Done(f"Saved “{edit_check(command=command, check=check, edits=edits)}”.")


@gm_action
def close(request: PageRequest, command: Command, check_id: int) -> Done:
    check = Check.fetch(command.viewer, check_id, *CHECK_PARTS)
    return Done(f"Closed “{close_check(command=command, check=check)}”.")


@gm_action
def reopen(request: PageRequest, command: Command, check_id: int) -> Done:
    check = Check.fetch(command.viewer, check_id, *CHECK_PARTS)
    return Done(f"Reopened “{reopen_check(command=command, check=check)}”.")


@gm_page
def sign(request: PageRequest, viewer: Viewer, check_id: int) -> HttpResponse:
    """A page to print and put up. It shows only what players may know."""
    check = Check.fetch(viewer, check_id, *CHECK_PARTS)
    link = absolute_url(request, viewer.url("check", check.id))
    # Outdoors it gets wet and creased.
    code = qr_code(link, sturdy=True)
    return show(request, "characters/check_sign.html", check=check, link=link, code=code)
