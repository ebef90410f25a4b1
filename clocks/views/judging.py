"""A GM's say over a roll: its Skills, helpers and members, and its Critical."""
from django.http import HttpResponse

from campaign.command import Command
from campaign.pages.forms import cleaned, read, show_form
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import Done
from campaign.viewer import Viewer
from campaign.wording import listed
from characters.forms.selection import NAMED, SelectionForm
from characters.models.characters import Character, Status
from characters.rules.scores import SKILL_SCORES
from characters.services.hirelings import hirelings_of
from clocks.forms import rolls as forms
from clocks.services import amending
from clocks.services.casting import roller_of
from clocks.services.criticals import inspire_witnesses, likely_witnesses
from clocks.services.resolving import require_unsettled
from clocks.services.seen_rolls import seen_roll
from clocks.services.talents import helper_key, key_of
from clocks.services.undoing import void_roll
from clocks.views.access import fetch_roll, gm_action, gm_page


@gm_page
def adjust(request: PageRequest, viewer: Viewer, roll_id: int) -> HttpResponse:
    roll = fetch_roll(viewer, roll_id)
    require_unsettled(roll)
    character = cleaned(request, forms.WhoseForm(viewer, request.GET))["character"]
    roller, seen = roller_of(roll, character), seen_roll(viewer, roll)
    idle = Character.visible_to(viewer).exclude(pk__in=[each.character_id for each in roll.group])
    names = idle.filter(status=Status.ACTIVE).order_by("name").values_list("id", "name")
    helpers = [(helper_key(each), each.name) for each in hirelings_of(viewer.campaign, character)]
    helpers += [(key_of(Character, row_id), name) for row_id, name in names]
    return show(
        request,
        "clocks/adjust.html",
        roll=seen,
        roller=next(each for each in seen.group if each.character == character.id),
        spare=amending.spare_skills(roll, roller),
        helpers=helpers,
        helping=helper_key(roller.helper or roller.hireling),
        swaps=dict.fromkeys(SKILL_SCORES.get(roll.skill_score, ())),
        swapped=roller.swap,
    )


@gm_action
def set_helper(request: PageRequest, command: Command, roll_id: int) -> Done:
    roll = fetch_roll(command.viewer, roll_id)
    terms = read(request, command.viewer, forms.HelpForm)
    amending.set_helper(command=command, roll=roll, **terms)
    return Done(f"{terms['helper']} helps." if terms["helper"] else "The help is struck.")


@gm_action
def allow_skill(request: PageRequest, command: Command, roll_id: int) -> Done:
    roll = fetch_roll(command.viewer, roll_id)
    terms = read(request, command.viewer, forms.AllowSkillForm)
    amending.allow_skill(command=command, roll=roll, **terms)
    return Done("The Skill counts.")


@gm_action
def strike_skill(request: PageRequest, command: Command, roll_id: int) -> Done:
    roll = fetch_roll(command.viewer, roll_id)
    terms = read(request, command.viewer, forms.StrikeSkillForm)
    amending.strike_skill(command=command, roll=roll, **terms)
    return Done(f"{terms['name']} is struck.")


@gm_action
def drop(request: PageRequest, command: Command, roll_id: int) -> Done:
    roll = fetch_roll(command.viewer, roll_id)
    character = read(request, command.viewer, forms.WhoseForm)["character"]
    amending.drop_roller(command=command, roll=roll, character=character)
    return Done(f"{character} is out of the roll.")


@gm_action
def void(request: PageRequest, command: Command, roll_id: int) -> Done:
    void_roll(command=command, roll=fetch_roll(command.viewer, roll_id))
    return Done("The roll is void.")


@gm_page
def ask_witnesses(request: PageRequest, viewer: Viewer, roll_id: int) -> HttpResponse:
    likely = likely_witnesses(fetch_roll(viewer, roll_id))
    form = SelectionForm(viewer, initial={"who": NAMED, "characters": [c.id for c in likely]})
    lead = "Each of them gains 1 Inspiration."
    return show_form(request, form, title="Who saw the Critical?", lead=lead, submit="Inspire them")


@gm_action
def inspire_chosen(request: PageRequest, command: Command, roll_id: int) -> Done:
    roll = fetch_roll(command.viewer, roll_id)
    return _inspired(
        inspire_witnesses(
            command=command, roll=roll, **read(request, command.viewer, SelectionForm)
        )
    )


@gm_action
def inspire(request: PageRequest, command: Command, roll_id: int) -> Done:
    return _inspired(inspire_witnesses(command=command, roll=fetch_roll(command.viewer, roll_id)))


@gm_action
def dismiss(request: PageRequest, command: Command, roll_id: int) -> Done:
    inspire_witnesses(command=command, roll=fetch_roll(command.viewer, roll_id), characters=[])
    return Done()


def _inspired(witnesses: list[Character]) -> Done:
    return Done(f"1 Inspiration went to {listed(witnesses) or 'nobody'}.")
