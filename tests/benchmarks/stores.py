"""The data sets, made once on each database and copied for use."""
import json
import os
import shutil
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor

from tests.support.backends import Postgres
from tests.support.installations import CHECKOUT, Installation, query

_AGED = ["-m", "tests.benchmarks.campaigns", "data", "--characters"]
_DEMO = [CHECKOUT / "manage.py", "demo", "--json", "--characters"]
_MANY = "from tests.benchmarks.data.many import add_campaigns; add_campaigns(1_000)"
# The slowest first. Each prints JSON.
RECIPES = {
    "old": [*_AGED, 200, "--history", 10],
    "campaigns": [CHECKOUT / "manage.py", "shell", "--command", _MANY],
    "large": [*_AGED, 2_000],
    "small": [*_AGED, 200],
    "10,000": [*_DEMO, 10_000],
    "1,000": [*_DEMO, 1_000],
}
TITLES = {"small": "200 characters", "large": "2,000 characters", "old": "200, ten years"}


class Store:
    serves_workers = False

    def __init__(self, folder, stack):
        self.folder, self.stack = folder, stack
        folder.mkdir(parents=True, exist_ok=True)

    def prepare(self, names):
        names = names if self.serves_workers else names - {"campaigns"}
        wanted = [name for name in RECIPES if name in names and not self._record(name).exists()]
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            list(threads.map(self._make, wanted))

    def copy(self, name, folder, **variables):
        """An `Installation`, whose `demo` is what the recipe printed."""
        record = json.loads(self._record(name).read_text())
        site = self.install(folder, like=record["database"], **variables)
        shutil.copytree(self.folder / name / "data", site.data_dir)
        site.demo = record["demo"]
        return site

    def install(self, folder, like=None, **variables):
        return Installation(folder, **variables)

    def _make(self, name):
        print(f"Making the data set “{name}” on {self.title}.", file=sys.stderr)
        shutil.rmtree(self.folder / name, ignore_errors=True)
        site = self._install_for_good(self.folder / name)
        site.data_dir.mkdir(mode=0o700)
        demo = json.loads(site.run_program([sys.executable, *RECIPES[name]]).stdout)
        database = site.environment.get("DATABASE_URL", "").rpartition("/")[2]
        self._record(name).write_text(json.dumps({"demo": demo, "database": database}))

    def _install_for_good(self, folder):
        return self.install(folder)

    def _record(self, name):
        return self.folder / name / "record.json"


class SqliteStore(Store):
    title = f"SQLite {sqlite3.sqlite_version}"


class PostgresStore(Store):
    serves_workers = True

    def __init__(self, folder, stack):
        super().__init__(folder, stack)
        (folder / "cluster").mkdir(mode=0o700, exist_ok=True)
        self.postgres = Postgres(folder / "cluster", durable=True).start()
        stack.callback(self.postgres.stop)
        admin = Installation(folder, DATABASE_URL=self.postgres.url())
        ((version,),) = query(admin, "SHOW server_version")
        self.title = f"PostgreSQL {version.split()[0]}"

    def install(self, folder, like="template1", **variables):
        url = self.postgres.new_database(like=like)
        self.stack.callback(self.postgres.drop_database, url)
        return super().install(folder, DATABASE_URL=url, **variables)

    def _install_for_good(self, folder):
        return super().install(folder, DATABASE_URL=self.postgres.new_database())


STORES = {"sqlite": SqliteStore, "postgresql": PostgresStore}
