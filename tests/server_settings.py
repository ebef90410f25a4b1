"""For the server that shares the tests' database."""
from campaign.site.settings import *  # noqa: F401, F403
from campaign.site.settings import PASSWORD_HASHERS

# Jobs would race the tests, and the emptying of the tables between them.
PERIODIC_TASKS = {}
# It must also read the quick hashes that tests make.
PASSWORD_HASHERS = [*PASSWORD_HASHERS, "django.contrib.auth.hashers.MD5PasswordHasher"]
