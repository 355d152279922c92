"""No command writes its output over a file that a pack uses."""

import os

import pytest

from authoring.errors import DoomkitError
from authoring.printing.booklet import PageSetup
from authoring.workspace.printing import Order, print_to
from tests.i18n.hulk import DEMON, translated
from tests.i18n.sheets import NAME, run_export, units
from tests.printing.test_print import COLD_START, SQUARE
from tests.support import CONTENT, doomkit, header, write_pack

OTHER_CARDS = CONTENT / "cinder-deep" / "cards" / "demons.yaml"
needs_links = pytest.mark.skipif(os.name == "nt", reason="links are POSIX")


@pytest.fixture
def pack(tmp_path):
    files = {
        "hulk.yaml": f"{DEMON}picture: art\\hulk.svg\n",
        "art/hulk.svg": SQUARE,
        "icons/fire.svg": SQUARE,
        "glossary.csv": "en,pl\nfurnace,piec\n",
        "locale/fr.labels.csv": "source,translation\n",
        "rules/house.json": '{"$ref": "demon.schema.json#"}',
        "rules/demon.schema.json": "{}",
    }
    folder = write_pack(
        tmp_path / "pack", files, icons="[fire]", schemas="{demon: rules/house.json}"
    )
    translated(folder, "de", {NAME: "Koloss"})
    return folder


@pytest.fixture
def refused(tmp_path):
    def everything():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    def run(*arguments):
        before = everything()
        result = doomkit(*arguments)
        assert (result.exit_code, everything()) == (2, before)
        return result.stderr

    return run


def writing(pack, output):
    if output.suffix.lower() == ".svg":
        return "print", pack, "-o", output
    return "i18n", "export", pack, "--lang", "pl", "--force", "-o", output


@pytest.mark.parametrize(
    ("name", "use"),
    [
        ("locale/de.po", "the de catalog"),
        ("locale/DE.PO", "the de catalog"),
        ("locale/it.po", "the it catalog"),
        ("glossary.csv", "the glossary"),
        ("nowhere/../Glossary.csv", "the glossary"),
        ("locale/fr.labels.csv", "the fr table of labels"),
        ("art/hulk.svg", "a picture"),
        ("ART/Hulk.svg", "a picture"),
        ("icons/fire.svg", "an icon"),
    ],
)
def test_a_file_of_the_pack_or_of_another_is_kept(pack, tmp_path, refused, name, use):
    other = write_pack(tmp_path / "other", {"hulk.yaml": DEMON}, id="other")
    for source in (pack, other):
        assert f"it is {use} of the pack test" in refused(*writing(source, pack / name))


@needs_links
@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize("name", ["hulk.yaml", "locale/de.po", "art/hulk.svg", "rules/house.json"])
def test_a_link_to_a_file_of_a_required_pack_is_kept(pack, tmp_path, refused, link, name):
    other = write_pack(tmp_path / "other", {}, id="other", requires="[../pack]")
    link(pack / name, tmp_path / "out.csv")
    assert "of the pack test" in refused(*writing(other, tmp_path / "out.csv"))


@needs_links
def test_every_command_asks(pack, tmp_path, refused):
    (tmp_path / "map.uvtt").symlink_to(pack / "hulk.yaml")
    assert "a YAML file" in refused("export", COLD_START, "-o", tmp_path / "map.uvtt")
    (tmp_path / "linked").symlink_to(pack / "rules")
    assert "a house schema" in refused("schema", tmp_path / "linked", "--game", "doom-2016")
    (pack / "locale/it.labels.csv").symlink_to("fr.labels.csv")
    assert "the fr table" in refused("i18n", "labels", pack, "--lang", "it", "--force")
    (tmp_path / "fresh").mkdir()
    (tmp_path / "fresh/.schemas").symlink_to(pack / "rules")
    assert "a house schema" in refused("new", tmp_path / "fresh")
    with pytest.raises(DoomkitError, match="a picture"):
        print_to(pack / "art/hulk.svg", Order(pack), PageSetup("svg"))


@needs_links
def test_a_glossary_that_is_a_link_out_is_not_written_through(pack, tmp_path, refused):
    (pack / "glossary.csv").rename(tmp_path / "terms.csv")
    (pack / "glossary.csv").symlink_to(tmp_path / "terms.csv")
    assert "a link that leads out" in refused(*writing(pack, pack / "glossary.csv"))
    assert doomkit(*writing(pack, pack / "pl.csv")).exit_code == 0


@pytest.mark.parametrize(
    "files",
    [
        {"hulk.yaml": f"{DEMON}picture: art/hulk.svg\nspeed: fast\n"},
        {"hulk.yaml": f'{DEMON}picture: art/hulk.svg\nflavor: "open\n'},
        {"pack.yaml": header("quake")},
        {"hulk.yaml": DEMON, "one.yaml": f"{header()}---\n{DEMON}picture: art/hulk.svg\n"},
    ],
)
def test_a_broken_or_one_file_pack_keeps_its_picture(pack, refused, files):
    write_pack(pack, files)
    assert "cannot write" in refused("print", OTHER_CARDS, "-o", pack / "art/hulk.svg")


def test_no_page_is_written_if_one_is_refused(tmp_path, refused):
    files = {"hulk.yaml": f"{DEMON}picture: out-page-2.svg\n", "out-page-2.svg": SQUARE}
    files |= {f"{n}.yaml": DEMON.replace("id: hulk", f"id: hulk{n}") for n in range(20)}
    pack = write_pack(tmp_path / "pack", files | {"out.svg": "older"})
    assert "out-page-2.svg: it is a picture" in refused("print", pack, "-o", pack / "out.svg")
    (tmp_path / "out-page-2.svg").mkdir()
    assert "it is a folder" in refused("print", pack, "-o", tmp_path / "out.svg")


def test_no_pack_is_started_if_its_workflow_is_refused(tmp_path, refused):
    (tmp_path / ".git").mkdir()
    assert doomkit("new", tmp_path / "first", "--ci").exit_code == 0
    assert "leave out --ci" in refused("new", tmp_path / "second", "--ci")


def test_an_older_output_in_the_pack_is_replaced(pack):
    for name in ("art/cards.svg", "pl.csv", "pl.po") * 2:
        assert doomkit(*writing(pack, pack / name)).exit_code == 0
    for _ in range(2):
        assert doomkit("schema", pack / ".schemas", "--game", "doom-2016").exit_code == 0


def test_a_language_is_exported_onto_its_own_catalog(pack):
    write_pack(pack, {"imp.yaml": DEMON.replace("id: hulk", "id: brute")})
    assert run_export(pack, pack / "art/../locale/de.po", "de").exit_code == 0
    assert units(pack, "de")[NAME].texts == {"": "Koloss"}
    assert "demon.brute.name" in units(pack, "de")
    assert run_export(pack, pack / "locale/pt_BR.po", "pt-BR").exit_code == 0
    assert "doomkit-" not in (pack / "locale/pt_BR.po").read_text("utf-8")
