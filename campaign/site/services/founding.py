"""Creating a campaign from a preset."""
from collections.abc import Callable
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from campaign.command import Command
from campaign.event_types import EVERY_TOPIC, EventType, SeenBy
from campaign.models.accounts import User
from campaign.models.api_tokens import digest_of
from campaign.models.campaigns import Campaign, DayMode
from campaign.models.members import Member, Role
from campaign.models.receipts import Receipt
from campaign.refusals import Forbidden
from campaign.services.schedule import set_schedule
from campaign.site.starter.loader import load_starter_set
from campaign.viewer import Viewer
from campaign.writes import perform
from shop.models.money import Coin
from shop.rules.coin_presets import COIN_PRESETS

CAMPAIGN_CREATED = EventType(
    "campaign.created", "{member} began “{name}”.", SeenBy.EVERYBODY, EVERY_TOPIC
)


class Preset(NamedTuple):
    label: str
    summary: str
    token_rules: bool = True
    dice_rules: bool = True
    day_mode: str = DayMode.SCHEDULED
    self_serve: bool = False


PRESETS = {
    "everything": Preset("Everything", "Tokens, shops, dice and clocks. Days end at 04:00."),
    "live-action": Preset(
        "Live-action",
        "Tokens and shops, with no dice. You end each day.",
        dice_rules=False,
        day_mode=DayMode.MANUAL,
    ),
    "living-world": Preset(
        "Living world",
        "Everything, and players roll on clocks without waiting for a GM.",
        self_serve=True,
    ),
    "table": Preset(
        "Table",
        "Dice, clocks and EXP, with no tokens or shops. You end each day.",
        token_rules=False,
        day_mode=DayMode.MANUAL,
    ),
}


def require_founder(user: User) -> None:
    if not user.can_create_campaigns:
        message = "Ask the person who runs this site to let you create campaigns."
        raise Forbidden("founders_only", message)


@transaction.atomic
def create_campaign(
    *, user: User, name: str, preset: str, coins: str, time_zone: str, starter_set: bool
) -> Member:
    """The new campaign's owner. `preset` and `coins` are keys of `PRESETS` and `COIN_PRESETS`."""
    require_founder(user)
    chosen = PRESETS[preset]
    campaign = Campaign.objects.create(
        name=name,
        token_rules=chosen.token_rules,
        dice_rules=chosen.dice_rules,
        self_serve_by_default=chosen.self_serve,
    )
    owner = Member.objects.create(campaign=campaign, user=user, name=str(user), role=Role.OWNER)

    def furnish(command: Command) -> Member:
        command.log(CAMPAIGN_CREATED, member=owner.name, name=name)
        set_schedule(command=command, day_mode=chosen.day_mode, time_zone=time_zone)
        Coin.objects.bulk_create(
            Coin(campaign=campaign, **coin._asdict()) for coin in COIN_PRESETS[coins].coins
        )
        command.new_edition()
        if starter_set:
            load_starter_set(command=command, coins=coins)
        return command.viewer.seat

    return perform(Viewer.of(owner), furnish)


@transaction.atomic
def found_once(user: User, key: str, sent: object, found: Callable[[], Member]) -> Member:
    """The seat that `found` makes; a repeat of what was sent with that key gets the first one."""
    if not key:
        return found()
    # There is no campaign to lock yet, so repeats wait for each other on the user's row.
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    digest = digest_of(repr((key, sent)))
    if receipt := Receipt.objects.filter(member__user=user, key=digest).first():
        return receipt.member
    seat = found()
    Receipt.objects.create(member=seat, key=digest, status=201, at=timezone.now())
    return seat
