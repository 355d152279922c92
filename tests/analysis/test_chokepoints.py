"""Narrow places on little maps. `#` is a blocking space, and `@` the start."""

import networkx
from hypothesis import given, settings
from hypothesis import strategies as st

from authoring.analysis.chokepoints import Narrows
from authoring.board.tiles import Assembly, shape_of
from authoring.model.tile import Face, grid_marks


def narrows_of(grid):
    board = Assembly({0: shape_of(Face(grid=grid.replace("@", ".")))}).board
    starts = [at for at, mark in grid_marks(grid).items() if mark == "@"]
    return board, Narrows(board.standable, board.for_steps, starts)


def passages(grid, doors=()):
    _, narrows = narrows_of(grid)
    return narrows.one_for_each_passage(map(narrows.held, narrows.gates(2)), doors)


TWO_ROOMS = """
    ....---...
    @.........
    ..........
    ....---...
"""


def test_an_open_room_has_none():
    assert passages("@...\n....\n....") == []


def test_a_corridor_is_one_chokepoint_however_long():
    (point,) = passages(TWO_ROOMS)
    assert (point.spaces, point.way_round, len(point.behind)) == (((3, 1), (3, 2)), None, 18)


def test_what_lies_behind_is_the_side_without_a_start_even_if_it_is_larger():
    (point,) = passages(TWO_ROOMS.replace("@.........", ".........@"))
    assert (0, 0) in point.behind and len(point.behind) == 22


def test_every_door_in_a_corridor_is_listed_and_nothing_else():
    doors = {((x, y), (x + 1, y)) for x in (4, 6) for y in (1, 2)}
    assert [point.spaces[0] for point in passages(TWO_ROOMS, doors)] == [(4, 1), (6, 1)]


def test_a_passage_three_wide_is_not_narrow():
    assert passages("....-....\n@........\n.........\n.........\n....-....") == []


def test_a_loop_gives_the_way_round():
    _, narrows = narrows_of("@....\n.###.\n.###.\n.....")
    # Fourteen spaces in a ring: thirteen steps, less one for each corner that is cut.
    assert narrows.held((((1, 0), (2, 0)),)).way_round == 9


ROWS = st.lists(st.text("...#x", min_size=6, max_size=6), min_size=5, max_size=5)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(ROWS)
def test_holding_a_gate_is_the_same_as_walling_it_up(rows):
    board, narrows = narrows_of("\n".join(rows))
    for gate in narrows.gates(2):
        walled, graph = board.for_steps.without(gate), networkx.Graph()
        graph.add_nodes_from(board.standable)
        graph.add_edges_from((at, to) for at in board.standable for to in walled.neighbours(at))
        ways = [networkx.shortest_path_length(graph, one).get(other) for one, other in gate]
        assert narrows.held(gate).way_round == min(filter(None, ways), default=None)
