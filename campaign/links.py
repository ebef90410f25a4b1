"""Links that leave the page that made them: invites, resets, displays and their QR codes."""
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

LOCAL_HOSTS = ("127.0.0.1", "localhost", "[::1]", "0.0.0.0")


def absolute_url(request: HttpRequest, path: str) -> str:
    """The address at which other people's devices can open a path."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    host, _ = split_domain_port(request.get_host())
    if settings.LAN_URL and host in LOCAL_HOSTS:
        return f"{settings.LAN_URL}{path}"
    return request.build_absolute_uri(path)
