from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from campaign.models.campaigns import Campaign, RuleSet
from campaign.pages.panels import Context, panel
from campaign.prepared import prepared
from campaign.viewer import Viewer
from characters.models.characters import Character
from characters.models.checks import Check
from characters.models.parties import Party
from characters.services.audiences import concerning
from characters.services.standings import (
    Standing,
    attempts_at,
    checks_for,
    standing_attempts,
    with_tallies,
)

MOST_ON_SHEET = 10
MOST_ON_DASHBOARD = 6


@panel("characters/panels/called_checks.html", topics="checks tokens", rules=RuleSet.TOKEN)
def called_checks(viewer: Viewer, character: Character) -> Context | None:
    """What waits for the character, then today's results. Scenery shows once it is tried."""
    if not character.is_active:
        return None
    now = timezone.now()
    shown = _current_checks(
        viewer.campaign, character, character.core_focus_id, viewer.campaign.day, now
    )
    if not shown:
        return None
    made = {attempt.called_id: attempt for attempt in attempts_at(character, shown)}
    return {"standings": [Standing(c, character, c.score, made.get(c.id), now) for c in shown]}


@panel("characters/panels/open_checks.html", topics="checks", rules=RuleSet.TOKEN)
def open_checks(viewer: Viewer, party: Party | None) -> Context | None:
    """The latest open checks, which a GM closes when the moment has passed."""
    latest = _latest_checks(viewer, party)
    if not latest:
        return None
    return {"checks": latest[:MOST_ON_DASHBOARD], "more": len(latest) > MOST_ON_DASHBOARD}


@prepared
def _current_checks(
    campaign: Campaign, character: Character, core_focus_id: int | None, day: int, now: datetime
) -> QuerySet[Any]:
    tried = standing_attempts().filter(character=character, called=OuterRef("pk"))
    fresh = tried.filter(Q(day=day) | Q(locked_until__gt=now))
    final = tried.filter(Q(success=True) | Q(called__perk__isnull=False))
    locked = tried.filter(locked_until__gt=now)
    checks = checks_for(campaign.id, character, core_focus_id)
    checks = checks.alias(finished=Exists(final), locked=Exists(locked))
    current = checks.filter(Q(scenery=False, finished=False) | Q(Exists(fresh)))
    return current.order_by("finished", "locked", "-id")[:MOST_ON_SHEET]


@prepared
def _latest_checks(viewer: Viewer, party: Party | None) -> QuerySet[Any]:
    checks = Check.visible_to(viewer).filter(closed=False, scenery=False).order_by("-id")
    if party:
        checks = checks.filter(concerning(party))
    return with_tallies(checks)[: MOST_ON_DASHBOARD + 1]
