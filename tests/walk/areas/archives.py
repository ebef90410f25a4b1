from django.core.files.uploadedfile import SimpleUploadedFile

from characters.models.characters import Character
from shop.services.purchases import buy_item
from tests.support.acting import act
from tests.support.archives import archive_of
from tests.walk.routes import GMS, OWNER, PLAYER, PRIVATE, SITE_OWNER


def routes(walk):
    cast = walk.cast
    Character.objects.filter(pk=cast.wren.pk).update(notes=PRIVATE)
    walk.get("archive", who=GMS)
    walk.get("download-archive", who=GMS)
    walk.api("GET", "archive/", who=GMS)
    walk.get("download-character", cast.wren, who=PLAYER)
    walk.api("GET", f"characters/{cast.wren.id}/download/", who=PLAYER)

    name = {"name": cast.campaign.name}
    walk.form("delete-campaign", who=OWNER, body=name)
    walk.api("POST", "delete/", who=OWNER, body=name)

    archive = archive_of(cast.gm)
    upload = {"archive": lambda: SimpleUploadedFile("salt.daybook", archive)}
    walk.site("GET", "/campaigns/import/", who=SITE_OWNER)
    walk.site("POST", "/campaigns/import/", who=SITE_OWNER, body=upload)


def grow(cast):
    for _ in range(3):
        cast.end_day()
        act(cast.ann, buy_item, character=cast.wren, item=cast.rope)
