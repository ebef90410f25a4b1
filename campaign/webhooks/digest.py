"""One Discord message for a day's end, however many characters it touched."""
from django.conf import settings
from django.db.models import Exists, Max, OuterRef, Q, QuerySet

from campaign import hooks
from campaign.models.days import Day
from campaign.models.events import Event
from campaign.models.webhooks import Webhook
from campaign.viewer import Viewer
from campaign.webhooks.embeds import GOLD, Embed, drawn, escaped, is_drawable
from campaign.webhooks.messages import subscribed
from campaign.wording import counted

MOST_LISTED = 8

# A day's deliveries are logged at the moment of its end, under the next day.
_OVERNIGHT = Q(type="order.delivered") & Q(
    Exists(
        Day.objects.filter(
            campaign=OuterRef("campaign"), number=OuterRef("day") - 1, ended_at=OuterRef("at")
        )
    )
)


def without_digested(webhook: Webhook, events: QuerySet[Event]) -> QuerySet[Event]:
    return events.exclude(_OVERNIGHT) if "days" in webhook.kinds else events


def digest(webhook: Webhook, ended: Event) -> Embed:
    viewer, events = webhook.viewer(), subscribed(webhook)
    of_the_day = events.filter(day=ended.day)
    lines = [f"Day {ended.day + 1} begins."]
    if rolls := of_the_day.filter(type="roll.resolved", undone_by=None).count():
        lines.append(f"🎲 {counted(rolls, 'roll')} made.")
    if viewer.is_gm:
        report = Day.visible_to(viewer).get(number=ended.day).report
        for step in hooks.steps(settings.DAY_DIGEST_STEPS):
            lines.append(escaped(step(campaign=viewer.campaign, report=report)))
    lines += _clocks(viewer, of_the_day)
    lines += _deliveries(viewer, events.filter(_OVERNIGHT, day=ended.day + 1))
    return Embed(f"🌙 Day {ended.day} has ended", lines, GOLD)


def _clocks(viewer: Viewer, events: QuerySet[Event]) -> list[str]:
    """Each clock that was in play, as its last event of the day left it."""
    on_clocks = events.filter(audience__isnull=False, data__has_key="segments")
    latest = on_clocks.order_by().values("audience").annotate(last=Max("number")).values("last")
    faces = [event.data_for(viewer) for event in events.filter(number__in=latest)]
    lines = [f"**{escaped(face['title'])}** {drawn(face)}" for face in faces if is_drawable(face)]
    return _section(lines[:MOST_LISTED], len(lines))


def _deliveries(viewer: Viewer, events: QuerySet[Event]) -> list[str]:
    lines = [f"🔨 {escaped(event.text_for(viewer))}" for event in events[:MOST_LISTED]]
    return _section(lines, events.count())


def _section(lines: list[str], total: int) -> list[str]:
    more = [f"… and {total - len(lines):,} more."] if total > len(lines) else []
    return ["", *lines, *more] if lines else []
