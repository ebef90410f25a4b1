"""Offers of help, and who may help whom."""
from typing import Any

from django.db.models import QuerySet

from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.prepared import prepared
from campaign.refusals import Forbidden, Invalid, Refusal
from characters.models.characters import Character
from characters.models.hirelings import Hireling
from characters.rules.scores import SKILL_SCORES
from characters.services.audiences import including
from characters.services.control import require_active, require_control, require_in_play
from clocks.models.clocks import Clock, HelpOffer
from clocks.models.rolls import Roll, Roller
from clocks.services.announcing import clock_event, log_clock, on_clock
from clocks.services.progress import require_open
from clocks.services.talents import Helper

HELP_OFFERED = clock_event(
    "help.offered",
    lambda data: f"{data['helper']} offered to help {data['character']}{on_clock(data)}.",
)
HELP_WITHDRAWN = clock_event(
    "help.withdrawn",
    lambda data: f"{data['helper']} stopped helping {data['character']}{on_clock(data)}.",
)


def require_in_audience(clock: Clock, characters: list[Character]) -> None:
    for character in characters:
        require_active(character)
        if not _if_theirs(clock, character):
            raise Refusal("not_their_clock", f"That clock isn't one of {character}'s.")


@prepared
def _if_theirs(clock: Clock, character: Character) -> QuerySet[Any]:
    return Clock.objects.filter(including(character), pk=clock.id).values_list("id")


def offer_help(
    *, command: Command, clock: Clock, helper: Character, character: Character
) -> HelpOffer:
    """The helper's player offers, or a GM assigns."""
    command.viewer.require_rules(RuleSet.DICE)
    require_in_play(command.viewer, helper)
    require_open(clock)
    require_in_audience(clock, [character])
    if helper == character:
        raise Refusal("helper_is_rolling", "Nobody can be their own helper.", field="character")
    if offer := clock.offers.filter(helper=helper, character=character).first():
        return offer
    event = log_clock(command, HELP_OFFERED, clock, character=character, helper=helper.name)
    return clock.offers.create(
        campaign=command.campaign, event=event, helper=helper, character=character
    )


def withdraw_help(*, command: Command, offer: HelpOffer, reason: str = "") -> Clock:
    """Dice that are already cast keep the help."""
    command.viewer.require_rules(RuleSet.DICE)
    require_control(command.viewer, offer.helper)
    details = {"character": offer.character, "helper": offer.helper.name, "reason": reason}
    log_clock(command, HELP_WITHDRAWN, offer.clock, **details)
    offer.delete()
    return offer.clock


def name_helper(
    command: Command, roll: Roll, roller: Roller, helper: Helper | None, swap: str = ""
) -> None:
    """Put a helper, or none, on the roller's unsaved row, if the viewer may."""
    if helper:
        if roll.clock is None:
            raise Refusal("no_help_on_plain_roll", "Help applies only to rolls on a clock.")
        _require_willing(command, roll.clock, roller.character, helper)
        if any(helper == each.character for each in roll.group):
            raise Refusal("helper_is_rolling", f"{helper} is rolling, and so can't also help.")
        if swap and swap not in SKILL_SCORES[roll.skill_score]:
            raise Invalid({"swap": [f"{swap.title()} is no part of {roll.score_name}."]})
    roller.helper = helper if isinstance(helper, Character) else None
    roller.hireling = helper if isinstance(helper, Hireling) else None
    roller.helper_name, roller.swap = (helper.name, swap) if helper else ("", "")


def _require_willing(command: Command, clock: Clock, character: Character, helper: Helper) -> None:
    if isinstance(helper, Hireling):
        if helper.character_id != character.id and not command.viewer.is_gm:
            raise Forbidden("not_your_hireling", f"That Hireling doesn't serve {character}.")
        if helper.archived:
            raise Refusal("hireling_gone", f"{helper} is no longer in service.")
        return
    require_active(helper)
    offers = clock.offers.filter(helper=helper, character=character)
    if not helper.is_open_to(command.viewer) and not offers.exists():
        raise Refusal("help_not_offered", f"{helper} hasn't offered to help {character} with this.")
