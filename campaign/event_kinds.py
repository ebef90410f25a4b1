"""The broad kinds of event, by which the history is filtered and a webhook is subscribed."""
from collections.abc import Collection
from typing import NamedTuple

from campaign.event_types import EVENT_TYPES


class Kind(NamedTuple):
    label: str
    # The part of an event's type before the dot, separated by spaces.
    nouns: str


KINDS = {
    "rolls": Kind("Rolls", "roll help"),
    "clocks": Kind("Clocks", "clock"),
    "checks": Kind("Actions and Perk Checks", "check attempt lockout"),
    "condition": Kind(
        "Tokens, Inspiration and Fatigue", "tokens inspiration fatigue speed max_ap adjustment"
    ),
    "exp": Kind("EXP and requests", "cap exp exp_request bonus_exp flaw advancement score unlock"),
    "money": Kind("Money and purchases", "money saving purchase item stock"),
    "orders": Kind("Orders", "order"),
    "characters": Kind("Characters", "character"),
    "days": Kind("Days", "day schedule"),
    "setup": Kind("Members and set-up", ""),
}
KIND_CHOICES = [(key, kind.label) for key, kind in KINDS.items()]
_KIND_OF_NOUN = {noun: key for key, kind in KINDS.items() for noun in kind.nouns.split()}


def kind_of(event_type: str) -> str:
    return _KIND_OF_NOUN.get(event_type.partition(".")[0], "setup")


def types_of(kinds: Collection[str]) -> list[str]:
    return [name for name in EVENT_TYPES if kind_of(name) in kinds]
