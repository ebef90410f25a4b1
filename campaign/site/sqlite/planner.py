"""Fixed statistics for SQLite's query planner, so that its plans are good at every size.

Without any, it takes a campaign's rows for a handful, and reads them all in preference to a better
index. Measured ones would suit only the size at which they were taken.
"""
from django.db import connection, transaction

ROWS = 1_000_000
_INDEXED_COLUMNS = """
    SELECT owner.name, list.name, list."unique", info.name
    FROM sqlite_master AS owner, pragma_index_list(owner.name) AS list,
        pragma_index_info(list.name) AS info
    WHERE owner.type = 'table' ORDER BY list.name, info.seqno
"""


def brief_planner() -> None:
    with connection.cursor() as cursor:
        cursor.execute(_INDEXED_COLUMNS)
        matches: dict[tuple[str, str, bool], list[int]] = {}
        for table, index, is_unique, column in cursor.fetchall():
            counts = matches.setdefault((table, index, is_unique), [ROWS])
            counts.append(max(counts[-1] // _narrowing(column or ""), 2))
        statistics = {
            (table, index, " ".join(map(str, [*counts[:-1], 1 if is_unique else counts[-1]])))
            for (table, index, is_unique), counts in matches.items()
        }
        # This makes the table if need be, and later has this connection read it again.
        cursor.execute("ANALYZE sqlite_master")
        cursor.execute("SELECT tbl, idx, stat FROM sqlite_stat1")
        if set(cursor.fetchall()) != statistics:
            with transaction.atomic():
                cursor.execute("DELETE FROM sqlite_stat1")
                cursor.executemany("INSERT INTO sqlite_stat1 VALUES (%s, %s, %s)", [*statistics])
            cursor.execute("ANALYZE sqlite_master")


def _narrowing(column: str) -> int:
    """By how much naming the column's value cuts down the rows."""
    if column in ("campaign_id", "seen_by"):
        return 2
    return 10_000 if column.endswith("_id") else 100
