"""Writes an adventurer out as a finished sheet."""

from generator.dice import Stream
from generator.game.d20 import TOP_LEVEL
from generator.model.character import Character, Figure
from generator.model.pieces import Grid
from generator.rules.d20.characters import combat
from generator.rules.d20.characters.adventurer import Adventurer, modifier
from generator.rules.d20.characters.builder import ALIGNMENTS
from generator.rules.d20.characters.burden import speed
from generator.rules.d20.characters.panels import write_panels
from generator.rules.d20.characters.records import ABILITIES, Save, Skill
from generator.rules.d20.characters.skills import skill_checks
from generator.rules.d20.equipment import money
from generator.story.setting import person_name
from generator.story.wording import capital

SAVES: dict[Save, str] = {"fort": "Fort", "ref": "Reflex", "will": "Will"}
MANNERS = {"flurry": "Flurry of blows", "rapid": "Rapid Shot"}


def write_sheet(adventurer: Adventurer, count_number: int | None, stream: Stream) -> Character:
    armour, figures = combat.armour_class(adventurer), adventurer.figures
    return Character(
        name=person_name(adventurer.library, adventurer.race_name, stream / "name"),
        sheet="d20",
        calling=capital(f"{adventurer.race_name} {adventurer.class_name}"),
        level=adventurer.level,
        role=adventurer.build.role,
        facts=_facts(adventurer),
        hit_points=combat.hit_points(adventurer),
        scores=[
            Figure(label=ability.title(), value=str(adventurer.score(ability)), note=f"{figures[ability]:+}")
            for ability in ABILITIES
        ],
        defences=[
            Figure(label="Armor Class", value=str(armour.full)),
            Figure(label="Touch", value=str(armour.touch)),
            Figure(label="Flat-footed", value=str(armour.flat_footed)),
            Figure(label="Armor Factor", value=str(combat.armour_factor(adventurer))),
        ],
        saves=[
            Figure(label=label, value=f"{combat.saving_throw(adventurer, save):+}")
            for save, label in SAVES.items()
        ],
        vitals=[
            Figure(label="Initiative", value=f"{combat.initiative(adventurer):+}"),
            Figure(label="Initiative Count", value=str(count_number or "")),
            Figure(label="Speed", value=f"{speed(adventurer)} ft"),
            Figure(label="Base attack", value=f"{figures['bab']:+}"),
            Figure(label="Grapple", value=f"{combat.grapple(adventurer):+}"),
        ],
        attacks=_attacks(adventurer),
        skills=_skills(adventurer),
        tallies=_tallies(adventurer),
        panels=write_panels(adventurer, stream),
    )


def _facts(adventurer: Adventurer) -> dict[str, str]:
    race = adventurer.race
    learnt = race.learns[: max(0, modifier(adventurer.first_scores["int"]))]
    facts = {
        "Alignment": ALIGNMENTS[adventurer.alignment],
        "Size": race.size,
        "Senses": capital(race.senses),
        "Speaks": ", ".join(race.languages + learnt),
    }
    return {label: fact for label, fact in facts.items() if fact}


def _attacks(adventurer: Adventurer) -> Grid:
    rows = []
    for hand in dict.fromkeys((adventurer.favoured_hand, "melee", "ranged")):
        for attack in combat.attacks(adventurer, hand):
            weapon, extra = attack.arm.weapon, attack.arm.grade.extra
            grip = "two hands" if weapon.use == "two-handed" else ""
            rows.append(
                [
                    MANNERS.get(attack.manner) or capital(attack.arm.name),
                    attack.routine,
                    attack.damage,
                    attack.critical.replace("x", "×"),
                    f"{weapon.range} ft" if hand == "ranged" else "melee",
                    "; ".join(filter(None, (f"+{extra}" if extra else weapon.damage_type, grip))),
                ]
            )
    return Grid(header=["Attack", "To hit", "Damage", "Critical", "Range", "Notes"], rows=rows)


def _skills(adventurer: Adventurer) -> list[Figure]:
    skills = adventurer.library.entries("d20/skills", Skill)
    return [
        Figure(label=skills[key].name, value=f"{total:+}", note=str(adventurer.ranks.get(key, "")))
        for key, total in skill_checks(adventurer).items()
    ]


def _tallies(adventurer: Adventurer) -> list[Figure]:
    level = adventurer.level
    target = f"level {level + 1} at {_experience(level + 1):,}" if level < TOP_LEVEL else ""
    return [
        Figure(label="Experience", value=f"{_experience(level):,}", note=target),
        Figure(label="Coins", value=money(adventurer.outfit.coins)),
    ]


def _experience(level: int) -> int:
    return 500 * level * (level - 1)
