from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from campaign.site.backups.manual import restore


class Command(BaseCommand):
    help = "Replace the whole database with a backup. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--force", action="store_true", help="Replace existing data.")

    def handle(self, *args: Any, **options: Any) -> None:
        file = options["file"]
        restore(file, overwrite=options["force"])
        self.stdout.write(f"Restored {file}. Scheduled days are paused until a GM resumes them.")
