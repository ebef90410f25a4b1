"""What the turn of a day, and a character's coming and going, do to wallets."""
from collections import Counter

from django.db.models import Case, F, OuterRef, Q, QuerySet, Subquery, Sum, Value, When
from django.db.models.fields import BigIntegerField
from django.db.models.functions import Coalesce, Least

from campaign import ledger, limits
from campaign.command import Command
from campaign.models.campaigns import Campaign
from campaign.models.events import Event
from campaign.services.days import DAY_BEGAN
from characters.models.characters import Character, CharacterLine, HeldPerk, Status
from shop.models.money import WealthLevel
from shop.models.wallets import Wallet, WalletLine

_has_daily_token = Q(character__daily_tokens__gt=0)
HAS_TOKEN = _has_daily_token | Q(character__earned_tokens__gt=0)
# What a token would buy tonight.
SAVEABLE = Least(F("income") / 2, F("today"), limits.AMOUNT - F("savings"))

# What a wallet saves tonight. The forecast and the settlement both read it.
TONIGHTS_SAVING = Case(
    When(
        Q(saves_always=True) & _has_daily_token | Q(saves_tonight=True) & HAS_TOKEN, then=SAVEABLE
    ),
    default=0,
    output_field=BigIntegerField(),
)


def settle_wallets(*, command: Command, event: Event) -> dict[str, int]:
    """It runs with the token rules off too, or switching them on would revive an old income."""
    # Retired characters' as well, since a refund can reach them.
    wallets = Wallet.objects.filter(campaign=command.campaign)
    # The amount reads today's income and the savings, so the rest follows these first lines.
    saved = ledger.post_all(WalletLine, event, wallets, "savings", TONIGHTS_SAVING, cause="saved")
    savers = wallets.filter(lines__event=event, lines__resource="savings")
    ledger.post_all(WalletLine, event, savers, "today", -F("lines__amount"), cause="saved")

    payers = Character.objects.filter(pk__in=savers.values("character_id"))
    tokens = sum(
        ledger.post_all(CharacterLine, event, holders, kind, Value(-1), cause="saving")
        for kind, holders in [
            ("earned_tokens", payers.filter(daily_tokens=0)),
            ("daily_tokens", payers.filter(daily_tokens__gt=0)),
        ]
    )
    wasted = ledger.post_all(WalletLine, event, wallets, "today", -F("today"), cause="wasted")
    # A character that waits for approval keeps its choice for its first night.
    active_wallets(command.campaign).filter(saves_tonight=True).update(saves_tonight=False)
    return _flows_of_today(command.campaign) | {
        "saved": saved,
        "tokens_spent_saving": -tokens,
        "wasted": -wasted,
        "savings_held": wallets.aggregate(total=Sum("savings", default=0))["total"],
    }


def pay_incomes(*, command: Command, event: Event) -> dict[str, int]:
    wallets = active_wallets(command.campaign)
    if not command.campaign.token_rules:
        wallets.exclude(income=0).update(income=0)
        return {"next_income": 0}
    return {"next_income": pay_income(command.campaign, wallets, event)}


def pay_first_income(*, command: Command, character: Character, event: Event) -> None:
    if command.campaign.token_rules:
        pay_income(command.campaign, Wallet.objects.filter(character=character), event)
        character.wallet.refresh_from_db()


def drop_income(*, command: Command, character: Character, event: Event) -> None:
    wallet = character.wallet
    # Cancelling its order may just have refunded some.
    wallet.refresh_from_db()
    ledger.post(WalletLine, event, wallet, "today", -wallet.today, cause="dropped")
    wallet.income, wallet.saves_tonight = 0, False
    wallet.save(update_fields=["income", "saves_tonight"])


def active_wallets(campaign: Campaign) -> QuerySet[Wallet]:
    return Wallet.objects.filter(campaign=campaign, character__status=Status.ACTIVE)


def _flows_of_today(campaign: Campaign) -> dict[str, int]:
    """The money that came and went, net of what was taken back or refunded."""
    dawns = Event.objects.filter(campaign=campaign, type=DAY_BEGAN.name).order_by("-number")
    dawn = dawns.values_list("number", flat=True).first() or 0
    # By number, which is indexed, so that the cost doesn't grow with the campaign's history.
    events = Event.objects.filter(campaign=campaign, number__gte=dawn)
    lines = WalletLine.objects.filter(event__in=events.values("id"))
    by_cause = lines.values("cause").annotate(total=Sum("amount"))
    moved = Counter({row["cause"]: row["total"] for row in by_cause})
    return {
        "income": moved["income"] + moved["dropped"],
        "given": moved["granted"] + moved["taken"],
        "spent": -moved["spent"] - moved["refunded"],
    }


def pay_income(campaign: Campaign, wallets: QuerySet[Wallet], event: Event) -> int:
    wealth = HeldPerk.objects.filter(
        character=OuterRef(OuterRef("character_id")), perk=campaign.wealth_perk_id
    )
    table = WealthLevel.objects.filter(
        campaign=campaign, archived=False, level__lte=Coalesce(Subquery(wealth.values("level")), 0)
    )
    income = Coalesce(Subquery(table.order_by("-level").values("income")[:1]), 0)
    # Most incomes stay as they were, and PostgreSQL would write each of those rows anew.
    wallets.exclude(income=income).update(income=income)
    return ledger.post_all(WalletLine, event, wallets, "today", F("income"), cause="income")
