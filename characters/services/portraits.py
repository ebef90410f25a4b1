"""A character's picture."""
import hashlib
from io import BytesIO

from django.core.files import File
from PIL import Image, ImageOps

from campaign import limits
from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.refusals import Invalid
from characters.models.characters import Character
from characters.models.portraits import Portrait
from characters.services.control import require_control

PORTRAIT_TYPE = "image/webp"
SIZE = (384, 384)
FORMATS = ["JPEG", "PNG", "WEBP", "GIF"]
# Above the middle, where a face is likely to be.
FOCAL_POINT = (0.5, 0.3)
TOO_LARGE = (
    f"Use a picture of at most {limits.PORTRAIT_BYTES // limits.MEGABYTE} MB "
    f"and {limits.PORTRAIT_PIXELS // 10**6} megapixels."
)
UNREADABLE = "That file can't be read as a JPEG, PNG, WebP or GIF picture."

PORTRAIT_CHANGED = EventType(
    "character.portrait_changed",
    "{character}'s portrait was changed.",
    SeenBy.EVERYBODY,
    "character roster approvals",
)


def make_portrait(upload: "File[bytes]") -> bytes:
    """A small upright square with no metadata. It is slow, so call it before taking the lock."""
    if upload.size > limits.PORTRAIT_BYTES:
        raise Invalid({"portrait": [TOO_LARGE]})
    try:
        picture = Image.open(upload, formats=FORMATS)
        if picture.width * picture.height > limits.PORTRAIT_PIXELS:
            raise Image.DecompressionBombError
        # A JPEG can be decoded at a fraction of its size.
        picture.draft("RGB", SIZE)
        upright = ImageOps.exif_transpose(picture).convert("RGBA")
        square = ImageOps.fit(upright, SIZE, centering=FOCAL_POINT)
    except Image.DecompressionBombError:
        raise Invalid({"portrait": [TOO_LARGE]}) from None
    except (OSError, SyntaxError, ValueError):
        raise Invalid({"portrait": [UNREADABLE]}) from None
    encoded = BytesIO()
    square.save(encoded, "WEBP", quality=80)
    return encoded.getvalue()


def stamp_of(image: bytes | None) -> str:
    return hashlib.sha256(image).hexdigest()[:16] if image else ""


def set_portrait(*, command: Command, character: Character, image: bytes | None) -> Character:
    """Store what `make_portrait` made, or remove the portrait."""
    require_control(command.viewer, character)
    if stamp_of(image) == character.portrait_stamp:
        return character
    Portrait.objects.filter(character=character).delete()
    if image:
        Portrait.objects.create(campaign=command.campaign, character=character, image=image)
    character.portrait_stamp = stamp_of(image)
    character.save(update_fields=["portrait_stamp"])
    command.log(PORTRAIT_CHANGED, character=character)
    return character
