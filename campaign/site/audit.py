"""Checking the guarantees against what is stored."""
from campaign import hooks
from campaign.command import locked
from campaign.models.campaigns import Campaign

CHECKS = [
    "campaign.audit.balance_breaches",
    "campaign.audit.day_breaches",
    "campaign.audit.log_breaches",
    "characters.audit.exp.breaches",
    "characters.audit.checks.breaches",
    "shop.audit.orders.breaches",
    "shop.audit.wallets.breaches",
    "clocks.audit.history.breaches",
]


def audit(campaign: Campaign) -> list[str]:
    """The campaign's breaches. It holds the lock, so that play in progress isn't taken for one."""
    with locked(campaign.id) as current:
        return [breach for check in hooks.steps(CHECKS) for breach in check(current)]
