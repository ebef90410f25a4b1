from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaign import limits
from campaign.refusals import Invalid
from characters.services.portraits import make_portrait
from tests.support.acting import Api, Pages, fresh

ORIENTATION, ARTIST, TURN_CLOCKWISE = 0x0112, 0x013B, 6


def upload(picture, kind="PNG", **options):
    encoded = BytesIO()
    picture.save(encoded, kind, **options)
    return SimpleUploadedFile("face", encoded.getvalue())


def test_a_photo_comes_out_small_upright_and_anonymous():
    sideways = Image.new("RGB", (1200, 1200), "blue")
    sideways.paste("red", (0, 0, 600, 1200))
    exif = Image.Exif()
    exif.update({ORIENTATION: TURN_CLOCKWISE, ARTIST: "Ann Smith"})

    made = make_portrait(upload(sideways, "JPEG", exif=exif))

    portrait = Image.open(BytesIO(made))
    assert portrait.size == (384, 384)
    assert portrait.getpixel((370, 10))[0] > 200 and portrait.getpixel((10, 370))[2] > 200
    assert b"Ann Smith" not in made and not portrait.getexif()


@pytest.mark.parametrize("mode", ["1", "L", "P", "LA", "RGBA"])
def test_any_kind_of_png_will_do(mode):
    assert make_portrait(upload(Image.new(mode, (3, 900))))[8:12] == b"WEBP"


@pytest.mark.parametrize(
    "make_file, complaint",
    [
        (lambda: SimpleUploadedFile("a.svg", b"<svg/>"), "can't be read"),
        (lambda: SimpleUploadedFile("a", upload(Image.radial_gradient("L")).read(200)), "be read"),
        (lambda: SimpleUploadedFile("a", bytes(limits.PORTRAIT_BYTES + 1)), "10 MB"),
        (lambda: upload(Image.new("1", (8000, 7000))), "50 megapixels"),
        (lambda: upload(Image.new("1", (14_000, 14_000))), "50 megapixels"),
    ],
)
def test_bad_files_are_refused(make_file, complaint):
    with pytest.raises(Invalid, match=complaint):
        make_portrait(make_file())


def test_a_portrait_is_set_shown_to_members_and_removed(cast):
    ann, bob = Pages(cast.ann), Pages(cast.bob)
    ann.submit("edit-character", cast.wren, name="Wren", portrait=upload(Image.new("L", (9, 9))))
    url = bob.url("portrait", cast.wren, fresh(cast.wren).portrait_stamp)

    assert url in bob.read("roster")
    assert bob.get(url)["Content-Type"] == "image/webp"
    ann.submit("edit-character", cast.wren, name="Wren Ash")
    assert bob.get(url).status_code == 200
    ann.submit("edit-character", cast.wren, name="Wren", remove_portrait="on")
    assert bob.get(url).status_code == 404


def test_a_bad_portrait_stops_the_whole_edit(cast):
    bad = SimpleUploadedFile("face.png", b"text")
    response = Pages(cast.ann).submit("edit-character", cast.wren, name="Other", portrait=bad)

    assert list(response.json()["errors"]) == ["portrait"]
    assert fresh(cast.wren).name == "Wren"


def test_the_api_takes_a_file_and_gives_it_back(cast):
    ann, path = Api(cast.ann), f"characters/{cast.wren.id}/portrait/"
    answer = ann.client.post(ann.root + path, {"portrait": upload(Image.new("L", (9, 9)))}).json()

    picture = Api(cast.bob).client.get(answer["portrait"], HTTP_ACCEPT="image/*")
    assert Image.open(BytesIO(picture.content)).size == (384, 384)
    assert ann.call("DELETE", path).json()["portrait"] is None
