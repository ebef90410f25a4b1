import re
import shutil
import sys
import sysconfig
from pathlib import Path

import requests

from tests.support.clients import Client
from tests.support.installations import CHECKOUT


def test_the_wheel_plays_a_day_outside_the_checkout(seeded):
    ids, target = seeded.ids, seeded.folder / "installed"
    offline = ["--no-index", "--no-deps", "--no-build-isolation"]
    pip = [sys.executable, "-m", "pip"]
    seeded.run_program([*pip, "wheel", *offline, CHECKOUT])
    (wheel,) = seeded.folder.glob("daybook-*.whl")
    seeded.run_program([*pip, "install", *offline, "--no-compile", "--target", target, wheel])

    # With -S, an editable install of the checkout can't stand in for what the wheel lacks.
    seeded.daybook = [sys.executable, "-S", target / "bin" / "daybook"]
    seeded.environment["PYTHONPATH"] = f"{target}:{sysconfig.get_path('purelib')}"
    seeded.run("makemigrations", "--check", "--dry-run", "campaign", "characters", "shop", "clocks")
    server = seeded.serve()

    gm, player = Client(server, ids), Client(server, ids, ids.player_token)
    player.write("purchases/", character=ids.wren, item=ids.rope)
    order = player.write("orders/", character=ids.wren, item=ids.sword)
    clock = gm.write("clocks/", title="The gate", segments=1, dc=10)
    roll = gm.write("rolls/", clock=clock["id"], rollers=[{"character": ids.wren, "die": 15}])
    gm.write(f"rolls/{roll['id']}/resolve/")
    for day in (1, 2):
        gm.write("end-day/", day=day)
    assert player.read(f"clocks/{clock['id']}/")["filled"] == 1
    assert player.read(f"orders/{order['id']}/")["status"] == "delivered"

    for path in ["dashboard/", f"characters/{ids.wren}/"]:
        page = requests.get(f"{server.url}/c/{ids.campaign}/{path}", cookies=ids.cookies)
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
