"""Offering help, and taking the offer back."""
from django.http import HttpResponse

from campaign.command import Command
from campaign.pages.forms import read, show_form
from campaign.pages.rendering import PageRequest
from campaign.pages.views import Done
from campaign.viewer import Viewer
from clocks.forms.clocks import OfferForm
from clocks.models.clocks import HelpOffer
from clocks.services.helping import offer_help, withdraw_help
from clocks.views.access import dice_action, dice_page, fetch_clock


@dice_page
def ask_offer(request: PageRequest, viewer: Viewer, clock_id: int) -> HttpResponse:
    clock = fetch_clock(viewer, clock_id)
    return show_form(
        request,
        OfferForm(viewer, clock=clock),
        title=f"Help with “{clock}”",
        lead="A helper stands in for one of the two Ability Scores, and brings their Skills.",
        submit="Assign the helper" if viewer.is_gm else "Offer help",
    )


@dice_action
def offer(request: PageRequest, command: Command, clock_id: int) -> Done:
    clock = fetch_clock(command.viewer, clock_id)
    pair = read(request, command.viewer, OfferForm, clock=clock)
    made = offer_help(command=command, clock=clock, **pair)
    return Done(f"{made.character} can now roll with {made.helper}'s help.")


@dice_action
def withdraw(request: PageRequest, command: Command, offer_id: int) -> Done:
    made = HelpOffer.fetch(command.viewer, offer_id, "helper", "character", "clock__audience")
    withdraw_help(command=command, offer=made)
    return Done("The offer is withdrawn.")
