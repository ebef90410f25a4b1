"""A check's own page, and what is done there for one character."""
from django.db.models import Count, Q
from django.http import HttpResponse
from django.utils import timezone

from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.pages.forms import read
from campaign.pages.listing import Listing, search_text
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import Done, action, page
from campaign.viewer import Viewer
from characters.forms.checks import AttemptForm, ContenderForm
from characters.models.checks import CHECK_PARTS, Check
from characters.services.attempts import attempt_check, lift_lockout, reopen_for
from characters.services.standings import contenders, standing_attempts, standings

PER_PAGE = 24


@page(rules=RuleSet.TOKEN)
def check_page(request: PageRequest, viewer: Viewer, check_id: int) -> HttpResponse:
    """A GM watches the answers here, and a QR code brings a player here to answer."""
    check = Check.fetch(viewer, check_id, *CHECK_PARTS)
    if viewer.is_gm:
        return _board(request, check)
    own = list(contenders(check).filter(player=viewer.seat).order_by("name"))
    mine = standings(check, own, timezone.now())
    return show(request, "characters/check.html", check=check, standings=mine)


def _board(request: PageRequest, check: Check) -> HttpResponse:
    attempts = standing_attempts().filter(called=check)
    answers = attempts.aggregate(
        passed=Count("id", Q(success=True)), failed=Count("id", Q(success=False))
    )
    answered = Q(pk__in=attempts.values("character"))
    called_on = contenders(check)
    groups = {
        "all": called_on,
        "waiting": called_on.exclude(answered),
        "answered": called_on.filter(answered),
        "unaided": called_on.filter(score__gte=check.difficulty),
    }
    group = request.GET.get("show", "")
    group = group if group in groups else "all"
    sought = search_text(request.GET.get("q"))
    rows = groups[group].filter(name__icontains=sought).order_by("name", "id")
    listing = Listing(request, rows, PER_PAGE)
    return show(
        request,
        "characters/check_board.html",
        check=check,
        standings=standings(check, listing.rows, timezone.now()),
        listing=listing,
        group=group,
        sought=sought,
        waiting=groups["waiting"].values("pk").count(),
        unaided=groups["unaided"].values("pk").count(),
        **answers,
    )


@action()
def attempt(request: PageRequest, command: Command, check_id: int) -> Done:
    check = Check.fetch(command.viewer, check_id, *CHECK_PARTS)
    made = attempt_check(command=command, check=check, **read(request, command.viewer, AttemptForm))
    return Done(made.event.text_for(command.viewer))


@action(gm=True)
def lift(request: PageRequest, command: Command, check_id: int) -> Done:
    check = Check.fetch(command.viewer, check_id, *CHECK_PARTS)
    character = read(request, command.viewer, ContenderForm)["character"]
    lift_lockout(command=command, check=check, character=character)
    return Done(f"Lifted {character}'s lockout.")


@action(gm=True)
def reopen(request: PageRequest, command: Command, check_id: int) -> Done:
    check = Check.fetch(command.viewer, check_id, *CHECK_PARTS)
    character = read(request, command.viewer, ContenderForm)["character"]
    reopen_for(command=command, check=check, character=character)
    return Done(f"{character} may try afresh.")
