from django.urls import include, path

from campaign.api.routes import routes
from campaign.models.campaigns import RuleSet
from campaign.pages.editors import editor_paths
from campaign.pages.views import either
from characters.api.parties import PartyViewSet
from characters.api.portraits import PortraitViewSet
from characters.api.sheets import CharacterViewSet
from characters.api.traits import AttributeViewSet, CoreFocusViewSet, PerkViewSet
from characters.forms.parties import PartyForm
from characters.forms.traits import AttributeForm, CoreFocusForm, PerkForm
from characters.views import creation, parties, portraits, roster, sheets, traits

_editor = either(creation.editor, creation.save)
_one_character = [
    path("edit/", _editor, name="edit-character"),
    path("portrait/<slug:stamp>/", portraits.portrait, name="portrait"),
    path("notes/", either(sheets.notes, sheets.save_notes), name="edit-notes"),
    path("traits/", either(sheets.traits, sheets.save_traits), name="change-traits"),
    path("approve/", sheets.approve, name="approve-character"),
    path("send-back/", sheets.send_back, name="send-back"),
    path("discard/", sheets.discard, name="discard-character"),
    path("resubmit/", sheets.resubmit, name="resubmit"),
    path("retire/", sheets.retire, name="retire"),
    path("return/", sheets.bring_back, name="bring-back"),
    path("hand-over/", sheets.hand_over, name="hand-over"),
]

pages = [
    path("characters/", roster.roster, name="roster"),
    path("characters/new/", _editor, name="new-character"),
    path("characters/<id:character_id>/", include(_one_character)),
    path("parties/", parties.parties, name="parties"),
    *editor_paths("party", PartyForm),
    path("traits/", traits.traits, name="traits"),
    *editor_paths("core-focus", CoreFocusForm, rules=RuleSet.TOKEN),
    *editor_paths("attribute", AttributeForm, rules=RuleSet.TOKEN),
    *editor_paths("perk", PerkForm, rules=RuleSet.TOKEN),
]
api = [
    *routes({"characters": PortraitViewSet}),
    *routes(
        {
            "characters": CharacterViewSet,
            "parties": PartyViewSet,
            "core-focuses": CoreFocusViewSet,
            "attributes": AttributeViewSet,
            "perks": PerkViewSet,
        }
    ),
]
