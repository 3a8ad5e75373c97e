"""One edit to a saved file shows wherever the thing is printed."""

import re

import pytest
import yaml

from generator import load_adventure, print_kit, print_markdown, reroll_file, save_file
from generator.api.proofing import as_printed
from generator.engine.games import SYSTEMS
from generator.model.people import Person
from generator.model.pieces import Item, Parcel
from tests.support.pdfs import whole_text
from tests.support.places import CHARNEL, FROZEN


def edit(file, change):
    data = yaml.safe_load(file.read_text("utf-8"))
    change(data)
    file.write_text(yaml.safe_dump(data, allow_unicode=True), "utf-8")
    return file


def records(value):
    """Every set of keys in a file's data."""
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [value] * isinstance(value, dict) + [each for part in parts for each in records(part)]


def markdown(file):
    written = print_markdown(load_adventure(file), file.parent)
    return "".join(each.path.read_text("utf-8") for each in written if each.path.suffix == ".md")


@pytest.fixture(scope="module")
def pages(rolled, tmp_path_factory):
    """The adventure as it was rolled, and its PDFs' words after four edits."""
    before = rolled("follow", level=3, rooms=4, quest="fight-the-warlord,petty-warlord").model_copy(deep=True)
    gem = Item(name="pearl", value="100 gp", card="M99", on_card=["Sells in town for [half value]."])
    before.rooms()[0].treasure.append(Parcel(items=[gem]))
    before.aids, before.events, before.floors[0].wanderers = [], [], []
    file = save_file(before, tmp_path_factory.mktemp("edited"))

    def change(data):
        data |= {"reward": "4,321 gp", "side_reward": "987 gp"}
        data["people"] |= {"villain": {"name": "Old Mother Pickle"}, "patron": {"name": "Zed Quibble"}}
        next(each for each in records(data) if each.get("name") == "[@villain]")["creature"] = "wraith"
        next(each for each in records(data) if "[half value]" in str(each.get("on_card")))["value"] = (
            "7,778 gp"
        )

    after = load_adventure(edit(file, change))
    written = print_kit(after, file.parent, only=["module", "cards", "handouts"])
    return before, {each.path.stem: whole_text(each.path).replace("\xa0", " ") for each in written}


def test_a_person_is_renamed_in_one_place(pages):
    before, printed = pages
    assert printed["module"].count("Old Mother Pickle") > 3
    assert "Old Mother Pickle" in printed["cards"]
    assert "Zed Quibble" in printed["handouts"]
    assert not any(before.people[role].name in str(printed) for role in ("villain", "patron"))


def test_the_overview_follows_the_villains_creature(pages):
    assert re.search(r"Old Mother Pickle\W+a wraith\b", pages[1]["module"])


def test_the_overview_and_the_letter_follow_the_reward(pages):
    before, printed = pages
    assert "Reward. 4,321 gp" in printed["module"]
    assert "Reward. 987 gp" in printed["module"]
    assert "5,308 gp" in printed["module"]  # the totals
    assert "4,321 gp" in printed["handouts"]
    assert before.reward not in printed["handouts"]


def test_a_card_follows_its_items_value(pages):
    assert "7,778 gp" in pages[1]["cards"]
    assert "Sells in town for 3,889 gp." in pages[1]["cards"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_in_every_game_each_name_is_saved_once_and_the_villains_kind_follows(rolled, tmp_path, system):
    before = rolled("reroll", system=system, rooms=8)
    file = save_file(before, tmp_path)
    words = " ".join(file.read_text("utf-8").split())
    assert {words.count(person.name) for person in before.people.values()} == {1}
    villain = next(
        one for met in before.encounters() for one in met.groups if one.name == before.people["villain"].name
    )
    new = next(key for key, block in before.creatures.items() if block.space == 1 and key != villain.creature)

    def change(data):
        data["people"]["villain"]["name"] = "Mother Pickle"
        next(each for each in records(data) if each.get("name") == "[@villain]")["creature"] = new

    printed = markdown(edit(file, change))
    old_kind, new_kind = (re.escape(before.creatures[key].name) for key in (villain.creature, new))
    assert villain.name not in printed
    assert re.search(rf"Mother Pickle\W+(an? )?{new_kind}[,;) ]", printed)
    assert not re.search(rf"Mother Pickle\W+(an? |the )?{old_kind}[,;)]", printed)


def test_in_format_1_too_the_overview_follows_the_villains_creature(tmp_path):
    file = tmp_path / "adventure.yaml"
    file.write_bytes(CHARNEL.read_bytes())
    edit(
        file,
        lambda data: next(e for e in records(data) if e.get("name") == "Berengar the Dry").update(
            creature="wraith"
        ),
    )
    assert "Now Berengar the Dry (a wraith) holds it" in markdown(file)


def test_a_name_can_be_changed_and_cited_in_python():
    adventure = load_adventure(CHARNEL)
    adventure.people["villain"].name = "the Pickler"
    adventure.areas()["1"].notes = ["[@Villain] owes [@patron] money."]
    printed = as_printed(adventure)
    assert printed.areas()["1"].notes == ["The Pickler owes Oriel Varley money."]
    assert "Berengar" not in printed.model_dump_json()


@pytest.mark.parametrize(("first", "after"), [("Skarub", "Zed"), ("Will", "Will")])
def test_a_first_name_follows_unless_it_is_a_common_word(tmp_path, first, after):
    adventure = load_adventure(CHARNEL)
    adventure.people["cook"] = Person(name=f"{first} Tanner")
    adventure.areas()["1"].notes = [f"{first} Tanner will not stir.", f"{first} DC 13."]
    file = edit(save_file(adventure, tmp_path), lambda data: data["people"]["cook"].update(name="Zed Quill"))
    assert load_adventure(file).areas()["1"].notes == ["Zed Quill will not stir.", f"{after} DC 13."]


@pytest.mark.parametrize("play", ["gm", "solo"])
def test_a_reroll_does_not_read_the_credits(rolled, tmp_path, play):
    before = rolled("1", system="peril", level=12, rooms=6, play=play)
    plain, blanked = (save_file(before, tmp_path / name) for name in ("plain", "blanked"))
    edit(blanked, lambda data: data["credits"].update(command=""))
    one, other = (reroll_file(file, floor=1).after for file in (plain, blanked))
    assert one.floors == other.floors != before.floors
    perils = re.findall(r"rating: Peril (\d+)", blanked.read_text("utf-8"))
    assert min(map(int, perils)) > 10


@pytest.mark.parametrize("name", ["peril", "peril-solo"])
def test_nor_does_format_1_need_them_for_the_level_or_the_way_of_play(tmp_path, name):
    def rerolled(level, **credits):
        file = tmp_path / "adventure.yaml"
        file.write_bytes((FROZEN / "games" / f"{name}.yaml").read_bytes())
        edit(file, lambda data: data.update(level=level, credits=data["credits"] | credits))
        return reroll_file(file, floor=1).after.floors

    assert rerolled(12, command="") == rerolled(12) != rerolled(1)


def test_only_the_quests_object_is_what_the_party_came_for(rolled, tmp_path):
    adventure = rolled("dr2", level=2, quest="retrieve-the-artifact", set="fittings=weapon-rack")
    unpriced = [item for item in adventure.items() if not item.value]
    assert {item.quest for item in unpriced} == {True, False}
    cards = print_markdown(adventure, tmp_path, only="cards")[0].path.read_text("utf-8")
    assert cards.count("what the party came for") == sum(item.quest for item in unpriced)


def test_nor_is_a_rack_of_staves_that_in_format_1(tmp_path):
    line = "This is what the party came for. Whoever holds this card is carrying it, and drops it on falling."
    parcels = [
        Parcel(where=where, items=[Item(name=name, card=card, on_card=[line])]).model_dump(
            exclude_defaults=True
        )
        for where, name, card in (
            ("**Rack**", "quarterstaff", "M91"),
            ("**The prize**, on a hook", "crown", "M92"),
        )
    ]
    file = tmp_path / "adventure.yaml"
    file.write_bytes(CHARNEL.read_bytes())
    edit(file, lambda data: data["floors"][0]["areas"][1].update(treasure=parcels))
    assert [item.name for item in load_adventure(file).items() if line in item.on_card] == ["crown"]
    assert markdown(file).count(line) == 1


@pytest.fixture
def noted(tmp_path):
    """Saves the crypt with one more note, and returns the file and the note's line."""

    def save(note):
        adventure = load_adventure(CHARNEL)
        adventure.floors[0].notes = [note]
        file = save_file(adventure, tmp_path)
        return file, next(
            n for n, line in enumerate(file.read_text("utf-8").split("\n"), 1) if "Psst" in line
        )

    return save


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("[@nobody]", "[@nobody] cites nobody: 'people' has no such key. Add them there"),
        ("[@vilain]", "Did you mean villain?"),
        ("[foes in 99]", "There is no area 99."),
    ],
)
def test_citing_nobody_or_nowhere_is_a_fault(delvepress, noted, words, message):
    file, line = noted(f"Psst: {words}")
    status, _, error = delvepress("check", file)
    assert status == 2
    assert error.startswith(f"Error: {file}, line {line}: ")
    assert message in error


@pytest.mark.parametrize(
    ("mention", "cause"),
    [
        ("[foes in 9]", "area 9 has no fight"),
        ("[trap in 2]", "area 2 has no trap"),
        ("[kind of nobody]", "'people' has no such key"),
        ("[kind of patron]", "no group of creatures has the name [@patron]"),
        ("[members of badgers]", "no faction or creature has that id"),
        ("[name on M99]", "no item with a name has the card M99"),
        ("[side reward]", "'side_reward' is not set"),
    ],
)
def test_a_mention_of_what_is_not_there_gets_a_warning(warned, noted, mention, cause):
    file, line = noted(f"Psst: {mention}")
    assert f"line {line}: {mention} stands for nothing: {cause}." in warned("check", file)
