"""Inspiration for those who witness a Critical."""
from collections.abc import Sequence

from django.db.models import Q

from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.campaigns import RuleSet
from campaign.refusals import Refusal
from campaign.wording import listed
from characters.models.characters import Character
from characters.services.audiences import characters_in
from characters.services.inspiration import grant_inspiration
from clocks.models.rolls import Grant, Roll, Roller

# More than this many can't all have been in the scene.
LARGEST_SCENE = 12

CRITICAL_ANSWERED = EventType(
    "roll.critical_answered",
    lambda data: f"A Critical inspired {listed(data['witnesses']) or 'nobody'}.",
    SeenBy.GMS,
    "rolls",
)


def likely_witnesses(roll: Roll) -> list[Character]:
    """The clock's audience; if that is large or can't see it, those who took part that day."""
    if roll.clock is None:
        return []
    audience = characters_in(roll.clock.audience).order_by("name")
    scene = list(audience[: LARGEST_SCENE + 1])
    if len(scene) <= LARGEST_SCENE and not roll.clock.audience.hidden:
        return scene
    parts = Roller.objects.filter(roll__clock=roll.clock, roll__day=roll.day, dropped=False)
    took_part = Q(pk__in=parts.values("character")) | Q(pk__in=parts.values("helper"))
    return list(audience.filter(took_part))


def inspire_witnesses(
    *, command: Command, roll: Roll, characters: Sequence[Character] | None = None
) -> list[Character]:
    """Give 1 Inspiration each, to the likely witnesses by default. Naming nobody dismisses it."""
    command.viewer.require_gm(RuleSet.DICE)
    if roll.grant != Grant.OFFERED:
        raise Refusal("no_critical", "That roll has no Critical that is still to be answered.")
    witnesses = likely_witnesses(roll) if characters is None else list(dict.fromkeys(characters))
    roll.grant = Grant.GRANTED if witnesses else Grant.DISMISSED
    roll.save(update_fields=["grant"])
    for witness in witnesses:
        grant_inspiration(command=command, character=witness, reason="Witnessed a Critical.")
    command.log(CRITICAL_ANSWERED, witnesses=[witness.name for witness in witnesses])
    return witnesses
