"""Links that leave the page that made them: invites, resets, displays and their QR codes."""
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

LOCAL_HOSTS = ("127.0.0.1", "localhost", "::1", "0.0.0.0")


def absolute_url(request: HttpRequest, path: str) -> str:
    """The address at which other people's devices can open a path."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    link = request.build_absolute_uri(path)
    return f"{settings.LAN_URL}{path}" if settings.LAN_URL and is_local(link) else link


def is_local(link: str) -> bool:
    """Whether only the computer that runs Daybook can open it."""
    return urlsplit(link).hostname in LOCAL_HOSTS
