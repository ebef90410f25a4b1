from django.urls import URLPattern

from campaign.api.routes import routes
from clocks.api.clocks import ClockViewSet, HelpOfferViewSet
from clocks.api.rolls import RollViewSet

pages: list[URLPattern] = []
api = routes({"clocks": ClockViewSet, "help-offers": HelpOfferViewSet, "rolls": RollViewSet})
