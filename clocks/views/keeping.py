"""A GM starts, edits and moves clocks."""
from django.http import HttpResponse

from campaign.command import Command
from campaign.pages.forms import read
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import Done
from campaign.viewer import Viewer
from characters.forms.selection import EVERYBODY, preselected
from characters.services.audiences import chosen_characters
from clocks.forms.clocks import ClockForm, OddsForm, ReorderForm, TickForm
from clocks.services import clocks
from clocks.services.forecasts import MOST_SHOWN, Task, forecast
from clocks.services.progress import tick_clock
from clocks.views.access import fetch_clock, gm_action, gm_page


@gm_page
def new_clock(request: PageRequest, viewer: Viewer) -> HttpResponse:
    initial = preselected(request.GET, otherwise=EVERYBODY)
    initial["self_serve"] = viewer.campaign.self_serve_by_default
    form = ClockForm(viewer, initial=initial)
    return show(request, "clocks/clock_form.html", form=form, clock=None)


@gm_action
def start(request: PageRequest, command: Command) -> Done:
    clock = clocks.start_clock(command=command, **read(request, command.viewer, ClockForm))
    return Done(f"Started “{clock}”.")


@gm_page
def odds(request: PageRequest, viewer: Viewer) -> HttpResponse:
    """The odds from empty, while the GM is still filling in the form."""
    form = OddsForm(viewer, request.GET)
    if not form.is_valid():
        return HttpResponse()
    terms = form.cleaned_data
    chosen = chosen_characters(viewer.campaign, terms["characters"], terms["party"])
    characters = list(chosen[:MOST_SHOWN])
    skills = [skill.id for skill in terms["skills"]]
    task = Task(terms["dc"], terms["segments"], 0, terms["skill_scores"], skills)
    return show(request, "clocks/odds.html", forecasts=forecast(viewer.campaign, task, characters))


@gm_page
def editor(request: PageRequest, viewer: Viewer, clock_id: int) -> HttpResponse:
    clock = fetch_clock(viewer, clock_id)
    return show(request, "clocks/clock_form.html", form=ClockForm(viewer, clock=clock), clock=clock)


@gm_action
def edit(request: PageRequest, command: Command, clock_id: int) -> Done:
    clock = fetch_clock(command.viewer, clock_id)
    edits = read(request, command.viewer, ClockForm, clock=clock)
    return Done(f"Saved “{clocks.edit_clock(command=command, clock=clock, edits=edits)}”.")


@gm_action
def tick(request: PageRequest, command: Command, clock_id: int) -> Done:
    clock = fetch_clock(command.viewer, clock_id)
    tick_clock(command=command, clock=clock, **read(request, command.viewer, TickForm))
    return Done("" if clock.is_open else f"“{clock}” is complete.")


@gm_action
def reorder(request: PageRequest, command: Command, clock_id: int) -> Done:
    clock = fetch_clock(command.viewer, clock_id)
    clocks.reorder_clock(command=command, clock=clock, **read(request, command.viewer, ReorderForm))
    return Done()


@gm_action
def duplicate(request: PageRequest, command: Command, clock_id: int) -> Done:
    copy = clocks.duplicate_clock(command=command, clock=fetch_clock(command.viewer, clock_id))
    return Done(f"Started another “{copy}”.", to=command.viewer.url("clock", copy.id))


@gm_action
def archive(request: PageRequest, command: Command, clock_id: int) -> Done:
    clock = fetch_clock(command.viewer, clock_id)
    return Done(f"Archived “{clocks.archive_clock(command=command, clock=clock)}”.")


@gm_action
def reopen(request: PageRequest, command: Command, clock_id: int) -> Done:
    clock = fetch_clock(command.viewer, clock_id)
    return Done(f"Reopened “{clocks.reopen_clock(command=command, clock=clock)}”.")
