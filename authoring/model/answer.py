"""An owner's answers about a tile or card of the printed game, and laying them over it."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, TypeAlias

from pydantic import Field as Constraints
from pydantic import field_validator

from authoring.model.document import Document
from authoring.model.fields import AnyCase, Many, canonical_id
from authoring.model.mistakes import AdvisedError
from authoring.model.walk import Field, Holds, whole

NONE = "none"
"""As a fact, it says that the printed card has no such value."""
Facts: TypeAlias = dict[str, Any]
NOT_FACTS = frozenset(Document.model_fields)
"""The fields that say which document it is, and how sure."""


class BoxAnswer(Document):
    """Facts that you have copied from a tile or card of your own game, with My box. They complete
    the bundled tile or card. The answer's id is the kind and id of that tile or card, such as
    `demon/imp`."""

    kind = "answer"

    facts: Facts = Constraints(default_factory=dict)
    """Fields of the tile or card. The entries of a list, such as `cards`, go under their ids."""
    confirms: Many[Annotated[str, AnyCase]] = ()
    """The fields of the tile or card that are no longer unverified."""
    drafts: Facts = Constraints(default_factory=dict)
    """Facts that are saved but not used yet, because other facts that they need are still
    missing."""

    @field_validator("id")
    @classmethod
    def _names_kind_and_id(cls, id: str) -> str:
        if not re.fullmatch(r"[^/]+/.+", id):
            advice = "write the kind, a slash and the id, such as demon/imp"
            raise AdvisedError("this id does not say what the answer is about", advice)
        return id

    def laid_over(self, model: type[Document], data: Facts) -> Facts:
        """A document's fields with these facts in them. The result may not be valid."""
        facts = {key: value for key, value in self.facts.items() if key not in NOT_FACTS}
        result: Facts = _overlaid(whole(model), data, facts)
        doubts = data.get("unverified") or ()
        return result | {"unverified": [d for d in doubts if canonical_id(d) not in self.confirms]}


def answer_id(kind: str, id: str) -> str:
    return f"{kind}/{id}"


def subject_of(answer_id: str) -> tuple[str, str]:
    """The kind and id of what an answer is about."""
    kind, _, id = answer_id.partition("/")
    return kind, id


def _overlaid(field: Field | None, old: Any, new: Any) -> Any:
    """Mappings join, and any other value takes the old one's place. None stands for no value."""
    if field is None:
        return new  # validation will name the unknown field
    if new == NONE and field.holds not in (Holds.TEXT, Holds.PROSE) and NONE not in field.words:
        return None
    if not isinstance(new, dict):
        return new
    if field.holds is Holds.LIST and field.item and field.item.model:
        if "id" not in field.item.parts:  # nothing tells its entries apart, so all are new
            return list(new.values())
        return _overlaid_entries(field.item, list(old or ()), new)
    is_counts = field.item is not None and not field.item.model  # such as {imp: 3}
    if is_counts or field.holds not in (Holds.PART, Holds.TABLE):
        return new
    joined = dict(old) if isinstance(old, dict) else {}
    for key, value in new.items():
        if value is not None:
            joined[key] = _overlaid(field.item or field.parts.get(key), joined.get(key), value)
    return {key: value for key, value in joined.items() if value is not None} or None


def _overlaid_entries(item: Field, entries: list[Any], new: Mapping[str, Any]) -> list[Any]:
    """Each joins the entry with its id. Failing that, the one with its name, since a later release
    may know a card that an owner had to add. Failing that, it is added."""
    ids = [canonical_id(entry.get("id") or "") for entry in entries]
    unclaimed = {
        canonical_id(entry.get("name") or ""): index
        for index, entry in enumerate(entries)
        if "name" in entry and ids[index] not in new
    }
    for id, facts in new.items():
        name = canonical_id(str(facts.get("name"))) if isinstance(facts, dict) else ""
        index = ids.index(id) if id in ids else unclaimed.pop(name, None)
        if index is None:
            entries.append(_overlaid(item, {"id": id}, facts))
        else:
            entries[index] = _overlaid(item, entries[index], facts)
    return entries
