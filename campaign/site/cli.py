"""The `daybook` command, which is `manage.py` under its own name."""
import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def load_settings() -> None:
    """A mistake in the environment ends the program with a sentence, not a traceback."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "campaign.site.settings")
    try:
        settings.INSTALLED_APPS
    except ImproperlyConfigured as error:
        sys.exit(str(error))


def main() -> None:
    load_settings()
    execute_from_command_line(sys.argv)
