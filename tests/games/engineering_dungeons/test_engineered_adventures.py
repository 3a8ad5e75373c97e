import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from generator.api.checking import check_adventure
from generator.api.rolling import roll_adventure, roll_campaign
from generator.drawing.plan import without_secrets
from generator.errors import OptionError
from generator.floorplan.geometry import covered_by, floor_squares
from generator.model.props import UNDERFOOT
from generator.tables import Library
from tests.games.reading import placed

SYSTEM = "engineering-dungeons"
BUILT = ("builder=intelligent", "location=ruins")


@pytest.fixture(scope="module")
def roll(plotless):
    return lambda *pins, seed="works", **options: plotless(seed, system=SYSTEM, set=pins, **options)


@pytest.fixture(scope="module")
def steered(roll):
    return [roll(*BUILT, "purpose=military", level=3), roll(seed="deep", level=9, floors=2, rooms=10)]


def doors(adventure):
    return [way for way in (*adventure.links, *adventure.entrances) if way.kind == "door"]


def notes(adventure):
    return " ".join(note for area in adventure.areas().values() for note in area.notes)


def test_every_printed_table_is_reached(library, monkeypatch, plotless):
    reached, plain = set(), Library.roll

    def spy(self, table, *arguments, **options):
        reached.add(table)
        return plain(self, table, *arguments, **options)

    monkeypatch.setattr(Library, "roll", spy)
    land, traps = "location=terrain", ("builder=intel", "features.trap=yes")
    decor = ("features.decor=yes", "decor.type=physical")
    for seed, pins in enumerate(
        [
            (land, "terrain=desert", "purpose=prison", "builder=intel", "chambers.shape=polygon"),
            (land, "terrain=desert", *traps, "traps.lethal=yes", "lethal-traps=pit", "size=1"),
            (land, "terrain=desert", *traps, "traps.lethal=no", "non-lethal-traps=movement"),
            (land, "terrain=desert", "room-type=torture", "decor.type=condition"),
            (
                land,
                "terrain=plains",
                "room-type=laboratory",
                "laboratories=1",
                "alchemical-furnishings=phial",
            ),
            (land, "terrain=hills", *decor, "physical-decorations=temperature", "features.treasure=yes"),
            (land, "terrain=forest", *decor, "physical-decorations=sound"),
            (land, "terrain=mountains", *decor, "physical-decorations=odor"),
            (land, "terrain=swamp", *decor, "physical-decorations=lighting"),
            ("location=planar",),
        ]
    ):
        plotless(f"reach {seed}", system=SYSTEM, rooms=3, set=pins)
    plotless("reach", system=SYSTEM, rooms=12, set="location=ruins")
    printed = {
        table.id
        for table in map(library.table, library.ids)
        if table.folder == SYSTEM and table.origin != "original" and not table.rows[0].key
    }
    assert len(printed) == 70
    assert printed - reached == set()


def test_a_prison_is_locked(roll):
    prison = roll("purpose=prison", rooms=6)
    inner = [link for link in prison.links if link.kind == "door"]
    assert len(inner) >= 5
    assert all(link.locked for link in inner)
    assert any("cell" in tag for room in prison.rooms() for tag in room.tags)


@pytest.mark.parametrize("as_rolled", [False, True])
def test_a_temple_has_a_shrine(roll, as_rolled):
    temple = roll("purpose=religious", rooms=4, as_rolled=as_rolled)
    assert any("shrine" in tag for room in temple.rooms() for tag in room.tags)


def test_a_military_site_has_a_pristine_barracks(steered):
    assert any({"barracks", "pristine"} <= set(room.tags) for room in steered[0].rooms())


@pytest.mark.parametrize(("builder", "walls"), [("natural", "cave"), ("burrowing", "burrow")])
def test_nobody_hung_doors_or_laid_stone_in_a_natural_place(roll, builder, walls):
    wild = roll(f"builder={builder}", "location=ruins", rooms=8)
    assert {area.walls for area in wild.areas().values()} == {walls}
    assert not doors(wild)
    assert not re.search("door|flagstone|panel", " ".join(room.description for room in wild.rooms()))
    assert placed(wild, "trap")
    assert not any("Disable Device" in trap.notes[0] for _, trap in placed(wild, "trap"))


def test_a_plot_keeps_a_prisons_locks_and_a_caves_open_ways(rolled):
    prison, cave = (
        rolled("works", system=SYSTEM, rooms=8, set=pins)
        for pins in (("purpose=prison",), ("builder=natural", "location=ruins"))
    )
    assert prison.story.plot and cave.story.plot
    assert {link.locked for link in prison.links if link.kind == "door"} == {True}
    assert ({area.walls for area in cave.areas().values()}, doors(cave)) == ({"cave"}, [])


def test_rooms_that_are_set_are_not_replaced_by_a_plots(rolled):
    adventure = rolled("works", system=SYSTEM, rooms=4, set="room-type=laboratory")
    assert not adventure.story.plot
    assert sum("laboratory" in " ".join(room.tags) for room in adventure.rooms()) == 3


def test_two_builders_make_two_fabrics(roll):
    mixed = roll("builder=combination", seed="mixed", rooms=8)
    assert len({area.walls for area in mixed.areas().values()}) == 2


def test_the_overview_tells_the_history(roll):
    pins = ("builder-race=gnome", "terrain=hills", "prisoners=animals", "age=15", "entrance-method=shaft")
    overview = roll(*pins, rooms=2).overview
    assert re.search("gnomes", overview.situation) and re.search("hill|downs", overview.situation)
    assert re.search(r"\d00 years ago", overview.situation)
    assert re.search("beasts|cats|animals", overview.situation)
    assert "a shaft" in overview.preparation[0]


def test_few_doors_are_locked_and_all_can_be_broken(steered):
    fort = steered[0]
    inner = [link for link in fort.links if link.kind == "door"]
    assert 0 < sum(link.locked for link in inner) <= len(inner) / 4
    assert any(link.secret for link in inner)
    assert all(re.search(r"Break DC \d+", door.note) for door in doors(fort))
    assert any(link.key for link in inner)
    assert all("Key:" in " ".join(fort.areas()[link.key].notes) for link in inner if link.key)


def test_fights_are_within_reach_and_leave_room_for_the_party(steered):
    for adventure in steered:
        fights = placed(adventure, "fight")
        assert len(fights) >= len(adventure.rooms()) // 3
        for area, fight in fights:
            assert Fraction(fight.rating.split()[1]) <= adventure.level + 2
            blocked = {
                square for prop in area.props if prop.kind not in UNDERFOOT for square in covered_by(prop)
            }
            taken = sum(
                adventure.creatures[each.creature].space ** 2 * len(each.hit_points) for each in fight.groups
            )
            assert len(set(floor_squares(area)) - blocked) >= taken + adventure.party_size


def test_the_prose_is_short_and_never_repeats(steered):
    for adventure in steered:
        texts = [area.description for area in adventure.areas().values()]
        sentences = [each for text in texts for each in re.split(r"(?<=\.) ", text)]
        assert max(len(text.split()) for text in texts) < 60
        assert len(sentences) == len(set(sentences))
        assert not re.search(r"\{[a-z-]+(:\d+)?\}|GM decides", adventure.model_dump_json())


def test_as_rolled_keeps_the_lich_and_warns_of_it(roll):
    pins = ("location=ruins", "commonality=rare", "underground-rare=lich", "features.monster=yes")
    tomb = roll(*pins, rooms=4, as_rolled=True)
    liches = [(area, fight) for area, fight in placed(tomb, "fight") if fight.groups[0].creature == "lich"]
    assert liches
    for area, fight in liches:
        assert "deadly" in area.tags and fight.notes[0].startswith("**Deadly")
        assert f"What lives in [#{area.id}]" in notes(tomb)


def trapped(roll, *pins, **options):
    adventure = roll(*BUILT, "features.trap=yes", "traps.lethal=no", *pins, rooms=4, **options)
    assert placed(adventure, "trap")
    return placed(adventure, "trap")


def test_a_movement_trap_names_where_it_ends(roll):
    for area, trap in trapped(roll, "non-lethal-traps=movement", "movement-traps.direction=down", floors=2):
        assert re.search(r"\[#(\w+)\]", trap.notes[1])[1] != area.id or "outside" in trap.notes[1]
        assert re.search(r"\*\*(.+?):", trap.notes[0])[1].lower() in area.description.lower()


def test_a_trick_is_four_harder(roll):
    for _, trap in trapped(roll, "non-lethal-traps=trick", "traps.difficulty=0", level=5):
        assert f"Search DC {15 + 9}" in trap.notes[0]


@pytest.mark.parametrize(("visible", "dc"), [("yes", 20), ("no", 30)])
def test_an_unseen_trap_is_ten_harder_to_disarm(roll, visible, dc):
    pins = ("non-lethal-traps=immobilizer", "traps.difficulty=0", "traps.accessible=yes")
    for _, trap in trapped(roll, *pins, f"traps.visible={visible}", level=5):
        assert f"Disable Device DC {dc}" in trap.notes[0]


def test_a_puzzle_has_its_answer(roll):
    assert all("**Answer:**" in trap.notes[1] for _, trap in trapped(roll, "non-lethal-traps=puzzle"))


def test_an_occupied_alchemical_laboratory_works_and_is_furnished(roll):
    adventure = roll("room-type=laboratory", "room-type.occupied=yes", "laboratories=alchemical", rooms=4)
    occupied = [room for room in adventure.rooms() if room.encounters and room.id != adventure.goal]
    assert occupied
    for room in occupied:
        things, _, use = next(note for note in room.notes if "Stores" in note).partition(". ")
        assert things.count(",") >= 3 and "Craft (alchemy)" in use


@pytest.mark.parametrize(
    "options",
    [
        {"play": "solo"},
        {"basic": True},
        {"favoured_enemy": ["undead"]},
        {"floors": 6},
        {"layout": "tiles"},
        {"quest": "the-wager"},
    ],
)
def test_an_option_of_another_game_is_refused(options):
    with pytest.raises(OptionError):
        roll_adventure("refused", system=SYSTEM, **options)


@pytest.mark.parametrize(("options", "floors"), [({}, 2), ({"floors": 1}, 1), ({"one_page": True}, 1)])
def test_table_4_gives_the_floors_only_when_none_are_asked_for(roll, options, floors):
    assert len(roll("size=9", rooms=4, as_rolled=True, **options).floors) == floors


def test_there_are_no_campaigns():
    with pytest.raises(OptionError, match="no campaigns"):
        roll_campaign(3, "refused", system=SYSTEM)


@settings(max_examples=10)
@given(
    some.integers(0, 10**6), some.integers(1, 20), some.integers(2, 8), some.integers(1, 2), some.booleans()
)
def test_any_request_gives_a_playable_adventure(seed, level, rooms, floors, as_rolled):
    adventure = roll_adventure(
        seed, system=SYSTEM, level=level, rooms=rooms, floors=floors, as_rolled=as_rolled
    )
    assert check_adventure(adventure) == []
    assert len(adventure.rooms()) == rooms or (as_rolled and len(adventure.rooms()) < rooms)


def test_a_hidden_back_way_is_not_on_the_players_map(rolled):
    adventure = rolled(
        "ways", system="engineering-dungeons", set=("entrances.number=3", "entrances.hidden=yes")
    )
    assert len(adventure.entrances) > 1
    assert without_secrets(adventure).entrances == adventure.entrances[:1]
