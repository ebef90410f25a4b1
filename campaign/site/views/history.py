"""The log, undoing from it, and the inbox."""
from django.http import HttpResponse

from campaign.command import Command
from campaign.models.events import Event
from campaign.pages.forms import read
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import Done, action, page
from campaign.refusals import Refusal
from campaign.services.history import MOST_UNSEEN, latest_events, latest_news, mark_inbox_seen
from campaign.site.forms.history import HistoryFilter, UndoForm
from campaign.site.services.undo import can_undo, done_together, preview_undo, undo_event
from campaign.viewer import Viewer
from campaign.writes import perform
from characters.models.characters import SHELVED

PAGE_SIZE = 40


@page()
def history(request: PageRequest, viewer: Viewer) -> HttpResponse:
    form = HistoryFilter(viewer, request.GET)
    events = latest_events(viewer, *form.narrowing(), most=PAGE_SIZE + 1)
    query = request.GET.copy()
    newest = f"?{query.urlencode()}" if query.pop("before", None) else None
    older = None
    if len(events) > PAGE_SIZE:
        query["before"] = str(events.pop().number + 1)
        older = f"?{query.urlencode()}"
    return show(
        request,
        "site/history.html",
        form=form,
        events=events,
        can_undo=can_undo,
        newest=newest,
        older=older,
    )


@page(gm=True)
def undo_preview(request: PageRequest, viewer: Viewer, event_id: int) -> HttpResponse:
    event = Event.fetch(viewer, event_id)
    try:
        effects, obstacle = preview_undo(viewer, event_id), None
    except Refusal as refusal:
        effects, obstacle = [], refusal.message
    return show(
        request,
        "site/undo.html",
        event=event,
        effects=effects,
        obstacle=obstacle,
        batch=done_together(event).count(),
        form=UndoForm(viewer),
    )


@action(gm=True)
def undo(request: PageRequest, command: Command, event_id: int) -> Done:
    event = Event.fetch(command.viewer, event_id)
    chosen = read(request, command.viewer, UndoForm)
    appended = undo_event(command=command, event=event, **chosen)
    if chosen["together"]:
        return Done(f"Undid all {sum(each.undoes_id is not None for each in appended)}.")
    return Done(appended[0].text_for(command.viewer))


@page()
def inbox(request: PageRequest, viewer: Viewer) -> HttpResponse:
    member, latest = viewer.seat, viewer.campaign.last_event
    seen = member.inbox_seen
    if seen < latest and not viewer.read_only:
        perform(viewer, lambda command: mark_inbox_seen(command=command, up_to=latest))
        member.inbox_seen = latest
    return show(
        request,
        "site/inbox.html",
        characters=member.characters.exclude(status__in=SHELVED).order_by("id"),
        news=latest_news(viewer, seen=seen, most=MOST_UNSEEN),
        seen=seen,
    )
