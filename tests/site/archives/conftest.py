from io import BytesIO, StringIO

import pytest
from django.core.files import File
from django.core.management import call_command
from PIL import Image

from campaign.models.members import Member, Role
from characters.services.portraits import make_portrait, set_portrait
from tests.support.acting import act


@pytest.fixture
def demo_gm(db):
    """The owner of the demo campaign, in which one character has been given a portrait."""
    call_command("demo", stdout=StringIO())
    gm = Member.objects.filter(role=Role.OWNER).latest("id")
    picture = BytesIO()
    Image.new("RGB", (40, 40), "teal").save(picture, "PNG")
    player = Member.objects.filter(campaign=gm.campaign, characters__isnull=False).earliest("id")
    character = player.characters.earliest("id")
    act(gm, set_portrait, character=character, image=make_portrait(File(picture)))
    return gm
