"""A card's preview is made from whatever the form holds, and the form puts play first."""

import pytest

from authoring.editing import documents
from authoring.editing.form_order import is_bookkeeping, is_printed_as_cards
from authoring.editing.forms import Form
from authoring.editing.session import data_of
from authoring.editing.unfinished_cards import cards_so_far
from authoring.games import GAMES
from authoring.printing.printer import printer_for
from authoring.workspace.opening import open_pack
from tests.editing.bench import session_on
from tests.editor.test_effect_forms import rows
from tests.support import CONTENT, header

EXAMPLES = ["cinder-deep", "dead-air", "overtime"]


def form_of(pack, kind, id):
    return Form(pack.game.kinds[kind], data_of(pack.entry(kind, id)), pack)


def preview(form):
    return cards_so_far(form.model, form.data, printer_for(form.pack))


@pytest.mark.parametrize("id", EXAMPLES)
def test_whatever_is_typed_into_any_row_the_cards_are_still_shown(id):
    pack = open_pack(CONTENT / id)
    printer = printer_for(pack)
    for kind, model in pack.game.kinds.items():
        printed = {id: [*printer.cards(pack.get(model, id))] for id in pack.ids(kind)}
        assert any(printed.values()) == is_printed_as_cards(model), kind
        if not is_printed_as_cards(model):
            continue
        own = [id for id in printed if (kind, id) in pack.own] or list(printed)[:1]
        fullest = max(own, key=lambda id: len(str(data_of(pack.entry(kind, id)))))
        assert preview(form_of(pack, kind, fullest)) == printed[fullest]
        for path in rows(form_of(pack, kind, fullest)):
            for text in ("", "-1x ["):
                form = form_of(pack, kind, fullest)
                if not (form.field(path).model or form.field(path).item):
                    form.type_in(path, text)
                    cards = cards_so_far(model, form.data, printer)
                    assert len(cards) == len(printed[fullest]), (kind, path, text)


@pytest.mark.parametrize("game", GAMES)
def test_a_new_card_of_any_kind_has_a_preview_and_its_name_first(tmp_path, game):
    (tmp_path / "pack.yaml").write_text(header(game))
    session = session_on(tmp_path)
    for kind, model in GAMES[game].kinds.items():
        if is_printed_as_cards(model):
            documents.create(session, kind, "mine", "Mine")
            form = form_of(session.pack, kind, "mine")
            if is_set := "cards" in model.model_fields:
                form.add(("cards",))
            assert [card.name for card in preview(form)] == ["…" if is_set else "Mine"]
            assert form.fields()[0].key == "name"
            last = [field.key for field in form.fields()[-4:] if is_bookkeeping(field)]
            assert last == ["id", "replaces", "source", "unverified"]


def test_only_the_wrong_value_is_left_off_the_card():
    form = form_of(open_pack(CONTENT / "cinder-deep"), "demon", "stoker")
    (whole,) = preview(form)
    form.type_in(("health",), "1x")
    form.type_in(("abilities", 0, "name"), "")
    (card,) = preview(form)
    changed = [new for new, old in zip(card.stats, whole.stats, strict=True) if new != old]
    assert [(stat.label, stat.value) for stat in changed] == [("Health", ())]
    assert (card.body[1].lead[0], card.body[1].text) == ("…", whole.body[1].text)
