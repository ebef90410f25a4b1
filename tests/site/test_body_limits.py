import pytest

from campaign import limits
from campaign.site.middleware import LARGEST_BODY
from tests.support.acting import Api, Pages

UPLOAD = "multipart/form-data; boundary=x"


def claim(client, path, length, content_type=UPLOAD):
    """A post that is judged by its stated length, so needs no such body."""
    return client.generic("POST", path, "--x--", content_type, CONTENT_LENGTH=str(length))


def test_a_stranger_cannot_upload(client, db):
    assert claim(client, "/login/", 3 * limits.MEGABYTE).status_code == 413


def test_a_member_can_upload_up_to_the_largest_archive(cast):
    pages = Pages(cast.gm)
    assert claim(pages, "/nowhere/", LARGEST_BODY).status_code == 404
    assert claim(pages, "/nowhere/", LARGEST_BODY + 1).status_code == 413


def test_large_json_is_refused_unread(cast):
    api = Api(cast.gm)
    response = claim(api.client, f"{api.root}purchases/", 3 * limits.MEGABYTE, "application/json")
    assert (response.status_code, response.json()["code"]) == (413, "too_large")
    assert "2.5 MB" in response.json()["detail"]


@pytest.mark.parametrize("path", ["/login/", "/api/v1/"])
def test_a_body_of_unknown_length_is_not_taken_for_an_empty_one(client, db, path):
    assert client.post(path, HTTP_TRANSFER_ENCODING="chunked").status_code == 411
