from django.urls import path

from campaign.api.routes import routes
from campaign.pages.views import either
from characters.api.check_scores import CheckScoreViewSet, DraftScoreViewSet
from characters.api.checks import AttemptViewSet, CheckViewSet
from characters.views import attempts, checks

CHECK = "checks/<id:check_id>"

pages = [
    path("checks/", checks.checks, name="checks"),
    path("checks/new/", either(checks.new_check, checks.call), name="new-check"),
    path("checks/forecast/", checks.forecast, name="check-forecast"),
    path(f"{CHECK}/", attempts.check_page, name="check"),
    path(f"{CHECK}/edit/", either(checks.check_editor, checks.edit), name="edit-check"),
    path(f"{CHECK}/close/", checks.close, name="close-check"),
    path(f"{CHECK}/reopen/", checks.reopen, name="reopen-check"),
    path(f"{CHECK}/sign/", checks.sign, name="check-sign"),
    path(f"{CHECK}/attempt/", attempts.attempt, name="attempt-check"),
    path(f"{CHECK}/lift-lockout/", attempts.lift, name="lift-lockout"),
    path(f"{CHECK}/reopen-for/", attempts.reopen, name="reopen-check-for"),
]
api = [
    *routes({"checks": CheckViewSet, "checks/draft-scores": DraftScoreViewSet}),
    path(
        f"{CHECK}/attempts/",
        AttemptViewSet.as_view({"get": "list", "post": "create"}),
        name="api-attempts-list",
    ),
    path(
        f"{CHECK}/attempts/<id:pk>/",
        AttemptViewSet.as_view({"get": "retrieve"}),
        name="api-attempts-detail",
    ),
    path(f"{CHECK}/scores/", CheckScoreViewSet.as_view({"get": "list"}), name="api-checks-scores"),
]
