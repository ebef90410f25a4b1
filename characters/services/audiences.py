"""Giving a clock or a check to everybody, a party or named characters."""
from collections.abc import Iterable

from django.db.models import Q, QuerySet

from campaign.command import Command
from campaign.editions import per_edition
from campaign.models.audiences import Audience
from campaign.models.campaigns import Campaign
from campaign.refusals import Invalid
from characters.models.characters import Character, Status
from characters.models.parties import Party


@per_edition
def parties_of(campaign: Campaign) -> list[Party]:
    return list(Party.objects.filter(campaign=campaign).order_by("name"))


def set_audience(
    *, command: Command, audience: Audience, party: Party | None, characters: Iterable[Character]
) -> Audience:
    """Save a new or changed audience. With no party and no characters it is everybody."""
    named = _named(party, characters)
    audience.campaign = command.campaign
    audience.party = party
    audience.everybody = not party and not named
    audience.save()
    audience.characters.set(named)
    return audience


def characters_in(audience: Audience) -> QuerySet[Character]:
    """The active characters whose thing it is, whether or not it is hidden from them."""
    active = Character.objects.filter(campaign=audience.campaign_id, status=Status.ACTIVE)
    if audience.everybody:
        return active
    if audience.party_id:
        return active.filter(parties=audience.party_id)
    return active.filter(pk__in=audience.characters.values("pk"))


def chosen_characters(
    campaign: Campaign, characters: Iterable[Character], party: Party | None
) -> QuerySet[Character]:
    """The active ones among those named, or else of the party, or else of the campaign."""
    active = Character.objects.filter(campaign=campaign, status=Status.ACTIVE)
    if named := _named(party, characters):
        active = active.filter(pk__in=[character.id for character in named])
    return (active.filter(parties=party) if party else active).order_by("name", "id")


def including(character: Character) -> Q:
    """A filter for the checks or clocks whose audience the character is in."""
    parties = Party.characters.through.objects.filter(character=character).values("party")
    named = Audience.characters.through.objects.filter(character=character).values("audience")
    return Q(audience__everybody=True) | Q(audience__party__in=parties) | Q(audience__in=named)


def concerning(party: Party) -> Q:
    """A filter for those whose audience is everybody, the party, or names one of its members."""
    named = Audience.characters.through.objects.filter(character__parties=party).values("audience")
    return Q(audience__everybody=True) | Q(audience__party=party) | Q(audience__in=named)


def _named(party: Party | None, characters: Iterable[Character]) -> list[Character]:
    named = list(characters)
    if party and named:
        raise Invalid({"party": ["Choose a party or characters, not both."]})
    return named
