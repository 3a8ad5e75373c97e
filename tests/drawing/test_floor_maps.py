from itertools import combinations
from typing import get_args

import numpy as np
import pytest
import shapely
from PIL import ImageChops

from generator.drawing.area_map import area_map
from generator.drawing.floor_map import floor_map
from generator.drawing.legend import legend
from generator.drawing.pdf import label_width, render_pdf
from generator.drawing.plan import floor_plan
from generator.drawing.sketch import labels_in
from generator.drawing.styles import scale_to_fit
from generator.errors import OptionError
from generator.model.dungeon import Link
from generator.model.props import TRAP_MARKS, Prop, PropKind

PAGE = (500, 560)
STYLES = ("classic", "ink-saver", "blue")


def words(sketch):
    return [label.text for label in labels_in(sketch.marks)]


def box_of(label):
    (x, y), width = label.at, label_width(label)
    left = x if label.align == "left" else x - width / 2
    return shapely.box(left, y - label.size * 0.4, left + width, y + label.size * 0.4)


def brightness(picture, sketch, x, y):
    return (
        picture(sketch, 30).convert("L").getpixel(((x - sketch.bounds[0]) * 30, (y - sketch.bounds[1]) * 30))
    )


@pytest.mark.parametrize("style", STYLES)
def test_players_map_is_the_same_picture_with_the_secrets_deleted(dungeon, picture, style):
    bare = dungeon.model_copy(deep=True)
    bare.floors[0].areas = [area for area in bare.floors[0].areas if area.id not in ("p5", "7")]
    bare.links = [link for link in bare.links if "p5" not in (link.source, link.target)]
    for link in bare.links:
        link.locked = link.trapped = link.one_way = False
    for area in bare.floors[0].areas:
        area.props = [prop for prop in area.props if not prop.hidden]
        area.encounters = []

    def drawn(which, players):
        return picture(floor_map(which, 1, box=PAGE, players=players, style=style)).tobytes()

    assert drawn(dungeon, True) == drawn(bare, True)
    assert drawn(dungeon, False) != drawn(bare, False)


def test_only_the_gm_sees_ids_and_where_stairs_lead(dungeon):
    ids = {area.id for area in dungeon.floors[0].areas}
    assert ids | {"down to 9", "entrance"} <= set(words(floor_map(dungeon, 1, box=PAGE)))
    assert "up to 4" in words(floor_map(dungeon, 2, box=PAGE))
    seen = set(words(floor_map(dungeon, 1, box=PAGE, players=True)))
    assert "down" in seen and not seen & ids


def test_a_floor_reached_only_by_secret_stairs_is_blank_for_players(dungeon):
    dungeon.links[-1].secret = True
    assert floor_plan(dungeon, 2, players=True).ground.is_empty
    assert "up" not in words(floor_map(dungeon, 2, box=PAGE, players=True))
    assert "down" not in words(floor_map(dungeon, 1, box=PAGE, players=True))


@pytest.mark.parametrize("style", ["classic", "blue"])
@pytest.mark.parametrize("box", [PAGE, (240, 240), (520, 200), (2600, 2600)])
def test_lettering_is_legible_and_clear_of_everything(dungeon, box, style):
    sketch = floor_map(dungeon, 1, box=box, style=style)
    everything = list(labels_in(sketch.marks))
    assert min(label.size for label in everything) * scale_to_fit(sketch.bounds, box) >= 6.5
    captions = [box_of(label) for label in everything if label.text not in dungeon.areas()]
    assert len(captions) == 4
    assert all(shapely.box(*sketch.bounds).contains(caption) for caption in captions)
    assert min(floor_plan(dungeon, 1, False).ground.distance(caption) for caption in captions) > 0.3
    assert not any(one.intersects(other) for one, other in combinations(captions, 2))


def test_every_doorway_joins_its_two_areas(dungeon):
    ground = floor_plan(dungeon, 1, False).ground
    assert ground.geom_type == "Polygon"
    assert all(ground.buffer(0.01).contains(shapely.LineString(link.span)) for link in dungeon.links)


def test_rooms_that_touch_keep_a_wall_between_them(dungeon, picture):
    dungeon.areas()["8"].walls = "masonry"
    dungeon.areas()["8"].outline = [(19, 22), (24, 22), (24, 26), (19, 26)]
    dungeon.links.append(Link(source="1", target="8", span=((18.5, 23.5), (19.5, 23.5))))
    sketch = floor_map(dungeon, 1, box=PAGE)
    assert brightness(picture, sketch, 19, 24.5) < 60
    assert brightness(picture, sketch, 19, 23.5) > 200


def test_a_chasm_runs_from_wall_to_wall_under_its_bridge(dungeon, picture):
    sketch = floor_map(dungeon, 1, box=PAGE)
    assert max(brightness(picture, sketch, 28.85, y) for y in (14.2, 18.5, 19.8)) < 100
    assert brightness(picture, sketch, 29, 16.5) > 200


def test_a_window_shows_only_its_own_part(dungeon):
    sketch = floor_map(dungeon, 1, box=PAGE, window=(0, 9, 15.9, 28))
    assert sketch.bounds == (0, 9, 15.9, 28)
    assert {"3", "7", "p1"} <= set(words(sketch)) and not {"5", "6", "down to 9"} & set(words(sketch))
    assert all(shapely.box(*sketch.bounds).contains(box_of(label)) for label in labels_in(sketch.marks))


def test_ink_saver_uses_little_ink(dungeon, picture):
    def ink(style):
        return (
            1
            - np.asarray(picture(floor_map(dungeon, 1, box=PAGE, style=style), 30).convert("L")).mean() / 255
        )

    assert ink("ink-saver") < 0.05 < ink("classic") < ink("blue")


def test_every_kind_of_prop_has_a_drawing_of_its_own(dungeon, picture):
    kinds = get_args(PropKind)
    dungeon.floors[1].areas[0].props = [Prop(kind=kind, at=(5, -6)) for kind in kinds]
    entries = legend(dungeon, 2, style="ink-saver")
    pictures = [picture(sketch, 20) for sketch, _ in entries]
    assert (
        len({image.tobytes() for image in pictures}) == len({name for _, name in entries}) == len(kinds) + 1
    )
    assert all(ImageChops.invert(image).getbbox() for image in pictures)


@pytest.mark.parametrize("facing", ["north", "east", "south", "west"])
def test_props_stay_on_their_squares(dungeon, picture, facing):
    room = dungeon.floors[1].areas[0]
    room.props = []
    empty = area_map(dungeon, "9", box=PAGE)
    # Shores wander, and a bridge rests on its banks.
    loose = ("water", "deep-water", "foul-water", "lava", "ice", "chasm", "lava-chasm", "bridge", "beam")
    room.props = [
        Prop(kind=kind, at=(8, -7), size=(3, 2), facing=facing)
        for kind in get_args(PropKind)
        if kind not in loose
    ]
    changed = ImageChops.difference(
        picture(empty, 20), picture(area_map(dungeon, "9", box=PAGE), 20)
    ).getbbox()
    sides = [pixel / 20 + corner for pixel, corner in zip(changed, empty.bounds[:2] * 2, strict=True)]
    assert sides == pytest.approx([8, -7, 11, -5], abs=0.15)


def test_a_throne_has_its_back_to_the_wall_that_it_faces_away_from(dungeon, picture):
    sketch = area_map(dungeon, "9", box=PAGE)
    assert brightness(picture, sketch, 4.22, -5.5) < 60 < brightness(picture, sketch, 4.6, -5.5)


def test_the_legend_has_just_what_its_map_shows(dungeon):
    for_gm, for_players = ({name for _, name in legend(dungeon, 1, players=flag)} for flag in (False, True))
    hidden = {"Locked door", "Secret door", "Trapped door", "One-way", "Pit trap", "Hidden from players"}
    assert for_gm - for_players == hidden | {"Chest", "Coffin", "Lava"}
    assert {"Double door", "Portcullis", "Well"} <= for_players and "Throne" not in for_gm


def test_a_trap_is_kept_from_players_even_if_it_is_not_marked_hidden(dungeon):
    before = render_pdf([area_map(dungeon, "1", box=PAGE, players=True)])
    dungeon.areas()["1"].props += [Prop(kind=kind, at=(15, 24)) for kind in TRAP_MARKS]
    assert render_pdf([area_map(dungeon, "1", box=PAGE, players=True)]) == before


def test_tokens_are_lettered_where_the_letters_can_be_read(dungeon):
    sketch = area_map(dungeon, "2", box=(85, 85), spaces={"ogre": 2})
    assert {label.text: label.at for label in labels_in(sketch.marks)} == {
        "A": (15.5, 15.5),
        "B": (17.5, 14.5),
        "C": (15, 13),
    }
    assert min(label.size for label in labels_in(sketch.marks)) * scale_to_fit(sketch.bounds, (85, 85)) >= 6
    assert words(area_map(dungeon, "2", box=(45, 45), spaces={"ogre": 2})) == ["C"]
    assert words(area_map(dungeon, "2", box=(85, 85), tokens=False)) == []


def test_a_mini_map_owes_nothing_to_areas_that_it_does_not_open_on(dungeon):
    before = render_pdf([area_map(dungeon, "1", box=(85, 85))])
    dungeon.areas()["7"].outline = [(7, 22), (12, 22), (12, 27), (7, 27)]
    assert render_pdf([area_map(dungeon, "1", box=(85, 85))]) == before


def test_mistakes_are_explained(dungeon):
    with pytest.raises(OptionError, match="Did you mean blue"):
        floor_map(dungeon, 1, box=PAGE, style="bleu")
    with pytest.raises(OptionError, match="no floor 0"):
        floor_map(dungeon, 0, box=PAGE)
    with pytest.raises(OptionError, match="no area '99'"):
        area_map(dungeon, "99", box=PAGE)
