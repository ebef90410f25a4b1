"""Installations that already hold campaigns, and looking at their data past the product."""
import json
import shutil
from datetime import datetime, timedelta
from types import SimpleNamespace

from django.core.management import call_command

from tests.support.acting import Api, Pages
from tests.support.cast import Cast
from tests.support.installations import Installation, query

CROWD = 32


class Seed:
    """A database that is filled once and then copied, since migrating takes seconds."""

    # Shared, so that the GM's session holds in every copy.
    KEY = {"DAYBOOK_SECRET_KEY": "a key for tests, which is long enough for the deployment checks"}

    def __init__(self, folder, postgres=None):
        self.postgres = postgres
        where = {"DATABASE_URL": postgres.new_database()} if postgres else {}
        self.original = Installation(folder, **self.KEY, **where)
        ids = self.original.python(f"from {__name__} import fill; fill()")
        self.ids = SimpleNamespace(**json.loads(ids))

    def copy(self, folder, **variables):
        """An `Installation`, whose `ids` are what `fill` printed."""
        site = Installation(folder, **self.KEY, **variables)
        site.ids = self.ids
        if self.postgres:
            original = self.original.environment["DATABASE_URL"]
            site.environment["DATABASE_URL"] = self.postgres.new_database(like=original)
        else:
            shutil.copytree(self.original.data_dir, site.data_dir)
        return site


def fill():
    """Runs inside the installation."""
    call_command("migrate", verbosity=0)
    cast = Cast()
    ids = {
        "campaign": cast.campaign.id,
        # No client ever calls on this one, so only the jobs can end its days.
        "unvisited": Cast("The Quiet Road").campaign.id,
        **{name: getattr(cast, name).id for name in ("wren", "rope", "sword", "lore", "merchant")},
        "crowd": [cast.add_character(f"Extra {number}").id for number in range(CROWD)],
        "gm_token": Api(cast.gm).secret,
        "player_token": Api(cast.ann).secret,
        "cookies": {"sessionid": Pages(cast.gm).session.session_key},
    }
    print(json.dumps(ids))


def day_of(site, campaign):
    """Not asked of a server, since a request would end a due day itself."""
    return query(site, f"SELECT day FROM campaign_campaign WHERE id = {campaign}")[0][0]


def make_days_due(site, campaign, count=1):
    """Put a campaign that many days behind its schedule. Returns the day that it should reach."""
    next_end = (datetime.utcnow() + timedelta(hours=12)).replace(second=0, microsecond=0)
    due = next_end - timedelta(days=count)
    ((day,),) = query(
        site,
        f"UPDATE campaign_campaign SET day_mode = 'scheduled', day_ends_at = '{due.time()}',"
        f" next_day_end = '{due}', due_at = '{due}' WHERE id = {campaign} RETURNING day",
    )
    return day + count
