from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from campaign.models.campaigns import Campaign
from campaign.site.archive.exporting import export_campaign
from campaign.site.archive.tables import SUFFIX
from campaign.site.backups.files import written_whole
from campaign.viewer import Viewer


class Command(BaseCommand):
    help = "Write one campaign's archive to a file. The server may keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("campaign", help="Its id, or its name.")
        parser.add_argument("file", type=Path)
        parser.add_argument("--force", action="store_true", help="Replace an existing archive.")

    def handle(self, *args: Any, **options: Any) -> None:
        file: Path = options["file"]
        if file.exists() and not (options["force"] and file.suffix == SUFFIX):
            raise CommandError(f"{file} exists. --force replaces it, if it is a {SUFFIX} file.")
        try:
            chosen = _find(options["campaign"])
            with written_whole(file) as draft, draft.open("wb") as archive:
                export_campaign(viewer=Viewer.all_seeing(chosen), file=archive)
        except (OSError, DatabaseError) as error:
            raise CommandError(f"Can't export to {file}: {error}") from error
        self.stdout.write(f"Exported {chosen} to {file}.")


def _find(wanted: str) -> Campaign:
    campaigns = list(Campaign.objects.order_by("id"))
    by_id = [each for each in campaigns if str(each.id) == wanted]
    found = by_id or [each for each in campaigns if each.name == wanted]
    if len(found) != 1:
        choices = "".join(f"\n  {each.id}  {each}" for each in campaigns) or " There are none."
        raise CommandError(f"“{wanted}” doesn't pick out one campaign. Give its id.{choices}")
    return found[0]
