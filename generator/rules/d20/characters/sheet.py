"""Writes an adventurer out as a finished sheet."""

import math
from collections.abc import Iterable

from generator.dice import Stream
from generator.game.d20 import TOP_LEVEL
from generator.model.character import Character, Entry, Figure, Panel
from generator.model.pieces import Grid
from generator.rules.d20.characters import combat
from generator.rules.d20.characters.adventurer import Adventurer, modifier
from generator.rules.d20.characters.builder import ALIGNMENTS
from generator.rules.d20.characters.combat import laden, light_load, skill_checks, speed
from generator.rules.d20.characters.outfit import Arm, Owned, Possession, Protection, Supply
from generator.rules.d20.characters.records import ABILITIES, Save, Skill, Trait
from generator.rules.d20.characters.spells import Circle, Readied, caster_level, choose_spells
from generator.rules.d20.equipment import money
from generator.story.themes import person_name
from generator.story.wording import capital

ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}
SAVES: dict[Save, str] = {"fort": "Fort", "ref": "Reflex", "will": "Will"}
MANNERS = {"flurry": "Flurry of blows", "rapid": "Rapid Shot"}


def write_panels(adventurer: Adventurer, stream: Stream) -> list[Panel]:
    panels = [
        _traits(adventurer, "Features", adventurer.features.values()),
        _traits(adventurer, "Feats", adventurer.feats.values()),
        _gear(adventurer),
    ]
    reminders = _traits(adventurer, "At the table", adventurer.library.rows("d20/reminders", Trait))
    reminders.optional = True
    return [*(panel for panel in panels if panel.entries), *_spells(adventurer, stream / "spells"), reminders]


def _traits(adventurer: Adventurer, title: str, traits: Iterable[Trait]) -> Panel:
    entries = [
        Entry(name=trait.name, text=adventurer.describe(trait.text), boxes=adventurer.uses(trait))
        for trait in traits
    ]
    note = "boxes are uses a day" if any(entry.boxes for entry in entries) else ""
    return Panel(title=title, note=note, entries=entries)


def _gear(adventurer: Adventurer) -> Panel:
    outfit = adventurer.outfit
    kinds = (Protection, Arm, Owned, Supply)
    things = sorted(outfit.things.values(), key=lambda thing: (kinds.index(type(thing)), -thing.price))
    entries = [entry for thing in things if (entry := _possession(adventurer, thing))]
    if small_things := [
        thing.name for thing in things if isinstance(thing, Supply) and not thing.packed.ticks
    ]:
        entries.append(Entry(name="Also", text=", ".join(small_things) + "."))
    load = "a medium load" if laden(adventurer) else f"a light load is {int(light_load(adventurer))} lb"
    return Panel(title="Gear", note=f"{math.ceil(outfit.weight)} lb ({load})", entries=entries)


def _possession(adventurer: Adventurer, thing: Possession) -> Entry | None:
    """Nothing for a weapon that the attacks describe fully, or a trifle that shares a line."""
    name = capital(thing.name)
    if isinstance(thing, Protection):
        dexterity = "" if thing.max_dex is None else f", max Dex +{thing.max_dex}"
        penalty = f", checks {thing.check_penalty}" if thing.check_penalty else ""
        return Entry(name=name, text=f"+{thing.bonus} AC{dexterity}{penalty}.")
    if isinstance(thing, Arm):
        return Entry(name=capital(thing.weapon.plural), boxes=thing.count) if thing.count > 1 else None
    if isinstance(thing, Supply):
        return Entry(name=name, boxes=thing.packed.ticks) if thing.packed.ticks else None
    item = thing.item
    text = capital(adventurer.describe(item.text, thing.plus))
    text += f"; {item.charges} charges." if item.charges else "."
    return Entry(name=name, text=text, boxes=thing.count if item.plural else adventurer.uses(item))


def _spells(adventurer: Adventurer, stream: Stream) -> list[Panel]:
    casting, circles = adventurer.character_class.casting, choose_spells(adventurer, stream)
    if not casting or not circles:
        return []
    title = "Spells known" if circles[0].spontaneous else "Spells prepared"
    heading = Panel(title=title, note=f"caster level {caster_level(adventurer, casting)}")
    return [heading, *map(_circle, circles)]


def _circle(circle: Circle) -> Panel:
    return Panel(
        title=f"{ORDINALS.get(circle.level, f'{circle.level}th')} level" if circle.level else "Level 0",
        note=f"base DC {circle.dc}",
        boxes=circle.slots if circle.spontaneous else 0,
        minor=True,
        entries=[
            Entry(name=_spell_name(circle, ready), text=ready.effect, boxes=ready.copies)
            for ready in circle.spells
        ],
    )


def _spell_name(circle: Circle, ready: Readied) -> str:
    unprepared = not (circle.spontaneous or ready.copies)
    return ready.spell.name + " (domain)" * ready.domain + " (in book)" * unprepared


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
