"""The author's pictures, and the art that stands in for them."""

import io
from base64 import b64decode

import pytest
from PIL import Image

from authoring.errors import DoomkitError
from authoring.games.doom.model.documents import Weapon
from authoring.printing import rasters
from authoring.printing.printer import printer_for
from authoring.render.svg_demons import Physique, demon_portrait
from authoring.workspace.opening import open_pack
from tests.i18n.hulk import translated
from tests.printing.pages import findings, is_near, picture, printed, share_of
from tests.printing.test_uvtt import exported
from tests.support import CONTENT, doomkit, write_pack

TILE = 'kind: tile\nid: t\nfaces:\n  A: {{grid: "....\\n...-", {}}}\n  B: {{grid: "....\\n-..."}}\n'
MISSION = "kind: mission\nid: m\ntitle: M\nvictory: V\ntiles: [{{tile: t, at: [3, -2], {}}}]\n"
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0H8V8H0z" fill="blue"/>'
    '<path d="M0 0H4V4H0z" fill="lime"/></svg>'
)


def floor(tmp_path, face, placing="rotate: 0", **files):
    """The color in the middle of each space of an exported map."""
    files |= {"t.yaml": TILE.format(face), "m.yaml": MISSION.format(placing)}
    vtt = exported(write_pack(tmp_path, files), tmp_path, "--pixels-per-space", 40)
    image = Image.open(io.BytesIO(b64decode(vtt["image"]))).convert("RGB")
    return lambda x, y: image.getpixel((x * 40 + 20, y * 40 + 20))


@pytest.mark.parametrize(
    ("rotate", "marked", "plain", "missing"),
    [
        (0, (1, 0), (1, 1), (3, 1)),
        (90, (1, 1), (1, 2), (0, 3)),
        (180, (2, 1), (1, 1), (0, 0)),
        (270, (0, 2), (0, 1), (1, 0)),
    ],
)
def test_a_faces_picture_is_fitted_turned_and_clipped(tmp_path, rotate, marked, plain, missing):
    photo = picture("blue", (30, 50), corner="lime")
    color = floor(tmp_path, "picture: a.png", f"rotate: {rotate}", **{"a.png": photo})
    assert is_near(color(*marked), "lime")
    assert is_near(color(*plain), "blue")
    assert is_near(color(*missing), "#23262b")


def sideways():
    """As a phone saves it: the pixels lie on their side, and a note says so."""
    image = Image.open(io.BytesIO(picture("blue", (80, 40), corner="lime")))
    exif, file = Image.Exif(), io.BytesIO()
    exif[274], exif[315] = 6, "Secret owner"
    image.rotate(90, expand=True).save(file, "JPEG", exif=exif)
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [SVG, sideways(), picture("blue", format="WEBP", corner="lime")],
    ids=["svg", "jpeg", "webp"],
)
def test_a_picture_saved_another_way_gives_the_same_floor(tmp_path, data):
    color = floor(tmp_path, "picture: a.pic", **{"a.pic": data})
    assert is_near(color(1, 0), "lime")
    assert is_near(color(2, 1), "blue")


def test_a_photo_loses_its_surplus_pixels_and_its_notes(tmp_path):
    (tmp_path / "a.jpg").write_bytes(sideways())
    data = rasters.shrunk(tmp_path / "a.jpg", 20)
    assert Image.open(io.BytesIO(data)).size == (20, 10)
    assert b"Secret" not in data


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGBA", "I;16"])
def test_every_kind_of_png_keeps_its_shade(tmp_path, mode):
    level = {"1": 1, "I;16": 128 * 257, "P": 128, "L": 128, "LA": (128, 255)}
    image = Image.new(mode, (8, 8), level.get(mode, (128, 128, 128, 255)))
    if mode == "P":
        image.putpalette([n for n in range(256) for _ in range(3)])
    image.save(tmp_path / "a.png")
    made = Image.open(io.BytesIO(rasters.shrunk(tmp_path / "a.png", 4)))
    assert made.getpixel((1, 1)) == (255 if mode == "1" else 128,) * 3


def test_too_many_pixels_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(rasters, "MOST_PIXELS", 1000)
    (tmp_path / "a.png").write_bytes(picture("red"))
    with pytest.raises(DoomkitError, match="more than the limit of 1,000 pixels"):
        rasters.shrunk(tmp_path / "a.png", 10)


def test_hell_is_warm_and_the_base_is_cold(tmp_path):
    def warmth(*arguments):
        color = floor(tmp_path, *arguments)
        return sum(color(x, 0)[0] - color(x, 0)[2] for x in range(4)) / 4

    assert warmth("floor: hell") > 40 and warmth("", "face: B") > 40
    assert warmth("") < 0


OPERATION = "kind: operation\nid: o\ntitle: O\nmissions: [m]\n"
PLACES = {
    "pack": ({}, {"picture": "a.png"}, "sheets"),
    "operation": ({"o.yaml": OPERATION + "picture: a.png"}, {}, "sheets"),
    "mission": ({"m.yaml": MISSION.format("") + "picture: a.png"}, {}, "sheets"),
    "tile on a sheet": ({"t.yaml": TILE.format("picture: a.png")}, {}, "sheets"),
    "tile": ({"t.yaml": TILE.format("picture: a.png")}, {}, "tiles"),
    "token": ({"k.yaml": "kind: token\nid: k\nname: K\npicture: a.png"}, {}, "tokens"),
    "standee": (
        {"d.yaml": "kind: demon\nid: d\nname: D\nfigures: 1\npicture: a.png"},
        {},
        "standees",
    ),
    "box tile": (
        {
            "m.yaml": MISSION.format("").replace("tile: t", "tile: '06'"),
            "b.yaml": "kind: answer\nid: tile/06\nfacts: {faces: {A: {picture: a.png}}}",
        },
        {},
        "sheets",
    ),
}


def pack_with(tmp_path, place, **pictures):
    files, fields, _ = PLACES[place]
    files = {"t.yaml": TILE.format(""), "m.yaml": MISSION.format("")} | files | pictures
    return write_pack(tmp_path / "pack", files, **fields)


@pytest.mark.parametrize("place", PLACES)
def test_a_picture_is_printed_in_the_version_for_the_language(tmp_path, place):
    pack = pack_with(tmp_path, place, **{"a.png": picture("lime"), "a.de.png": picture("magenta")})
    for lang, shown, hidden in (("en", "lime", "magenta"), ("de-AT", "magenta", "lime")):
        options = "--part", PLACES[place][2], "--lang", lang, "--ppi", 40
        page = printed(pack, tmp_path / "out.png", *options)
        assert share_of(page, shown) > 0.001
        assert share_of(page, hidden) == 0


@pytest.mark.parametrize("place", PLACES)
def test_a_bad_picture_is_reported_and_does_not_stop_the_print(tmp_path, place):
    rules = "--select", "missing-picture", "--select", "unreadable-picture"
    pack = pack_with(tmp_path, place)
    assert [f["rule"] for f in findings(pack, *rules)] == ["missing-picture"]
    (pack / "a.png").write_bytes(picture("lime")[:-40])
    result = doomkit("print", pack, "--part", PLACES[place][2], "-o", tmp_path / "out.pdf")
    assert result.exit_code == 0
    assert "cannot print 'a.png': it is damaged" in result.stderr


def test_a_version_is_checked_and_never_written_over(tmp_path):
    pack = pack_with(tmp_path, "mission", **{"a.png": picture("lime"), "a.fr.png": "nothing"})
    translated(pack, "fr", {"mission.m.title": "Le M"})
    [found] = findings(pack, "--select", "unreadable-picture")
    assert "'a.fr.png'" in found["message"]
    assert "it is a picture" in doomkit("print", pack, "-o", pack / "a.fr.png").output


@pytest.mark.parametrize("pack", ["cinder-deep", "dead-air"])
def test_no_two_demons_or_weapons_look_alike(pack):
    printer = printer_for(open_pack(CONTENT / pack))
    demons, weapons = printer.pack.all(printer.monster_model), printer.pack.all(Weapon)
    drawings = [*map(printer.portrait, demons), *map(printer.weapon_art, weapons)]
    assert len({drawing.shapes for drawing in drawings}) == len(drawings) > 15


@pytest.mark.parametrize(
    "change", [{"health": 12}, {"speed": 6}, {"range": 1}, {"dice": 4}, {"has_wings": True}]
)
def test_a_portrait_follows_the_numbers(change):
    usual = {"health": 4, "speed": 3, "range": 3, "dice": 2}
    assert demon_portrait(Physique("a", **usual)) != demon_portrait(Physique("a", **usual | change))


def test_a_version_that_is_a_link_out_of_the_pack_is_not_read(tmp_path):
    pack = pack_with(tmp_path, "mission", **{"a.png": picture("lime")})
    (tmp_path / "private.png").write_bytes(picture("magenta"))
    (pack / "a.de.png").symlink_to(tmp_path / "private.png")
    page = printed(pack / "m.yaml", tmp_path / "out.png", "--lang", "de", "--ppi", 40)
    assert (share_of(page, "magenta"), share_of(page, "lime") > 0) == (0, True)
