from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, call_command

from campaign.site.server import Server


class Command(BaseCommand):
    help = "Migrate the database, then serve Daybook."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *, host: str, port: int, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        Server(host, port).run()
