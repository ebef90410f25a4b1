"""Statistics, and the tables that show them."""
from statistics import median, quantiles

MOST_BARE_VIEWS = 10
MOST_SPREAD = 3


class Table:
    def __init__(self, title, target, *headings):
        self.lead = f"### {title}\n\n{target}\n"
        self.rows = [headings, ["---"] * len(headings)]

    def add(self, *cells):
        self.rows.append(cells)

    def __str__(self):
        return "\n".join([self.lead, *(f"| {' | '.join(row)} |" for row in self.rows)])


def judged(text, is_met):
    return text if is_met else f"**{text} ✗**"


def p95(samples):
    return quantiles(samples, n=20, method="inclusive")[-1] if samples[1:] else samples[0]


def in_bare_views(samples, bare, most=MOST_BARE_VIEWS):
    views = median(samples) / median(bare)
    return judged(f"{views:,.1f}", views <= most)


def with_spread(samples):
    """The median and the p95, in milliseconds."""
    tail = judged(f"{p95(samples) * 1000:,.1f}", p95(samples) <= MOST_SPREAD * median(samples))
    return f"{median(samples) * 1000:,.1f} / {tail}"


def unit_of(bare):
    return f"One bare view took {median(bare) * 1000:.2f} ms."
