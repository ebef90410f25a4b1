from campaign.models.webhooks import WebhookFormat
from campaign.webhooks.discord import Discord
from campaign.webhooks.generic import Generic

FORMATS: dict[str, Discord | Generic] = {
    WebhookFormat.DISCORD: Discord(),
    WebhookFormat.GENERIC: Generic(),
}
