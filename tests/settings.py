import atexit
import os
import shutil
import tempfile

# Set before the product's settings are read, so that no test touches a real data folder.
os.environ["DAYBOOK_DATA_DIR"] = tempfile.mkdtemp(prefix="daybook-tests-")
atexit.register(shutil.rmtree, os.environ["DAYBOOK_DATA_DIR"], ignore_errors=True)
for _name in ("REDIS_URL", "DAYBOOK_PUBLIC_URL", "DAYBOOK_SECRET_KEY", "DAYBOOK_PRIVATE_WEBHOOKS"):
    os.environ.pop(_name, None)

from campaign.site.settings import *  # noqa: E402, F401, F403
from campaign.site.settings import DATA_DIR, DATABASES, PASSWORD_HASHERS  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, which threads and the servers that tests start can share.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher", *PASSWORD_HASHERS]
