"""From a file's bytes to the picture that a person sees in it, and back to clean bytes."""

import warnings
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO

from PIL import AvifImagePlugin, ExifTags, Image, ImageCms, ImageMath, UnidentifiedImageError
from pillow_heif import register_heif_opener

from parlour.pictures import limits, nclx
from parlour.pictures.errors import file_error

FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF")
PAPER = (239, 230, 212)
"""Shows through transparency. It is off-white, so that white drawings stay visible as well as black ones."""

_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

_STRIP_PIXELS = 1_000_000

# Each thread's stack counts against the converter's memory.
register_heif_opener(thumbnails=False, depth_images=False, aux_images=False, decode_threads=1)
AvifImagePlugin.DEFAULT_MAX_THREADS = 1
# Pillow warns from 89 megapixels, which phones exceed. `decode` has limits of its own.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


def decode(name: str, data: bytes, side: int | None = None, formats: Sequence[str] = FORMATS) -> Image.Image:
    """The file's first frame: upright, opaque, in sRGB, without metadata, and at most `side` pixels each way.

    Raises `RefusedError`. The size is checked from the header, before any pixel is decoded.
    """
    if not data:
        raise file_error("picture_empty", name, "is empty")
    most = max(limits.MAX_PIXELS.values())
    try:
        if _webp_pixels(data) > limits.MAX_PIXELS["WEBP"]:
            most = limits.MAX_PIXELS["WEBP"]
            raise Image.DecompressionBombError
        image = Image.open(BytesIO(data), formats=list(formats))
        most = limits.MAX_PIXELS.get((image.format or "").replace("MPO", "JPEG"), limits.MAX_OTHER_PIXELS)
        if image.width * image.height > most:
            raise Image.DecompressionBombError
        return _as_seen(image, side)
    except Image.DecompressionBombError:
        limit = most // limits.MEGA
        raise file_error("picture_too_many_pixels", name, f"has more than {limit} megapixels", limit=limit) from None
    except MemoryError:
        raise limits.needs_too_much_memory(name) from None
    except UnidentifiedImageError:
        raise file_error("not_a_picture", name, "is not a readable JPEG, PNG, WebP, AVIF or HEIC picture") from None
    except Exception as error:  # The five decoders share no type of error.
        raise file_error("picture_damaged", name, "is damaged or incomplete") from error


def encode(image: Image.Image, side: int) -> bytes:
    """The picture as WebP, at most `side` pixels each way."""
    fitted = image.copy()
    fitted.thumbnail((side, side), Image.Resampling.LANCZOS)
    file = BytesIO()
    fitted.save(file, "WEBP", quality=80, method=2)  # A third of the default's time, for 4% more bytes.
    return file.getvalue()


def _webp_pixels(data: bytes) -> int:
    """From the header (RFC 9649), since Pillow sets aside a WebP's memory on opening it. It is 0 for any other file."""
    match data[8:16]:
        case b"WEBPVP8X":
            return (int.from_bytes(data[24:27], "little") + 1) * (int.from_bytes(data[27:30], "little") + 1)
        case b"WEBPVP8L":
            bits = int.from_bytes(data[21:25], "little")
            return ((bits & 0x3FFF) + 1) * ((bits >> 14 & 0x3FFF) + 1)
        case b"WEBPVP8 ":
            bits = int.from_bytes(data[26:30], "little")
            return (bits & 0x3FFF) * (bits >> 16 & 0x3FFF)
    return 0


def _as_seen(image: Image.Image, side: int | None) -> Image.Image:
    if side:
        image.draft(None, (side, side))  # A JPEG can be decoded at a fraction of its size, which is far quicker.
    image.load()
    turn, profile, numbers = _turn(image), image.info.get("icc_profile"), image.info.get("nclx_profile")
    image = _shrunk(image, side) if side else _in_eight_bits(image)
    seen = _in_srgb(image, profile)
    if numbers and not profile:
        conversion = nclx.to_srgb(numbers["color_primaries"], numbers["transfer_characteristics"])
        seen = seen.filter(conversion) if conversion else seen
    if image.has_transparency_data:
        seen = Image.composite(seen, Image.new("RGB", seen.size, PAPER), image.getchannel("A"))
    seen.info.clear()
    return seen if turn is None else seen.transpose(turn)


def _shrunk(image: Image.Image, side: int) -> Image.Image:
    """In eight bits and at most `side` pixels each way. It is reduced in strips, since a whole copy may not fit."""
    factor = max(1, max(image.size) // (2 * side))
    rows = factor * max(1, _STRIP_PIXELS // (image.width * factor))
    strips = [
        _in_eight_bits(image.crop((0, top, image.width, min(top + rows, image.height)))).reduce(factor)
        for top in range(0, image.height, rows)
    ]
    image.close()
    small = Image.new(strips[0].mode, (strips[0].width, sum(strip.height for strip in strips)))
    for number, strip in enumerate(strips):
        small.paste(strip, (0, number * rows // factor))
    small.thumbnail((side, side), Image.Resampling.LANCZOS)
    return small


def _turn(image: Image.Image) -> Image.Transpose | None:
    # Not `ImageOps.exif_transpose`: it writes the metadata back, and so fails on a good photo with one bad tag.
    with suppress(Exception):
        return _UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """The picture in a mode that resizes smoothly: L, LA, RGB, RGBA or CMYK."""
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white.
        levels, clear = image.convert("I"), image.info.get("transparency")
        image = levels.point(lambda level: level / 257).convert("L")
        image.info.clear()
        if clear is not None:
            image.putalpha(ImageMath.lambda_eval(lambda of: (of["levels"] != clear) * 255, levels=levels).convert("L"))
        return image
    grey = image.mode in ("1", "L", "LA")
    if image.has_transparency_data:
        mode = "LA" if grey else "RGBA"
    elif image.mode == "CMYK":
        mode = "CMYK"
    else:
        mode = "L" if grey else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        colours = image.convert(image.mode.removesuffix("A"))
        with suppress(ImageCms.PyCMSError):  # Browsers too ignore a profile that is damaged or doesn't fit.
            srgb = ImageCms.createProfile("sRGB")
            if converted := ImageCms.profileToProfile(colours, BytesIO(profile), srgb, outputMode="RGB"):
                return converted
    return image.convert("RGB")
