from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaign.services.scheduler import scheduler_is_late


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    """A late scheduler is reported, but is no reason to stop serving: requests catch up too."""
    try:
        is_late = scheduler_is_late(timezone.now())
    except Error:
        return JsonResponse({"database": "down", "scheduler": "unknown"}, status=503)
    return JsonResponse({"database": "ok", "scheduler": "late" if is_late else "ok"})
