"""Add the demo, grown to a size and aged by years of play, and print its logins as JSON.

With DATABASE_URL it goes to PostgreSQL, where the role must be a superuser.
"""
import argparse
import json
import os

import django
from django.db import connection

from campaign.site.cli import load_settings


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data_dir")
    parser.add_argument("--characters", type=int, default=200)
    parser.add_argument("--history", type=int, default=1, metavar="YEARS")
    options = parser.parse_args()
    os.environ["DAYBOOK_DATA_DIR"] = options.data_dir
    load_settings()
    django.setup()
    from tests.benchmarks.data.years import add_campaign

    print(json.dumps(add_campaign(characters=options.characters, years=options.history)))
    # SQLite then folds its write-ahead log, as large as the data, into the file.
    connection.close()


if __name__ == "__main__":
    main()
