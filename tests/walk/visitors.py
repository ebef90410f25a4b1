"""Everybody who might try a URL."""
import json
from contextlib import contextmanager
from dataclasses import dataclass, replace

from django.core.files import File
from django.db import transaction
from django.db.models import Model
from django.test import Client

from campaign.models.accounts import User
from campaign.models.members import Member, Role
from tests.support.acting import Api, Pages


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@dataclass
class Visitor:
    label: str
    # Whose rights they have.
    role: str
    client: Client
    read_only: bool = False
    scope_suffix: str = ""

    def send(self, route):
        client, body, headers = self.client, plain(route.body), route.headers
        cookies = client.cookies.copy()
        try:
            has_file = any(isinstance(value, (File, bytes)) for value in body.values())
            if route.is_api and route.method == "POST" and has_file:
                return client.post(route.path, body)
            if route.is_api:
                content = "" if route.method == "GET" or has_file else _json(body)
                return client.generic(route.method, route.path, content, "application/json")
            path = self._in_scope(route.path)
            if route.method == "POST":
                return client.post(path, body, HTTP_HX_REQUEST="true", **headers)
            return client.generic(route.method, path, **headers)
        finally:
            client.cookies = type(client.cookies)(cookies)

    def _in_scope(self, path):
        if not self.scope_suffix:
            return path
        _, prefix, scope, rest = path.split("/", 3)
        return f"/{prefix}/{scope}{self.scope_suffix}/{rest}"


class Visitors:
    def __init__(self, cast, other_cast):
        members = {
            "owner": cast.gm,
            "gm": cast.add_member("Gus", Role.GM),
            "ann": cast.ann,
            "bob": cast.bob,
            "removed": cast.add_member("Rex", Role.GM),
            "outsider": other_cast.gm,
        }
        stranger = Visitor("stranger", "stranger", Client(HTTP_HOST="localhost"))
        site_owner = other_cast.add_member("Sid")
        User.objects.update(is_site_owner=False)
        User.objects.filter(pk=site_owner.user_id).update(is_site_owner=True)

        self.browsers = {role: Visitor(role, role, Pages(who)) for role, who in members.items()}
        self.browsers["stranger"] = stranger
        self.browsers["site owner"] = Visitor("site owner", "site owner", Pages(site_owner))
        self.preview = Visitor("view as Ann", "ann", Pages(cast.gm), True, f"-as-{cast.ann.id}")

        self.tokens = {role: Visitor(role, role, Api(who).client) for role, who in members.items()}
        self.tokens["stranger"] = stranger
        self.tokens["read-only"] = Visitor("read-only", "owner", Api(cast.gm, True).client, True)
        for role in ("ann", "bob"):
            bot = Api(cast.gm).client
            bot.defaults["HTTP_ON_BEHALF_OF"] = str(members[role].id)
            self.tokens[f"for {role}"] = Visitor(f"for {role}", role, bot)
        Member.objects.filter(pk=members["removed"].pk).update(removed=True)

    def of(self, route):
        if route.is_api:
            return list(self.tokens.values())
        return [*self.browsers.values(), *[self.preview] * route.in_campaign]

    def typical(self, route):
        """The least privileged visitor who gets through."""
        roles = ("ann", "bob", "owner", "gm", "site owner", "outsider")
        admitted = [role for role in roles if role in route.who]
        role = min(admitted, key=lambda role: role in route.exceptions)
        return (self.tokens if route.is_api else self.browsers)[role]


def with_foreign_rows(route, twin):
    """The route, once for each row in its body, with that row taken from another campaign."""
    for name, value in route.body.items():
        if _holds_row(value):
            yield name, replace(route, body={**route.body, name: twin.body[name]})


def verbatim(source):
    """A value that is sent as this JSON, for what Python couldn't write itself."""
    return f"<verbatim>{source}</verbatim>"


def _json(body):
    return json.dumps(body).replace('"<verbatim>', "").replace('</verbatim>"', "")


def _holds_row(value):
    if isinstance(value, dict):
        value = list(value.values())
    return any(map(_holds_row, value)) if isinstance(value, list) else isinstance(value, Model)


def plain(value):
    if isinstance(value, dict):
        return {name: plain(each) for name, each in value.items()}
    if isinstance(value, list):
        return [plain(each) for each in value]
    if isinstance(value, Model):
        return value.pk
    return value() if callable(value) else value
