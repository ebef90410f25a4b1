"""Deleting a campaign for good."""
import unicodedata

from django.apps import apps
from django.db import connection

from campaign.command import Command
from campaign.refusals import Invalid
from campaign.site.archive.tables import TABLES, path_to_campaign, rows_of


def delete_campaign(*, command: Command, name: str) -> None:
    """Run it with no idempotency key: no member is left for a receipt to belong to."""
    command.viewer.require_owner()
    campaign = command.campaign
    if _as_typed(name) != _as_typed(campaign.name):
        raise Invalid({"name": [f"Type the campaign's name, “{campaign}”, to delete it."]})
    archived = [table.model for table in TABLES.values()]
    others = [m for m in apps.get_models(include_auto_created=True) if m not in archived]
    depths = {m: path.count("__") for m in others if (path := path_to_campaign(m))}
    # A row is found through those that it refers to, so it goes before them.
    doomed = [*sorted(depths, key=depths.__getitem__, reverse=True), *reversed(archived)]
    # Django's own deleting would read every row of the history into memory.
    with connection.cursor() as cursor:
        for model in doomed:
            select, params = rows_of(model, campaign.id).values("pk").query.sql_with_params()
            cursor.execute(f"DELETE FROM {model._meta.db_table} WHERE id IN ({select})", params)


def _as_typed(name: str) -> list[str]:
    # A page doesn't show doubled spaces, nor how an accent is encoded.
    return unicodedata.normalize("NFKC", name).split()
