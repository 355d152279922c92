"""Excel can save a million empty rows below a table."""

import subprocess
import sys
import zipfile

import pytest

from authoring.i18n.exchange import csv_file, table
from tests.i18n.sheets import NAME, exported, fill, take_in, units
from tests.support import ROOT

ROWS = 1_048_000
# ru_maxrss would start from the size of the test run that forks it.
MEASURED = """
import atexit, pathlib, sys
from authoring.cli import main
atexit.register(lambda: print(pathlib.Path("/proc/self/status").read_text()))
main(sys.argv[1:])
"""

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def megabytes_to_import(pack, path):
    command = [sys.executable, "-c", MEASURED, "i18n", "import", pack, path, "--lang", "pl"]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert units(pack)[NAME].texts == {"": "Żółć"}
    assert f":{ROWS + 9}: 'last.key' is unknown" in said
    return int(said.partition("VmHWM:")[2].split()[0]) / 1000


@on_linux
@pytest.mark.parametrize(("columns", "encoding"), [(8, "utf-16"), (45, "utf-8"), (45, "cp1250")])
def test_a_csv_file_of_up_to_48_megabytes(pack, tmp_path, columns, encoding):
    empty = f"{';' * (columns - 1)}\r\n" * (ROWS + 6)
    path = tmp_path / "a.csv"
    path.write_bytes(f"key;translation\r\n{NAME};Żółć\r\n{empty}last.key;x\r\n".encode(encoding))
    assert megabytes_to_import(pack, path) < 150


@on_linux
def test_a_workbook(pack, tmp_path):
    fill(small := exported(pack, "xlsx"), NAME, translation="Żółć")
    empty = '<row r="{0}" ht="15" customHeight="1"><c r="A{0}" s="1"/><c r="C{0}" s="1"/></row>'
    last = f'<row r="{ROWS + 9}"><c t="inlineStr"><is><t>last.key</t></is></c></row></sheetData>'
    rows = "".join(map(empty.format, range(9, ROWS + 9))) + last
    path = tmp_path / "large.xlsx"
    with zipfile.ZipFile(small) as old, zipfile.ZipFile(path, "w", 8, compresslevel=1) as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</sheetData>", rows.encode()))
    assert megabytes_to_import(pack, path) < 150


def test_a_table_that_is_too_large_is_refused_in_words(pack, monkeypatch):
    def give_up(*_):
        raise MemoryError

    assert "a.csv:2: this line has over" in take_in(pack, "a.csv", "a\n" + "," * 2**20).stderr
    monkeypatch.setattr(table, "_MOST_ROWS", 2)
    assert "a.csv:4: the table has more" in take_in(pack, "a.csv", "key,target\na\nb\nc").stderr
    monkeypatch.setattr(csv_file, "read_table", give_up)
    assert "not enough memory" in take_in(pack, "a.csv", "key,translation\n").stderr
