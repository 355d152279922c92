"""The recipes of docs/scripts.md are sound, and do what the page says."""

import json
import re

import pytest
from pypdf import PdfReader

import authoring
from tests.support import ROOT, doomkit, write_pack

PAGE = (ROOT / "docs" / "scripts.md").read_text("utf-8")
BASE, *BLOCKS = re.findall(r"^```yaml\n(.*?)^```$", PAGE, re.M | re.S)
HEADINGS = re.findall(r"^### (.*)", PAGE.partition("## Recipes")[2].partition("\n## ")[0], re.M)
RECIPES = dict(zip(HEADINGS, BLOCKS, strict=True))
SOLUTION, FINDING = re.findall(r"^```text\n(.*?)^```$", PAGE, re.M | re.S)
FILE = "missions/practice.yaml"

TIMER, SWITCH, ROOM = "A timer", "A switch and its door", "A room that appears"
FIRED = {
    TIMER: ["escape"],
    SWITCH: ["pull", "escape"],
    ROOM: ["reveal", "steal"],
    "An escort": ["rescue"],
    "Things to carry": ["save", "save", "done"],
    "A boss": ["wake", "slay"],
    "Waves": ["wave-1", "wave-2", "survive"],
    "Set-ups by number of marines": ["clear"],
}


@pytest.fixture
def paste(tmp_path, monkeypatch):
    """Pastes a recipe into the page's mission as a reader would, with one change if asked."""
    monkeypatch.chdir(tmp_path)

    def write(heading, old="", new=""):
        recipe = RECIPES[heading]
        assert old in recipe
        base = BASE.partition("tiles:")[0] if recipe.startswith("tiles:") else BASE
        write_pack(tmp_path, {FILE: base + recipe.replace(old, new, 1)})

    return write


def solve(*options):
    return json.loads(doomkit("solve", FILE, "--format", "json", *options).stdout)


def sheet(*options):
    assert doomkit("print", FILE, "--output", "sheet.pdf", *options).exit_code == 0
    text = " ".join(page.extract_text() for page in PdfReader("sheet.pdf").pages)
    return " ".join(text.split())


@pytest.mark.parametrize("heading", RECIPES)
def test_a_recipe_has_only_the_note_that_the_page_tells_of(paste, heading):
    paste(heading)
    assert [finding.rule for finding in authoring.check(FILE)] == ["untraced-terrain"]


@pytest.mark.parametrize("heading", RECIPES)
def test_a_recipe_is_won_through_its_triggers(paste, heading):
    paste(heading)
    solution = solve()
    assert solution["winnable"]
    assert [id for step in solution["steps"] for id in step["triggers"]] == FIRED[heading]


@pytest.mark.parametrize(("round", "is_in_time"), [(6, True), (7, False)])
def test_the_timer_runs_out_after_round_6(paste, round, is_in_time):
    paste(TIMER, "{enter: exit},", f"{{enter: exit}}, if: {{round: {round}}},")
    assert solve()["winnable"] == is_in_time


@pytest.mark.parametrize(("marines", "imps"), [(2, 1), (3, 2), (4, 2)])
def test_more_marines_meet_more_imps(paste, marines, imps):
    paste("Set-ups by number of marines")
    steps = solve("--marines", marines)["steps"]
    assert sum(step["text"].startswith("Frag") for step in steps) == imps


def test_a_secret_room_is_not_on_the_marines_sheet(paste):
    paste(ROOM, "id: reveal,", "id: reveal, secret: true,")
    invaders, marines = sheet(), sheet("--for", "marines")
    for secret in ("Laboratory", "Corridor", "Imp"):
        assert secret in invaders
        assert secret not in marines


def test_solve_prints_what_the_page_quotes(paste):
    paste(SWITCH)
    assert doomkit("solve", FILE).stdout == SOLUTION


def test_check_prints_what_the_page_quotes(paste):
    paste(SWITCH, "[1, 4]", "[9, 0]")
    quoted, printed = FINDING.splitlines(), doomkit("check", FILE).stdout.splitlines()
    assert [line for line in printed if line in quoted] == quoted


def test_the_sheet_prints_what_the_page_quotes(paste):
    paste(SWITCH)
    [quoted] = re.findall(r"^> (.*)", PAGE, re.M)
    assert quoted.replace("**", "") in sheet()
