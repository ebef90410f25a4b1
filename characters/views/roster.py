"""The lists of characters, of parties, and of Focuses and Perks."""
from collections import defaultdict
from typing import Any

from django.core.paginator import Paginator
from django.db.models.functions import Lower
from django.http import HttpResponse

from campaign.models.campaigns import RuleSet
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import page
from campaign.viewer import Viewer
from characters.forms.roster import RosterForm
from characters.models.parties import Party
from characters.services.traits import trait_lists

CHARACTERS_PER_PAGE = 30
PARTIES_PER_PAGE = 24


@page()
def roster(request: PageRequest, viewer: Viewer) -> HttpResponse:
    form = RosterForm(viewer, request.GET)
    characters = form.characters().select_related("player").defer("notes")
    return _show_paged(
        request, "characters/roster.html", Paginator(characters, CHARACTERS_PER_PAGE), form=form
    )


@page()
def parties(request: PageRequest, viewer: Viewer) -> HttpResponse:
    listed = Party.visible_to(viewer).order_by("archived", Lower("name"), "id")
    paginator = Paginator(
        listed if viewer.is_gm else listed.filter(archived=False), PARTIES_PER_PAGE
    )
    return _show_paged(request, "characters/parties.html", paginator, members_of=_members_of)


@page(rules=RuleSet.TOKEN)
def traits(request: PageRequest, viewer: Viewer) -> HttpResponse:
    return show(request, "characters/traits.html", lists=trait_lists(viewer.campaign))


def _members_of(parties: list[Party]) -> dict[int, list[dict[str, Any]]]:
    places = Party.characters.through.objects.filter(party__in=parties)
    rows = places.order_by(Lower("character__name")).values_list(
        "party_id", "character_id", "character__name", "character__portrait_stamp"
    )
    members = defaultdict(list)
    for party_id, character_id, name, stamp in rows:
        members[party_id].append({"id": character_id, "name": name, "portrait_stamp": stamp})
    return members


def _show_paged(
    request: PageRequest, template: str, paginator: "Paginator[Any]", **context: Any
) -> HttpResponse:
    def link(**changes: object) -> str:
        query = request.GET.copy()
        query.pop("page", None)
        for name, value in changes.items():
            query[name] = str(value)
        return f"?{query.urlencode()}"

    # Called inside the live region, so that a refresh of other topics reads nothing.
    def get_page() -> Any:
        return paginator.get_page(request.GET.get("page", 1))

    return show(request, template, get_page=get_page, link=link, **context)
