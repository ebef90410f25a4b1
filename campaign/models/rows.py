"""What every row that belongs to a campaign has in common."""
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from django.db import models
from django.db.models import Q, QuerySet

from campaign.models.campaigns import Campaign
from campaign.prepared import prepared
from campaign.refusals import NotFound

if TYPE_CHECKING:
    from campaign.viewer import Viewer

Row = TypeVar("Row", bound="CampaignRow")
Model = TypeVar("Model", bound=models.Model)


def one(rows: QuerySet[Model], **lookup: object) -> Model:
    """The matching row, or a 404."""
    try:
        return rows.get(**lookup)
    except rows.model.DoesNotExist:
        raise NotFound from None


def any_of(choices: Sequence[QuerySet[Model]]) -> QuerySet[Any]:
    """For `pk__in`: a union, which is read by index where an OR would scan the table."""
    if len(choices) == 1:
        return choices[0]
    # SQLite allows no LIMIT directly inside a union.
    first, *rest = (
        (rows.model._base_manager.filter(pk__in=rows) if rows.query.is_sliced else rows).values(
            "pk"
        )
        for rows in choices
    )
    union: QuerySet[Any] = first.union(*rest, all=True)
    return union


class CampaignRow(models.Model):
    id: int
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")

    class Meta:
        abstract = True

    @classmethod
    def visibility(cls, viewer: "Viewer") -> Q:
        """The rows that somebody other than a GM may see: none, until a model says which."""
        return Q(pk__in=[])

    @classmethod
    def visible_to(cls: type[Row], viewer: "Viewer") -> QuerySet[Row]:
        rows = cls._default_manager.filter(campaign_id=viewer.campaign.id)
        return rows if viewer.is_gm else rows.filter(cls.visibility(viewer))

    @classmethod
    def fetch(cls: type[Row], viewer: "Viewer", row_id: int, *related: str) -> Row:
        row: Row = _visible_row(cls, viewer, row_id, related=related).one()
        return row


@prepared
def _visible_row(
    model: type[CampaignRow], viewer: "Viewer", row_id: int, *, related: tuple[str, ...]
) -> QuerySet[Any]:
    rows = model.visible_to(viewer).filter(pk=row_id)
    return rows.select_related(*related) if related else rows
