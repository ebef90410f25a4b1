from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from campaign.models.accounts import User
from campaign.refusals import Refusal
from campaign.site.archive.importing import import_campaign
from campaign.site.migrating import migrate


class Command(BaseCommand):
    help = "Make a new, paused campaign from an archive. The server may keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--owner", help="Its owner's username, if not the site owner's.")

    def handle(self, *args: Any, **options: Any) -> None:
        file: Path = options["file"]
        migrate()
        user = _founder(options["owner"])
        try:
            with file.open("rb") as archive:
                seat = import_campaign(user=user, file=archive)
        except (Refusal, OSError, DatabaseError) as error:
            raise CommandError(f"Can't import {file}: {error}") from error
        self.stdout.write(
            f"Imported {seat.campaign} as campaign {seat.campaign_id}, paused. "
            f"{user.username} owns it, as {seat}, and can invite the others to their seats."
        )


def _founder(username: str | None) -> User:
    if username:
        users = User.objects.filter(username=User.normalize_username(username))
        nobody = f"Nobody signs in as {username}."
    else:
        users = User.objects.filter(is_site_owner=True)
        nobody = "The campaign needs an owner. Run `daybook serve`, and make the first account."
    if user := users.first():
        return user
    raise CommandError(nobody)
