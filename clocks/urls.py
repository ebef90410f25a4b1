from django.urls import path

from campaign.api.routes import routes
from campaign.pages.views import either
from clocks.api.clocks import ClockViewSet, HelpOfferViewSet
from clocks.api.rolls import RollViewSet
from clocks.views import browsing, helping, judging, keeping, rolling

_clock, _roll = "clocks/<id:clock_id>", "rolls/<id:roll_id>"

pages = [
    path("clocks/", browsing.clocks, name="clocks"),
    path("clocks/new/", either(keeping.new_clock, keeping.start), name="new-clock"),
    path("clocks/odds/", keeping.odds, name="clock-odds"),
    path(f"{_clock}/", browsing.clock, name="clock"),
    path(f"{_clock}/edit/", either(keeping.editor, keeping.edit), name="edit-clock"),
    path(f"{_clock}/tick/", keeping.tick, name="tick-clock"),
    path(f"{_clock}/reorder/", keeping.reorder, name="reorder-clock"),
    path(f"{_clock}/duplicate/", keeping.duplicate, name="duplicate-clock"),
    path(f"{_clock}/archive/", keeping.archive, name="archive-clock"),
    path(f"{_clock}/reopen/", keeping.reopen, name="reopen-clock"),
    path(f"{_clock}/help/", either(helping.ask_offer, helping.offer), name="offer-help"),
    path("help-offers/<id:offer_id>/withdraw/", helping.withdraw, name="withdraw-help"),
    path(f"{_clock}/call/", either(rolling.ask_call, rolling.call), name="call-roll"),
    path("rolls/call/", either(rolling.ask_call, rolling.call), name="call-plain-roll"),
    path("rolls/new/", either(rolling.ask_roll, rolling.roll), name="roll"),
    path(f"{_roll}/cast/", either(rolling.ask_cast, rolling.cast), name="cast-die"),
    path(f"{_roll}/ask-reroll/", rolling.ask_others, name="ask-reroll"),
    path(f"{_roll}/reroll/", either(rolling.confirm_reroll, rolling.reroll), name="reroll"),
    path(f"{_roll}/resolve/", rolling.resolve, name="resolve-roll"),
    path(f"{_roll}/adjust/", judging.adjust, name="adjust-roll"),
    path(f"{_roll}/helper/", judging.set_helper, name="set-helper"),
    path(f"{_roll}/allow-skill/", judging.allow_skill, name="allow-skill"),
    path(f"{_roll}/strike-skill/", judging.strike_skill, name="strike-skill"),
    path(f"{_roll}/drop/", judging.drop, name="drop-roller"),
    path(f"{_roll}/void/", judging.void, name="void-roll"),
    path(f"{_roll}/inspire/", judging.inspire, name="inspire-witnesses"),
    path(
        f"{_roll}/witnesses/",
        either(judging.ask_witnesses, judging.inspire_chosen),
        name="choose-witnesses",
    ),
    path(f"{_roll}/dismiss/", judging.dismiss, name="dismiss-critical"),
]
api = routes({"clocks": ClockViewSet, "help-offers": HelpOfferViewSet, "rolls": RollViewSet})
