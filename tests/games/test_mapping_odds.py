"""The unsteered rolls against the odds in twenty that the source prints."""

from collections import Counter

import pytest

from generator.dice import Stream
from generator.errors import DelvepressError
from generator.floorplan.brief import Brief
from generator.procedures.mapping import Mapper
from generator.tables import load_library

ROLLS = 3000
SIZES = [8, 5, 3, 3, 1]
ROOMS = [3, 5, 6, 2, 2, 2]


def odds(results, weights):
    return dict(zip(results, weights, strict=True))


PRINTED = {
    "extent": [
        (lambda size: size.floors, odds([1, 2, 3, 4, 5], SIZES)),
        (lambda size: size.width, odds([32, 64, 96, 128, 160], SIZES)),
        (lambda size: size.length, odds([44, 88, 132, 176, 220], SIZES)),
        (
            lambda size: (size.floors == 1, size.width == 32),
            odds([(1, 1), (1, 0), (0, 1), (0, 0)], [3.2, 4.8, 4.8, 7.2]),
        ),
    ],
    "accesses": [
        (len, {1: 12, 2: 4, 3: 3, 4: 1}),
        (lambda ways: ways[-1].method, {"door": 12, "shaft": 4, "passage": 3, "magic": 1}),
        (lambda ways: ways[-1].known, {True: 16, False: 4}),
        (lambda ways: ways[-1].hidden, {True: 8, False: 12}),
    ],
    "entrance": [(lambda way: way.name, odds([f"entrance-{n}" for n in range(1, 7)], [4, 4, 4, 3, 2, 3]))],
    "pathway": [(str, {"passage": 11, "room": 8, "dead end": 1})],
    "passage": [
        (lambda way: way.name, {f"passage-{n}": 2 for n in range(1, 11)}),
        (lambda way: way.turn, {"straight": 12, "left": 4, "right": 4}),
        (lambda way: way.slope, {"flat": 14, "slow": 4, "steep": 2}),
        (lambda way: way.turn == "straight" and way.slope == "steep", {True: 1.2, False: 18.8}),
    ],
    "chamber": [
        (lambda room: room.length * 5, odds([5, 15, 10, 20, 25, 30], ROOMS)),
        (lambda room: room.width * 5, odds([15, 20, 10, 25, 30, 35], ROOMS)),
        (lambda room: room.clearance, {"small": 8, "medium": 10, "large": 2}),
        (lambda room: room.exits, {0: 3, 1: 11, 2: 4, 3: 2}),
        (lambda room: room.sides, {0: 18, 5: 0.3, 6: 0.9, 8: 0.4, 10: 0.3, 12: 0.1}),
        (
            lambda room: room.figure,
            {"triangle": 3, "trapezoid": 2.5, "parallelogram": 2.5, "rectangle": 3, "square": 3}
            | {"polygon": 2, "circle": 1, "ellipse": 1, "irregular": 2},
        ),
        (lambda room: room.length == 1 and room.exits == 0, {True: 0.45, False: 19.55}),
    ],
}


@pytest.mark.parametrize("name", PRINTED)
def test_rolls_match_the_printed_odds(library, name):
    roll, stream = getattr(Mapper(library), name), Stream(name)
    results = [roll(stream / number) for number in range(ROLLS)]
    for read, printed in PRINTED[name]:
        seen = Counter(map(read, results))
        assert seen.keys() == printed.keys()
        for result, in_twenty in printed.items():
            chance = in_twenty / 20
            assert abs(seen[result] - ROLLS * chance) < 4 * (ROLLS * chance * (1 - chance)) ** 0.5, result


def test_a_large_plan_uses_every_passage_drawing_and_figure(library):
    plan = Mapper(library).plan(Brief(rooms=200), Stream("large"))
    assert {f"passage-{number}" for number in range(1, 11)} <= set(plan.drawings.values())
    figures = {
        "triangle",
        "trapezoid",
        "parallelogram",
        "rectangle",
        "square",
        "hexagon",
        "circle",
        "ellipse",
    }
    assert figures | {"irregular"} <= set(plan.shapes.values())


def test_a_crooked_drawing_is_refused(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("engineering-dungeons/entrance-drawings: {entries: {1: {arms: [[[0, 0], [1, 3]]]}}}")
    with pytest.raises(DelvepressError, match="45 degrees"):
        Mapper(load_library(file)).entrance(Stream("1"))
