from io import BytesIO

import pytest
from django.core.files import File
from PIL import Image

from campaign.models.members import Member, Role
from campaign.site.demo.story import Story
from campaign.site.demo.table import Table
from characters.services.portraits import make_portrait, set_portrait
from tests.support.acting import act


@pytest.fixture
def demo_gm(db):
    """The owner of the demo campaign, in which one character has been given a portrait."""
    Story(Table("The Salt Road (demo)")).play(cast_size=0)
    gm = Member.objects.filter(role=Role.OWNER).latest("id")
    picture = BytesIO()
    Image.new("RGB", (40, 40), "teal").save(picture, "PNG")
    player = Member.objects.filter(campaign=gm.campaign, characters__isnull=False).earliest("id")
    character = player.characters.earliest("id")
    act(gm, set_portrait, character=character, image=make_portrait(File(picture)))
    return gm
