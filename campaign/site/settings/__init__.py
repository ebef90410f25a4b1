from campaign.site.settings.accounts import *  # noqa: F401, F403
from campaign.site.settings.api import *  # noqa: F401, F403
from campaign.site.settings.hooks import *  # noqa: F401, F403
from campaign.site.settings.hosting import *  # noqa: F401, F403
from campaign.site.settings.project import *  # noqa: F401, F403
