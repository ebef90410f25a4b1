from django.db import models

from characters.models.characters import Character, CharacterRow


class Portrait(CharacterRow):
    """A small WebP picture, kept apart so that reading a character doesn't read its bytes."""

    character = models.OneToOneField(Character, models.RESTRICT, related_name="+")
    image = models.BinaryField()
