"""Who is looking. Queries decide what may be seen from this value alone."""
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, lru_cache

from django.urls import reverse

from campaign.models.campaigns import Campaign, RuleSet
from campaign.models.members import Member
from campaign.prepared import prepared
from campaign.refusals import Forbidden, Refusal


@lru_cache(maxsize=20_000)
def path_to(name: str, *args: object) -> str:
    # A page holds scores of links, and reversing each would cost more than rendering it.
    return reverse(name, args=args)


@prepared
def _places_of(member: Member) -> Collection[tuple[int | None, int | None]]:
    return member.characters.values_list("id", "parties")


@dataclass(frozen=True)
class Viewer:
    campaign: Campaign
    # Nobody, for the table display, a webhook and the schedule.
    member: Member | None = None
    is_gm: bool = False
    read_only: bool = False
    # The GM whose token acts for the member.
    agent: Member | None = None
    # The GM who is viewing as the member.
    previewer: Member | None = None
    # The party whose things a viewer with no member sees, beside what everybody does.
    party_id: int | None = None

    @classmethod
    def of(
        cls,
        member: Member,
        *,
        read_only: bool = False,
        agent: Member | None = None,
        previewer: Member | None = None,
    ) -> "Viewer":
        return cls(member.campaign, member, member.is_gm, read_only, agent, previewer)

    @classmethod
    def all_seeing(cls, campaign: Campaign) -> "Viewer":
        return cls(campaign, is_gm=True)

    @cached_property
    def _places(self) -> list[tuple[int | None, int | None]]:
        if self.member is None:
            return [(None, self.party_id)]
        return _places_of(self.member)

    @cached_property
    def character_ids(self) -> frozenset[int]:
        return frozenset(character for character, _ in self._places if character is not None)

    @cached_property
    def party_ids(self) -> frozenset[int]:
        return frozenset(party for _, party in self._places if party is not None)

    @property
    def seat(self) -> Member:
        """The member, for what only somebody who is signed in can do."""
        if self.member is None:
            raise Forbidden("members_only", "Only a member of the campaign can do that.")
        return self.member

    @cached_property
    def scope(self) -> str:
        """The campaign's part of a page's path."""
        return f"{self.campaign.id}-as-{self.seat.id}" if self.previewer else str(self.campaign.id)

    def url(self, name: str, *ids: object) -> str:
        return path_to(name, self.scope, *ids)

    def require_gm(self, rules: RuleSet | None = None) -> None:
        """A GM, of a campaign that plays those rules."""
        if not self.is_gm:
            raise Forbidden("gms_only", "Only a GM can do that.")
        self.require_rules(rules)

    def require_owner(self) -> None:
        if not self.seat.is_owner:
            raise Forbidden("owners_only", "Only an owner of the campaign can do that.")

    def require_rules(self, rules: RuleSet | None) -> None:
        if rules is not None and not self.campaign.plays(rules):
            raise Refusal("rules_off", f"This campaign doesn't play the {rules.label}.")
