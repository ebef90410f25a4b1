"""The shop's part in the digest of a day."""
from collections.abc import Mapping

from campaign.models.campaigns import Campaign
from shop.services.coins import in_coins


def describe_savings(*, campaign: Campaign, report: Mapping[str, int]) -> str:
    saved, wasted = (in_coins(campaign, report.get(flow, 0)) for flow in ("saved", "wasted"))
    return f"💰 Saved {saved}; wasted {wasted}."
