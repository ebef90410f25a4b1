import re
from datetime import timedelta
from io import StringIO

import pytest
import time_machine
from axes.models import AccessAttempt
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from campaign.models.accounts import User
from campaign.site.services.site_owner import owner_setup_path, reset_path
from tests.support.acting import Pages, fresh

PASSWORD, NEW = "plum brandy at dusk", "grave salt by dawn"
SIGN_UP = {"name": "Gail", "username": "Gail", "password1": PASSWORD, "password2": PASSWORD}
NEW_PASSWORD = {"new_password1": NEW, "new_password2": NEW}


def browser(user=None, address="127.0.0.1"):
    client = Client(HTTP_HOST="localhost", REMOTE_ADDR=address)
    if user:
        client.force_login(user)
    return client


def sign_in(username, password=PASSWORD, address="127.0.0.1", **fields):
    fields |= {"username": username, "password": password}
    return browser(address=address).post("/login/", fields)


def add_user(username, **fields):
    user = User(username=username, **fields)
    user.set_password(PASSWORD)
    user.save()
    return user


@pytest.fixture
def elise(db):
    return add_user("élise")


def test_the_setup_link_makes_one_owner(db):
    path, first = owner_setup_path(), browser()
    assert first.post(path[:-1], SIGN_UP).status_code == 404
    assert first.get(path)["Referrer-Policy"] == "strict-origin"
    assert first.post(path, SIGN_UP, follow=True).redirect_chain == [("/campaigns/new/", 302)]
    assert browser().post(path, SIGN_UP | {"username": "eve"}).status_code == 404
    assert list(User.objects.values_list("username", "is_site_owner")) == [("gail", True)]
    assert owner_setup_path() is None


@pytest.mark.parametrize("weak", ["short", "password123", "3141592653589"])
def test_weak_passwords_are_refused(db, weak):
    fields = SIGN_UP | {"password1": weak, "password2": weak}
    response = browser().post(owner_setup_path(), fields, HTTP_HX_REQUEST="true")
    assert list(response.json()["errors"]) == ["password2"]


def test_capitals_do_not_matter(elise):
    assert sign_in("Élise").url == "/"
    assert "don&#39;t match" in sign_in("élise", "wrong").content.decode()


def test_signing_in_leads_on_only_within_the_site(elise):
    assert sign_in("élise", next="/account/").url == "/account/"
    assert sign_in("élise", next="//example.com/").url == "/"


def test_a_lock_out_holds_one_name_at_one_address_for_a_while(elise):
    add_user("bob")
    for name in ["élise", "ÉLISE"] * 5:
        sign_in(name, "wrong", next="/join/?key=hush")
    locked = sign_in("Élise")
    assert locked.status_code == 429 and "Too many tries" in locked.content.decode()
    assert "hush" not in AccessAttempt.objects.get().post_data
    assert sign_in("bob").status_code == 302
    assert sign_in("élise", address="127.0.0.2").status_code == 302
    with time_machine.travel(timezone.now() + timedelta(minutes=11)):
        assert sign_in("élise").status_code == 302


def test_a_username_too_long_to_store_is_only_a_wrong_one(elise):
    assert "don&#39;t match" in sign_in("é" * 300).content.decode()
    assert len(AccessAttempt.objects.get().username) == 255


def test_signing_out(elise):
    client = browser(elise)
    assert client.get("/logout/").status_code == 405
    client.post("/logout/")
    assert client.get("/").url == "/login/?next=/"


def test_changing_a_password_signs_out_other_devices(elise):
    here, there = browser(elise), browser(elise)
    assert here.post("/account/password/", NEW_PASSWORD | {"old_password": "x"}).status_code == 400
    here.post("/account/password/", NEW_PASSWORD | {"old_password": PASSWORD})
    assert fresh(elise).check_password(NEW)
    assert (here.get("/").status_code, there.get("/").status_code) == (200, 302)


def test_a_reset_link_works_once_and_lifts_a_lock_out(elise, caplog):
    caplog.set_level("WARNING", logger="django.request")
    for _ in range(10):
        sign_in("élise", "wrong")
    owner = browser(add_user("root", is_site_owner=True))
    page = owner.get(f"/people/{elise.id}/reset-link/").content.decode()
    path, key = re.search(r'data-copy="http://localhost(/reset/\?key=(.*?))"', page).groups()
    assert browser().post(path, NEW_PASSWORD, follow=True).redirect_chain == [("/", 302)]
    assert browser().post(path, NEW_PASSWORD).status_code == 404
    assert "/reset/" in caplog.text and key not in caplog.text
    assert sign_in("élise", NEW).status_code == 302


def test_a_reset_link_lasts_a_day(elise):
    path = reset_path(elise)
    with time_machine.travel(timezone.now() + timedelta(hours=25)):
        assert browser().get(path).status_code == 404


def test_a_campaigns_owner_cannot_issue_a_reset_link(cast):
    assert Pages(cast.gm).get(f"/people/{cast.ann.user_id}/reset-link/").status_code == 403


def test_the_command_line_resets_the_site_owner(db):
    with pytest.raises(CommandError, match="no site owner"):
        call_command("reset_link")
    owner, output = add_user("root", is_site_owner=True), StringIO()
    call_command("reset_link", stdout=output)
    browser().post(output.getvalue().split()[-1], NEW_PASSWORD)
    assert fresh(owner).check_password(NEW)


def test_the_site_owner_says_who_creates_campaigns(elise):
    owner, client = browser(add_user("root", is_site_owner=True)), browser(elise)
    assert "élise" in owner.get("/people/", {"q": "Él"}).content.decode()
    for verb, status in [("allow", 200), ("forbid", 403)]:
        owner.post(f"/people/{elise.id}/{verb}-campaigns/")
        assert client.get("/campaigns/new/").status_code == status
