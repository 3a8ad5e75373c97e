"""The story, as the module, its Markdown, its cards and its saved file tell it."""

import re

import pytest

import generator
from generator.api.proofing import as_printed
from generator.model.dungeon import Area
from generator.model.saving import saved_text
from generator.press.naming import room_ranges
from generator.press.prose import plain
from tests.support.pdfs import page_texts
from tests.support.places import FROZEN

TOLD = FROZEN.with_name("format-2") / "adventure.yaml"


def letters(text):
    return "".join(filter(str.isalpha, plain(text))).casefold()


def pages_of(adventure, folder, only="module", **options):
    (written,) = generator.print_kit(adventure, folder, only=only, **options)
    return [letters(page) for page in page_texts(written.path)]


def in_order(texts, page):
    return bool(re.search(".*".join(map(letters, texts)), page))


def plot_of(adventure):
    story = adventure.story
    events = [event.text for event in story.events]
    assert events and story.doom
    return [adventure.overview.situation, story.heading, *events, story.doom, story.cure]


def zones_of(adventure):
    return [text for zone in adventure.story.zones for text in (zone.held_by, zone.alarm, zone.later)]


@pytest.fixture
def adventure():
    return as_printed(generator.load_adventure(TOLD))


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    return pages_of(generator.load_adventure(TOLD), tmp_path_factory.mktemp("told"))


def test_the_overview_tells_the_plot_on_one_page(adventure, pages):
    assert in_order([*plot_of(adventure), adventure.overview.hook, "Running it"], pages[1])
    assert pages[1].count("cluesin") == len(adventure.story.events)


def test_the_zones_are_beside_the_map(adventure, pages):
    assert in_order([adventure.story.flow.name, *zones_of(adventure)], pages[2])


def test_wanderers_have_their_errands_where_they_are_rolled(adventure, pages):
    table = "".join(pages[2:4]).partition("wanderersd")[2]
    assert [met.doing for met in adventure.floors[0].wanderers if letters(met.doing) not in table] == []


def test_an_entry_gives_its_zone_and_the_door_before_what_is_read_aloud(adventure, pages):
    rooms, key = [room for room in adventure.rooms() if room.at_the_door], "".join(pages[3:])
    assert len(rooms) > 3
    for room in rooms:
        entry = key.partition(letters(room.name + adventure.story.zone_of(room.id).name))[2]
        assert in_order([f"At the door {room.at_the_door}", room.description], entry)


def test_rooms_are_cited_in_ranges_with_no_passages():
    areas = [Area(id=key) for key in ("10", "1", "2", "3", "5", "6", "9", "11", "4a")]
    assert plain(room_ranges([*areas, Area(id="p1", kind="passage")])) == "1–3, 5, 6, 9–11, 4a"


def test_zones_that_would_crowd_the_map_head_the_key(adventure, tmp_path):
    adventure.story.zones[0].wants = "They want a great deal more than they had. " * 30
    pages = pages_of(adventure, tmp_path)
    assert "onesquareis" in pages[2]
    assert in_order(["The way in", *zones_of(adventure)], "".join(pages[3:5]))


def test_a_zone_that_has_lost_its_areas_is_not_printed(adventure, tmp_path):
    first, *others = adventure.story.zones
    first.areas, adventure.story.flow.areas = [], []
    page = pages_of(adventure, tmp_path)[2]
    assert letters(first.alarm) not in page
    assert all(letters(zone.alarm) in page for zone in others)


def test_an_event_that_cites_no_area_is_reported_with_its_line(delvepress, tmp_path):
    text = re.sub(r"^  doom: .*\n(    .*\n)*", '  doom: "See [#99]."\n', TOLD.read_text("utf-8"), flags=re.M)
    (tmp_path / "adventure.yaml").write_text(text, "utf-8")
    status, said, errors = delvepress("check", tmp_path)
    assert status == 2
    assert re.search(r"line \d+: There is no area 99", said + errors)


def test_one_sheet_has_the_plot_and_its_endings_but_no_zones(adventure, tmp_path):
    adventure.one_page = True
    pages = pages_of(adventure, tmp_path)
    assert len(pages) == 2
    assert in_order([*plot_of(adventure), *adventure.overview.who], pages[0])
    assert adventure.finale[-1].bullets and in_order(adventure.finale[-1].bullets, pages[1])
    assert letters(adventure.story.zones[0].name) not in "".join(pages)


def test_markdown_has_all_of_it(adventure, tmp_path):
    generator.print_markdown(adventure, tmp_path, only="module")
    text = letters(re.sub(r"\[(\w+)\]\(#.*?\)", r"\1", (tmp_path / "module.md").read_text("utf-8")))
    room = next(room for room in adventure.rooms() if room.at_the_door)
    assert in_order([*plot_of(adventure), *zones_of(adventure), room.at_the_door, room.description], text)
    assert in_order(adventure.finale[-1].bullets, text)


def test_a_dungeon_card_says_what_is_noticed_at_the_door(adventure, tmp_path):
    room = min(
        (room for room in adventure.rooms() if room.at_the_door), key=lambda room: len(room.description)
    )
    assert letters(room.at_the_door + room.description) in "".join(pages_of(adventure, tmp_path, "cards"))


@pytest.mark.parametrize("system", ["dungeon-bash", "peril"])
def test_solo_cards_have_the_doors_the_zones_and_the_endings(rolled, tmp_path, system):
    adventure = rolled("42", system=system, play="solo", theme="crypt", rooms=8)
    text = "".join(pages_of(adventure, tmp_path, "cards"))
    assert text.count("atthedoor") >= sum(bool(area.at_the_door) for area in adventure.areas().values())
    assert text.count("thealarmisraised") == text.count("alarmcard") - 1 == len(adventure.story.zones)
    assert all(letters(bullet.partition(".")[0]) in text for bullet in adventure.finale[-2].bullets)


def test_a_module_of_two_floors_keeps_to_sixteen_pages(rolled, tmp_path):
    adventure = rolled("c3", system="crazy-dungeon", theme="fire-forge", level=10)
    assert len(adventure.floors) > 1
    assert len(pages_of(adventure, tmp_path)) <= 16


def test_the_saved_story_follows_the_overview_with_its_prose_first(adventure):
    text = saved_text(adventure)
    assert re.search(r"^overview:\n( .*\n)+\n(#.*\n)+story:\n  heading: .*\n  events:\n  - id:", text, re.M)
