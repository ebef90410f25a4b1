from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from campaign.site.backups.manual import back_up


class Command(BaseCommand):
    help = "Copy the whole database to a file. The server may keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--force", action="store_true", help="Replace an existing file.")

    def handle(self, *args: Any, **options: Any) -> None:
        file = options["file"]
        back_up(file, overwrite=options["force"])
        self.stdout.write(f"Backed up to {file}.")
