"""Where characters stand with checks: their scores, and what they may still try."""
from dataclasses import dataclass
from datetime import datetime
from math import ceil
from typing import Any

from django.db.models import (
    Case,
    Count,
    Exists,
    IntegerField,
    OuterRef,
    Q,
    QuerySet,
    Subquery,
    When,
)
from django.db.models.functions import Coalesce

from campaign.prepared import prepared
from campaign.refusals import Refusal
from campaign.wording import counted
from characters.models.characters import Character, HeldPerk
from characters.models.checks import CHECK_PARTS, Attempt, Check
from characters.rules.checks import focus_score, shortfall
from characters.services.audiences import characters_in, including


def standing_attempts() -> QuerySet[Attempt]:
    """For each character and check, the attempt that still counts."""
    return Attempt.objects.filter(is_latest=True, reopening=None)


def contenders(check: Check) -> QuerySet[Any]:
    """The characters whom the check is open to, each with its `score`."""
    return with_scores(characters_in(check.audience), check)


def with_scores(characters: QuerySet[Character], check: Check) -> QuerySet[Any]:
    under_core = Q(core_focus__in=[check.attribute.core_focus_id] if check.attribute else [])
    score = _score(under_core, OuterRef("pk"), check.attribute_id, check.perk_id)
    return characters.annotate(score=score)


def checks_for(campaign_id: int, character: Character, core_focus_id: int | None) -> QuerySet[Any]:
    """The open checks that the character is called on, each with its `score`."""
    under_core = Q(attribute__core_focus__in=[core_focus_id] if core_focus_id else [])
    score = _score(under_core, character.id, OuterRef("attribute"), OuterRef("perk"))
    checks = Check.objects.filter(including(character), campaign=campaign_id, closed=False)
    return checks.select_related("attribute", "perk").annotate(score=score)


def standing_at(check: Check, character: Character, now: datetime) -> "Standing | None":
    """None unless the check is open to the character."""
    scores = _score_at(check, character, check.campaign_id, character.core_focus_id)
    if not scores:
        return None
    return Standing(check, character, scores[0], attempts_at(character, [check]).first(), now)


@prepared
def _score_at(
    check: Check, character: Character, campaign_id: int, core_focus_id: int | None
) -> QuerySet[Any]:
    checks = checks_for(campaign_id, character, core_focus_id).filter(pk=check.id)
    scores: QuerySet[Any] = checks.values_list("score", flat=True)
    return scores


@prepared
def attempts_at(character: Character, checks: list[Check]) -> QuerySet[Attempt]:
    return standing_attempts().filter(character=character, called__in=checks)


def with_tallies(checks: QuerySet[Check]) -> QuerySet[Any]:
    """Each with how many characters have `passed` it, and how many have `failed`."""
    return checks.select_related(*CHECK_PARTS).annotate(passed=_tally(True), failed=_tally(False))


def _tally(success: bool) -> Coalesce:
    attempts = standing_attempts().filter(called=OuterRef("pk"), success=success)
    return Coalesce(Subquery(attempts.values("called").annotate(n=Count("id")).values("n")), 0)


def _score(under_core: Q, character: Any, attribute: Any, perk: Any) -> Case:
    """A check has an Attribute or a Perk, never both, so one expression serves either kind."""
    focuses = Character.attribute_focuses.through.objects
    level = HeldPerk.objects.filter(character=character, perk=perk).values("level")
    return Case(
        When(under_core, then=focus_score(under_core_focus=True, has_attribute_focus=False)),
        When(
            Exists(focuses.filter(character=character, attribute=attribute)),
            then=focus_score(under_core_focus=False, has_attribute_focus=True),
        ),
        default=Coalesce(Subquery(level), 0),
        output_field=IntegerField(),
    )


@dataclass(frozen=True)
class Standing:
    """One character before one check. Forms and `attempt_check` both follow it."""

    check: Check
    character: Character
    score: int
    attempt: Attempt | None
    now: datetime

    @property
    def is_finished(self) -> bool:
        return self.attempt is not None and (self.attempt.success or not self.check.is_action)

    @property
    def is_locked(self) -> bool:
        return self.attempt is not None and self.attempt.is_locked(self.now)

    @property
    def fewest_tokens(self) -> int:
        """A retry must beat the total that failed, unless the check has changed since."""
        if self.attempt is None or self.attempt.version != self.check.version:
            return 0
        return shortfall(score=self.score, target=self.attempt.total + 1)

    @property
    def announced_shortfall(self) -> int | None:
        check = self.check
        return shortfall(score=self.score, target=check.difficulty) if check.announced else None

    def require_allowed(self, tokens: int) -> None:
        """No refusal here may depend on a hidden difficulty."""
        character, attempt, needed = self.character, self.attempt, self.announced_shortfall
        if attempt and attempt.success:
            raise Refusal("already_passed", f"{character} has already passed this.")
        if self.is_finished:
            raise Refusal("already_attempted", f"{character} has had their one attempt at this.")
        if attempt and attempt.locked_until and self.is_locked:
            wait = counted(ceil((attempt.locked_until - self.now).total_seconds() / 60), "minute")
            raise Refusal("locked_out", f"{character} can try this again in {wait}.")
        if tokens > character.tokens:
            held = counted(character.tokens, "token")
            raise Refusal("not_enough_tokens", f"{character} has {held}.", field="tokens")
        if needed is not None and tokens not in (0, needed):
            advice = f"Commit exactly {needed}, or none." if needed else "It needs no tokens."
            raise Refusal("wrong_commitment", f"The difficulty is known. {advice}", field="tokens")
        if attempt and tokens < self.fewest_tokens:
            fewest = counted(self.fewest_tokens, "token")
            raise Refusal(
                "retry_too_low",
                f"A total of {attempt.total} already failed, so a retry needs {fewest} or more.",
                field="tokens",
            )


def standings(check: Check, characters: list[Any], now: datetime) -> list[Standing]:
    """For characters that come from `contenders`."""
    attempts = standing_attempts().filter(called=check, character__in=characters)
    made = {attempt.character_id: attempt for attempt in attempts}
    return [Standing(check, each, each.score, made.get(each.id), now) for each in characters]
