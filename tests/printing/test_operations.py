"""Operations: their branches, their checks and their pages."""

import pytest

from authoring.editing import documents
from authoring.editing.forms import values_for
from authoring.editing.session import Session
from authoring.games import GAMES
from authoring.games.doom.model.operation import Branch, Operation
from authoring.model.walk import follow
from authoring.printing.branches import branch_drawings
from authoring.workspace.opening import open_pack
from tests.printing.pages import findings, picture, printed, text_of
from tests.support import write_pack

MISSIONS = "---\n".join(
    f"kind: mission\nid: {id}\ntitle: Title {id}\nvictory: V\nfrag_limit: 3\nstarts: [[0, 0]]\n"
    "tiles: [{tile: t, at: [0, 0]}]\n"
    for id in "abcd"
)
RULES = "unlisted-mission", "mission-never-reached", "operation-never-ends", "unknown-reference"


def pack_with(tmp_path, more, missions=MISSIONS):
    operation = f"kind: operation\nid: o\ntitle: Op\nmissions: [a, b, c]\n{more}\n"
    tile = 'kind: tile\nid: t\nfaces: {A: {grid: "....\\n...."}}'
    return write_pack(tmp_path / "pack", {"m.yaml": missions, "o.yaml": operation, "t.yaml": tile})


def test_a_branch_that_is_not_written_goes_on_in_the_list():
    operation = Operation(
        id="o", title="O", missions=["a", "b", "a"], after={"B": {"invader": "End"}}
    )
    assert [tuple(way.values()) for way in operation.ways] == [(1, 1), (2, None), (None, None)]


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        ("{}", []),
        ("{a: {marines: c}, b: {invader: end}, c: {invader: a}}", []),
        ("{a: {marines: c, invader: end}}", [("mission-never-reached", "from 'a' to 'b'")]),
        ("{c: {marines: b, invader: c}}", [("operation-never-ends", "'b' and 'c' lead only")]),
        (
            "{a: {marines: c}, b: {marines: b, invader: b}}",
            [("operation-never-ends", "'b' leads only to itself")],
        ),
        ("{a: {marines: d, invader: c}}", [("unlisted-mission", "'d'")]),
        ("{d: {marines: end}}", [("unlisted-mission", "'d'")]),
        ("{a: {marines: ned, invader: c}}", [("unknown-reference", "'ned'")]),
    ],
)
def test_checks(tmp_path, after, expected):
    found = findings(pack_with(tmp_path, f"after: {after}"), *(f"--select={r}" for r in RULES))
    assert [f["rule"] for f in found] == [rule for rule, _ in expected]
    assert all(words in f["message"] for f, (_, words) in zip(found, expected, strict=True))


def test_the_booklet_tells_every_way_and_has_a_log(tmp_path):
    more = "after: {a: {marines: c}, b: {invader: end}}\ncarry_over: Scars.\n"
    pack = pack_with(tmp_path, more + "epilogue: {marines: Home at last.}")
    book = printed(pack / "o.yaml", tmp_path / "o.pdf")
    _cover, branches, a, b, c, log = map(text_of, book.pages)
    assert "Carries over: Scars." in branches and branches.count("Title") == 3
    assert "Marines win: go on with “Title c”" in a and "Invader wins: go on with “Title b”" in a
    assert "Invader wins: the operation ends" in b
    assert "Marines win: go on with the epilogue" in c
    assert "Home at last." in log and log.count("The invader") == 3


def test_contents_links_and_bookmarks_lead_to_their_pages(tmp_path):
    long = MISSIONS.replace("victory: V", f"victory: V\nspecial_rules: {'Go on. ' * 1300}", 1)
    book = printed(pack_with(tmp_path, "", long) / "o.yaml", tmp_path / "o.pdf")
    pages = [text_of(page) for page in book.pages]
    marks = {each.title: book.get_destination_page_number(each) for each in book.outline}
    assert list(marks) == ["Title a", "Title b", "Title c", "Log"]
    assert marks["Title b"] > 2
    for title, index in marks.items():
        assert title in pages[index] and pages[index].endswith(str(index + 1))
        assert f"{title} {index + 1}" in " ".join(pages[0].replace(".", " ").split())
    links = (link.get_object()["/Dest"][0] for link in book.pages[0]["/Annots"])
    assert {book.get_page_number(page.get_object()) for page in links} == {*marks.values()}


def test_a_joined_booklet_has_the_same_bytes_each_time_and_anywhere(tmp_path):
    for name in "xy":
        pack = pack_with(tmp_path / name, "after: {a: {invader: c}}\npicture: a.png")
        (pack / "a.png").write_bytes(picture("red"))
        printed(pack, tmp_path / f"{name}.pdf", "--backs", "--bleed")
    assert (tmp_path / "x.pdf").read_bytes() == (tmp_path / "y.pdf").read_bytes()


def test_a_long_operation_is_drawn_in_strips_and_loses_no_mission():
    titles = [f"M{n}" for n in range(40)]
    drawings = branch_drawings(titles, [(None, n * 7 % 40) for n in range(40)], ("A", "B"))
    shown = [label.text for each in drawings for label in each.labels if label.text[0] == "M"]
    assert (len(drawings), shown) == (14, titles)


def test_a_sheet_gives_length_and_difficulty_and_says_where_a_missing_text_is(tmp_path):
    more = "victory: V\nlength: 90\ndifficulty: Hard\nobjective: guard-duty"
    pack = pack_with(tmp_path, "", MISSIONS.replace("victory: V", more, 1))
    sheet = text_of(printed(pack, tmp_path / "o.pdf", "--mission", "a").pages[0])
    for words in ("About 90 minutes", "Difficulty: Hard", "Its text is on the printed card."):
        assert words in sheet


def test_the_editor_offers_the_end_and_follows_a_renamed_mission(tmp_path):
    session = Session(
        open_pack(pack_with(tmp_path, "after: {b: {marines: end, invader: b}}")), GAMES
    )
    field, _ = follow(Operation, ("after", "b", "marines"))
    assert values_for(field, session.pack) == ["end", *"abcd"]
    documents.rename(session, session.pack.own["mission", "b"], "z")
    assert session.pack.get(Operation, "o").after == {"z": Branch(marines="end", invader="z")}
