import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand
from django.db import transaction

from campaign.site.demo.story import Story
from campaign.site.demo.summary import summary_of
from campaign.site.demo.table import Table
from campaign.site.migrating import migrate


class Command(BaseCommand):
    help = "Migrate the database, and add a lived-in campaign with fresh random passwords."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--characters", type=int, default=0, metavar="N", help="Fill the campaign up to N."
        )
        parser.add_argument("--json", action="store_true", help="Print logins and paths as JSON.")

    def handle(self, *args: Any, **options: Any) -> None:
        migrate()
        with transaction.atomic():
            table = Table("The Salt Road (demo)")
            story = Story(table)
            story.play(cast_size=options["characters"])
        if options["json"]:
            self.stdout.write(json.dumps(summary_of(story)))
            return
        self.stdout.write(f"Added “{table.gm.campaign}”. Sign in as any of these:")
        for login in table.logins:
            self.stdout.write(f"  {login.username:16} {login.password}")
