"""Letting a new character into play."""
from django.conf import settings

from campaign import hooks, ledger
from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from characters.models.characters import Character, CharacterLine, Status
from characters.rules.exp import exp_at

CHARACTER_APPROVED = EventType(
    "character.approved", "{character} was approved.", SeenBy.CHARACTER, "*", inbox=True
)


def admit_character(*, command: Command, character: Character) -> None:
    character.status = Status.ACTIVE
    character.supplied_on = command.campaign.day
    character.save(update_fields=["status", "supplied_on"])
    event = command.log(CHARACTER_APPROVED, character=character)
    ledger.post(CharacterLine, event, character, "unspent_exp", exp_at(1), cause="advancement")
    for step in hooks.steps(settings.CHARACTER_ARRIVAL_STEPS):
        step(command=command, character=character, event=event)
