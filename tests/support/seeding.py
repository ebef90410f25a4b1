"""Putting a cast into an installation, and looking at it from outside."""
import json

_SEED = """
import json
from django.conf import settings
from tests.support.acting import Api, Pages
from tests.support.cast import Cast

cast = Cast()
print(json.dumps({
    "campaign": cast.campaign.id,
    "character": cast.wren.id,
    "rope": cast.rope.id,
    "token": Api(cast.gm).secret,
    "cookies": {settings.SESSION_COOKIE_NAME: Pages(cast.gm).session.session_key},
}))
"""

_MAKE_DUE = """
from datetime import timedelta
from django.utils import timezone
from campaign.models.campaigns import Campaign

now = timezone.now()
Campaign.objects.update(
    day_mode="scheduled",
    day_ends_at=(now + timedelta(hours=12)).time(),
    next_day_end=now,
    due_at=now,
)
"""


def seed(installation):
    """Add a `Cast` to a migrated installation. Returns ids, and its GM's token and cookies."""
    return json.loads(installation.python(_SEED))


def make_day_due(installation):
    installation.python(_MAKE_DUE)


def day_numbers(installation):
    """Read past the product, since a request would end a due day itself."""
    code = "from campaign.models.campaigns import Campaign as C\n"
    code += "print(list(C.objects.order_by('id').values_list('day', flat=True)))"
    return json.loads(installation.python(code))
