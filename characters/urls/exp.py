from django.urls import path

from campaign.api.routes import routes
from campaign.models.campaigns import RuleSet
from campaign.pages.editors import editor_paths
from campaign.pages.views import either
from characters.api.advancement import AdvancementViewSet, CharacterAdvanceViewSet
from characters.api.approvals import ApprovalViewSet
from characters.api.constellations import ConstellationViewSet, UnlockViewSet
from characters.api.petitions import BonusExpViewSet, ExpRequestViewSet
from characters.api.spending import CharacterSpendingViewSet, ExpSpendViewSet
from characters.forms.constellations import ConstellationForm, UnlockForm
from characters.services.constellations import save_unlock
from characters.views import approvals, constellations, petitions, spending

_SHEET, _BONUS = "characters/<id:character_id>", "bonus-exp/<id:bonus_id>"

pages = [
    path(f"{_SHEET}/stars/", spending.spend_exp, name="spend-exp"),
    path(f"{_SHEET}/stars/<id:unlock_id>/", either(spending.star, spending.buy_star), name="star"),
    path(f"{_SHEET}/raise-score/", spending.buy_step, name="raise-score"),
    path(
        "exp-spends/<id:spend_id>/refund/",
        either(spending.refund_form, spending.refund),
        name="refund-exp",
    ),
    path(
        f"{_SHEET}/request-exp/",
        either(petitions.request_form, petitions.send_request),
        name="request-exp",
    ),
    path(
        "exp-requests/<id:request_id>/withdraw/",
        petitions.withdraw_request,
        name="withdraw-exp-request",
    ),
    path(
        f"{_SHEET}/propose-flaw/",
        either(petitions.flaw_form, petitions.propose_flaw),
        name="propose-flaw",
    ),
    path(
        f"{_SHEET}/grant-bonus-exp/",
        either(petitions.bonus_form, petitions.grant_bonus),
        name="grant-bonus-exp",
    ),
    path(f"{_BONUS}/withdraw/", petitions.withdraw_flaw, name="withdraw-flaw"),
    path(
        f"{_BONUS}/take-back/",
        either(petitions.take_back_form, petitions.take_back),
        name="take-back-bonus-exp",
    ),
    path("approvals/", approvals.approvals, name="approvals"),
    path("approvals/approve/", approvals.approve, name="approve-entries"),
    path(
        "approvals/decline/",
        either(approvals.decline_form, approvals.decline),
        name="decline-entries",
    ),
    path("cap/", either(approvals.cap_form, approvals.change_cap), name="change-cap"),
    path("advance/", either(approvals.advance_form, approvals.advance), name="advance"),
    path("constellations/", constellations.constellations, name="constellations"),
    *editor_paths("constellation", ConstellationForm, rules=RuleSet.DICE),
    *editor_paths("unlock", UnlockForm, rules=RuleSet.DICE, save=save_unlock),
]
api = routes({"characters": CharacterAdvanceViewSet, "advancements": AdvancementViewSet}) + routes(
    {
        "constellations": ConstellationViewSet,
        "unlocks": UnlockViewSet,
        "characters": CharacterSpendingViewSet,
        "approvals": ApprovalViewSet,
        "exp-spends": ExpSpendViewSet,
        "exp-requests": ExpRequestViewSet,
        "bonus-exp": BonusExpViewSet,
    }
)
