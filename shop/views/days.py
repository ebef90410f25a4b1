"""Ending the day by hand, and the reports of past days. Both work with the token rules off."""
from functools import partial

from django.http import HttpResponse

from campaign.command import Command
from campaign.forms.paging import read_before
from campaign.models.days import Day
from campaign.pages.forms import cleaned, read
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import Done, action, page
from campaign.viewer import Viewer
from shop.forms.money import EndDayForm, SaversForm
from shop.rules.chart import chart_of, flows_of
from shop.services.coins import in_coins
from shop.services.forecasts import (
    MOST_SAVERS_LISTED,
    end_day_with_savers,
    possible_savers,
    preview_day_end,
)

DAYS_PER_PAGE = 30


@page(gm=True)
def preview(request: PageRequest, viewer: Viewer) -> HttpResponse:
    ticked = cleaned(request, SaversForm(viewer, request.GET))["savers"]
    campaign = viewer.campaign
    # Those who haven't chosen come first, so that the cap hides only what needs no tick.
    wallets = possible_savers(campaign).order_by("saved", "name", "id")
    listed = list(wallets[: MOST_SAVERS_LISTED + 1]) if campaign.token_rules else []
    return show(
        request,
        "shop/end_day.html",
        day=preview_day_end(viewer, ticked),
        wallets=listed[:MOST_SAVERS_LISTED],
        has_more=len(listed) > MOST_SAVERS_LISTED,
        ticked={character.id for character in ticked},
        money=partial(in_coins, campaign),
    )


@action(gm=True)
def end(request: PageRequest, command: Command) -> Done:
    day = end_day_with_savers(command=command, **read(request, command.viewer, EndDayForm))
    return Done(f"Day {day.number} ended, and day {command.campaign.day} began.")


@page(gm=True)
def reports(request: PageRequest, viewer: Viewer) -> HttpResponse:
    earlier = Day.visible_to(viewer).filter(number__lt=read_before(request))
    days = list(earlier.order_by("-number")[:DAYS_PER_PAGE])
    return show(
        request,
        "shop/days.html",
        days=days,
        chart=chart_of([day.report for day in reversed(days)]),
        flows_of=flows_of,
        money=partial(in_coins, viewer.campaign),
    )
