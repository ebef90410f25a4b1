from django.urls import URLPattern, path

from characters.views import portraits

pages = [
    path("characters/<id:character_id>/portrait/<slug:stamp>/", portraits.portrait, name="portrait")
]
api: list[URLPattern] = []
