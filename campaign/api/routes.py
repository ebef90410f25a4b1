from django.urls import URLPattern
from rest_framework.routers import SimpleRouter
from rest_framework.viewsets import ViewSetMixin


def routes(viewsets: dict[str, type[ViewSetMixin]]) -> list[URLPattern]:
    """The URLs of viewsets by their prefix. Several may share one, to add commands to it."""
    router = SimpleRouter()
    for prefix, viewset in viewsets.items():
        router.register(prefix, viewset, basename=f"api-{prefix}")
    return [url for url in router.urls if isinstance(url, URLPattern)]
