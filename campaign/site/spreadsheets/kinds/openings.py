"""Bringing characters into play by the thousand, each with the ledger lines of what it holds."""
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from campaign import batches, ledger
from campaign.command import Command
from campaign.ledger import Posting
from campaign.models.events import Event
from campaign.site.spreadsheets.plans import Values
from characters.models.characters import Character, CharacterLine, HeldPerk, Status
from characters.models.constellations import Unlock
from characters.models.exp import BonusExp, BonusKind, ExpSpend, PetitionStatus
from characters.models.parties import Party
from characters.rules.exp import exp_at
from characters.rules.scores import LOWEST_SCORE, step_cost
from characters.services.creation import CHARACTER_CREATED
from shop.models.wallets import Wallet, WalletLine
from shop.services.upkeep import pay_income

OPENING = "opening"
HELD = ("earned_tokens", "inspiration", "fatigue")


class Opening(NamedTuple):
    """An unsaved character whose row has passed every check."""

    character: Character
    values: Values
    # Each after the one that it requires.
    unlocks: list[Unlock]
    parties: list[Party]


Arrivals = Sequence[tuple[Opening, Event]]


def open_books(*, command: Command, event: Event, openings: Sequence[Opening]) -> None:
    """The day's income hangs on the import's `event`, and the rest on each character's own."""
    campaign = command.campaign
    for character, values, _, _ in openings:
        character.campaign_id, character.status = campaign.id, Status.ACTIVE
        character.submitted_at, character.supplied_on = command.now, campaign.day
        character.advancement, character.bonus_exp = values["advancement"], values["bonus_exp"]
    batches.insert([opening.character for opening in openings])
    events = [command.draft(CHARACTER_CREATED, character=each.character) for each in openings]
    batches.insert(events)
    arrivals = list(zip(openings, events))

    _store_choices(openings)
    _store_exp(command, arrivals)
    ledger.post_each(CharacterLine, _balances(arrivals, daily_tokens=int(campaign.token_rules)))
    wallets = [Wallet(campaign_id=campaign.id, character_id=o.character.id) for o in openings]
    batches.insert(wallets)
    ledger.post_each(
        WalletLine,
        (
            Posting(created, wallet, "savings", opening.values["savings"], OPENING)
            for (opening, created), wallet in zip(arrivals, wallets)
        ),
    )
    if campaign.token_rules:
        # Ids only rise, and the lock keeps anybody else from adding a wallet here.
        pay_income(campaign, Wallet.objects.filter(campaign=campaign, pk__gte=wallets[0].pk), event)


def _store_choices(openings: Sequence[Opening]) -> None:
    focuses, perks, parties = [], [], []
    for character, values, _, joined in openings:
        focuses += [(character.id, each.id) for each in set(values["attribute_focuses"])]
        perks += [(character.id, perk.id, level) for perk, level in values["perks"].items()]
        parties += [(character.id, each.id) for each in set(joined)]
    batches.insert_values(Character.attribute_focuses.through, ["character", "attribute"], focuses)
    batches.insert_values(HeldPerk, ["character", "perk", "level"], perks)
    batches.insert_values(Party.characters.through, ["character", "party"], parties)


def _store_exp(command: Command, arrivals: Arrivals) -> None:
    """The purchases are recorded one by one, so that any of them can be refunded later."""
    steps: list[tuple[Any, ...]] = []
    unlocks, bonuses = [], []
    for (character, values, owned, _), event in arrivals:
        whose = (character.id, event.id)
        steps += [
            (*whose, f"{ability.title()} {score}", ability, score, step_cost(score))
            for ability, reached in character.ability_scores.items()
            for score in range(LOWEST_SCORE + 1, reached + 1)
        ]
        unlocks += [(*whose, unlock.name, unlock.id, unlock.cost) for unlock in owned]
        if character.bonus_exp:
            bonuses.append((*whose, character.bonus_exp, values["trade_off"]))
    keys, campaign = ["character", "event"], command.campaign.id
    batches.insert_values(
        ExpSpend, [*keys, "name", "ability", "score", "price"], steps, campaign=campaign
    )
    batches.insert_values(ExpSpend, [*keys, "name", "unlock", "price"], unlocks, campaign=campaign)
    batches.insert_values(
        BonusExp,
        [*keys, "amount", "trade_off"],
        bonuses,
        campaign=campaign,
        kind=BonusKind.OTHER,
        status=PetitionStatus.APPROVED,
        submitted_at=command.now,
    )


def _balances(arrivals: Arrivals, *, daily_tokens: int) -> Iterator[Posting]:
    for (character, values, _, _), event in arrivals:
        total = exp_at(character.advancement) + character.bonus_exp
        yield Posting(event, character, "unspent_exp", total, OPENING)
        yield Posting(event, character, "unspent_exp", values["unspent_exp"] - total, "spent")
        yield Posting(event, character, "daily_tokens", daily_tokens, "granted")
        for resource in HELD:
            if values[resource]:
                yield Posting(event, character, resource, values[resource], OPENING)
