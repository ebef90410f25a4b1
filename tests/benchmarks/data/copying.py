"""Repeating a stretch of play inside the database, far faster than it could be played."""
from datetime import timedelta

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection
from django.db.models import ExpressionWrapper, F, Max
from django.db.models.functions.comparison import JSONObject

from campaign.batches import insert_from
from campaign.models.audiences import Audience
from campaign.models.campaigns import Campaign
from campaign.models.days import Day
from campaign.models.events import Event
from campaign.models.ledger import Line
from campaign.services.days import DAY_BEGAN, DAY_ENDED
from characters.models.checks import Attempt, Check
from clocks.models.changes import Change
from clocks.models.clocks import Clock
from clocks.models.rolls import Roll, Roller
from shop.models.orders import Order
from shop.models.purchases import Purchase

BOOKS = [model for model in apps.get_models() if issubclass(model, Line)]
RECORDS = [Audience, Event, Day, Purchase, Order, Check, Attempt, Clock, Roll, Roller, Change]
RECORDS.append(Roll.events.through)
DAYS = {"day", "due_day"}
EVENT_NUMBERS = {"number", "turn", "position"}


class Stretch:
    """Make it at one dawn and `repeat` it at a later one, with nothing left open at either."""

    def __init__(self, campaign_id):
        self.campaign = Campaign.objects.get(pk=campaign_id)
        self.before = _last_ids()

    def repeat(self, times):
        start, end = self.campaign, Campaign.objects.get(pk=self.campaign.id)
        self.after = _last_ids()
        self.days, self.events = end.day - start.day, end.last_event - start.last_event
        for model in RECORDS:
            for lap in range(1, times + 1):
                self._copy(model, lap)
        for book in BOOKS:
            self._copy_lines(book, times)
        dated = Event.objects.filter(campaign=end, type__in=[DAY_BEGAN.name, DAY_ENDED.name])
        dated.update(data=JSONObject(day=F("day")))
        end.day += times * self.days
        end.last_event += times * self.events
        end.save()
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), RECORDS):
                cursor.execute(statement)

    def _played(self, model):
        return model._base_manager.filter(id__gt=self.before[model], id__lte=self.after[model])

    def _span(self, model):
        return self.after[model] - self.before[model]

    def _copy(self, model, lap):
        columns = {field.attname: self._moved(field, lap) for field in model._meta.fields}
        insert_from(model, self._played(model), **columns)

    def _moved(self, field, lap):
        value, step = F(field.attname), self._step(field)
        return ExpressionWrapper(value + step * lap, field) if step else value

    def _step(self, field):
        """How far a column moves from one lap to the next."""
        target = field.model if field.primary_key else field.related_model
        if target in RECORDS:
            return self._span(target)
        if field.name in DAYS or (field.model, field.name) == (Day, "number"):
            return self.days
        if field.name in EVENT_NUMBERS:
            return self.events
        if field.get_internal_type() == "DateTimeField":
            return timedelta(days=self.days)
        return 0

    def _copy_lines(self, book, times):
        """Each lap adds to a balance what the stretch did."""
        lines, holder = book._meta.db_table, book._meta.get_field("holder").related_model
        played = f"FROM {lines} WHERE id > {self.before[book]} AND id <= {self.after[book]}"
        with connection.cursor() as cursor:
            cursor.execute(
                "CREATE TEMPORARY TABLE played AS SELECT *,"
                f" SUM(amount) OVER (PARTITION BY holder_id, resource) AS gain {played} ORDER BY id"
            )
            for lap in range(1, times + 1):
                cursor.execute(
                    f"INSERT INTO {lines} (holder_id, event_id, resource, cause, amount, balance)"
                    " SELECT holder_id, event_id + %s, resource, cause, amount, balance + gain * %s"
                    " FROM played",
                    [lap * self._span(Event), lap],
                )
            for resource in book.BALANCES:
                cursor.execute(
                    f"UPDATE {holder._meta.db_table} SET {resource} = {resource} + gain * %s FROM"
                    " (SELECT DISTINCT holder_id, gain FROM played WHERE resource = %s) AS gains"
                    " WHERE id = holder_id",
                    [times, resource],
                )
            cursor.execute("DROP TABLE played")


def _last_ids():
    return {
        model: model._base_manager.aggregate(last=Max("id", default=0))["last"]
        for model in RECORDS + BOOKS
    }
