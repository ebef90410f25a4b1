from campaign.models import (  # noqa: F401
    accounts,
    audiences,
    campaigns,
    days,
    displays,
    events,
    invites,
    members,
    receipts,
    scheduler,
    tokens,
    webhooks,
)
