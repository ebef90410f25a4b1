"""How a Django view, having authorised a stream, hands it over to the event loop."""
import json
from dataclasses import asdict, dataclass

from django.http import HttpRequest, HttpResponse

from campaign.viewer import Viewer

TICKET_HEADER = "daybook-stream"


@dataclass(frozen=True)
class Ticket:
    campaign_id: int
    # The campaign's latest event when the stream was authorised.
    last_event: int
    # The page was rendered before that event, and must catch up.
    is_behind: bool
    topics: list[str]
    member_id: int | None
    previewer_id: int | None
    display_id: int | None

    @classmethod
    def parse(cls, header: bytes) -> "Ticket":
        return cls(**json.loads(header))


def hand_over(request: HttpRequest, viewer: Viewer, display_id: int | None = None) -> HttpResponse:
    """An answer that the server turns into a stream. Elsewhere, its 204 makes pages poll."""
    ticket = Ticket(
        campaign_id=viewer.campaign.id,
        last_event=viewer.campaign.last_event,
        is_behind=request.GET.get("after") != str(viewer.campaign.last_event),
        topics=request.GET.get("topics", "")[:1000].split(","),
        member_id=viewer.member.id if viewer.member else None,
        previewer_id=viewer.previewer.id if viewer.previewer else None,
        display_id=display_id,
    )
    return HttpResponse(status=204, headers={TICKET_HEADER: json.dumps(asdict(ticket))})
