import re

from django.test import Client

from campaign.models.api_tokens import ApiToken, digest_of
from campaign.models.receipts import Receipt
from tests.support.acting import Api, Pages

SECRET = re.compile(r"dbk_[\w-]{43}")


def test_the_page_shows_a_secret_once_and_keeps_it_nowhere(cast):
    pages = Pages(cast.ann)
    first, repeat = (
        pages.submit("new-api-token", name="Bot", read_only="on", idempotency_key="a")
        for _ in range(2)
    )
    secret = SECRET.search(first.content.decode())[0]
    token = ApiToken.objects.get()
    assert (token.digest, token.read_only) == (digest_of(secret), True)
    assert "Already created" in repeat.content.decode()
    assert secret not in Receipt.objects.get().body + pages.read("api-tokens")
    assert first["Cache-Control"] == "no-store" and "messages" not in first.cookies


def test_the_page_shows_last_use_and_revokes(cast):
    api, pages = Api(cast.ann), Pages(cast.ann)
    assert "Never used" in pages.read("api-tokens")
    api.get("")
    assert "Last used" in pages.read("api-tokens")
    pages.submit("revoke-api-token", ApiToken.objects.get())
    assert api.get("").status_code == 401


def test_the_api_answers_with_a_secret_once(cast):
    api = Api(cast.ann)
    first, repeat = (api.post("api-tokens/", {"Idempotency-Key": "a"}, name="B") for _ in range(2))
    assert repeat.json() == first.json() | {"secret": None}
    client = Client(HTTP_HOST="localhost", HTTP_AUTHORIZATION=f"Bearer {first.json()['secret']}")
    assert client.get(api.root).json()["me"]["name"] == "Ann"


def test_no_token_is_made_on_somebodys_behalf(cast):
    response = Api(cast.gm).post("api-tokens/", {"On-Behalf-Of": cast.ann.id}, name="Bot")
    assert response.json()["code"] == "not_on_behalf"


def test_a_blank_name_is_pointed_out_beside_its_field(cast):
    answer = Pages(cast.ann).submit("new-api-token", name=" ").content.decode()
    assert 'id="TokenForm-name-error"' in answer and not ApiToken.objects.exists()
