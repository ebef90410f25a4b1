import re

import requests

from tests.support.installations import query

HOST = "daybook.example.org"
PUBLIC_URL = f"https://{HOST}"


def test_one_setting_makes_it_right_behind_a_proxy(seeded):
    seeded.environment["DAYBOOK_PUBLIC_URL"] = PUBLIC_URL
    seeded.run("check", "--deploy", "--fail-level", "WARNING")
    server = seeded.serve()
    assert f"one-time link: {PUBLIC_URL}/" in server.log

    def send(method, headers, **options):
        url = f"{server.url}/login/"
        return requests.request(method, url, headers=headers, allow_redirects=False, **options)

    assert send("GET", {"Host": HOST}).headers["Location"] == f"{PUBLIC_URL}/login/"

    proxied = {"Host": HOST, "X-Forwarded-Proto": "https"}
    assert send("GET", proxied | {"Host": "other.example.org"}).status_code == 400
    page = send("GET", proxied)
    assert "Secure" in page.headers["Set-Cookie"]
    assert "max-age" in page.headers["Strict-Transport-Security"]

    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]
    send(
        "POST",
        proxied | {"Origin": PUBLIC_URL, "X-Forwarded-For": "192.0.2.1, 192.0.2.77"},
        cookies=page.cookies.get_dict(),
        data={"csrfmiddlewaretoken": token, "username": "gail", "password": "mistyped"},
    )
    assert query(seeded, "SELECT ip_address FROM axes_accessattempt") == [("192.0.2.77",)]


def test_without_a_proxy_its_headers_are_not_believed(client, db):
    response = client.get("/healthz", HTTP_X_FORWARDED_FOR="192.0.2.1")
    assert response.wsgi_request.META["REMOTE_ADDR"] == "127.0.0.1"
