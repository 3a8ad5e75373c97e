"""--tables, and the examples of docs/own-tables.md."""

import re
from collections import Counter

import pytest

from generator import check_adventure, load_adventure, reroll, roll_adventure, roll_deck, save_file
from generator.dice import Stream
from generator.engine.games import SYSTEMS
from generator.errors import DelvepressError
from generator.files.data import data_folder
from generator.rules.d20.magic_items import roll_magic
from generator.story.themes import Premise
from generator.tables import load_library
from tests.support.places import DOCS

UNDERGROUND = "1"  # a seed
MANUAL = (DOCS / "own-tables.md").read_text("utf-8")
OLD_THEME = """
story/themes:
  entries:
    eel-weir: {like: crypt, name: Eel Weir}
story/eel-weir-premises:
  rows:
    - places: [the Great Weir]
      titles: [The Last Eel]
      built: The eel-wives built {place} to feed {town}.
      fell: The eels stopped coming.
      scheme: to net the last eel
      doom: "{town} will starve."
      approach: Wet steps lead down.
      true_rumours: [One eel is left., The weir leaks., The nets are new.]
      false_rumours: {The eel talks.: It does not., The weir is dry.: It is not.}
      sanctum:
        name: The Eel Trap
        size: large
        text: A wicker **trap** hangs from the roof.
        details: [It drips.]
        notes: ["**Trap:** it holds one eel."]
"""


@pytest.fixture(scope="module")
def fens(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own") / "fens"
    folder.mkdir()
    (folder / "fens.yaml").write_text("\n".join(re.findall(r"```yaml\n(.*?)```", MANUAL, re.S)), "utf-8")
    return folder


@pytest.fixture(scope="module")
def barrow(fens):
    return roll_adventure("1", level=2, theme="peat-barrow", tables=fens)


@pytest.fixture
def own(tmp_path):
    def write(text, name="a.yaml"):
        file = tmp_path / "mine" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")
        return tmp_path / "mine"

    return write


def results(library, table_id, count=600):
    return Counter(library.roll(table_id, Stream("a") / each, level=1).text for each in range(count))


def test_the_example_monster_and_theme_are_met(barrow):
    wight = barrow.creatures["bog-wight"]
    assert (wight.plural, wight.rating, "swim 20 ft" in str(wight)) == ("bog wights", "CR 1", True)
    told = barrow.model_dump_json()
    assert "black peat behind wattle" in told
    assert re.search(r"(Eel|Sedge|Alder)(ey|mere)", told)
    assert barrow.credits.command.endswith("--theme peat-barrow --tables fens")


@pytest.mark.parametrize("as_rolled", [False, True])
def test_the_example_room_is_furnished(fens, own, as_rolled):
    room = re.search(r"story/peat-barrow-rooms:\n  add:(.*?)```", MANUAL, re.S)[1]
    only = own(f"story/peat-barrow-rooms:\n  rows:{room}")
    adventure = roll_adventure("1", rooms=20, theme="peat-barrow", tables=[fens, only], as_rolled=as_rolled)
    assert bool(adventure.story.plot) != as_rolled
    cutting = next(room for room in adventure.rooms() if room.name == "Peat Cutting")
    assert "trough" in [prop.kind for prop in cutting.props]
    assert re.search(r"Search DC \d+ finds a torc", " ".join(cutting.notes))


def test_the_example_item_is_found_and_the_terrain_gives_the_monster(fens):
    library = load_library(fens)
    finds = [roll_magic(library, "minor", Stream("a") / each, kind="wondrous") for each in range(20)]
    assert sum("corpse candle" in str(find) for find in finds) > 2
    assert 20 < results(library, "engineering-dungeons/underground-common")["bog-wight"] < 70
    pins = ["underground-common=34", "commonality=common"]
    options = {"system": "engineering-dungeons", "set": pins, "rooms": 6, "level": 2}
    assert "bog-wight" in roll_adventure(UNDERGROUND, tables=fens, **options).creatures


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_game_rolls_a_borrowed_theme(fens, system):
    adventure = roll_adventure("2", system=system, rooms=6, theme="peat-barrow", tables=fens)
    assert re.search(r"(Eel|Sedge|Alder)(ey|mere)|black peat", adventure.model_dump_json())


@pytest.mark.parametrize(
    ("catalogue", "model"),
    [
        ("known-world/adversaries", "rattlebones"),
        ("peril/monsters", "skeleton"),
        ("crazy-dungeon/monsters", "skeleton"),
    ],
)
def test_the_other_games_meet_a_new_monster(own, catalogue, model):
    folder = own(
        f"{catalogue}:\n  entries:\n    wight: {{like: {model}, name: bog wight, plural: bog wights}}"
    )
    options = {"system": catalogue.partition("/")[0], "theme": "crypt", "rooms": 8, "tables": folder}
    assert any("bog wight" in roll_adventure(seed, **options).model_dump_json() for seed in range(8))


def test_a_theme_makes_its_new_factions_at_home(fens):
    creatures = {row.key: row.result for row in load_library(fens).table("d20/creatures").rows}
    at_home = {key for key, creature in creatures.items() if "peat-barrow" in creature.get("themes", ())}
    assert {"ghoul", "goblin", "bog-wight"} <= at_home
    assert "orc" not in at_home


def test_a_shipped_theme_copied_and_renamed_works(own):
    copied = (data_folder("tables") / "story" / "themes" / "crypt.yaml").read_text("utf-8")
    folder = own(copied.replace("crypt", "ossuary").replace("limestone", "chalk"))
    assert "dry chalk" in roll_adventure("1", rooms=4, theme="ossuary", tables=folder).model_dump_json()


@pytest.mark.parametrize("system", sorted(SYSTEMS.keys() - {"engineering-dungeons"}))
def test_a_theme_written_before_plots_still_tells_its_own_premise(own, system):
    folder = own(OLD_THEME)
    adventure = roll_adventure("1", system=system, rooms=8, theme="eel-weir", tables=folder)
    assert (adventure.story.premise, adventure.story.plot) == ("last-eel", "")
    assert "The eel-wives built the Great Weir" in adventure.model_dump_json()
    assert check_adventure(adventure) == []
    assert reroll(adventure, floor=1, tables=folder).floors != adventure.floors


def test_a_borrowed_theme_tells_a_plot_of_its_models(barrow, library):
    assert barrow.story.premise in {each.id for each in library.rows("story/crypt-premises", Premise)}
    assert barrow.story.plot
    assert check_adventure(barrow) == []


def test_decks_maps_and_saved_files_take_them(fens, barrow, delvepress, tmp_path):
    assert "bog-wight" in roll_deck("encounter", "1", level=2, theme="peat-barrow", tables=fens).creatures
    edited = barrow.model_copy(deep=True)
    del edited.creatures["bog-wight"]
    save_file(edited, tmp_path / "adventure.yaml")
    assert load_adventure(tmp_path, tables=fens).creatures["bog-wight"].name == "bog wight"
    assert "bog-wight" in delvepress("map", tmp_path, "--format", "svg")[2]
    assert delvepress("map", tmp_path, "--format", "svg", "--tables", fens)[0] == 0
    assert delvepress("check", tmp_path / "adventure.yaml", "--tables", fens)[0] == 0


def test_characters_merchants_and_rerolls_take_them(own, delvepress, tmp_path):
    folder = own("story/human-names:\n  rows: [Wat Eelfoot]\nstory/town-names:\n  rows: [Eelmere]")
    for command, word in (
        (("characters", "--race", "human", "--count", 1), "Eelfoot"),
        (("merchant",), "Eel"),
    ):
        delvepress(*command, "--seed", 1, "--tables", folder, "--no-print", "--out", tmp_path)
        assert word in (tmp_path / f"{command[0]}.yaml").read_text("utf-8")
    file = tmp_path / "kit" / "adventure.yaml"
    save_file(roll_adventure("1", rooms=4, tables=folder), file)
    assert delvepress("reroll", file, "--floor", 1, "--tables", folder)[0] == 0


def test_check_says_what_each_table_does(fens, own, delvepress):
    status, said, _ = delvepress("tables", "check", fens, own("smells:\n  rows: [peat]"))
    assert status == 0
    assert re.search(r"story/patrons +changes the shipped table", said)
    assert re.search(r"fens/fen-words +new, and in use", said)
    assert re.search(r"mine/smells +new, for roll", said)


def test_added_and_changed_rows_take_their_share_and_leave_the_shipped_alone(own, library, tmp_path):
    (tmp_path / "base.yaml").write_text("x/sky:\n  die: d6\n  rows: {1-4: fog, 5-6: rain}")
    mine = own(
        "x/sky:\n  change: {2: hail, 4-5: sun}\n  add: [{text: snow, weight: 2}]\nmain-quest:\n  rows: [a]"
    )
    sky = load_library(tmp_path / "base.yaml", mine).table("x/sky")
    faces = [sky.row_for(face).result for face in range(1, sky.die.highest + 1)]
    assert faces == ["fog", "hail", "fog", "sun", "sun", "rain", "snow", "snow"]
    assert "x/sky" not in library


def test_a_catalogue_is_added_to_altered_thinned_or_replaced(own, library):
    def creatures(text):
        return {row.key: row.result for row in load_library(own(text)).table("d20/creatures").rows}

    altered = creatures("d20/creatures:\n  remove: [ghast]\n  entries: {ghoul: {like: ghoul, hp: 99}}")
    assert (altered["ghoul"]["hp"], altered["ghoul"]["ac"]) == ("99", "14")
    assert len(altered) == len(library.table("d20/creatures").rows) - 1
    assert list(creatures("d20/creatures:\n  replace: yes\n  entries: {orc: {like: orc}}")) == ["orc"]


def test_names_are_forgiving_and_other_files_are_passed_over(own):
    own("format: 1\nseed: '1'\ntitle: Saved", "kit/adventure.yaml")
    own("\0\5junk", "._a.yaml")
    library = load_library(own("Wet Smells:\n  rows: [No, 08]\nMain-Quest:\n  rows: [<wet smells> \\<b>]"))
    assert set(results(library, library.find("main-quest").id, 20)) == {"No <b>", "08 <b>"}


def test_a_table_that_was_meant_for_a_shipped_one_is_pointed_out(own):
    with pytest.warns(
        UserWarning, match=r"line 1: No game rolls on mine/patrons. Did you mean story/patrons\?"
    ):
        roll_adventure("1", rooms=3, tables=own("patrons:\n  rows: [a]"))


def test_dice_in_prose_are_pointed_out(own):
    folder = own("story/themes:\n  entries: {crypt: {like: crypt, fabric: <1d6> drips fall.}}")
    with pytest.warns(UserWarning, match="<1d6> is in a table whose rows are chosen"):
        roll_adventure("1", rooms=3, theme="crypt", tables=folder)


WIGHT = "d20/creatures:\n  entries:\n    wight:\n      like: ghoul\n      name: a\n      plural: b\n"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (WIGHT.replace("ghoul", "goul"), 4, "Did you mean ghoul"),
        (WIGHT.replace("      name: a\n", ""), 3, "needs a name of its own"),
        (WIGHT.replace("d20/", ""), 1, "Did you mean .*d20/creatures"),
        (WIGHT + "      hp: lots", 7, "'hp' must be a whole number"),
        (WIGHT + "      themes: [cript]", 7, "Did you mean crypt"),
        (WIGHT + "      faction: undeed", 7, "Did you mean undead"),
        (WIGHT + "      hit_dice: many", 7, "is not dice"),
        ("story/themes:\n  entries:\n    bog: {name: Bog}", 3, "like: crypt"),
        ("story/patron:\n  add: [a]", 2, "Did you mean story/patrons"),
        ("story/patrons:\n  extend: [a]", 2, "not a key of a table"),
        ("story/town-names:\n  rows:\n    - <town-names>", 1, "would never end"),
        ("d20/creatures:\n  rows: [a]", 1, "is a catalogue"),
        ("d20/gem-values:\n  change:\n    99-101: 5", 3, "cannot roll 101"),
        ("d20/gem-values:\n  change:\n    1-5: 5\n    5: 6", 4, "claim 5"),
        ("dungeon-bash/monster-hunt:\n  add: [a]", 2, "cannot grow by a row"),
        ("dungeon-bash/main-quest:\n  rows: [knit-a-sock]", 1, "main-quest"),
    ],
)
def test_a_mistake_is_given_its_line_whatever_the_seed(own, text, line, cause):
    with pytest.raises(DelvepressError, match=cause) as caught:
        roll_adventure("1", rooms=3, tables=own(text))
    assert (caught.value.file.name, caught.value.line) == ("a.yaml", line)


def test_a_game_does_not_wait_for_ever_for_a_result(own, monkeypatch):
    monkeypatch.setattr("generator.api.tables.LEAST_PATIENCE", 0)
    folder = own("dungeon-bash/small-tiles:\n  rows: [{size: tiny, width: 2, length: 2}]")
    with pytest.raises(DelvepressError, match="line 1: dungeon-bash/small-tiles was rolled 5,000 times"):
        roll_adventure("1", level=2, rooms=5, tables=folder)


def test_one_folder_cannot_define_a_table_twice(own):
    own("smells:\n  rows: [peat]", "b.yaml")
    with pytest.raises(DelvepressError, match=r"b\.yaml, line 1: mine/smells is also defined in .*a\.yaml"):
        load_library(own("smells:\n  rows: [smoke]"))
