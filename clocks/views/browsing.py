"""The list of clocks, and one clock with its history."""
from django.http import HttpResponse

from campaign.forms.paging import read_before
from campaign.pages.listing import Listing
from campaign.pages.rendering import PageRequest, show
from campaign.viewer import Viewer
from characters.models.characters import Status
from characters.services.skills import unlocks_of
from clocks.models.clocks import Clock, ClockStatus
from clocks.services.forecasts import MOST_SHOWN, forecast_clock
from clocks.services.listing import history_of, rolls_in_queue
from clocks.services.prospects import prospects_of
from clocks.services.talents import listed_skills
from clocks.services.undoing import latest_change
from clocks.views.access import dice_page, fetch_clock

CLOCKS_PER_PAGE = 24
HISTORY_PER_PAGE = 20
MOST_ROLLS = 20
MOST_OFFERS = 50


@dice_page
def clocks(request: PageRequest, viewer: Viewer) -> HttpResponse:
    shelf = request.GET.get("show", "")
    shelf = shelf if shelf in ClockStatus.values else ClockStatus.OPEN.value
    rows = Clock.visible_to(viewer).filter(status=shelf).select_related("audience__party")
    listing = Listing(request, rows.defer("notes").order_by("-position"), CLOCKS_PER_PAGE)
    return show(request, "clocks/clocks.html", listing=listing, shelf=shelf, shelves=ClockStatus)


@dice_page
def clock(request: PageRequest, viewer: Viewer, clock_id: int) -> HttpResponse:
    clock = fetch_clock(viewer, clock_id)
    own = list(viewer.seat.characters.filter(status=Status.ACTIVE).order_by("name"))
    history = history_of(viewer, clock, before=read_before(request), most=HISTORY_PER_PAGE + 1)
    has_odds = clock.is_open and clock.dc_for(viewer) is not None
    undoable = latest_change(clock) if viewer.is_gm else None
    unlocks = unlocks_of(viewer.campaign)
    return show(
        request,
        "clocks/clock.html",
        clock=clock,
        named=list(clock.audience.characters.order_by("name")),
        skills=[unlocks[pk] for pk in listed_skills(viewer.campaign, clock) if pk in unlocks],
        own=own,
        prospects=[
            (character, prospect)
            for character in own
            for prospect in prospects_of(viewer, character, most=1, only=clock)
        ],
        rolls=rolls_in_queue(viewer, clock=clock, most=MOST_ROLLS),
        offers=clock.offers.select_related("helper", "character").order_by("-id")[:MOST_OFFERS],
        forecasts=forecast_clock(viewer, clock, most=MOST_SHOWN) if has_odds else [],
        history=history[:HISTORY_PER_PAGE],
        has_older=len(history) > HISTORY_PER_PAGE,
        undoable=undoable.event_id if undoable else None,
    )
