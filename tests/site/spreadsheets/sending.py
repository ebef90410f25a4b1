"""Sending files to the importers, and reading what comes back."""
import csv
import io

from openpyxl import Workbook

from campaign.site.spreadsheets.importing import import_table, open_spreadsheet
from campaign.site.spreadsheets.reading import read_file
from tests.support.acting import act, viewer_of


def table_of(cast, slug, content, code_page="cp1252"):
    file = io.BytesIO(content.encode() if isinstance(content, str) else content)
    return open_spreadsheet(viewer_of(cast.gm), slug).table_in(read_file(file, code_page))


def preview(cast, slug, content, **options):
    return open_spreadsheet(viewer_of(cast.gm), slug).plan(table_of(cast, slug, content, **options))


def problems(cast, slug, content):
    return {each.where: each.message for each in preview(cast, slug, content).problems}


def bring_in(cast, slug, content, **options):
    return act(cast.gm, import_table, slug=slug, table=table_of(cast, slug, content), **options)


def export(cast, slug, format="csv"):
    return open_spreadsheet(viewer_of(cast.gm), slug).export(format).getvalue()


def records(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def workbook(**worksheets):
    book, file = Workbook(), io.BytesIO()
    for title, rows in worksheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()
