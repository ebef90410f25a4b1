"""A per-process cache of a campaign's definitions that can't go stale.

Every request reads the campaign's row anyway, and its `edition` changes in the same transaction
as any definition. Never cache a balance here, nor anything that depends on the viewer.
"""
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar

from campaign.models.campaigns import Campaign

Loaded = TypeVar("Loaded")


def per_edition(load: Callable[[Campaign], Loaded]) -> Callable[[Campaign], Loaded]:
    """Threads share the result, so treat it as read-only."""

    @lru_cache(maxsize=128)
    def load_edition(campaign: Campaign, edition: str) -> Loaded:
        return load(campaign)

    @wraps(load)
    def cached(campaign: Campaign) -> Loaded:
        return load_edition(campaign, campaign.edition)

    return cached
