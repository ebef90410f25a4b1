"""Giving a character to another player, or to nobody."""
from campaign.command import Command
from campaign.event_types import EVERY_TOPIC, EventType, SeenBy
from campaign.models.events import Event
from campaign.models.members import Member
from campaign.refusals import Refusal
from campaign.services.undoing import require_latest
from characters.models.characters import Character, Handover
from characters.services.control import require_present, require_room

CHARACTER_HANDED_OVER = EventType(
    "character.handed_over",
    lambda data: f"{data['character']} was handed over to {data['player'] or 'the GMs'}.",
    SeenBy.CHARACTER,
    EVERY_TOPIC,
    inbox=True,
    wakes_everybody=True,
)


def hand_over(
    *, command: Command, character: Character, player: Member | None, reason: str = ""
) -> Character:
    command.viewer.require_gm()
    if player == character.player:
        holder = f"{player} already plays" if player else "The GMs already keep"
        raise Refusal("same_player", f"{holder} {character}.", field="player")
    require_present(player)
    if character.is_active:
        require_room(command.campaign, player)
    event = command.log(
        CHARACTER_HANDED_OVER, character=character, player=player and player.name, reason=reason
    )
    Handover.objects.create(
        campaign=command.campaign, character=character, event=event, former_player=character.player
    )
    character.player = player
    character.save(update_fields=["player"])
    return character


def undo_handover(*, command: Command, event: Event, reason: str) -> Character:
    handover = Handover.objects.get(event=event)
    character = handover.character
    require_latest(event, f"{character} has changed hands again since.")
    return hand_over(
        command=command, character=character, player=handover.former_player, reason=reason
    )
