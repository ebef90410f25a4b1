"""Where the days' money totals fall on a chart that is 100 units wide and high."""
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

FLOWS = ("granted", "spent", "wasted", "saved")


@dataclass(frozen=True)
class Chart:
    highest: int
    # Below zero when more was refunded than spent, or taken than granted.
    lowest: int
    zero_at: float
    points: dict[str, list[tuple[float, float]]]


def flows_of(report: Mapping[str, int]) -> dict[str, int]:
    granted = report.get("income", 0) + report.get("given", 0)
    return {flow: report.get(flow, 0) for flow in FLOWS} | {"granted": granted}


def chart_of(reports: Sequence[Mapping[str, int]]) -> Chart | None:
    """Given the days from the earliest on. None unless money moved, over two days or more."""
    days = [flows_of(report) for report in reports]
    amounts = [0, *(amount for day in days for amount in day.values())]
    highest, lowest = max(amounts), min(amounts)
    if len(days) < 2 or highest == lowest:
        return None

    def depth(amount: int) -> float:
        return round(100 * (highest - amount) / (highest - lowest), 2)

    step = 100 / (len(days) - 1)
    points = {
        flow: [(round(index * step, 2), depth(day[flow])) for index, day in enumerate(days)]
        for flow in FLOWS
    }
    return Chart(highest, lowest, depth(0), points)
