"""Names and texts that look like code stay text on every page, and in every header."""
import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest
from django.db.models.signals import pre_save

from campaign import limits
from campaign.viewer import path_to
from tests.support.cast import Cast
from tests.walk.areas import table
from tests.walk.routes import AREAS, GMS, Route, walk_of
from tests.walk.visitors import Visitors, rolled_back

HOSTILE = "\" evil=\"' evil='</textarea></title><evil>"
HOSTILE += "{0.a}={{7*191}}={%%s[a](javascript:e)\r\n../\\é"
FREE_TEXT = {"name", "title", "reason", "note", "notes", "story", "trade_off"}
SAFE_FILE_NAME = r'attachment; filename(="[^"/\\<>\r\n]+"|\*=utf-8\'\'(?!.*%(2F|5C|0A))[\w%.~-]+)'


@pytest.fixture
def hostile_rows(db):
    """Every name and text that is stored gets `HOSTILE` at its end, and so does its history."""

    def spoil(instance, **signal):
        for field in instance._meta.concrete_fields:
            if field.max_length in (limits.NAME, limits.REASON, limits.TEXT):
                if "evil" not in (text := getattr(instance, field.name)):
                    setattr(instance, field.name, (text + HOSTILE)[-field.max_length :])

    pre_save.connect(spoil)
    yield
    pre_save.disconnect(spoil)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.faults, self.texts = set(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        if tag == "evil" or "evil" in dict(attributes):
            self.faults.add(f"markup in <{tag}>")
        for _, value in attributes:
            self.handle_data(value or "")
            if str(value).startswith("javascript:"):
                self.faults.add("a script link")

    def handle_data(self, text):
        self.texts.append(text)
        for sign, fault in [("=1337=", "a template was run"), ("&lt;evil", "escaped twice")]:
            if sign in text:
                self.faults.add(fault)


@pytest.mark.one_pass
@pytest.mark.parametrize("area", AREAS)
def test_hostile_text_stays_text(hostile_rows, area):
    cast = Cast()
    walk = walk_of(area, cast)
    table.readers(walk)
    visitors = Visitors(cast, Cast("Elsewhere"))
    history = Route("GET", path_to("history", cast.campaign.id), GMS)
    faults, texts = [], []

    def inspect(route, visitor):
        response = visitor.send(route)
        found = set()
        if response.get("Content-Type", "").startswith(("text/html", "image/svg")):
            page = Page(response.getvalue().decode())
            texts.extend(page.texts)
            found = page.faults
        if not re.fullmatch(f"|{SAFE_FILE_NAME}", name := response.get("Content-Disposition", "")):
            found.add(f"the file name {name}")
        faults.extend(f"{route.method} {route.path} as {visitor.label}: {each}" for each in found)

    for route in walk.routes:
        visitor = visitors.typical(route)
        with rolled_back():
            if route.method == "GET":
                inspect(route, visitor)
                if route.is_page and visitor.role != "owner":
                    inspect(route, visitors.browsers["owner"])
            elif not route.is_api:
                typed = dict.fromkeys(FREE_TEXT & route.body.keys(), HOSTILE)
                inspect(replace(route, body=route.body | typed), visitor)
                inspect(history, visitors.browsers["owner"])

    assert not faults, "\n".join(faults)
    assert any(HOSTILE in text for text in texts)
