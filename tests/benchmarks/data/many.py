"""A site with many small campaigns, whose days end on a schedule."""
import json

from django.db import transaction

from campaign.models.accounts import User
from campaign.site.demo.company import add_extras
from campaign.site.migrating import migrate
from campaign.site.services.founding import create_campaign
from campaign.viewer import Viewer
from campaign.writes import perform

CHARACTERS = 6


def add_campaigns(count):
    migrate()
    user = User.objects.create(username="founder", may_create_campaigns=True)
    choices = {"preset": "everything", "coins": "gold", "time_zone": "UTC", "starter_set": True}
    for number in range(count):
        with transaction.atomic():
            owner = create_campaign(user=user, name=f"Table {number}", **choices)
            perform(Viewer.of(owner), lambda command: add_extras(command=command, total=CHARACTERS))
    print(json.dumps({"campaigns": count, "characters": CHARACTERS}))
