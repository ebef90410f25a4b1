from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from campaign.models.campaigns import RuleSet
from campaign.pages.panels import Context, panel
from campaign.viewer import Viewer
from characters.models.characters import Character
from characters.models.checks import Check
from characters.models.parties import Party
from characters.services.standings import Standing, checks_for, standing_attempts, with_tallies

MOST_ON_SHEET = 10
MOST_ON_DASHBOARD = 6


@panel("characters/panels/called_checks.html", topics="checks tokens", rules=RuleSet.TOKEN)
def called_checks(viewer: Viewer, character: Character) -> Context | None:
    """What waits for the character, then today's results. Scenery shows once it is tried."""
    if not character.is_active:
        return None
    now = timezone.now()
    attempts = standing_attempts().filter(character=character)
    tried = attempts.filter(called=OuterRef("pk"))
    fresh = tried.filter(Q(day=viewer.campaign.day) | Q(locked_until__gt=now))
    final = tried.filter(Q(success=True) | Q(called__perk__isnull=False))
    locked = tried.filter(locked_until__gt=now)
    checks = checks_for(character).alias(finished=Exists(final), locked=Exists(locked))
    current = checks.filter(Q(scenery=False, finished=False) | Q(Exists(fresh)))
    shown = list(current.order_by("finished", "locked", "-id")[:MOST_ON_SHEET])
    if not shown:
        return None
    made = {attempt.called_id: attempt for attempt in attempts.filter(called__in=shown)}
    return {"standings": [Standing(c, character, c.score, made.get(c.id), now) for c in shown]}


@panel("characters/panels/open_checks.html", topics="checks", rules=RuleSet.TOKEN)
def open_checks(viewer: Viewer, party: Party | None) -> Context | None:
    """The latest open checks, which a GM closes when the moment has passed."""
    checks = Check.visible_to(viewer).filter(closed=False, scenery=False).order_by("-id")
    if party:
        named = Check.objects.filter(audience__characters__parties=party)
        checks = checks.filter(
            Q(audience__everybody=True) | Q(audience__party=party) | Q(pk__in=named)
        )
    latest = list(with_tallies(checks)[: MOST_ON_DASHBOARD + 1])
    if not latest:
        return None
    return {"checks": latest[:MOST_ON_DASHBOARD], "more": len(latest) > MOST_ON_DASHBOARD}
