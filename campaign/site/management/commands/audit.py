from typing import Any

from django.core.management import BaseCommand, CommandError

from campaign.models.campaigns import Campaign
from campaign.site.audit import audit
from campaign.wording import counted


class Command(BaseCommand):
    help = "Check every campaign's books, and exit with 1 if a guarantee is broken."

    def handle(self, *args: Any, **options: Any) -> None:
        campaigns = list(Campaign.objects.order_by("id"))
        breaches = [
            f"{campaign} ({campaign.id}): {breach}"
            for campaign in campaigns
            for breach in audit(campaign)
        ]
        for breach in breaches:
            self.stdout.write(breach)
        if breaches:
            raise CommandError(f"Found {counted(len(breaches), 'breach', 'breaches')}.")
        self.stdout.write(f"Audited {counted(len(campaigns), 'campaign')}: no breaches.")
