from itertools import product

from campaign.event_types import SeenBy
from campaign.models.audiences import Audience
from campaign.models.events import Event
from campaign.services.days import DAY_BEGAN
from campaign.viewer import Viewer
from characters.services.audiences import set_audience
from tests.support.acting import act, viewer_of


def log(*, command, **details):
    return command.log(DAY_BEGAN, day=1, **details)


def audience_of(cast, party=None, characters=(), **secrecy):
    audience = Audience(**secrecy)
    return act(cast.gm, set_audience, audience=audience, party=party, characters=characters)


def test_the_query_and_the_pollers_test_agree_on_who_sees_each_event(cast):
    audiences = [
        audience_of(cast, hidden=hidden, **whose)
        for hidden in (False, True)
        for whose in ({}, {"party": cast.party}, {"characters": [cast.tam]})
    ]
    for seen_by, audience, character in product(SeenBy, [None, *audiences], [None, cast.wren]):
        act(cast.gm, log, seen_by=seen_by, audience=audience, character=character)
    viewers = [viewer_of(member) for member in (cast.gm, cast.ann, cast.bob)]
    viewers += [Viewer(cast.campaign), Viewer(cast.campaign, party_id=cast.party.id)]

    views = [set(Event.visible_to(viewer)) for viewer in viewers]

    assert views == [{e for e in Event.objects.all() if e.is_visible_to(v)} for v in viewers]
    assert len({frozenset(view) for view in views}) == len(viewers)


def test_history_follows_its_audiences_present_secrecy(cast):
    audience = audience_of(cast)
    details = {"seen_by": SeenBy.AUDIENCE, "dc": 15, "secrets": {"note": "A trap"}}
    event = act(cast.gm, log, audience=audience, **details)

    def read_by(member):
        viewer = viewer_of(member)
        return Event.fetch(viewer, event.id).data_for(viewer)

    assert read_by(cast.ann) == {"day": 1, "dc": 15}
    Audience.objects.update(withheld=["dc"])
    assert read_by(cast.ann) == {"day": 1, "dc": None}
    assert read_by(cast.gm) == {"day": 1, "dc": 15, "note": "A trap"}
