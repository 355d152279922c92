"""Text that is typed into an exported PO or XLIFF file, in a place that is not imported."""

import re
import shutil
from pathlib import Path

import polib
import pytest

from tests.i18n.hulk import DEMON, translated
from tests.i18n.sheets import NAME, PLURAL, exported, report, run_export, run_import, units
from tests.support import write_pack

EMPTY_TARGET = '<target state="needs-translation" />'


def edit(path, pattern, replacement):
    text, count = re.subn(pattern, replacement, path.read_text("utf-8"), count=1)
    assert count
    path.write_text(text, "utf-8")
    return path


def assert_is_named_and_kept(pack, sheet, word):
    said = report(pack, sheet)
    assert said["changes"] == []
    assert any(word in remark["message"] for remark in said["remarks"])
    run_import(pack, sheet, "pl")
    assert run_export(pack, sheet).exit_code == 2
    assert word in sheet.read_text("utf-8")


@pytest.mark.parametrize(
    ("ending", "pattern", "replacement"),
    [
        ("po", r"#\. Pack.*\n", r"\g<0>#. ask Bob: Grube?\n"),
        ("po", r"#\. doomkit-\w+", r"\g<0> Grube"),
        ("po", r"#\. Pack.*", "#. Grube"),
        ("po", "#: pack.yaml", r"\g<0> Grube"),
        ("po", "msgctxt", r"#, Grube\n\g<0>"),
        ("po", "msgctxt", r"#| Grube\n\g<0>"),
        ("po", r"\A", "# Grube\n"),
        ("po", r"\Z", "\n# Grube\n"),
        ("xliff", EMPTY_TARGET, r"\g<0>Grube"),
        ("xliff", "<source>", r"Grube\g<0>"),
        ("xliff", "</trans-unit>", r"\g<0>Grube"),
        ("xliff", "</note>", r" Grube\g<0>"),
        ("xliff", "</note>", r'\g<0><note from="developer">Grube</note>'),
        ("xliff", "<group.*>", r'\g<0><note from="translator">Grube</note>'),
        ("xliff", "<body>", r"<header><note>Grube</note></header>\g<0>"),
        ("xliff", EMPTY_TARGET, r"\g<0><!-- Grube -->"),
        ("xliff", EMPTY_TARGET, r"\g<0><comment>Grube</comment>"),
    ],
)
def test_typed_text_is_named_and_not_exported_over(pack, ending, pattern, replacement):
    assert_is_named_and_kept(pack, edit(exported(pack, ending), pattern, replacement), "Grube")


@pytest.mark.parametrize("key", [PLURAL, "slam.text"], ids=["middle", "last"])
@pytest.mark.parametrize("start", ["^", "^(?=msg)"], ids=["all lines", "statements"])
def test_an_entry_that_is_commented_out_is_named_and_is_no_note(pack, key, start):
    def comment_out(entry):
        typed = re.sub(r'(msgstr\S*) ""', r'\1 "Oger"', entry[0], count=1)
        return re.sub(f"(?m){start}(?=.)", "# ", typed)

    sheet = edit(exported(pack, "po"), rf'(#.*\n)+msgctxt ".*{key}"\n(.+\n)+', comment_out)
    assert_is_named_and_kept(pack, sheet, "Oger")


@pytest.mark.parametrize("ending", ["po", "xliff"])
def test_a_file_without_checksums_and_a_key_that_is_gone(pack, tmp_path, ending):
    old = Path(shutil.copy(Path(__file__).with_name("released") / f"sheet.{ending}", tmp_path))
    translated(pack, "pl", {NAME: "Kolos"})
    assert_is_named_and_kept(pack, edit(old, ": title", ": title Grube"), "Grube")
    sheet = edit(exported(pack, ending), '"Hulk": name', "Grube")
    (pack / "hulk.yaml").unlink()
    assert run_export(pack, sheet).exit_code == 2


def test_what_tools_add_to_po_is_not_typed_text(pack):
    write_pack(pack, {"hulk.yaml": DEMON.replace("name: Hulk", "name: Very big Hell-Knight")})
    translated(pack, "pl", {NAME: "Kolos"}, 'msgid "is a note"')
    for width in range(20, 80, 3):
        po = polib.pofile(str(sheet := exported(pack, "po")), wrapwidth=width)
        po.header = (
            "Polish translations for test package.\nCopyright (C) 2026 Ola Nowak\n"
            "This file is distributed under the same license as the test package.\n"
            "Automatically generated, 2026.\nOla Maria Nowak <ola@example.org>, 2025, 2026.\n"
        )
        po.metadata_is_fuzzy, po.metadata["X-Generator"] = True, "Poedit 3.4"
        po[0].flags, po[0].previous_msgid = ["max-length:20", "no-c-format"], "Old"
        po.save()
        assert report(pack, sheet)["remarks"] == []
    assert units(pack)[NAME].notes == 'msgid "is a note"'


def test_what_tools_add_to_xliff_is_not_typed_text(pack):
    sheet = exported(pack, "xliff")
    edit(sheet, "<body>", r'<header><tool tool-id="a" tool-name="A"/></header>\g<0>')
    context = '<context-group><context context-type="sourcefile">a.yaml</context></context-group>'
    edit(sheet, EMPTY_TARGET, rf"<seg-source><mrk>Test</mrk></seg-source>\g<0>{context}")
    assert report(pack, sheet)["remarks"] == []
    assert run_export(pack, sheet).exit_code == 0
