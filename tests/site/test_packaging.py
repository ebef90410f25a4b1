import re
import shutil
import sys
import sysconfig
from pathlib import Path

import requests

from tests.support.installations import CHECKOUT
from tests.support.seeding import seed


def test_the_wheel_serves_pages_and_their_files_outside_the_checkout(installation):
    installation.run("migrate")
    cast = seed(installation)
    target = installation.folder / "installed"
    offline = ["--no-index", "--no-deps", "--no-build-isolation"]
    pip = [sys.executable, "-m", "pip"]
    installation.run_program([*pip, "wheel", *offline, CHECKOUT])
    (wheel,) = installation.folder.glob("daybook-*.whl")
    installation.run_program([*pip, "install", *offline, "--target", target, wheel])

    # With -S, an editable install of the checkout can't stand in for what the wheel lacks.
    installation.daybook = [sys.executable, "-S", target / "bin" / "daybook"]
    installation.environment["PYTHONPATH"] = f"{target}:{sysconfig.get_path('purelib')}"
    installation.run("makemigrations", "--check", "--dry-run")
    assert installation.python("import shop; print(shop.__file__)").startswith(str(target))
    server = installation.serve()

    for path in ["dashboard/", f"characters/{cast['character']}/"]:
        page = requests.get(f"{server.url}/c/{cast['campaign']}/{path}", cookies=cast["cookies"])
        assert page.status_code == 200 and "The Salt Road" in page.text
        files = set(re.findall(r'"(/static/[^"#]+)', page.text))
        assert {requests.get(server.url + file).status_code for file in files} == {200}


def test_each_import_contract_notices_a_violation(installation):
    copy = installation.folder
    for package in ("campaign", "characters", "clocks", "shop"):
        shutil.copytree(CHECKOUT / package, copy / package, ignore=shutil.ignore_patterns("*.pyc"))
    shutil.copy(CHECKOUT / "pyproject.toml", copy)
    violations = {
        "campaign.up_to_roof": "campaign.site.cli",
        "campaign.up_to_app": "characters.models",
        "characters.up_to_shop": "shop.models",
        "clocks.up_to_roof": "campaign.site.cli",
        "shop.sideways": "clocks.models",
        "shop.rules.impure": "django",
    }
    for module, imported in violations.items():
        (copy / f"{module.replace('.', '/')}.py").write_text(f"import {imported}")

    linter = Path(sysconfig.get_path("scripts")) / "lint-imports"
    report = installation.run_program([linter], check=False).stdout

    assert "0 kept, 3 broken" in report
    for module, imported in violations.items():
        assert f"{module} -> {imported}" in report
