"""Starting, editing, ordering and shelving clocks."""
from collections.abc import Mapping, Sequence
from typing import Any

from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.audiences import Audience
from campaign.models.campaigns import RuleSet
from campaign.refusals import Invalid, Refusal
from campaign.services.editing import apply_edits
from campaign.wording import counted
from characters.models.characters import Character
from characters.models.constellations import Unlock
from characters.models.parties import Party
from characters.services.audiences import set_audience
from clocks.models.clocks import Clock, ClockStatus
from clocks.services.announcing import clock_event, log_clock, withheld_keys
from clocks.services.progress import lapse_rolls, resize_clock, tick_clock
from clocks.services.resolving import reschedule_rolls

CLOCK_STARTED = clock_event(
    "clock.started",
    lambda data: f"The clock “{data['title']}” started: {counted(data['segments'] or 0, 'segment')}"
    + (f", DC {data['dc']}." if data["dc"] else "."),
    inbox=True,
)
CLOCK_EDITED = clock_event("clock.edited", lambda data: f"“{data['title']}” was edited.")
CLOCK_SHARED = EventType(
    "clock.shared",
    "Who may see what of “{title}” changed.",
    SeenBy.GMS,
    "clocks rolls log inbox",
    wakes_everybody=True,
)
CLOCK_REORDERED = clock_event(
    "clock.reordered", lambda data: f"“{data['title']}” changed its place in the list."
)
CLOCK_ARCHIVED = clock_event("clock.archived", lambda data: f"“{data['title']}” was archived.")
CLOCK_REOPENED = clock_event("clock.reopened", lambda data: f"“{data['title']}” was brought back.")

_OWN_SETTINGS = (
    *("title", "segments", "dc", "skill_scores", "notes"),
    *("dc_hidden", "progress_hidden", "self_serve", "rolls_per_day"),
)


def start_clock(
    *,
    command: Command,
    party: Party | None = None,
    characters: Sequence[Character] = (),
    hidden: bool = False,
    skills: Sequence[Unlock] = (),
    **settings: Any,
) -> Clock:
    """`settings` are the clock's own fields; `title`, `segments` and `dc` are required."""
    command.viewer.require_gm(RuleSet.DICE)
    campaign = command.campaign
    settings = {"self_serve": campaign.self_serve_by_default, **settings, "revision": 1}
    audience = Audience(hidden=hidden)
    clock = Clock(campaign=campaign, audience=audience, position=campaign.last_event, **settings)
    audience.withheld = withheld_keys(clock)
    set_audience(command=command, audience=audience, party=party, characters=characters)
    clock.save()
    _list_skills(command, clock, skills)
    log_clock(command, CLOCK_STARTED, clock, dc=clock.dc)
    return clock


def settings_of(clock: Clock) -> dict[str, Any]:
    """All that `start_clock` and `edit_clock` take."""
    audience = clock.audience
    return {name: getattr(clock, name) for name in _OWN_SETTINGS} | {
        "party": audience.party,
        "characters": list(audience.characters.order_by("id")),
        "hidden": audience.hidden,
        "skills": list(clock.skills.all()),
    }


def edit_clock(*, command: Command, clock: Clock, edits: Mapping[str, Any]) -> Clock:
    """Past results stay as they were; open rolls meet the new DC."""
    command.viewer.require_gm(RuleSet.DICE)
    audience, was = clock.audience, settings_of(clock)
    # Giving it to a party takes it from the named characters, and the other way round.
    regiven = edits.get("party") or edits.get("characters")
    now: dict[str, Any] = {**was, **({"party": None, "characters": []} if regiven else {}), **edits}
    own = {name: now[name] for name in _OWN_SETTINGS if name != "segments"}
    changed = apply_edits(clock, own | {"revision": edits.get("revision")})
    clock.save()
    _list_skills(command, clock, now["skills"])
    log_clock(command, CLOCK_EDITED, clock, dc=clock.dc)

    audience.hidden = now["hidden"]
    withheld = withheld_keys(clock)
    regrouped = now["party"] != was["party"] or {*now["characters"]} != {*was["characters"]}
    if regrouped or withheld != audience.withheld:
        audience.withheld = withheld
        set_audience(
            command=command, audience=audience, party=now["party"], characters=now["characters"]
        )
        command.log(CLOCK_SHARED, title=clock.title)
    if now["segments"] != clock.segments:
        resize_clock(command, clock, now["segments"])
    if "self_serve" in changed:
        reschedule_rolls(command, clock)
    return clock


def duplicate_clock(*, command: Command, clock: Clock) -> Clock:
    """An empty clock with the same settings."""
    return start_clock(command=command, **settings_of(clock))


def reorder_clock(*, command: Command, clock: Clock, direction: str) -> Clock:
    """Swap it with the clock that is listed above (`up`) or below it (`down`)."""
    command.viewer.require_gm(RuleSet.DICE)
    alike = Clock.objects.filter(campaign=command.campaign, status=clock.status)
    if direction == "up":
        neighbour = alike.filter(position__gt=clock.position).order_by("position").first()
    else:
        neighbour = alike.filter(position__lt=clock.position).order_by("-position").first()
    if neighbour is None:
        raise Refusal("no_change", f"“{clock}” can't go any further {direction}.")
    clock.position, neighbour.position = neighbour.position, clock.position
    Clock.objects.bulk_update([clock, neighbour], ["position"])
    log_clock(command, CLOCK_REORDERED, clock)
    return clock


def archive_clock(*, command: Command, clock: Clock, reason: str = "") -> Clock:
    command.viewer.require_gm(RuleSet.DICE)
    if clock.status == ClockStatus.ARCHIVED:
        raise Refusal("clock_archived", "That clock is already archived.")
    clock.status = ClockStatus.ARCHIVED
    clock.save(update_fields=["status"])
    log_clock(command, CLOCK_ARCHIVED, clock, reason=reason)
    lapse_rolls(command, clock)
    return clock


def reopen_clock(*, command: Command, clock: Clock, reason: str = "") -> Clock:
    """Bring an archived clock back as it was, or empty a complete one's last segment."""
    command.viewer.require_gm(RuleSet.DICE)
    if clock.is_open:
        raise Refusal("clock_open", "That clock is already open.")
    if clock.status == ClockStatus.COMPLETE:
        return tick_clock(command=command, clock=clock, amount=-1, reason=reason)
    clock.status = clock.status_by_fill
    clock.save(update_fields=["status"])
    log_clock(command, CLOCK_REOPENED, clock, reason=reason)
    return clock


def _list_skills(command: Command, clock: Clock, skills: Sequence[Unlock]) -> None:
    if set(skills) == set(clock.skills.all()):
        return
    for skill in skills:
        if not skill.is_skill:
            raise Invalid({"skills": [f"{skill} is an Ability, and only Skills add to a roll."]})
    clock.skills.set(skills)
    command.new_edition()
