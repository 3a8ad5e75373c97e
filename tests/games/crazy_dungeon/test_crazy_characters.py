"""Sheets checked by rules that are written apart from the builder."""

import re

import pdfplumber
import pikepdf
import pytest

from generator import print_characters, roll_characters
from generator.errors import OptionError

SYSTEM = "crazy-dungeon"
# Agility, Vitality, Strength, Intelligence.
RACES = {
    "Human": (0, 0, 0, 0),
    "Sylvan": (0, 0, -2, 2),
    "Leonin": (2, -2, 0, 0),
    "Mantid": (0, 1, 3, -4),
    "Aguan": (6, 0, 0, -2),
    "Goblin": (-2, 3, 1, -2),
    "Angel Wrave": (2, 0, -3, 1),
    "Zalgo Wrave": (0, -3, 2, 1),
    "Nevare Wrave": (0, -2, -3, 5),
    "Fire Wrave": (1, -3, 2, 0),
}
RUSHES = "Strong Rush 4, Amazing Rush 5, Strike 6, Range Boost 6"
BLADES = f"Block 1, Weak Rush 2, Rush 3, Long Rush 3, {RUSHES}, Charge 9, Deadly Attack 10"
ROLES = {
    "Medic": (
        ["Treat"],
        "Block 1, Heal 2, Amazing Heal 3, Fantastic Heal 4, Quick Heal 4, Amazing Quick Heal 5, "
        "Regenerate 6, Flash Regenerate 7, Revive 9, Resurrect 10",
    ),
    "Fighter": (["Endure", "Break"], BLADES),
    "Paladin": (["Endure"], f"Block 1, Heal 2, Rush 3, Long Rush 3, {RUSHES}, Revive 9, Resurrect 10"),
    "Swordsage": (["Endure"], BLADES),
    "Assassin": (
        ["Hide"],
        f"Block 1, Sneak Attack 2, Amazing Sneak Attack 3, Rush 3, {RUSHES}, Charge 9, Deadly Attack 10",
    ),
    "Crafter": (["Craft"], ""),
    "Enchanter": (["Enchant"], ""),
    "Psion": ([], ""),
}
SKILLS = {
    "Strength": ["Break"],
    "Intelligence": ["Craft", "Enchant", "Notice"],
    "Vitality": ["Endure", "Treat"],
    "Agility": ["Hide"],
}
WORN = {
    "Ring of speed": ("Agility", 4),
    "Ring of force": ("Strength", 4),
    "Ring of wisdom": ("Intelligence", 4),
    "Ring of protection": ("Vitality", 4),
    "Cloak of resistance": ("Vitality", 6),
}
ARMOUR = {"Weak armour": 2, "Moderate armour": 4, "Strong armour": 6}


def number(text):
    return int(re.sub(r"[*, c]", "", text).replace("−", "-"))


def modifier(score):
    return -1 if score < 12 else 0 if score < 15 else (score - 13) // 2


class Read:
    def __init__(self, sheet):
        self.sheet, self.rank = sheet, sheet.level
        self.race, self.role = sheet.calling.rsplit(" ", 1)
        figures = sheet.scores + sheet.defences + sheet.vitals + sheet.skills + sheet.tallies
        self.figures = {figure.label: number(figure.value) for figure in figures}
        self.panels = {panel.title: {each.name: each for each in panel.entries} for panel in sheet.panels}
        self.gear = self.panels["Gear"]

    def check(self, ability):
        worn = (bonus for name, (its, bonus) in WORN.items() if its == ability and name in self.gear)
        return modifier(self.figures[ability]) + sum(worn)


@pytest.fixture(scope="module")
def parties():
    rosters = (
        roll_characters(seed, system=SYSTEM, count=2 + seed % 5, level=1 + seed // 5 % 10)
        for seed in range(50)
    )
    return [[Read(sheet) for sheet in roster.characters] for roster in rosters]


@pytest.fixture(scope="module")
def heroes(parties):
    return [hero for party in parties for hero in party]


def test_every_race_and_role_comes_up_and_no_role_twice(parties, heroes):
    assert {hero.race for hero in heroes} == RACES.keys()
    assert {hero.role for hero in heroes} == ROLES.keys()
    for party in parties:
        assert len({hero.role for hero in party}) == len(party)
        assert sum("Torch" in hero.gear and "Tinderbox" in hero.gear for hero in party) == 1


def test_scores_could_have_been_rolled(heroes):
    for hero in heroes:
        for score, change in zip(hero.sheet.scores, RACES[hero.race], strict=True):
            assert max(2, 5 + change) <= int(score.value) <= min(24, 24 + change)
            assert number(score.note) == hero.check(score.label)


def test_race_changes_the_same_rolls():
    def scores(race):
        sheet = roll_characters("4", system=SYSTEM, count=1, race=race, class_="medic").characters[0]
        return [int(score.value) for score in sheet.scores]

    human = scores("human")
    for race, changes in RACES.items():
        assert scores(race) == [max(2, min(24, sum(pair))) for pair in zip(human, changes, strict=True)]


def test_fighting_figures_follow_from_scores_and_gear(heroes):
    for hero in heroes:
        (weapon,) = (entry for entry in hero.gear.values() if "to attack" in entry.text)
        bonus = 6 if weapon.name == "Wyvernwood blade" and "Wrave" in hero.race else int(weapon.text[1])
        ability = "Agility" if weapon.name.endswith("bow") else "Strength"
        (armour,) = (points for name, points in ARMOUR.items() if name in hero.gear)
        assert [hero.figures[name] for name in ("Attack", "Range", "Dodge", "Resist", "Speed", "Power")] == [
            hero.check(ability) + bonus,
            {"bow": 7, "spear": 3}.get(weapon.name.split()[-1], 1),
            hero.check("Agility"),
            hero.check("Vitality") + armour,
            2 * hero.figures["Agility"],
            50 + 50 * hero.rank,
        ]


def test_skills(heroes):
    for hero in heroes:
        own = ROLES[hero.role][0]
        for ability, skills in SKILLS.items():
            for skill in skills:
                a_rank = (skill in (*own, "Notice")) + 4 * (skill in own and skill in ("Craft", "Enchant"))
                crowbar = 4 * (skill == "Break" and "Crowbar" in hero.gear)
                assert hero.figures[skill] == hero.check(ability) + a_rank * hero.rank + crowbar


def test_moves_and_their_costs(heroes):
    for hero in heroes:
        moves = hero.panels["Moves"].values()
        known = [f"{move.name} {move.text.split()[0]}" for move in moves if "rank" not in move.name]
        assert known == ["Hit 1", *filter(None, ROLES[hero.role][1].split(", ")[: hero.rank])]
        assert bool(hero.sheet.facts) == (hero.role == "Swordsage")


def test_a_psion_knows_a_power_a_rank_and_can_cast_each(heroes):
    for hero in (hero for hero in heroes if hero.role == "Psion"):
        castings, *powers, _ = hero.panels["Psipowers"].values()
        assert (castings.boxes, len(powers)) == (2 * hero.rank, hero.rank)
        fuels = " ".join(entry.text for entry in hero.gear.values() if entry.text.startswith("fuels"))
        for power in powers:
            needs = power.text.split("*")[1].rstrip(".")
            pattern = {"Obsidian": "no component", "Any component": r"\(\w+\)"}.get(needs)
            assert re.search(pattern or needs.replace(", ", "|"), fuels)


def test_every_coin_is_accounted_for(heroes):
    for hero in heroes:
        spent = sum(
            max(1, each.boxes) * int(re.findall(r"\((\d+) c\)", each.text)[0]) for each in hero.gear.values()
        )
        assert spent + hero.figures["Coins"] == 30 + 25 * (hero.rank - 1)
        assert hero.rank > 1 or hero.figures["Coins"] < 5
        assert hero.figures["Experience"] == 500 * (hero.rank - 1)
        kit = {"Crafter": "Crafting kit", "Enchanter": "Enchanting kit"}.get(hero.role)
        assert kit is None or kit in hero.gear


@pytest.mark.parametrize(
    ("asked", "rule"),
    [
        ({"class_": ["medic", "Medic"]}, "No role may come twice"),
        ({"class_": "psion", "count": 2}, "No role may come twice"),
        ({"count": 7}, "2 to 6 players"),
        ({"level": 11}, "Ranks run from 1 to 10"),
        ({"race": "elf"}, "no race called 'elf'"),
    ],
)
def test_an_impossible_party_is_told_the_rule(asked, rule):
    with pytest.raises(OptionError, match=rule):
        roll_characters("1", system=SYSTEM, **asked)


@pytest.mark.parametrize("half", [False, True])
def test_the_fullest_sheet_fits_one_page(tmp_path, half):
    roster = roll_characters("1", system=SYSTEM, class_="psion", level=10)
    print_characters(roster, tmp_path, half_page=half)
    with pdfplumber.open(tmp_path / "characters.pdf") as pdf:
        (text,) = (page.extract_text() for page in pdf.pages)
    assert "Page 1 of" not in text
    assert all(word in text for word in ("rank 10", "550", "Bloodied", "Implode", "Hundreds", "Treat"))


def test_the_blank_form_has_a_field_for_each_figure(tmp_path):
    print_characters(roll_characters(system=SYSTEM, blank=True), tmp_path, fillable=True)
    with pikepdf.open(tmp_path / "characters.pdf") as pdf:
        names = " ".join(f"{field.get('/T')} {field.get('/TU')}" for field in pdf.Root.AcroForm.Fields)
    assert all(name in names for name in ("Rank", "Agility", "Resist", "Power", "Treat", "Coins"))
