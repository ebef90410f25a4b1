from campaign.models import (  # noqa: F401
    accounts,
    api_tokens,
    audiences,
    campaigns,
    days,
    displays,
    events,
    invites,
    members,
    receipts,
    scheduler,
    webhooks,
)
