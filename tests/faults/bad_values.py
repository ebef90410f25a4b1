"""Values that no field should choke on, and finding the fields to put them in."""
from contextlib import ExitStack
from dataclasses import replace
from unittest import mock
from urllib.parse import parse_qs, urlencode

from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import QueryDict
from rest_framework.serializers import Serializer

from campaign import limits
from tests.walk.visitors import plain, rolled_back, verbatim

TEXTS = {
    "a NUL byte": "a\0b",
    "nothing": "",
    "a word that looks like digits": "²",
    "a negative number": "-1",
    "a number past 32 bits": str(2**31),
    "a number past 64 bits": str(2**64),
    "a number of 5,000 digits": "9" * 5000,
    "a long text": "x" * (limits.TEXT + 1),
}
# Forms and queries carry bytes.
IN_FORMS = TEXTS | {"a lone surrogate": "\ud800".encode(errors="surrogatepass")}
AS_FILES = {
    "an empty file": lambda: SimpleUploadedFile("empty", b""),
    "a broken file": lambda: SimpleUploadedFile("é\t.xlsx", b"PK\3\4\0\xff" * 9),
}
IN_JSON = TEXTS | {
    "a lone surrogate": "\ud800",
    "null": None,
    "a boolean": True,
    "an object": {"\ud800": None},
    "a list of odd things": [None, {}, [], "\0", "\ud800"],
    "a list of huge numbers": [2**64],
    "a huge negative number": -(2**64),
    "an infinite number": verbatim("1e999"),
    "deep JSON": verbatim("[" * 800 + "]" * 800),
    "very deep JSON": verbatim("[" * 50_000 + "]" * 50_000),
}


def spoiled_requests(route, visitor):
    """The route with each bad value in each field that it reads, and what was done to it."""
    is_upload = any(isinstance(each, SimpleUploadedFile) for each in plain(route.body).values())
    in_body = IN_FORMS | AS_FILES if is_upload else IN_JSON if route.is_api else IN_FORMS
    for place in sorted(_places_read(route, visitor), key=str):
        if route.method == "GET":
            for label, value in IN_FORMS.items():
                yield f"{label} in ?{place[0]}", _with_query(route, place[0], value)
        else:
            for label, value in in_body.items():
                yield f"{label} in {place}", replace(route, body=_put(route.body, place, value))


def _places_read(route, visitor):
    """Seen by watching a good request, so that optional and future fields count too."""
    places = {(name,) for name in route.body}

    def watch(owner, method, note):
        original = getattr(owner, method)

        def watched(self, first, *rest, **options):
            places.update(note(self, first))
            return original(self, first, *rest, **options)

        return mock.patch.object(owner, method, watched)

    with rolled_back(), ExitStack() as watching:
        for method in ("__getitem__", "__contains__", "getlist"):
            watching.enter_context(watch(QueryDict, method, lambda _, key: [(key,)]))
        watching.enter_context(watch(Serializer, "to_internal_value", _writable_places))
        # Filters are read only when there is a query.
        visitor.send(_with_query(route, "unused", ""))
    return places - {("unused",), ("csrfmiddlewaretoken",)}


def _writable_places(serializer, data):
    return [_place_of(field) for field in serializer.fields.values() if not field.read_only]


def _place_of(field):
    """Its keys from the top of the body. A list's child has no name, and stands first in it."""
    return (*_place_of(field.parent), field.field_name or 0) if field.parent else ()


def _with_query(route, name, value):
    path, _, query = route.path.partition("?")
    return replace(route, path=f"{path}?{urlencode(parse_qs(query) | {name: [value]}, True)}")


def _put(container, place, value):
    key, *deeper = place
    changed = container.copy()
    changed[key] = _put(container[key], deeper, value) if deeper else value
    return changed
