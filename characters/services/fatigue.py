"""Gaining Fatigue, and avoiding it with Inspiration.

No event here names the cause, which may be a hidden clock.
"""
from django.db.models import QuerySet

from campaign import ledger
from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.campaigns import RuleSet
from campaign.models.events import Event
from campaign.prepared import prepared
from campaign.refusals import Refusal
from characters.models.characters import Character, CharacterLine
from characters.models.fatigue import Fate, FatigueGain
from characters.services.control import require_active, require_in_play

GAINED, ASKED, TAKEN, AVOIDED, VOIDED, REOPENED = (
    EventType(f"fatigue.{verb}", sentence, SeenBy.CHARACTER, "condition rolls", inbox=True)
    for verb, sentence in [
        ("gained", "{character} gained {amount} Fatigue."),
        ("asked", "{character} may spend 1 Inspiration to avoid gaining 1 Fatigue."),
        ("taken", "{character} took 1 Fatigue."),
        ("avoided", "{character} spent 1 Inspiration and avoided 1 Fatigue."),
        ("voided", "{character}'s Fatigue was called off: {effect}."),
        ("reopened", "{character} is asked again about Fatigue: {effect}."),
    ]
)


def asked_fatigue() -> QuerySet[FatigueGain]:
    return FatigueGain.objects.filter(fate=Fate.ASKED)


@prepared
def question_for(character: Character) -> QuerySet[FatigueGain]:
    """The Fatigue that the character is being asked about, of which there is one at most."""
    return asked_fatigue().filter(character=character)


def gain_fatigue(
    *, command: Command, character: Character, event: Event, amount: int = 1, told: bool = False
) -> None:
    """`event` is the cause, and `told` says that its own sentence tells of the Fatigue.

    Each point settles the one before, so only the last is asked about.
    """
    take_asked_fatigue(command=command, character=character)
    gain = {"campaign": command.campaign, "character": character, "cause": event}
    is_asked = character.inspiration > 0
    if certain := amount - is_asked:
        gained = event if told else command.log(GAINED, character=character, amount=certain)
        ledger.post(CharacterLine, gained, character, "fatigue", certain, cause="gained")
        FatigueGain.objects.create(fate=Fate.TAKEN, amount=certain, **gain)
    if is_asked:
        command.log(ASKED, character=character)
        FatigueGain.objects.create(fate=Fate.ASKED, **gain)


def answer_fatigue(*, command: Command, character: Character, avoid: bool) -> Event:
    command.viewer.require_rules(RuleSet.DICE)
    require_in_play(command.viewer, character)
    gain = question_for(character).first()
    if gain is None:
        raise Refusal("no_fatigue_asked", f"{character} has no Fatigue to answer for.")
    return _settle(command, character, gain, avoid=avoid)


def take_asked_fatigue(*, command: Command, character: Character) -> None:
    """The chance to avoid it has passed, if there was one."""
    for gain in question_for(character):
        _settle(command, character, gain, avoid=False)


def take_unanswered_fatigue(*, command: Command) -> None:
    """With the dice rules off too, since the rolls that were open then still resolve."""
    for gain in asked_fatigue().filter(campaign=command.campaign).select_related("character"):
        _settle(command, gain.character, gain, avoid=False)


def take_fatigue_on_retiring(*, command: Command, character: Character, event: Event) -> None:
    take_asked_fatigue(command=command, character=character)


def void_fatigue(*, command: Command, event: Event) -> None:
    """Reverse whatever the cause did. Read its characters again afterwards."""
    for gain in FatigueGain.objects.filter(cause=event).exclude(fate=Fate.VOID).order_by("id"):
        # Loaded one at a time, since two gains may be the same character's.
        _reverse(command, gain, VOIDED, Fate.VOID)


def undo_fatigue_answer(*, command: Command, event: Event, reason: str) -> None:
    """Put the question again, for `fatigue.taken` and `fatigue.avoided`."""
    command.viewer.require_gm(RuleSet.DICE)
    gain = FatigueGain.objects.filter(answer=event).first()
    if gain is None:
        raise Refusal("already_undone", "That Fatigue has already been undone.")
    character = gain.character
    require_active(character)
    if question_for(character):
        raise Refusal("fatigue_asked", f"{character} must first answer for a later Fatigue.")
    if gain.fate == Fate.TAKEN and not character.inspiration:
        raise Refusal(
            "not_enough_inspiration",
            f"{character} has no Inspiration to avoid it with. Adjust their Fatigue instead.",
        )
    _reverse(command, gain, REOPENED, Fate.ASKED, reason=reason)


def _settle(command: Command, character: Character, gain: FatigueGain, *, avoid: bool) -> Event:
    answer = command.log(AVOIDED if avoid else TAKEN, character=character)
    if avoid:
        ledger.post(CharacterLine, answer, character, "inspiration", -1, cause="spent")
    else:
        ledger.post(CharacterLine, answer, character, "fatigue", 1, cause="gained")
    gain.fate, gain.answer = Fate.AVOIDED if avoid else Fate.TAKEN, answer
    gain.save(update_fields=["fate", "answer"])
    return answer


def _reverse(command: Command, gain: FatigueGain, kind: EventType, fate: Fate, **data: str) -> None:
    resource, amount, effect = {
        Fate.ASKED.value: ("fatigue", 0, "there is nothing to answer"),
        Fate.TAKEN.value: ("fatigue", -gain.amount, f"{gain.amount} Fatigue is removed"),
        Fate.AVOIDED.value: ("inspiration", 1, "1 Inspiration comes back"),
    }[gain.fate]
    event = command.log(kind, character=gain.character, effect=effect, **data)
    ledger.post(CharacterLine, event, gain.character, resource, amount, cause="undone")
    gain.fate, gain.answer = fate, None
    gain.save(update_fields=["fate", "answer"])
