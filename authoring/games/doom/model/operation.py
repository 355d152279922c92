"""An operation: missions that are played one after another, and the ways between them."""

from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from authoring.model.document import Document, Part, or_word, synonyms_of
from authoring.model.fields import CardText, DistinctKeys, Id, Name, Picture, Prose, Refers

END = "end"
Winner: TypeAlias = Literal["marines", "invader"]
WINNERS: tuple[Winner, ...] = ("marines", "invader")

_MissionId: TypeAlias = Annotated[Id, Refers("mission")]
_Next: TypeAlias = Annotated[_MissionId | Literal["end"], or_word(Id, END)]


class Branch(Part):
    """What is played after a mission. By default it is the next mission of the list."""

    marines: _Next | None = None
    """The mission to play if the marines have won, or `end`."""
    invader: _Next | None = None
    """The mission to play if the invader has won, or `end`."""


class Epilogue(Part):
    """The end of the story. The side that wins the last mission played wins the operation."""

    marines: Prose = ""
    """The text to read out if the marines win."""
    invader: Prose = ""
    """The text to read out if the invader wins."""


class Operation(Document):
    """Missions to be played one after another."""

    kind = "operation"
    synonyms = synonyms_of(
        after="branches branch next", epilogue="epilogues ending", carry_over="carries carry"
    )

    title: Name
    """The title that players see."""
    briefing: Prose = ""
    """The story that ties the missions together."""
    special_rules: CardText = ""
    """Rules that hold in all its missions."""
    missions: Annotated[tuple[_MissionId, ...], Field(min_length=1, max_length=100)]
    """The ids of all its missions, in order. Play starts with the first."""
    after: Annotated[dict[_MissionId, Branch], DistinctKeys] = Field(default_factory=dict)
    """Which mission comes after a mission, for each winner, such as {breach:
    {invader: retreat}}."""
    carry_over: CardText = ""
    """What each side keeps from one mission to the next."""
    epilogue: Epilogue | None = None
    """The end of the story, for each side."""
    picture: Picture = ""
    """A picture for the booklet's cover. If the cover has another picture, this one goes on the
    operation's first page."""

    @cached_property
    def ways(self) -> list[dict[Winner, int | None]]:
        """For each place in `missions` and each winner: the next place, or None at the end.

        A branch to a mission that is not in the list counts as not written.
        """
        places: dict[str | None, int | None] = {
            **{id: at for at, id in reversed(list(enumerate(self.missions)))},
            END: None,
        }
        following = [*range(1, len(self.missions)), None]
        return [
            {side: places.get(getattr(self.after.get(id), side, None), usual) for side in WINNERS}
            for id, usual in zip(self.missions, following, strict=True)
        ]

    @property
    def has_branches(self) -> bool:
        following = [*range(1, len(self.missions)), None]
        return any({*way.values()} != {n} for way, n in zip(self.ways, following, strict=True))
