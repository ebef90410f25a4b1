"""Starting rolls, casting and rerolling their dice, and resolving them."""
from typing import Any

from django.http import HttpResponse

from campaign.command import Command
from campaign.pages.forms import cleaned, read, show_form
from campaign.pages.rendering import PageRequest
from campaign.pages.views import Done
from campaign.viewer import Viewer
from campaign.wording import counted
from characters.forms.selection import audience_choice, preselected
from characters.models.characters import Character, Status
from characters.rules.scores import ABILITIES
from characters.services.control import require_control
from characters.services.hirelings import hirelings_of
from clocks.forms import rolls as forms
from clocks.models.clocks import Clock
from clocks.models.rolls import Roll
from clocks.services.casting import Entry, arithmetic, cast_die, numbers_of, roller_of
from clocks.services.prospects import Way, offers_to, ways_to_roll
from clocks.services.rerolls import ask_reroll, reroll_die
from clocks.services.resolving import resolve_roll
from clocks.services.seen_rolls import seen_roll
from clocks.services.starting import Casting, call_rolls, start_roll
from clocks.services.talents import Helper
from clocks.views.access import dice_action, dice_page, fetch_clock, fetch_roll


@dice_page
def ask_roll(request: PageRequest, viewer: Viewer) -> HttpResponse:
    subject = cleaned(request, forms.SubjectForm(viewer, request.GET))
    character, clock = subject["character"], subject["clock"]
    require_control(viewer, character)
    form = forms.RollForm(viewer, initial=subject | {"ability": ABILITIES[0]})
    form.offer(_ways(viewer, character, clock))
    title = f"{character} rolls"
    return show_form(request, form, title=title, lead=clock.title if clock else "", submit="Roll")


@dice_action
def roll(request: PageRequest, command: Command) -> Done:
    data = read(request, command.viewer, forms.RollForm)
    terms = {name: data.pop(name) for name in ("clock", "skill_score", "ability")}
    made = start_roll(command=command, entries=[Entry(**data)], cast=Casting.ALL, **terms)
    return _rolled(command.viewer, made, data["character"])


@dice_page
def ask_call(request: PageRequest, viewer: Viewer, clock_id: int | None = None) -> HttpResponse:
    clock = fetch_clock(viewer, clock_id) if clock_id else None
    initial = preselected(request.GET) | {"find": request.GET.get("find")}
    if clock and not clock.audience.everybody and "find" not in request.GET:
        initial = audience_choice(clock.audience)
    form = forms.CallForm(viewer, clock=clock, initial=initial)
    title = "Call a roll" if viewer.is_gm else "Start a group roll"
    lead = clock.title if clock else "A plain ability roll: d20 and the score."
    return show_form(request, form, title=title, lead=lead, submit="Start the roll")


@dice_action
def call(request: PageRequest, command: Command, clock_id: int | None = None) -> Done:
    clock = fetch_clock(command.viewer, clock_id) if clock_id else None
    terms = read(request, command.viewer, forms.CallForm, clock=clock)
    started = call_rolls(command=command, clock=clock, **terms)
    return Done(f"Started {counted(len(started), 'roll')}.")


@dice_page
def ask_cast(request: PageRequest, viewer: Viewer, roll_id: int) -> HttpResponse:
    waiting, character = fetch_roll(viewer, roll_id), _whose(request, viewer)
    seen = seen_roll(viewer, waiting)
    helpers: dict[Helper, str] = {}
    if seen.clock:
        rolling = [each.character for each in waiting.group]
        ways = [way for way in _ways(viewer, character, seen.clock) if way.helper not in rolling]
        helpers = forms.label_helpers([way for way in ways if way.skill_score == seen.skill_score])
    elif seen.skill_score:
        # The clock is hidden, and its Skills would show in the modifiers.
        helpers = {each: each.name for each in hirelings_of(viewer.campaign, character)}
    form = forms.CastForm(viewer, initial={"character": character})
    form.offer_help(helpers, unchanged=roller_of(waiting, character).helper_name or "Alone")
    return show_form(request, form, title=f"{character} rolls {seen.score_name}", submit="Roll")


@dice_action
def cast(request: PageRequest, command: Command, roll_id: int) -> Done:
    waiting = fetch_roll(command.viewer, roll_id)
    entry = Entry(**read(request, command.viewer, forms.CastForm))
    cast_die(command=command, roll=waiting, entry=entry)
    return _rolled(command.viewer, waiting, entry.character)


@dice_action
def ask_others(request: PageRequest, command: Command, roll_id: int) -> Done:
    open_roll = fetch_roll(command.viewer, roll_id)
    ask_reroll(
        command=command, roll=open_roll, **read(request, command.viewer, forms.AskRerollForm)
    )
    return Done()


@dice_page
def confirm_reroll(request: PageRequest, viewer: Viewer, roll_id: int) -> HttpResponse:
    fetch_roll(viewer, roll_id)
    subject = cleaned(request, forms.WhoseForm(viewer, request.GET))
    form = forms.RerollForm(viewer, initial=subject | {"paid_by": subject["character"]})
    payer: Any = form.fields["paid_by"]
    holders = payer.queryset.filter(status=Status.ACTIVE, inspiration__gt=0)
    payer.queryset = holders if viewer.is_gm else holders.filter(player=viewer.seat)
    return show_form(
        request,
        form,
        title=f"Reroll {subject['character']}'s die",
        lead="It costs 1 Inspiration, and the new die stands even if it is lower.",
        submit="Reroll",
    )


@dice_action
def reroll(request: PageRequest, command: Command, roll_id: int) -> Done:
    open_roll = fetch_roll(command.viewer, roll_id)
    terms = read(request, command.viewer, forms.RerollForm)
    reroll_die(command=command, roll=open_roll, **terms)
    return _rolled(command.viewer, open_roll, terms["character"])


@dice_action
def resolve(request: PageRequest, command: Command, roll_id: int) -> Done:
    resolved = resolve_roll(command=command, roll=fetch_roll(command.viewer, roll_id))
    seen = seen_roll(command.viewer, resolved)
    return Done(f"{seen.outcome.title()}." if seen.outcome else f"The roll is {seen.status}.")


def _whose(request: PageRequest, viewer: Viewer) -> Character:
    character: Character = cleaned(request, forms.WhoseForm(viewer, request.GET))["character"]
    require_control(viewer, character)
    return character


def _ways(viewer: Viewer, character: Character, clock: Clock | None) -> list[Way]:
    if clock is None:
        return []
    return ways_to_roll(viewer, character, [clock], offers_to(character, [clock]))[clock]


def _rolled(viewer: Viewer, roll: Roll, character: Character) -> Done:
    """On a phone the roll's card may be out of sight, so the toast tells the result too."""
    outcome = seen_roll(viewer, roll).outcome if roll.outcome else None
    sum_ = arithmetic(numbers_of(roller_of(roll, character)))
    return Done(f"{character} rolled {sum_}" + (f" {outcome.title()}." if outcome else ""))
