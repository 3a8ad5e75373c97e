"""Sheets are checked as a GM would check them: from what is printed, by rules typed here afresh."""

import re

import pytest

from generator.dice import Stream
from generator.rules.d20.characters.builder import build_adventurer
from generator.rules.d20.characters.sheet import write_sheet

RACES = ["human", "dwarf", "elf", "gnome", "half-elf", "half-orc", "halfling"]
SMALL = {"gnome", "halfling"}
# Hit die, base attack in quarters of the level, good saves, skill points.
CLASSES = {
    "barbarian": (12, 4, "Fort", 4),
    "bard": (6, 3, "Reflex Will", 6),
    "cleric": (8, 3, "Fort Will", 2),
    "druid": (8, 3, "Fort Will", 4),
    "fighter": (10, 4, "Fort", 2),
    "monk": (8, 3, "Fort Reflex Will", 4),
    "paladin": (10, 4, "Fort", 2),
    "ranger": (8, 4, "Fort Reflex", 6),
    "rogue": (6, 3, "Reflex", 8),
    "sorcerer": (4, 2, "Will", 2),
    "wizard": (4, 2, "Will", 2),
}
# Bonus, most Dex, Armor Factor.
ARMOUR = {
    "studded leather": (3, 5, 2),
    "leather armour": (2, 6, 2),
    "mithral chain shirt": (4, 6, 2),
    "chain shirt": (4, 4, 2),
    "hide armour": (3, 4, 4),
    "scale mail": (4, 3, 4),
    "breastplate": (5, 3, 4),
    "banded mail": (6, 1, 6),
    "full plate": (8, 1, 6),
    "heavy wooden shield": (2, 99, 2),
    "heavy steel shield": (2, 99, 2),
}
# Feats needed, least base attack, least scores, fighter level.
NEEDS = {
    "Power Attack": ([], 0, {"Str": 13}, 0),
    "Cleave": (["Power Attack"], 0, {}, 0),
    "Great Cleave": (["Cleave"], 4, {}, 0),
    "Improved Bull Rush": (["Power Attack"], 0, {}, 0),
    "Improved Sunder": (["Power Attack"], 0, {}, 0),
    "Weapon Focus": ([], 1, {}, 0),
    "Weapon Finesse": ([], 1, {}, 0),
    "Weapon Specialization": (["Weapon Focus"], 0, {}, 4),
    "Greater Weapon Focus": (["Weapon Focus"], 0, {}, 8),
    "Greater Weapon Specialization": (["Greater Weapon Focus", "Weapon Specialization"], 0, {}, 12),
    "Improved Critical": ([], 8, {}, 0),
    "Dodge": ([], 0, {"Dex": 13}, 0),
    "Mobility": (["Dodge"], 0, {}, 0),
    "Spring Attack": (["Mobility"], 4, {}, 0),
    "Precise Shot": (["Point Blank Shot"], 0, {}, 0),
    "Improved Grapple": (["Improved Unarmed Strike"], 0, {"Dex": 13}, 0),
    "Greater Spell Focus": (["Spell Focus"], 0, {}, 0),
    "Greater Spell Penetration": (["Spell Penetration"], 0, {}, 0),
}
CLASS_FEAT_LEVELS = {
    "fighter": [1, *range(2, 21, 2)],
    "monk": [1, 1, 2, 6],
    "ranger": [1, 2, 3, 6, 11],
    "wizard": [1, 5, 10, 15, 20],
}
CASTING = {"bard": "Cha", "sorcerer": "Cha", "wizard": "Int"}
FORBIDDEN = r"augury|commune|contact other plane|divination|plane shift|scrying|^gate$|leadership"


class Reading:
    def __init__(self, character, race, calling):
        self.character, self.race, self.calling, self.level = character, race, calling, character.level
        self.scores = {score.label: int(score.value) for score in character.scores}
        self.mod = {label: (score - 10) // 2 for label, score in self.scores.items()}
        figures = character.defences + character.saves + character.vitals
        self.figure = {figure.label: int(figure.value.removesuffix(" ft")) for figure in figures}
        self.panels = {panel.title: panel for panel in character.panels}
        self.feats = [entry.name for entry in self.panels["Feats"].entries]
        self.gear = [entry.name.lower() for entry in self.panels["Gear"].entries]
        self.bab = self.level * CLASSES[calling][1] // 4
        self.size = race in SMALL

    def plus(self, item):
        """An item's bonus: 1 if it has no number, and 0 if it is not carried."""
        named = [name for name in self.gear if item in name]
        return int((re.findall(r"\+(\d)", named[0]) or [1])[0]) if named else 0

    def worn(self):
        for name in self.gear:
            if kind := next((kind for kind in ARMOUR if name.endswith(kind)), None):
                bonus, dexterity, factor = ARMOUR[kind]
                yield bonus + (int(name[1]) if name[0] == "+" else 0), dexterity, factor


def roll_character(library, race, calling, level, stream):
    return write_sheet(build_adventurer(library, race, calling, level, stream), 1, stream)


@pytest.fixture(scope="module")
def sheets(library):
    """Every race in every class, and every class at every level."""
    return [
        Reading(roll_character(library, race, calling, level, Stream(f"{race}{level}")), race, calling)
        for place, race in enumerate(RACES)
        for calling in CLASSES
        for level in sorted({1, 20, *range(1 + place % 3, 21, 3)})
    ]


def test_hit_points_base_attack_initiative_and_grapple(sheets):
    for sheet in sheets:
        die = CLASSES[sheet.calling][0]
        rolled = die + (sheet.level - 1) * (die + 1) // 2
        extra = sheet.level * sheet.mod["Con"] + 3 * ("Toughness" in sheet.feats)
        assert sheet.character.hit_points == rolled + extra
        assert sheet.figure["Base attack"] == sheet.bab
        quick = 4 * ("Improved Initiative" in sheet.feats) + sheet.plus("good luck")
        assert sheet.figure["Initiative"] == sheet.mod["Dex"] + quick
        grip = 4 * ("Improved Grapple" in sheet.feats) - 4 * sheet.size
        assert sheet.figure["Grapple"] == sheet.bab + sheet.mod["Str"] + grip


@pytest.mark.parametrize(
    ("save", "ability", "feat"),
    [
        ("Fort", "Con", "Great Fortitude"),
        ("Reflex", "Dex", "Lightning Reflexes"),
        ("Will", "Wis", "Iron Will"),
    ],
)
def test_saves(sheets, save, ability, feat):
    for sheet in sheets:
        base = sheet.level // 2 + 2 if save in CLASSES[sheet.calling][2] else sheet.level // 3
        grace = max(0, sheet.mod["Cha"]) if sheet.calling == "paladin" and sheet.level > 1 else 0
        luck = (sheet.race == "halfling") + sheet.plus("good luck") + sheet.plus("cloak of resistance")
        assert sheet.figure[save] == base + sheet.mod[ability] + 2 * (feat in sheet.feats) + grace + luck


def test_armour_class_and_armour_factor(sheets):
    for sheet in sheets:
        worn, force = list(sheet.worn()), sheet.plus("force shield")
        laden = "medium load" in sheet.panels["Gear"].note
        dexterity = min([sheet.mod["Dex"], 3 if laden else 99, *(limit for _, limit, _ in worn)])
        monk = max(0, sheet.mod["Wis"]) + sheet.level // 5 if sheet.calling == "monk" else 0
        touch = 10 + dexterity + sheet.size + monk + sheet.plus("ring of protection") + sheet.plus("dusty")
        solid = sum(bonus for bonus, _, _ in worn) + sheet.plus("bracers of armour") + 2 * force
        assert sheet.figure["Touch"] == touch
        assert sheet.figure["Armor Class"] == touch + solid + sheet.plus("natural armour")
        alert = sheet.level >= {"barbarian": 2, "rogue": 4}.get(sheet.calling, 99)
        assert sheet.figure["Armor Class"] - sheet.figure["Flat-footed"] == (
            0 if alert else max(0, dexterity)
        )
        assert sheet.figure["Armor Factor"] == sum(factor for _, _, factor in worn) + 3 * force


def test_speed(sheets):
    for sheet in sheets:
        free = (20 if sheet.size or sheet.race == "dwarf" else 30) + 10 * sheet.plus("striding")
        free += {"barbarian": 10, "monk": sheet.level // 3 * 10}.get(sheet.calling, 0)
        slowed = sheet.race != "dwarf" and any(factor > 2 for _, _, factor in sheet.worn())
        assert sheet.figure["Speed"] == ({20: 15, 30: 20, 40: 30, 50: 35}[free] if slowed else free)


def test_melee_attacks(sheets):
    for sheet in sheets:
        name, routine, damage, *_ = next(row for row in sheet.character.attacks.rows if row[4] == "melee")
        magic = int(name[1]) if name[0] == "+" else sheet.plus("mighty fists")
        own = [] if sheet.calling == "ranger" else sheet.feats  # a ranger's are for the bow
        ability = max(sheet.mod["Dex"], sheet.mod["Str"]) if "Weapon Finesse" in own else sheet.mod["Str"]
        first = sheet.bab + ability + sheet.size + (magic or "Masterwork" in name)
        first += sum("Weapon Focus" in feat for feat in own)
        steps = [step for step in (0, 5, 10, 15) if step == 0 or sheet.bab > step]
        assert routine == "/".join(f"{first - step:+}" for step in steps)
        strength = int(sheet.mod["Str"] * 1.5) if "great" in name.lower() else sheet.mod["Str"]
        bonus = strength + magic + 2 * sum("Specialization" in feat for feat in own)
        assert re.fullmatch(r"\dd\d+" + (re.escape(f"{bonus:+}") if bonus else ""), damage)


def test_a_monks_flurry_follows_the_class_table(sheets):
    table = {1: [-2, -2], 5: [2, 2], 8: [5, 5, 0], 11: [8, 8, 8, 3], 20: [15, 15, 15, 10, 5]}
    fists = {1: "1d6", 5: "1d8", 8: "1d10", 11: "1d10", 20: "2d10"}
    monks = [sheet for sheet in sheets if sheet.calling == "monk" and sheet.level in table]
    assert {sheet.level for sheet in monks} == set(table)
    for sheet in monks:
        strike, flurry = sheet.character.attacks.rows[:2]
        added = int(strike[1].split("/")[0]) - sheet.bab
        assert [int(bonus) - added for bonus in flurry[1].split("/")] == table[sheet.level]
        assert flurry[2].startswith(fists[sheet.level]) != sheet.size


def test_feats_are_as_many_as_the_level_gives_and_their_prerequisites_are_met(sheets):
    for sheet in sheets:
        bonus = sum(level <= sheet.level for level in CLASS_FEAT_LEVELS.get(sheet.calling, []))
        assert len(set(sheet.feats)) == 1 + sheet.level // 3 + (sheet.race == "human") + bonus
        for place, feat in enumerate(sheet.feats):
            earlier, attack, scores, fighter = NEEDS.get(feat, ([], 0, {}, 0))
            assert set(earlier) <= set(sheet.feats[:place])
            assert sheet.bab >= attack
            assert all(sheet.scores[ability] >= least for ability, least in scores.items())
            assert not fighter or (sheet.calling == "fighter" and sheet.level >= fighter)


def test_skill_points_are_spent_within_their_limits(sheets):
    for sheet in sheets:
        ranks = [int(skill.note) for skill in sheet.character.skills if skill.note]
        a_level = max(1, CLASSES[sheet.calling][3] + sheet.mod["Int"]) + (sheet.race == "human")
        assert max(ranks) <= sheet.level + 3
        assert sum(ranks) <= a_level * (sheet.level + 3)
        if sheet.calling != "wizard":  # whose Intelligence was lower at earlier levels
            assert sum(ranks) == a_level * (sheet.level + 3)


def test_hide_counts_ranks_size_and_armour(sheets):
    for sheet in sheets:
        hide = next(skill for skill in sheet.character.skills if skill.label == "Hide")
        texts = " ".join(entry.text for entry in sheet.panels["Gear"].entries)
        penalty = sum(map(int, re.findall(r"checks (-\d+)", texts)))
        penalty = min(penalty, -3) if "medium load" in sheet.panels["Gear"].note else penalty
        others = sheet.mod["Dex"] + 4 * sheet.size + sheet.plus("good luck") + penalty
        assert int(hide.value) == int(hide.note or 0) + others


def test_spell_levels_and_dcs(sheets):
    for sheet in sheets:
        key = CASTING.get(sheet.calling, "Wis")
        circles = [panel for panel in sheet.character.panels if panel.minor]
        for circle in circles:
            level = int(re.search(r"\d", circle.title)[0])
            assert sheet.scores[key] >= 10 + level
            assert circle.note == f"base DC {10 + level + sheet.mod[key]}"
        if sheet.calling in ("cleric", "druid", "wizard", "sorcerer"):
            highest = max(1, (sheet.level + (sheet.calling != "sorcerer")) // 2)
            assert len(circles) == 1 + min(9, highest)


@pytest.mark.parametrize(
    ("calling", "level", "slots", "known"),
    [
        ("wizard", 1, [3, 1], None),
        ("wizard", 20, [4] * 10, None),
        ("cleric", 5, [5, 4, 3, 2], None),
        ("sorcerer", 1, [5, 3], [4, 2]),
        ("sorcerer", 20, [6] * 10, [9, 5, 5, 4, 4, 4, 3, 3, 3, 3]),
        ("bard", 20, [4] * 7, [6, 5, 5, 5, 5, 5, 4]),
    ],
)
def test_spells_a_day_and_spells_known(sheets, calling, level, slots, known):
    casters = [sheet for sheet in sheets if (sheet.calling, sheet.level) == (calling, level)]
    assert casters
    for sheet in casters:
        key = sheet.mod[CASTING.get(calling, "Wis")]
        circles = [panel for panel in sheet.character.panels if panel.minor]
        extra = [len(range(circle, key + 1, 4)) if circle else 0 for circle in range(len(slots))]
        boxes = [circle.boxes + sum(entry.boxes for entry in circle.entries) for circle in circles]
        assert boxes == [base + bonus for base, bonus in zip(slots, extra, strict=True)]
        assert not known or [len(circle.entries) for circle in circles] == known


def test_nothing_is_forbidden_or_left_unexplained(sheets):
    for sheet in sheets:
        assert "evil" not in sheet.character.facts["Alignment"]
        for panel in sheet.character.panels:
            for entry in panel.entries:
                assert not re.search(FORBIDDEN, entry.name, re.IGNORECASE)
                assert "{" not in entry.name + entry.text
                assert entry.text or panel.title == "Gear"


def test_classes_keep_their_codes(sheets):
    for sheet in sheets:
        alignment, factors = sheet.character.facts["Alignment"].lower(), [worn[2] for worn in sheet.worn()]
        assert {
            "paladin": alignment == "lawful good",
            "monk": "lawful" in alignment and not factors,
            "barbarian": "lawful" not in alignment and 6 not in factors,
            "bard": "lawful" not in alignment and factors == [2],
            "druid": "neutral" in alignment and not re.search("mail|plate|chain|steel", " ".join(sheet.gear)),
            "rogue": factors == [2],
            "ranger": factors == [2],
            "sorcerer": not factors,
            "wizard": not factors,
        }.get(sheet.calling, True)


def test_everyone_can_rest_and_see(sheets):
    for sheet in sheets:
        assert all(need in " ".join(sheet.gear) for need in ("rations", "waterskin", "torch"))


def test_ranged_attacks(sheets):
    for sheet in sheets:
        name, routine, *_ = next(row for row in sheet.character.attacks.rows if row[4] != "melee")
        is_bow = "bow" in name.lower() and "crossbow" not in name.lower()
        first = sheet.bab + sheet.mod["Dex"] + sheet.size
        first += int(name[1]) if name[0] == "+" else "Masterwork" in name
        first += sheet.plus("bracers of archery") * is_bow
        first += sheet.race == "halfling" and "bow" not in name.lower()
        first += sum("Weapon Focus" in feat for feat in sheet.feats) * (sheet.calling == "ranger")
        steps = [step for step in (0, 5, 10, 15) if step == 0 or (sheet.bab > step and is_bow)]
        assert routine == "/".join(f"{first - step:+}" for step in steps)


def test_first_scores_cost_28_points_before_race(sheets):
    costs = {8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 6, 15: 8, 16: 10}
    changes = {
        "dwarf": {"Con": 2, "Cha": -2},
        "elf": {"Dex": 2, "Con": -2},
        "gnome": {"Con": 2, "Str": -2},
        "half-orc": {"Str": 2, "Int": -2, "Cha": -2},
        "halfling": {"Dex": 2, "Str": -2},
    }
    for sheet in (sheet for sheet in sheets if sheet.level == 1):
        racial = changes.get(sheet.race, {})
        assert sum(costs[score - racial.get(name, 0)] for name, score in sheet.scores.items()) == 28


def test_the_senses_count_ranks_race_feats_and_gear(sheets):
    racial = {
        "Listen": {"elf": 2, "gnome": 2, "halfling": 2, "half-elf": 1},
        "Spot": {"elf": 2, "half-elf": 1},
    }
    for sheet in sheets:
        for skill in (skill for skill in sheet.character.skills if skill.label in racial):
            others = racial[skill.label].get(sheet.race, 0) + 2 * ("Alertness" in sheet.feats)
            others += sheet.plus("good luck") + 5 * sheet.plus("eagle") * (skill.label == "Spot")
            assert int(skill.value) == int(skill.note or 0) + sheet.mod["Wis"] + others


def test_a_wizard_prepares_from_a_book_no_larger_than_the_rules_give(sheets):
    for sheet in (sheet for sheet in sheets if sheet.calling == "wizard"):
        circles = [panel for panel in sheet.character.panels if panel.minor]
        known = sum(len(circle.entries) for circle in circles[1:])
        assert known <= 3 + sheet.mod["Int"] + 2 * (sheet.level - 1)
        assert sheet.level > 1 or known == 3 + sheet.mod["Int"]
        assert all(bool(each.boxes) != ("in book" in each.name) for one in circles for each in one.entries)
