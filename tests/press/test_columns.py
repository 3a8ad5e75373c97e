"""Packing the key into columns, and filling what is left."""

from markupsafe import Markup

from generator.drawing.sketch import labels_in
from generator.press.columns import Leaf, Part, _runs
from generator.press.module.fillers import Fillers


def part(height, room=""):
    return Part(Markup("x"), True, room, "", "", False, False, height)


def test_the_exits_of_a_room_too_long_for_its_column_do_not_go_on_alone():
    runs = _runs([part(height) for height in (300, 200, 90, 20)], 600)
    assert [[each.height for each in run] for run in runs] == [[300, 200], [90, 20]]


def test_a_picture_is_named_only_on_a_page_that_does_not_key_its_room(rolled):
    adventure = rolled("shortcuts", rooms=2)
    fillers = Fillers(adventure, 250, "classic")

    def caption(*parts):
        picture, _ = fillers.under(Leaf([list(parts)], 300), 0)[0]
        return [label.text for label in labels_in(picture.marks)]

    assert caption(part(50)) == [f"2 · {adventure.areas()['2'].name}"]
    assert caption(part(50, "1")) == ["1"]
