"""Sizes beyond which input is refused. All are far above what real games bring."""

NAME = 120
REASON = 500
TEXT = 20_000
AMOUNT = 10**12
SEGMENTS = 100
DC = 100
ROLLERS = 50
WEBHOOKS = 20
# How many events before and after one are searched for others to undo with it.
UNDO_REACH = 500
# The fields of a form, or the entries of a list in the API.
LIST = 20_000
URL = 2_000
# Levels, difficulties, EXP prices and other numbers that people count on their fingers.
SMALL_NUMBER = 1_000
ROW_ID = 2**63 - 1

MEGABYTE = 1024 * 1024
SPREADSHEET_BYTES = 10 * MEGABYTE
SPREADSHEET_ROWS = 50_000
ARCHIVE_BYTES = 500 * MEGABYTE
PORTRAIT_BYTES = 10 * MEGABYTE
PORTRAIT_PIXELS = 50_000_000
