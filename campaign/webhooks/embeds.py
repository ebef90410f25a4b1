"""Events as people read them on Discord. Clocks and rolls are known only by their data."""
import re
from dataclasses import dataclass

from campaign.event_kinds import kind_of
from campaign.event_types import Data
from campaign.models.events import Event
from campaign.viewer import Viewer

TITLE_LENGTH = 256
DESCRIPTION_LENGTH = 4096
SEGMENTS_A_ROW = 20
PLAIN, GOOD, BAD, GOLD = 0x8A7A66, 0x3F8F5A, 0xB5432F, 0xD9A441

_ICONS = {"rolls": "🎲", "clocks": "⏳", "exp": "⭐", "orders": "🔨", "money": "💰"}
_GOOD_NEWS = {"clock.completed", "cap.raised"}
# A colon starts a link or an emoji only when something follows it closely.
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#]|:(?=\S)")
_LIST_MARKER = re.compile(r"^([0-9]*)([-+.])")


@dataclass(frozen=True)
class Embed:
    """Its texts are Markdown: pass what users wrote through `escaped`."""

    title: str
    lines: list[str]
    colour: int = PLAIN

    @property
    def description(self) -> str:
        return _clipped("\n".join(self.lines), DESCRIPTION_LENGTH)

    @property
    def size(self) -> int:
        return len(f"{self.title}{self.description}".encode("utf-16-le")) // 2

    def as_json(self) -> dict[str, object]:
        title = {"title": _clipped(self.title, TITLE_LENGTH)} if self.title else {}
        return {**title, "description": self.description, "color": self.colour}


def embed_of(viewer: Viewer, event: Event) -> Embed:
    data = event.data_for(viewer)
    sentence = f"{_ICONS.get(kind_of(event.type), '')} {escaped(event.kind.say(data))}".strip()
    shows_clock = kind_of(event.type) == "clocks" or data.get("change") is not None
    if shows_clock and is_drawable(data):
        return Embed(escaped(data["title"]), [sentence, drawn(data)], _colour(event, data))
    return Embed("", [sentence], _colour(event, data))


def escaped(text: str) -> str:
    """On one line, with no formatting, link or mention left in it."""
    line = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return _LIST_MARKER.sub(r"\1\\\2", line).replace("@", "@\N{ZERO WIDTH SPACE}")


def is_drawable(data: Data) -> bool:
    return bool(data.get("title") and data.get("segments"))


def drawn(clock: Data) -> str:
    filled, segments = clock["filled"], clock["segments"]
    if filled is None:
        return f"?/{segments}"
    bar = "▰" * filled + "▱" * (segments - filled)
    rows = [bar[start : start + SEGMENTS_A_ROW] for start in range(0, segments, SEGMENTS_A_ROW)]
    return "\n".join(rows) + f" {filled}/{segments}"


def _colour(event: Event, data: Data) -> int:
    if event.type in _GOOD_NEWS:
        return GOLD
    change = data.get("change") if kind_of(event.type) in ("rolls", "clocks") else None
    return PLAIN if not change else GOOD if change > 0 else BAD


def _clipped(text: str, length: int) -> str:
    """Counted in UTF-16, the stricter way, in which an emoji is two."""
    units = text.encode("utf-16-le")
    if len(units) <= 2 * length:
        return text
    return units[: 2 * (length - 1)].decode("utf-16-le", "ignore") + "…"
