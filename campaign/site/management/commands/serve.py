from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db import connection

from campaign.site.addresses import Addresses, listen
from campaign.site.embedded_beat import start_embedded_beat
from campaign.site.locks import serving
from campaign.site.migrating import migrate
from campaign.site.server import Server
from campaign.site.services.site_owner import owner_setup_path


class Command(BaseCommand):
    help = "Migrate the database, then serve Daybook."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets in phones on the same network."
        )
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--demo", action="store_true", help="Add a demo campaign first.")

    def handle(self, *args: Any, **options: Any) -> None:
        host = options["host"]
        with listen(host, options["port"]) as listener, serving():
            addresses = Addresses.of(host, listener)
            settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *addresses.host_names]
            settings.LAN_URL = next(iter(addresses.lan_urls), "")
            migrate()
            if options["demo"]:
                call_command("demo", stdout=self.stdout)
            server = Server()
            self._announce(addresses)
            connection.close()
            if not settings.REDIS_URL:
                start_embedded_beat()
            server.run([listener])

    def _announce(self, addresses: Addresses) -> None:
        url = settings.PUBLIC_URL or addresses.own_url
        self.stdout.write(f"Daybook is at {url}/ (Ctrl+C stops it)")
        if settings.PUBLIC_URL:
            self.stdout.write(f"It listens on {addresses.own_url}/")
        else:
            for lan_url in addresses.lan_urls:
                self.stdout.write(f"On the same network, open {lan_url}/")
        if connection.vendor == "sqlite":
            self.stdout.write(f"Its data is in {connection.settings_dict['NAME']}")
        if path := owner_setup_path():
            self.stdout.write(f"Create the site owner with this one-time link: {url}{path}")
        self.stdout.flush()
