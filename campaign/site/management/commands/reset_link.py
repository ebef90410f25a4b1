from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from campaign.models.accounts import User
from campaign.site.services.site_owner import reset_path


class Command(BaseCommand):
    help = "Print a link that sets a new password: the site owner's, unless you name somebody."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username", nargs="?")

    def handle(self, *args: Any, **options: Any) -> None:
        username = options["username"]
        try:
            if username:
                user = User.objects.get_by_natural_key(username)
            else:
                user = User.objects.get(is_site_owner=True)
        except User.DoesNotExist:
            nobody = "There is no site owner yet. `daybook serve` prints the link that makes one."
            raise CommandError(f"Nobody signs in as {username}." if username else nobody) from None
        self.stdout.write(f"To set a password for {user.username}, add this to the site's address:")
        self.stdout.write(reset_path(user))
