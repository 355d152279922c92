"""Reads back what was printed: words with their places and fonts, and pixels."""

import io
import json
from typing import NamedTuple

from PIL import Image
from pypdf import PdfReader

from tests.support import doomkit

MM = 25.4 / 72


class Words(NamedTuple):
    text: str
    x: float
    """In millimetres from the left."""
    y: float
    """In millimetres from the bottom."""
    font: str
    points: float


def printed(path, output, *options):
    result = doomkit("print", path, "--output", output, *options)
    assert result.exit_code == 0, result.output
    return PdfReader(io.BytesIO(output.read_bytes())) if output.suffix == ".pdf" else output


def text_of(page):
    return " ".join(page.extract_text().split())


def words_on(page):
    found = []

    def visit(text, outer, inner, font, size):
        if text.strip():
            x = inner[4] * outer[0] + inner[5] * outer[2] + outer[4]
            y = inner[4] * outer[1] + inner[5] * outer[3] + outer[5]
            name, scale = font["/BaseFont"].partition("+")[2], max(map(abs, outer[:2]))
            found.append(Words(text.strip(), x * MM, y * MM, name, size * scale))

    page.extract_text(visitor_text=visit)
    return found


def find(page, text):
    return next(words for words in words_on(page) if text in words.text)


def picture(color, size=(40, 30), format="PNG", corner=None, **options):
    """Of one color, or with another in its top left quarter."""
    image, file = Image.new("RGB", size, color), io.BytesIO()
    if corner:
        image.paste(corner, (0, 0, size[0] // 2, size[1] // 2))
    image.save(file, format, **options)
    return file.getvalue()


def is_near(pixel, color):
    wanted = Image.new("RGB", (1, 1), color).getpixel((0, 0))
    return all(abs(one - other) < 75 for one, other in zip(pixel, wanted, strict=False))


def share_of(path, color):
    """How much of a PNG page has about this color."""
    image = Image.open(path).convert("RGB")
    counts = image.getcolors(image.width * image.height)
    return sum(n for n, pixel in counts if is_near(pixel, color)) / image.width / image.height


def findings(pack, *options):
    result = doomkit("check", pack, "--format", "json", *options)
    return json.loads(result.stdout)["findings"]
