"""Spending Inspiration on a die."""
from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.refusals import Refusal
from characters.models.characters import Character
from characters.services.control import require_control, require_in_play
from characters.services.inspiration import spend_inspiration
from clocks.models.rolls import Roll
from clocks.services.announcing import clock_event, log_roll, on_clock
from clocks.services.casting import arithmetic, numbers_of, roller_of, throw
from clocks.services.resolving import carry_on, require_open_roll

REROLL_ASKED = clock_event(
    "roll.reroll_asked",
    lambda data: f"{data['character']} "
    + ("would welcome" if data["agree"] else "no longer wants")
    + f" a reroll{on_clock(data)}.",
)
ROLL_REROLLED = clock_event(
    "roll.rerolled",
    lambda data: f"{data['paid_by']} spent Inspiration to reroll "
    + ("their" if data["paid_by"] == data["character"] else f"{data['character']}'s")
    + f" {data['old_face']}{on_clock(data)}: {arithmetic(data)}",
    topics="rolls condition",
)


def ask_reroll(*, command: Command, roll: Roll, character: Character, agree: bool = True) -> Roll:
    """Agree to one reroll with anybody's Inspiration, or take that back."""
    command.viewer.require_rules(RuleSet.DICE)
    require_control(command.viewer, character)
    require_open_roll(roll)
    roller = roller_of(roll, character)
    if roller.asks_reroll != agree:
        roller.asks_reroll = agree
        roller.save(update_fields=["asks_reroll"])
        log_roll(command, REROLL_ASKED, roll, character=character, agree=agree)
    return roll


def reroll_die(
    *,
    command: Command,
    roll: Roll,
    character: Character,
    paid_by: Character | None = None,
    die: int | None = None,
) -> Roll:
    """The new die stands, even if it is lower."""
    viewer, payer = command.viewer, paid_by or character
    viewer.require_rules(RuleSet.DICE)
    require_in_play(viewer, payer)
    require_open_roll(roll)
    # One answer whether or not they are in the roll, which a hidden clock keeps secret.
    agreed = any(each.asks_reroll and each.character == character for each in roll.group)
    in_the_open = Roll.objects.filter(Roll.in_the_open(viewer), pk=roll.pk)
    if not character.is_open_to(viewer) and not (agreed and in_the_open.exists()):
        raise Refusal("reroll_not_asked", f"{character} hasn't asked for a reroll.")
    roller = roller_of(roll, character)
    old_face = roller.die["face"]
    roller.dice.append(throw(command, die, paid_by=payer.name))
    roller.asks_reroll = False
    roller.save(update_fields=["dice", "asks_reroll"])
    details = {"paid_by": payer.name, "old_face": old_face, **numbers_of(roller)}
    event = log_roll(command, ROLL_REROLLED, roll, character=character, **details)
    spend_inspiration(command=command, character=payer, event=event)
    carry_on(command, roll)
    return roll
