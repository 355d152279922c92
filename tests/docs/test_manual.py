"""The manual's commands run, its examples are sound, and its generated pages are fresh."""

import re
import shlex

import pytest

import authoring
from authoring import limits
from docs.generate import pages
from tests.support import ROOT, doomkit, write_pack

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, *languages):
    found = re.findall(r"^```(\w+)\n(.*?)^```$", page.read_text("utf-8"), re.M | re.S)
    return [(language, text) for language, text in found if language in languages]


def apply_diff(text, folder):
    name, *lines = text.splitlines(keepends=True)
    path = folder / name.removeprefix("--- ").strip()
    old, new = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
    before = path.read_text("utf-8") if old else ""
    assert old in before
    path.write_text(before.replace(old, new, 1), "utf-8")


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "console")], ids=lambda p: p.stem)
def test_commands_do_what_the_page_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(folder := tmp_path)
    for language, text in blocks(page, "console", "diff"):
        if language == "diff":
            apply_diff(text, folder)
            continue
        for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", text, re.M):
            program, *arguments = shlex.split(command)
            if program == "cd":
                monkeypatch.chdir(folder := folder / arguments[0])
                continue
            result = doomkit(*arguments)
            assert result.exit_code == ("error[" in shown), result.output
            for line in shown.splitlines():
                assert line.removesuffix("...").strip() in result.output


@pytest.mark.parametrize("game", ["doom-2016", "doom-2004", "adrenaline"])
def test_the_map_on_a_games_page_is_sound(game, tmp_path):
    [(_, text)] = blocks(ROOT / "docs" / f"{game}.md", "yaml")
    findings = authoring.check(write_pack(tmp_path, {"map.yaml": text}, game))
    assert [finding for finding in findings if finding.severity != "note"] == []


def test_the_python_example_runs(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    [(_, code)] = blocks(ROOT / "docs" / "python-api.md", "python")
    exec(code)
    assert "untraced-terrain" in capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_generated_pages_are_fresh():
    stale = [path.name for path, text in pages().items() if path.read_text("utf-8") != text]
    assert stale == [], "run: make generate"


def test_every_limit_is_stated():
    stated = re.findall(r"\d+(?:,\d{3})*", (ROOT / "docs" / "ci.md").read_text("utf-8"))
    values = {name: f"{value:,}" for name, value in vars(limits).items() if name.isupper()}
    assert [name for name, value in values.items() if value not in stated] == []
