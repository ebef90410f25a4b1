"""What a GM gives and takes: resources, Fatigue and Hirelings."""
from django.urls import path

from campaign.api.routes import routes
from campaign.models.campaigns import RuleSet
from campaign.pages.editors import editor_paths
from campaign.pages.views import either
from characters.api.fatigue import FatigueAnswerViewSet, FatigueGainViewSet
from characters.api.hirelings import HirelingViewSet
from characters.forms.hirelings import HirelingForm
from characters.services.hirelings import save_hireling
from characters.views import adjustments, hirelings, selection

pages = [
    path("characters/find/", selection.find_characters, name="find-characters"),
    path("adjust/", either(adjustments.adjust_dialog, adjustments.adjust), name="adjust"),
    path("characters/<id:character_id>/answer-fatigue/", adjustments.answer, name="answer-fatigue"),
    path("hirelings/", hirelings.hirelings, name="hirelings"),
    *editor_paths("hireling", HirelingForm, rules=RuleSet.DICE, save=save_hireling),
]
api = routes(
    {
        "characters": FatigueAnswerViewSet,
        "fatigue": FatigueGainViewSet,
        "hirelings": HirelingViewSet,
    }
)
