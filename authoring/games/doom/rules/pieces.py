"""Whether the box holds the pieces, and each has a place to stand."""

from collections import Counter
from collections.abc import Iterator

from authoring.checks.rule import rule
from authoring.findings import Fault, Severity
from authoring.games.doom.pieces import Piece
from authoring.games.doom.setup import Setup
from authoring.grid import xy
from authoring.packs.pack import Pack


@rule("supply", Severity.ERROR, on=Setup)
def supply(setup: Setup, pack: Pack) -> Iterator[Fault]:
    """A mission needs more tiles, doors, portals, teleporters, tokens or figures than the
    boxes hold, or a group on a card has more figures than there are.

    It points at the first piece too many. A tile has two faces, but shows one at a time. For
    players with two copies of the game, say so in `pack.yaml`:

    ```yaml
    boxes: 2
    ```
    """
    taken = list(setup.pieces_taken())
    needed = Counter(stock for _, stock in taken)
    used: Counter[object] = Counter()
    reported = None
    for path, stock in taken:
        used[stock] += 1
        if stock.count is not None and used[stock] == stock.count + 1 and path != reported:
            reported = path
            yield Fault(
                path,
                f"the mission needs {needed[stock]} {stock.name}, but there "
                f"{'is' if stock.count == 1 else 'are'} only {stock.count}",
                stock.advice,
                doubt="" if stock.is_verified else "that count",
            )


def _size_doubt(*pieces: Piece) -> str:
    monsters = [piece.monster for piece in pieces if piece.monster and piece.monster.is_large]
    doubted = [monster.id for monster in monsters if "size" in monster.unverified]
    return f"the size of the {doubted[0]}" if doubted else ""


def _could_stand(setup: Setup, piece: Piece) -> bool:
    return any(other.path == piece.path for other in setup.lenient.placement.pieces)


@rule("bad-space", Severity.ERROR, on=Setup)
def bad_space(setup: Setup, pack: Pack) -> Iterator[Fault]:
    """Something is off the map, on blocking or impassable terrain or on an obstacle, or a
    large base straddles a wall or a door.

    It cannot be put there at setup. In DOOM 2016 a flying demon may stand on impassable
    terrain, and a large one on any. `at` is the top left space of a large base.

    ```yaml
    - {token: health-pack, at: [5, 0]}    # bad: beside the hall
    - {token: health-pack, at: [5, 1]}    # good
    ```
    """
    for piece, problem in setup.placement.misplaced.items():
        doubt = ""
        if _could_stand(setup, piece):
            doubt = _size_doubt(piece) or setup.layout.doubt("terrain", "exits", at=piece.spaces)
        advice = "move or turn it, so that its whole base is on the map with no wall or door inside"
        if len(piece.spaces) == 1 and setup.open_spaces:
            free = min(
                setup.open_spaces, key=lambda at: (abs(complex(*at) - complex(*piece.at)), at)
            )
            advice = f"move it; the nearest space it can be on is {xy(free)}"
        message = f"{piece.name} at {xy(piece.at)} {problem.reason}"
        yield Fault(piece.path, message, advice, problem.spaces, doubt=doubt)


@rule("figure-overlap", Severity.ERROR, on=Setup)
def figure_overlap(setup: Setup, pack: Pack) -> Iterator[Fault]:
    """Two figures stand on the same space.

    A large base reaches east and south from its `at`.

    ```yaml
    - {figure: mancubus, at: [8, 2]}    # covers 8,2 to 9,3
    - {figure: imp, at: [9, 3]}         # bad
    - {figure: imp, at: [10, 3]}        # good
    ```
    """
    for piece, earlier in setup.placement.overlapping.items():
        shared = tuple(space for space in piece.spaces if space in earlier.spaces)
        yield Fault(
            piece.path,
            f"{piece.name} shares {xy(shared[0])} with {earlier.name} at {xy(earlier.at)}",
            "move one of them",
            shared,
            doubt=_size_doubt(piece, earlier) if _could_stand(setup, piece) else "",
        )
