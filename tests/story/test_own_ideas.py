"""The options by which a GM steers the story, and what is chosen to fit them."""

import json
import shlex
from collections import Counter

import pytest

from generator import load_adventure, print_markdown, reroll, roll_adventure, roll_campaign, save_file
from generator.api.proofing import doubts
from generator.engine.games import SYSTEMS, open_procedure
from generator.errors import OptionError
from generator.game.request import Request
from generator.model.pieces import AS_TEXT
from generator.story.plots import plots
from generator.story.themes import Premise
from generator.story.wording import polish

TALES = "engineering-dungeons"
KINDS = {
    "dungeon-bash": ("Hobgoblin Captain", "goblins"),
    TALES: ("sea-hag", "deep"),
    "known-world": ("tide speaker", "deep"),
    "peril": ("a barrow knight", "undead"),
    "crazy-dungeon": ("shriekers", None),
}


def last_fight(adventure):
    name = adventure.people["villain"].name
    return next(met for met in adventure.encounters() if met.groups and met.groups[0].name == name)


def leader(adventure):
    return adventure.creatures[last_fight(adventure).groups[0].creature]


def setting(library, seed, system, **options):
    return open_procedure(library, Request(str(seed), system, **options)).setting


def test_captain_vey_takes_one_command(delvepress, tmp_path):
    idea = ["--theme", "smugglers-den", "--villain", "Captain Vey", "--villain-kind", "sea hag", "--level", 4]
    assert delvepress("adventure", *idea, "--seed", 1, "--no-print", "--out", tmp_path / "a")[0] == 0
    kit = load_adventure(tmp_path / "a" / "adventure.yaml")
    assert (kit.story.theme, leader(kit).name, kit.story.zones[-1].faction) == (
        "smugglers-den",
        "sea hag",
        "deep",
    )
    assert last_fight(kit) in kit.areas()[kit.goal].encounters
    assert 5 <= last_fight(kit).challenge <= 7
    assert "Captain Vey" in kit.overview.situation + str(kit.story.events)
    again = shlex.split(kit.credits.command)[1:]
    assert delvepress(*again, "--no-print", "--out", tmp_path / "b")[0] == 0
    assert load_adventure(tmp_path / "b" / "adventure.yaml") == kit


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_villain_s_kind_brings_its_kin_and_a_fight_of_the_right_strength(system):
    typed, kin = KINDS[system]
    names = {"villain": "Vey", "place": "The Gullet", "town": "Marrow"}
    kit = roll_adventure("idea", system=system, villain_kind=typed, level=4, rooms=5, **names)
    assert leader(kit).name.replace("-", " ") in typed.lower().replace("-", " ")
    assert (kit.people["villain"].name, kit.story.place, kit.story.town) == ("Vey", "the Gullet", "Marrow")
    assert next(iter(kit.story.factions), None) == kin
    assert last_fight(kit).stars > 1


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_faction_holds_the_far_zone(system):
    kit = roll_adventure("idea", system=system, faction="Undead", level=3, rooms=10)
    zone = kit.story.zones[-1]
    met = [
        kit.creatures[group.creature]
        for key in zone.areas
        for each in kit.areas()[key].encounters
        for group in each.groups
    ]
    assert zone.faction == "undead"
    assert any("undead" in (block.faction, block.family) for block in met)


@pytest.mark.parametrize("system", SYSTEMS)
def test_tones_come_half_wry_unless_one_is_asked_for(library, system):
    tones = Counter(setting(library, seed, system).premise.tone for seed in range(120))
    assert 45 <= tones["wry"] <= 80
    assert min(tones["grim"], tones["heroic"]) >= 15
    for tone in tones:
        assert {setting(library, seed, system, tone=tone).premise.tone for seed in range(6)} == {tone}


def test_every_listed_premise_can_be_asked_for(delvepress, library):
    rows = json.loads(delvepress("tables", "show", "premises", "--json")[1])
    assert len(rows) == len({(row["id"], "theme" in row) for row in rows}) > 60
    for seed, row in enumerate(rows):
        for system in ("dungeon-bash", "peril") if "theme" in row else [TALES]:
            game = open_procedure(library, Request(str(seed), system, premise=row["id"]))
            assert (game.setting.premise.id, game.setting.premise.tone) == (row["id"], row["tone"])
            assert row.get("theme", game.setting.key) == game.setting.key
            assert system != "peril" or row["theme"] in game.lair.type.themes
            assert system != TALES or row["purpose"] == next(iter(game.history.purposes)).lower()


def test_premises_and_plots_are_listed_a_line_each(delvepress, library):
    listed = delvepress("tables", "show", "premises")[1]
    assert "{" not in listed
    assert ["let-us-in", "grim", "crypt"] in [line.split()[:3] for line in listed.splitlines()]
    assert [line.split()[0] for line in delvepress("tables", "show", "plots")[1].splitlines()[1:]] == [
        *plots(library)
    ]


def test_a_grim_adventure_has_one_of_its_premise_s_titles(library):
    premise = next(each for each in library.rows("story/crypt-premises", Premise) if each.id == "let-us-in")
    kits = [roll_adventure(seed, premise="Let Us In", rooms=3) for seed in range(3)]
    assert {kit.title for kit in (*kits, reroll(kits[0], only="title"))} <= set(polish(premise.titles))


@pytest.mark.parametrize(
    ("system", "plot"),
    [
        ("dungeon-bash", "the-barred-door"),
        ("dungeon-bash", "the-captains-test"),
        *((system, plot) for system in SYSTEMS for plot in ("the-fed-god", "the-forced-hand")),
    ],
)
def test_a_plot_that_is_set_gets_a_quest_and_a_cast(system, plot):
    assert roll_adventure("idea", system=system, set=f"plots={plot}", rooms=5).story.plot == plot


def test_a_weak_beast_hunts_in_a_pack():
    kit = roll_adventure("idea", villain_kind="owlbear", level=7, rooms=4)
    assert kit.story.quest == "monster-hunt"
    assert {group.creature for group in last_fight(kit).groups} == {"owlbear"}
    assert last_fight(kit).challenge >= 7


def test_a_kind_with_many_ages_is_taken_at_the_party_s_level():
    kits = [roll_adventure("idea", villain_kind="red dragon", level=level, rooms=3) for level in (4, 12)]
    assert all(
        "red dragon" in leader(kit).name and abs(leader(kit).challenge - kit.level) <= 2 for kit in kits
    )


def test_a_hard_villain_is_given_with_a_warning():
    with pytest.warns(UserWarning, match="A vampire is a very hard last fight .* fair one at level 7"):
        assert leader(roll_adventure("idea", villain_kind="vampire", level=5, rooms=3)).name == "vampire"


def test_the_gm_s_own_monster_can_be_the_villain(tmp_path):
    own = "d20/creatures:\n  entries:\n    bog-aunt: {like: sea-hag, name: bog aunt, plural: bog aunts}\n"
    (tmp_path / "mine.yaml").write_text(own)
    kit = roll_adventure("idea", villain_kind="Bog Aunt", level=4, rooms=3, tables=tmp_path)
    assert leader(kit).name == "bog aunt"


def test_names_print_as_they_were_typed(tmp_path):
    names = {"villain": "*Vey* {town} [#1]", "place": "_Deep_ [reward] {x}", "town": "**Ash\\** [@patron]"}
    save_file(roll_adventure("idea", rooms=5, **names), tmp_path / "adventure.yaml")
    kit = reroll(load_adventure(tmp_path / "adventure.yaml"), floor=1)
    module = print_markdown(kit, tmp_path, only="module")[0].path.read_text("utf-8").replace(AS_TEXT, "")
    assert not list(doubts(kit))
    for escaped in (r"\*Vey\* {town} \[#1\]", r"\_Deep\_ \[reward\] {x}", r"\*\*Ash\\\*\* \[@patron\]"):
        assert escaped in module
    assert "*Vey*" not in module.partition("delvepress adventure")[0]


def test_in_a_campaign_the_idea_is_of_the_last_part():
    idea = {"villain": "Captain Vey", "villain_kind": "sea hag", "place": "the Gullet", "town": "Marrow"}
    campaign, (first, last) = roll_campaign(2, "idea", level=3, rooms=4, tone="grim", **idea)
    assert (leader(last).name, last.people["villain"].name, last.story.place) == (
        "sea hag",
        "Captain Vey",
        "the Gullet",
    )
    assert (first.story.town, first.story.tone, last.story.tone) == ("Marrow", "grim", "grim")
    assert first.story.place != last.story.place
    assert "Captain Vey" in str(campaign.story)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"tone": "grimm"}, "Did you mean grim?"),
        ({"premise": "let-us-inn"}, "Did you mean let-us-in?"),
        ({"premise": "let-us-in", "system": TALES}, "This game has no premise called"),
        ({"premise": "let-us-in", "tone": "wry"}, "is grim, not wry"),
        ({"premise": "let-us-in", "theme": "fire-forge"}, "is of the theme crypt"),
        ({"premise": "let-us-in", "theme": "cavern", "system": "peril"}, "The Type cavern has no premise"),
        ({"premise": "until-relieved", "set": "purpose=prison", "system": TALES}, "the purpose military"),
        ({"villain_kind": "sea hog"}, "Did you mean sea hag?"),
        ({"villain_kind": "lich", "level": 3}, "far too strong .* It suits level 11"),
        ({"villain_kind": "grandmother wolf", "system": "known-world"}, "It suits level 3"),
        ({"villain_kind": "great wyrm red dragon", "level": 20}, r"level 20\. Choose another"),
        ({"villain_kind": "ogre", "quest": "to-kill-a-dragon", "level": 15}, "needs a dragon"),
        ({"villain_kind": "owlbear", "set": "plots=the-forced-hand"}, "needs a schemer"),
        ({"villain": "Vey", "quest": "exploration"}, "Exploration has no villain"),
        ({"villain": "Vey", "set": "plots=the-barred-door"}, "a plot that has no villain"),
        ({"villain": "Vey", "town": "vey"}, "the same name"),
        ({"villain": ""}, "needs a name"),
        ({"town": "x" * 61}, "1 to 60 printable characters"),
        ({"place": "a\x1bb"}, "needs a name"),
        ({"faction": "gobblins"}, "Did you mean goblins?"),
        ({"faction": "vermin"}, "not a faction that can hold a dungeon"),
        ({"faction": "undead", "as_rolled": True}, "has no zones"),
        ({"set": "plots=the-barred-door", "tone": "wry"}, "is grim, not wry"),
        ({"set": "plots=the-barred-door", "system": "peril"}, "every quest of this game has one"),
        ({"set": "plots=the-forced-hand", "quest": "monster-hunt"}, "needs a quest with a schemer"),
        ({"set": "plots=the-forced-hand", "as_rolled": True}, "tells no plot"),
    ],
)
def test_what_cannot_be_had_is_said_plainly(options, message):
    with pytest.raises(OptionError, match=message):
        roll_adventure("idea", rooms=3, **options)
