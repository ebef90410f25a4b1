from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ImproperlyConfigured

from campaign.site import environment
from tests.support.installations import CELERY


def test_those_who_start_together_share_one_key(tmp_path):
    with ThreadPoolExecutor(16) as threads:
        (key,) = set(threads.map(environment.stored_secret_key, [tmp_path] * 16))
    assert len(key) >= 50


def test_a_key_from_the_environment_is_used_and_not_stored(installation):
    installation.environment["DAYBOOK_SECRET_KEY"] = "shared"
    code = "from django.conf import settings; print(settings.SECRET_KEY)"
    assert installation.python(code) == "shared"
    assert not (installation.data_dir / "secret-key").exists()


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("REDIS_URL", "redis://localhost:1", "need PostgreSQL"),
        ("REDIS_URL", "localhost", "REDIS_URL must look like"),
        ("DATABASE_URL", "mysql://localhost:1/daybook", "DATABASE_URL must look like"),
        ("DATABASE_URL", "postgres://localhost:1", "database's name"),
        ("DAYBOOK_PUBLIC_URL", "example.org", "must look like https"),
        ("DAYBOOK_PUBLIC_URL", "https://example.org/daybook", "with no path"),
        ("DAYBOOK_PUBLIC_URL", "https://example.org:port", "must look like https"),
    ],
)
def test_a_value_that_cannot_work_is_refused_with_advice(
    monkeypatch, tmp_path, name, value, advice
):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=advice):
        environment.redis_url(environment.database(tmp_path))
        environment.public_url()


def test_the_public_url_is_written_as_browsers_write_an_origin(monkeypatch):
    monkeypatch.setenv("DAYBOOK_PUBLIC_URL", "https://Daybook.Example.org:443/")
    assert environment.public_url().geturl() == "https://daybook.example.org"


def test_a_mistake_ends_the_program_with_one_sentence(installation):
    (installation.folder / "file").touch()
    installation.environment["DAYBOOK_DATA_DIR"] = str(installation.folder / "file")
    result = installation.run("serve", check=False)
    assert result.returncode == 1
    assert result.stderr.startswith("Can't write to the data folder")


@pytest.mark.parametrize("command", ["worker", "beat"])
def test_celery_refuses_to_idle_without_a_broker(installation, command):
    result = installation.run_program([*CELERY, command], check=False)
    assert result.returncode == 1
    assert "need REDIS_URL" in result.stdout + result.stderr
