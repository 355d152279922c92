"""Excel can save a million empty rows below a table."""

import subprocess
import sys
import zipfile

import pytest

from authoring.i18n.exchange import csv_file, table
from tests.i18n.sheets import NAME, exported, fill, report, take_in, units
from tests.support import ROOT
from tests.sweeps import sample

ROWS = 1_048_000
STRINGS = "xl/sharedStrings.xml"
SHARED = ["<t/>", "<t>word</t>", "<t> \xa0</t>", *["<t>unused</t>"] * 17, "<t>last.key</t>"]
BLANK = [
    '<c s="1"/><c s="1"></c>',
    '<c t="inlineStr"><is><t></t></is></c>',
    '\n <c t="inlineStr">\n <is><r><rPr><b/></rPr><t xml:space="preserve"> &#10;</t></r></is></c>',
    '<c s="1" t="s"><v>0</v></c>',
    '<c t="s" s="1"><v>2</v></c>',
    '<c t="str"><f>IF(A1&lt;&gt;"","",1)</f><v></v></c>',
    '<c t="str"><f t="shared" si="0"/><v/></c>',
]
# ru_maxrss would start from the size of the test run that forks it.
MEASURED = """
import atexit, pathlib, sys
from authoring.cli import main
atexit.register(lambda: print(pathlib.Path("/proc/self/status").read_text()))
main(sys.argv[1:])
"""

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def with_rows(small, rows):
    """A copy with more rows. Its shared strings are `SHARED`."""
    path = small.with_name("large.xlsx")
    namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    listed = f'<Override PartName="/{STRINGS}" ContentType="{kind}"/></Types>'
    with zipfile.ZipFile(small) as old, zipfile.ZipFile(path, "w", 8, compresslevel=1) as new:
        assert STRINGS not in old.namelist()
        new.writestr(STRINGS, f'<sst xmlns="{namespace}"><si>{"</si><si>".join(SHARED)}</si></sst>')
        for name in old.namelist():
            text = old.read(name).decode().replace("</Types>", listed)
            above, end, below = text.partition("</sheetData>")
            new.writestr(name, "".join([above, rows, end, below]) if end else text)
    return path


def megabytes_to_import(pack, path):
    command = [sys.executable, "-c", MEASURED, "i18n", "import", pack, path, "--lang", "pl"]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert units(pack)[NAME].texts == {"": "Żółć"}
    assert f":{ROWS + 9}: 'last.key' is unknown" in said
    return int(said.partition("VmHWM:")[2].split()[0]) / 1000


@on_linux
@pytest.mark.sweep
@pytest.mark.parametrize(
    ("columns", "encoding"),
    sample([(45, "cp1250")], of=[(8, "utf-16"), (45, "utf-8"), (45, "cp1250")]),
)
@pytest.mark.slow
def test_a_csv_file_of_up_to_48_megabytes(pack, tmp_path, columns, encoding):
    empty = f"{';' * (columns - 1)}\r\n" * (ROWS + 6)
    path = tmp_path / "a.csv"
    path.write_bytes(f"key;translation\r\n{NAME};Żółć\r\n{empty}last.key;x\r\n".encode(encoding))
    assert megabytes_to_import(pack, path) < 150


@on_linux
@pytest.mark.slow
def test_a_workbook(pack, tmp_path):
    fill(small := exported(pack, "xlsx"), NAME, translation="Żółć")
    rows = "".join(
        f'<row r="{at}" ht="15" customHeight="1">{BLANK[at % len(BLANK)]}</row>'
        for at in range(9, ROWS + 9)
    )
    last = f'<row r="{ROWS + 9}"><c t="s"><v>20</v></c></row>'
    assert megabytes_to_import(pack, with_rows(small, rows + last)) < 150


def test_a_cell_with_text_is_not_taken_for_a_blank_one(pack):
    cells = [
        '<c t="s"><v>1</v></c>',
        "<c><v>0</v></c>",
        "<c><f>typed</f><v/></c>",
        '<c t="str"><f>A1</f><v>key</v></c>',
        '<c t="inlineStr"><is><t><![CDATA[text]]></t></is></c>',
    ]
    rows = "".join(f'<row r="{at}">{cell}</row>' for at, cell in enumerate(cells, start=9))
    remarks = report(pack, with_rows(exported(pack, "xlsx"), rows))["remarks"]
    assert [remark["key"] for remark in remarks] == ["word", "0", "=typed", "key", "text"]


def test_a_formula_that_gives_nothing_is_no_translation(pack):
    row = f'<c t="inlineStr"><is><t>{NAME}</t></is></c><c/><c t="str"><f>""</f><v></v></c>'
    said = report(pack, with_rows(exported(pack, "xlsx"), f'<row r="9">{row}</row>'))
    assert (said["added"], said["remarks"]) == ([], [])


def test_a_table_that_is_too_large_is_refused_in_words(pack, monkeypatch):
    def give_up(*_):
        raise MemoryError

    assert "a.csv:2: this line has over" in take_in(pack, "a.csv", "a\n" + "," * 2**20).stderr
    monkeypatch.setattr(table, "_MOST_ROWS", 2)
    assert "a.csv:4: the table has more" in take_in(pack, "a.csv", "key,target\na\nb\nc").stderr
    monkeypatch.setattr(csv_file, "read_table", give_up)
    assert "not enough memory" in take_in(pack, "a.csv", "key,translation\n").stderr
