"""The only code that changes a balance: each change is also a line."""
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.apps import apps
from django.db import connection
from django.db.models import Expression, F, Model, QuerySet, Sum, Value

from campaign import batches, limits
from campaign.models.events import Event
from campaign.models.ledger import Line
from campaign.refusals import Refusal


def books() -> list[Any]:
    """Every app's table of lines."""
    return [model for model in apps.get_models() if issubclass(model, Line)]


def post(
    book: type[Line], event: Event, holder: Model, resource: str, amount: int, *, cause: str
) -> None:
    """Change one balance of a holder that was read under the campaign's lock."""
    if amount == 0:
        return
    held = getattr(holder, resource)
    balance = _balance_after(book, holder, resource, amount)
    with connection.cursor() as cursor:
        # Matching on the old balance makes a stale copy of the holder an error, not a wrong sum.
        cursor.execute(
            f"UPDATE {holder._meta.db_table} SET {resource} = %s WHERE id = %s AND {resource} = %s",
            [balance, holder.pk, held],
        )
        if not cursor.rowcount:
            raise RuntimeError(f"{holder!r} was read before its {resource} last changed.")
        cursor.execute(
            f"INSERT INTO {book._meta.db_table} (holder_id, event_id, resource, cause, amount,"
            " balance) VALUES (%s, %s, %s, %s, %s, %s)",
            [holder.pk, event.id, resource, cause, amount, balance],
        )
    setattr(holder, resource, balance)


class Posting(NamedTuple):
    event: Event
    holder: Model
    resource: str
    amount: int
    cause: str


def post_each(book: type[Line], postings: Iterable[Posting]) -> None:
    """`post` for thousands of amounts that are known here, and not in the database."""
    lines, holders, resources = [], {}, set()
    for event, holder, resource, amount, cause in postings:
        if amount:
            balance = _balance_after(book, holder, resource, amount)
            setattr(holder, resource, balance)
            lines.append((event.id, holder.pk, resource, amount, balance, cause))
            holders[holder.pk] = holder
            resources.add(resource)
    batches.insert_values(
        book, ["event", "holder", "resource", "amount", "balance", "cause"], lines
    )
    batches.update(list(holders.values()), sorted(resources))


def post_all(
    book: type[Line],
    event: Event,
    holders: QuerySet[Any],
    resource: str,
    amount: Expression | F,
    *,
    cause: str,
) -> int:
    """`post` for every holder at once, inside the database. Returns the sum of the amounts."""
    count = batches.insert_from(
        book,
        holders.alias(line_amount=amount).exclude(line_amount=0),
        holder_id=F("pk"),
        event_id=Value(event.id),
        resource=Value(resource),
        cause=Value(cause),
        amount=F("line_amount"),
        balance=F(resource) + F("line_amount"),
    )
    if not count:
        return 0
    lines, rows = book._meta.db_table, holders.model._meta.db_table
    key = holders.model._meta.pk.column
    posted = book._base_manager.filter(event=event, resource=resource, cause=cause)
    with connection.cursor() as cursor:
        # From the lines, because `amount` may read columns that have no place in an UPDATE.
        cursor.execute(
            f"UPDATE {rows} SET {resource} = line.balance FROM {lines} AS line"
            f" WHERE line.holder_id = {rows}.{key}"
            " AND line.event_id = %s AND line.resource = %s AND line.cause = %s",
            [event.id, resource, cause],
        )
    return int(posted.aggregate(total=Sum("amount"))["total"])


def _balance_after(book: type[Line], holder: Model, resource: str, amount: int) -> int:
    label = book.BALANCES[resource]
    balance: int = getattr(holder, resource) + amount
    if balance < 0:
        raise Refusal(f"not_enough_{resource}", f"{holder} doesn't have enough {label} for that.")
    if balance > limits.AMOUNT:
        raise Refusal("over_limit", f"That would take {holder}'s {label} past {limits.AMOUNT:,}.")
    return balance
