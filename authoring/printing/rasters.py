"""Makes a PNG or JPEG picture no larger than a print needs."""

import io
import warnings
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from authoring.errors import DoomkitError

MOST_PIXELS = 40_000_000
"""Of a picture that must be unpacked whole. A JPEG is unpacked at a smaller size."""

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
_PIXELS_OF_A_PHOTO = 500_000


def shrunk(path: Path, pixels: int) -> bytes | None:
    """Upright, with at most this many pixels on a side, and without a camera's notes on it.

    None for another kind of file, such as SVG. Raises DoomkitError for a damaged one.
    """
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            return _encoded(image, pixels)
    except UnidentifiedImageError:
        return None
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except (OSError, ValueError, SyntaxError, EOFError) as problem:
        cause = getattr(problem, "strerror", None) or f"it is damaged: {problem}"
        raise DoomkitError(cause) from None


def _too_many_pixels() -> DoomkitError:
    return DoomkitError(f"it has more than the limit of {MOST_PIXELS:,} pixels")


def _encoded(image: Image.Image, pixels: int) -> bytes:
    is_jpeg, scale = image.format in ("JPEG", "MPO"), pixels / max(image.size)
    image.draft(None, (int(image.width * scale) + 1, int(image.height * scale) + 1))
    if image.width * image.height > MOST_PIXELS:
        raise _too_many_pixels()
    profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA") else None
    if image.mode.startswith("I"):  # grey in 16 bits
        image = image.point(lambda level: level * (1 / 256)).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    image = image if image.mode == mode else image.convert(mode)
    image.thumbnail((pixels, pixels), Image.Resampling.LANCZOS)
    ImageOps.exif_transpose(image, in_place=True)
    image.info, file = {}, io.BytesIO()
    if mode == "RGBA" and image.getchannel("A").histogram()[-1] == image.width * image.height:
        image, mode = image.convert("RGB"), "RGB"
    is_photo = image.width * image.height > _PIXELS_OF_A_PHOTO and not image.getcolors(4096)
    if mode == "RGB" and (is_jpeg or is_photo):
        image.save(file, "JPEG", quality=88, icc_profile=profile)
    else:
        image.save(file, "PNG", icc_profile=profile)
    return file.getvalue()
