"""Doing things as a member: through a service, a page or the API."""
import json
import secrets
from contextlib import contextmanager

import pytest
from django.conf import settings
from django.db.models import Model
from django.test import Client

from campaign.models.members import Member
from campaign.refusals import Refusal
from campaign.services.api_tokens import create_api_token
from campaign.viewer import Viewer, path_to
from campaign.writes import perform


def fresh(row):
    """The row as it is stored now."""
    return type(row)._base_manager.get(pk=row.pk)


def viewer_of(member):
    return Viewer.of(Member.objects.select_related("campaign").get(pk=member.pk))


def act(member, service, /, **arguments):
    """Call a service inside the write wrapper, with its rows read again as a view would."""

    def current(value):
        if isinstance(value, list):
            return [current(each) for each in value]
        return fresh(value) if isinstance(value, Model) and value.pk else value

    def work(command):
        return service(command=command, **{key: current(v) for key, v in arguments.items()})

    return perform(viewer_of(member), work)


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == code


class Pages(Client):
    """A member's signed-in browser, without JavaScript unless `submit` imitates htmx."""

    def __init__(self, member):
        super().__init__(HTTP_HOST="localhost")
        self.member = member
        self.force_login(member.user, backend=settings.AUTHENTICATION_BACKENDS[-1])

    def url(self, name, *rows):
        return path_to(name, self.member.campaign_id, *(getattr(row, "pk", row) for row in rows))

    def read(self, name, /, *rows, **query):
        """The HTML of a page that must open."""
        response = self.get(self.url(name, *rows), query)
        assert response.status_code == 200, response.content.decode()
        return response.content.decode()

    def submit(self, name, /, *rows, on="", **fields):
        """Post a form as htmx does, from the page at the path `on`."""
        fields = {"idempotency_key": secrets.token_hex(16)} | fields
        return self.post(
            self.url(name, *rows),
            {key: _ids(value) for key, value in fields.items()},
            HTTP_HX_REQUEST="true",
            HTTP_HX_CURRENT_URL=f"http://localhost{on}",
        )


class Api:
    """A member's API client. Paths are relative to the campaign; rows in bodies become ids."""

    def __init__(self, member, read_only=False):
        _, self.secret = act(member, create_api_token, name="Tests", read_only=read_only)
        self.root = f"/api/v1/campaigns/{member.campaign_id}/"
        self.client = Client(HTTP_HOST="localhost", HTTP_AUTHORIZATION=f"Bearer {self.secret}")

    def call(self, method, path, body=None, headers=None):
        meta = {f"HTTP_{k.upper().replace('-', '_')}": str(v) for k, v in (headers or {}).items()}
        content = "" if body is None else json.dumps(body, default=_ids)
        return self.client.generic(method, self.root + path, content, "application/json", **meta)

    def get(self, path, headers=None):
        return self.call("GET", path, headers=headers)

    def post(self, path, headers=None, **body):
        return self.call("POST", path, body, headers)

    def patch(self, path, headers=None, **body):
        return self.call("PATCH", path, body, headers)


def _ids(value):
    if isinstance(value, list):
        return [_ids(each) for each in value]
    return value.pk if isinstance(value, Model) else value
