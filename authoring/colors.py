"""The colors that pieces, rooms and cards can have."""

from typing import Literal, TypeAlias

Color: TypeAlias = Literal["red", "yellow", "blue", "green", "purple", "cyan", "white", "grey"]
