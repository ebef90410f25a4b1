"""Which Perk sets a character's income."""
from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from characters.models.traits import Perk

WEALTH_PERK_CHOSEN = EventType(
    "wealth_perk.chosen", "From tomorrow, income follows {perk}.", SeenBy.EVERYBODY, "wallet"
)


def choose_wealth_perk(*, command: Command, perk: Perk | None) -> None:
    """With no Perk, everybody counts as Wealth 0."""
    command.viewer.require_gm()
    command.campaign.wealth_perk = perk
    command.campaign.revision += 1
    command.new_edition()
    command.log(WEALTH_PERK_CHOSEN, perk=f"the Perk {perk}" if perk else "no Perk")
