import random
import struct
import zlib
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps

from parlour.errors import RefusedError
from parlour.pictures import limits
from parlour.pictures.converter import Converter
from parlour.pictures.entries import Entry
from parlour.pictures.folders import kind_of, unknown_folder
from parlour.pictures.own import prepare
from parlour.pictures.pixels import FORMATS, PAPER

RED, BLUE = (200, 30, 30), (30, 30, 200)


def flag(size=(90, 60)):
    """Blue with a red top left quarter, so that every turn and mirror shows."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0] // 2, size[1] // 2))
    return image


def saved(image, format="PNG", **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def card(data):
    return Image.open(BytesIO(prepare("a.jpg", data).large))


def corners(image):
    right, bottom = image.width - 8, image.height - 8
    return [level for spot in [(8, 8), (right, 8), (8, bottom), (right, bottom)] for level in image.getpixel(spot)]


def refusal(data):
    with pytest.raises(RefusedError) as caught:
        prepare("visions/a.jpg", data)
    assert "visions/a.jpg" in str(caught.value)
    assert caught.value.refusal.args["name"] == "visions/a.jpg"
    return caught.value.code


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_turned_upright_and_loses_its_metadata(format, orientation):
    photo = flag()
    exif = photo.getexif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.Base.Artist] = "Secret Name"
    data = saved(photo, format, exif=exif.tobytes(), xmp=b"<x>Secret Place</x>")
    assert b"Secret" in data
    picture, upright = prepare("a", data), ImageOps.exif_transpose(photo)
    assert (picture.width, picture.height) == upright.size
    for file in (picture.small, picture.large):
        assert b"Secret" not in file
        assert corners(Image.open(BytesIO(file))) == pytest.approx(corners(upright), abs=12)


@pytest.mark.parametrize(
    "data",
    [
        saved(flag().convert("CMYK"), "JPEG"),
        saved(flag().quantize(2)),
        saved(flag().convert("RGBA")),
        saved(flag(), "JPEG", progressive=True),
        saved(flag(), "JPEG", exif=b"Exif\0\0nonsense"),
        saved(flag(), "JPEG", icc_profile=b"nonsense"),
        saved(flag(), "JPEG") + b"the video of a motion photo",
        *(
            saved(flag(), format, save_all=True, append_images=[Image.new("RGB", (90, 60))])
            for format in ("PNG", "WEBP", "AVIF", "HEIF", "MPO")
        ),
    ],
    ids=lambda data: f"{len(data)} bytes",
)
def test_every_way_of_saving_gives_the_same_picture(data):
    assert corners(card(data)) == pytest.approx(corners(flag()), abs=12)


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_colour_profile_is_applied(mode):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    image = card(saved(Image.new(mode, (20, 20), RED), icc_profile=swapped))
    assert image.getpixel((9, 9)) == pytest.approx(BLUE, abs=5)
    assert "icc_profile" not in image.info


def test_sixteen_bit_grey_keeps_its_tone():
    assert card(saved(Image.new("I;16", (20, 20), 100 * 257))).getpixel((9, 9)) == pytest.approx((100,) * 3, abs=3)


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P", "L", "RGB", "1", "I;16"])
def test_paper_shows_through_transparency(mode):
    options = {} if "A" in mode else {"transparency": (0, 0, 0) if mode == "RGB" else 0}
    assert card(saved(Image.new(mode, (20, 20)), **options)).getpixel((9, 9)) == pytest.approx(PAPER, abs=3)


@pytest.mark.parametrize(
    ("size", "large", "small"),
    [((8160, 6120), (1200, 900), (480, 360)), ((6000, 2), (1200, 1), (480, 1)), ((1, 1), (1, 1), (1, 1))],
)
def test_pictures_shrink_and_never_grow(size, large, small):
    picture = prepare("a", saved(Image.new("L", size), "JPEG"))
    assert Image.open(BytesIO(picture.large)).size == (picture.width, picture.height) == large
    assert Image.open(BytesIO(picture.small)).size == small


@pytest.mark.parametrize(
    ("name", "kind", "description"),
    [
        ("old_mill.png", "vision", "Old mill"),
        ("Holiday/day 1/IMG_0042.HEIC", "vision", "IMG 0042"),
        ("My deck/CHARACTERS/aunt-May.jpg", "character", "Aunt May"),
        ("deck\\Location\\indoors\\cafe\u0301.v2.jpg", "location", "Café.v2"),
        ("Objects/visions/objects.png", "vision", "Objects"),
        ("objects /_.png", "object", ""),
        ("object/bad\udcff\nname.png", "object", "Bad name"),
    ],
)
def test_the_path_gives_the_kind_and_the_description(name, kind, description):
    picture = prepare(name, saved(flag()))
    assert (picture.kind, picture.description) == (kind, description)


def test_the_id_follows_the_picture_and_its_kind_but_not_its_name():
    data = saved(flag())
    assert prepare("a.png", data).id == prepare("visions/b.png", data).id
    assert prepare("a.png", data).id != prepare("objects/a.png", data).id
    assert prepare("a.png", data).id != prepare("a.png", saved(flag((60, 90)))).id


def test_what_is_no_picture_is_named_with_its_reason():
    assert refusal(b"") == "picture_empty"
    assert refusal(b"<svg xmlns='http://www.w3.org/2000/svg'/>") == "not_a_picture"
    assert refusal(saved(flag(), "GIF")) == "not_a_picture"
    assert refusal(saved(flag((900, 600)), "JPEG")[:-2000]) == "picture_damaged"
    assert refusal(bytes(limits.MAX_BYTES + 1)) == "picture_too_large"


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [7_300, 60_000])
def test_too_many_pixels_are_refused_from_the_header_alone(side):
    data = saved(flag())
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    assert refusal(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]) == "picture_too_many_pixels"


@pytest.mark.parametrize("format", FORMATS)
def test_a_cut_file_is_refused(format):
    noise = Image.frombytes("RGB", (64, 64), random.Random(1).randbytes(64 * 64 * 3))
    data = saved(noise, format)
    assert refusal(data[: len(data) // 2]) in ("picture_damaged", "not_a_picture")


@pytest.mark.parametrize(
    ("options", "offset", "size"),
    [
        ({"lossless": True}, 21, struct.pack("<I", 10_899 | 10_899 << 14)),
        ({}, 26, struct.pack("<HH", 10_900, 10_900)),
        ({"xmp": b"<x/>"}, 24, (10_899).to_bytes(3, "little") * 2),
    ],
    ids=["lossless", "lossy", "extended"],
)
def test_a_tiny_webp_of_very_many_pixels_is_refused(options, offset, size):
    data = saved(Image.new("RGB", (1, 1)), "WEBP", **options)
    with pytest.raises(RefusedError, match="more than 25 megapixels"):
        prepare("a.webp", data[:offset] + size + data[offset + len(size) :])


@pytest.mark.parametrize(
    ("primaries", "transfer", "stored", "seen"),
    [
        (1, 13, (200, 100, 50), (200, 100, 50)),
        (12, 13, (200, 100, 50), (215, 93, 31)),
        (9, 16, (148, 148, 148), (255, 255, 255)),
        (9, 18, (191, 191, 191), (255, 255, 255)),
    ],
    ids=["sRGB", "Display P3", "PQ", "HLG"],
)
def test_colours_that_are_given_by_number_are_converted(primaries, transfer, stored, seen):
    numbers = {"color_primaries": primaries, "transfer_characteristics": transfer}
    data = saved(Image.new("RGB", (64, 64), stored), "HEIF", quality=95, **numbers)
    assert card(data).getpixel((9, 9)) == pytest.approx(seen, abs=5)


def test_only_the_transparent_level_of_sixteen_bit_grey_turns_to_paper():
    image = Image.new("I;16", (5000, 400), 100 * 257 + 1)
    image.paste(Image.new("I;16", (5000, 200), 100 * 257))
    seen = card(saved(image, transparency=100 * 257))
    assert corners(seen) == pytest.approx([*PAPER, *PAPER, *[100] * 6], abs=3)


@pytest.mark.parametrize(
    "folders",
    [
        "Visionen Personen Orte Gegenstände",
        "sueños personajes lugares armas",
        "rêves personnages lieux armes",
        "visioni personaggi luoghi oggetti",
        "visioenen personages locaties wapens",
        "wizje postacie miejsca narzędzia",
        "1-visões 2-personagens 3-locais 4-objetos",
    ],
)
def test_folders_are_understood_in_other_languages(folders):
    kinds = [kind_of(f"box/{folder}/a.png") for folder in folders.split()]
    assert kinds == ["vision", "character", "location", "object"]


def test_any_other_folder_is_one_to_ask_about():
    names = ["box/aunts/a.png", "lieux/indoors/a.png", "a.png"]
    assert [unknown_folder(name) for name in names] == ["box/aunts", None, None]


def test_the_converter_gives_the_same_card_and_starts_again_when_it_is_needed():
    converter, data = Converter(), saved(flag())
    with pytest.raises(RefusedError, match=r"a\.png is empty"):
        converter.prepare(Entry("a.png", bytes))
    converter.close()
    assert converter.prepare(Entry("a.png", lambda: data)) == prepare("a.png", data)
    converter.close()
