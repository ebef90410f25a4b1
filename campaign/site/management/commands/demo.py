import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand
from django.db import transaction

from campaign.site.demo.story import Story
from campaign.site.demo.table import Login, Table
from campaign.site.migrating import migrate
from campaign.viewer import Viewer, path_to


class Command(BaseCommand):
    help = "Migrate the database, and add a lived-in campaign with fresh random passwords."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--characters", type=int, default=0, metavar="N", help="Fill the campaign up to N."
        )
        parser.add_argument("--json", action="store_true", help="Print logins and paths as JSON.")

    def handle(self, *, characters: int, **options: Any) -> None:
        migrate()
        with transaction.atomic():
            table = Table("The Salt Road (demo)")
            story = Story(table)
            story.play(cast_size=characters)
        gm, *players = table.logins
        viewer = Viewer.of(gm.member)
        if not options["json"]:
            self.stdout.write(f"Added “{viewer.campaign}”. Sign in as any of these:")
            for login in table.logins:
                self.stdout.write(f"  {login.username:16} {login.password}")
            return
        summary = {
            "campaign": viewer.campaign.id,
            "dashboard": viewer.url("dashboard"),
            "roster": viewer.url("roster"),
            "login": path_to("login"),
            "gm": _credentials(gm),
            "players": [
                _credentials(login) | {"character": hero.id, "sheet": viewer.url("sheet", hero.id)}
                for login, hero in zip(players, story.heroes)
            ],
        }
        self.stdout.write(json.dumps(summary))


def _credentials(login: Login) -> dict[str, object]:
    return {"username": login.username, "password": login.password, "token": login.token}
