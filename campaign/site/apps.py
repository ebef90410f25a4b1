from importlib import import_module
from pkgutil import iter_modules

from django.apps import AppConfig

APPS = ["campaign", "characters", "shop", "clocks", "campaign.site"]


class RoofConfig(AppConfig):
    name = "campaign.site"

    def ready(self) -> None:
        # Event types and panels are looked up by name, so all must be declared before any is used.
        for package in (f"{app}.{layer}" for app in APPS for layer in ("services", "panels")):
            for module in iter_modules(import_module(package).__path__):
                import_module(f"{package}.{module.name}")
