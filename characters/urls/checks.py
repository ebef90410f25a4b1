from django.urls import URLPattern, path

from characters.views import selection

pages = [path("characters/find/", selection.find_characters, name="find-characters")]
api: list[URLPattern] = []
