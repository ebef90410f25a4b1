"""What a sheet shows of a character's EXP, read once however many panels want it."""
from datetime import datetime, timedelta
from functools import cached_property

from django.db.models import Q, QuerySet
from django.utils import timezone

from campaign.models.campaigns import Campaign
from campaign.prepared import prepared
from characters.models.characters import Character
from characters.models.constellations import Unlock
from characters.models.exp import BonusExp, ExpRequest, PetitionStatus
from characters.rules.exp import exp_at
from characters.rules.scores import HIGHEST_SCORE, SKILL_SCORES, skill_score, step_cost
from characters.services.skills import owned_unlocks
from characters.services.stats import Stats, stats_with

DECLINED_SHOWN_FOR = timedelta(days=7)


class Growth:
    def __init__(self, campaign: Campaign, character: Character) -> None:
        self.campaign, self.character = campaign, character

    @classmethod
    def of(cls, campaign: Campaign, character: Character) -> "Growth":
        growth: Growth = vars(character).setdefault("growth", cls(campaign, character))
        return growth

    @cached_property
    def unlocks(self) -> list[Unlock]:
        return owned_unlocks(self.campaign, [self.character.id])[self.character.id]

    @cached_property
    def bonuses(self) -> list[BonusExp]:
        """Those that stand or wait, and those declined so lately that it may be news."""
        return _bonuses(self.character, timezone.now() - DECLINED_SHOWN_FOR)

    @cached_property
    def latest_request(self) -> ExpRequest | None:
        return _latest_request(self.character).first()

    @property
    def stats(self) -> Stats:
        carriers: list[Unlock | BonusExp] = [*self.unlocks]
        carriers += [bonus for bonus in self.bonuses if bonus.stands]
        changes = [(carrier.speed_change, carrier.max_ap_change) for carrier in carriers]
        return stats_with(self.character, changes)

    @property
    def exp_to_cap(self) -> int:
        return max(0, exp_at(self.campaign.advancement_cap) - exp_at(self.character.advancement))

    @property
    def steps(self) -> list[tuple[str, int, int | None]]:
        """Each Ability, its score, and the next step's price if there is a next step."""
        return [
            (ability, score, step_cost(score + 1) if score < HIGHEST_SCORE else None)
            for ability, score in self.character.ability_scores.items()
        ]

    @property
    def skill_scores(self) -> list[tuple[str, tuple[str, str], int, list[Unlock]]]:
        """Each Skill Score, its pair of Abilities, their sum, and the Skills tied to it."""
        return [
            (
                name,
                pair,
                skill_score(name, self.character.ability_scores),
                [each for each in self.unlocks if each.is_skill and each.skill_score == name],
            )
            for name, pair in SKILL_SCORES.items()
        ]

    def obstacle(self, price: int) -> str:
        """Why it can't pay that much now, in a few words; empty if it can."""
        if not self.character.is_active:
            return "Not approved" if self.character.is_draft else "Retired"
        short = price - self.character.unspent_exp
        return f"{short} EXP short" if short > 0 else ""


@prepared
def _bonuses(character: Character, lately: datetime) -> QuerySet[BonusExp]:
    gone = Q(status__in=[PetitionStatus.CANCELLED, PetitionStatus.TAKEN_BACK])
    stale = Q(status=PetitionStatus.DECLINED, event__at__lt=lately)
    return BonusExp.objects.filter(~gone & ~stale, character=character).order_by("id")


@prepared
def _latest_request(character: Character) -> QuerySet[ExpRequest]:
    requests = ExpRequest.objects.filter(character=character)
    return requests.exclude(status=PetitionStatus.CANCELLED).order_by("-event_id")[:1]
