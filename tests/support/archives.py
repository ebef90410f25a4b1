"""Making archives, reading them, and editing them by hand."""
import gzip
import json
from io import BytesIO
from itertools import count, islice

from django.apps import apps

from campaign.models.accounts import User
from campaign.site.archive.exporting import export_campaign
from campaign.site.archive.importing import import_campaign
from tests.support.acting import viewer_of

_serial = count(1)


def archive_of(member):
    file = BytesIO()
    export_campaign(viewer=viewer_of(member), file=file)
    return file.getvalue()


def new_founder():
    return User.objects.create(username=f"founder{next(_serial)}", may_create_campaigns=True)


def imported(archive, user=None):
    """The importer's seat."""
    return import_campaign(user=user or new_founder(), file=BytesIO(archive))


def unpacked(archive):
    """The manifest, and each table's rows as dictionaries."""
    lines = map(json.loads, gzip.decompress(archive).splitlines())
    manifest, tables = next(lines), {}
    for heading in lines:
        rows = islice(lines, manifest["rows"][heading["table"]])
        tables[heading["table"]] = [dict(zip(heading["columns"], row, strict=True)) for row in rows]
    return manifest, tables


def packed(manifest, tables):
    lines = [manifest | {"rows": {name: len(rows) for name, rows in tables.items()}}]
    for name, rows in tables.items():
        lines.append({"table": name, "columns": list(rows[0]) if rows else []})
        lines += [list(row.values()) for row in rows]
    return gzip.compress("".join(f"{json.dumps(line)}\n" for line in lines).encode(), 1)


def content_of(archive):
    return unpacked(archive)[1]


def row_counts():
    models = apps.get_models(include_auto_created=True)
    return {model._meta.label: model._base_manager.count() for model in models}


def headings_of(archive):
    _, *lines = map(json.loads, gzip.decompress(archive).splitlines())
    return {line["table"]: set(line["columns"]) for line in lines if isinstance(line, dict)}
