"""Characters with the skills that this game's rolls call for."""

import itertools
from collections.abc import Sequence

from generator.dice import Stream
from generator.errors import OptionError
from generator.model.character import Character, Entry, Figure, Panel
from generator.model.pieces import Grid, write_money
from generator.rules.peril.market import gear_note, wares
from generator.rules.peril.terms import Calling, Gear, People, added, coins, columns, say, skills
from generator.story.themes import person_name
from generator.story.wording import capital
from generator.tables import Library

SHEET = "peril"
MAX_NAMINGS = 20
BLANK_WEAPONS = 2
TOP_LEVEL, LARGEST_PARTY = 20, 8
BLANK_LINES = {"talent": 3, "gear": 8}


def callings(library: Library) -> dict[str, Calling]:
    return library.entries("peril/callings", Calling)


def peoples(library: Library) -> dict[str, People]:
    return library.entries("peril/peoples", People)


def roll_party(
    library: Library,
    levels: Sequence[int],
    stream: Stream,
    races: Sequence[str | None] = (),
    chosen: Sequence[str | None] = (),
) -> list[Character]:
    """Callings that are not chosen come in the table's order, which covers the most skills soonest."""
    party: list[Character] = []
    order = list(callings(library))
    for place, level in enumerate(levels):
        dice = stream / place
        people = (races[place] if races else None) or dice.pick(list(peoples(library)))
        calling = (chosen[place] if chosen else None) or order[place % len(order)]
        names = (person_name(library, people, dice / "name" / attempt) for attempt in itertools.count())
        taken = {each.name.split()[0] for each in party}
        name = next(
            (name for name in itertools.islice(names, MAX_NAMINGS) if name.split()[0] not in taken), ""
        ) or next(names)
        party.append(_build(library, name, people, calling, checked_level(level), dice / "build"))
    return party


def _build(library: Library, name: str, people: str, key: str, level: int, stream: Stream) -> Character:
    rules, calling = library.entries("peril/figures", int), callings(library)[key]
    names = library.entries("peril/attributes", str)
    # The lot falls on an attribute that the calling does not favour most, so that no figure is a certainty.
    gifted = stream.pick(
        [each for each in names if calling.bonuses.get(each, 0) < max(calling.bonuses.values())]
        or list(names)
    )
    bonuses = {each: calling.bonuses.get(each, 0) + (each == gifted) for each in names}
    scores = {each: rules["attribute"] + level + bonus for each, bonus in bonuses.items()}
    trained = [
        *calling.skills,
        *[each for each in peoples(library)[people].skills if each not in calling.skills][:1],
    ]
    figures = {
        each: scores[skill.attribute] + rules["trained" if each in trained else "untrained"]
        for each, skill in skills(library).items()
    }
    gear = [(wares(library)[each], count) for each, count in calling.gear.items()]
    purse = rules["silver"] * max(coins(library).values()) - sum(ware.price * count for ware, count in gear)
    defences = {
        "dodge-name": scores["dexterity"] + max(ware.dodge for ware, _ in gear),
        "armour": max(ware.armour for ware, _ in gear),
    }
    weapons = [
        [
            capital(ware.name),
            f"{skills(library)[ware.skill].name} {figures[ware.skill]}",
            f"1d6{added(ware.damage + level)}",
            ware.note,
        ]
        for ware, _ in gear
        if ware.skill
    ]
    talent = Entry(name=calling.talent.name, text=calling.talent.text, boxes=calling.talent.boxes)
    return Character(
        name=name,
        sheet=SHEET,
        calling=capital(f"{people} {key.replace('-', ' ')}"),
        level=level,
        role=calling.role,
        hit_points=rules["hit-points"]
        + rules["hit-points-a-level"] * level
        + rules["hit-points-a-health"] * bonuses["health"],
        scores=[Figure(label=names[each], value=str(score)) for each, score in scores.items()],
        defences=[Figure(label=say(library, label), value=str(value)) for label, value in defences.items()],
        attacks=Grid(header=columns(library, "attack-columns"), rows=weapons),
        skills=[
            Figure(
                label=skill.name, value=str(figures[each]), note=say(library, "trained") * (each in trained)
            )
            for each, skill in skills(library).items()
        ],
        tallies=[Figure(label=say(library, "purse"), value=write_money(max(0, purse), coins(library)))],
        panels=[
            Panel(title=say(library, "talent"), note=say(library, "talent-note"), entries=[talent]),
            Panel(
                title=say(library, "gear"),
                entries=[_carried(library, ware, count) for ware, count in gear if not ware.skill],
            ),
            _reminders(library),
        ],
    )


def _carried(library: Library, ware: Gear, count: int) -> Entry:
    note = capital(gear_note(library, ware))
    return Entry(name=ware.plural or capital(ware.name), text=note and f"{note}.", boxes=count * ware.spent)


def _reminders(library: Library) -> Panel:
    lines = library.entries("peril/reminders", str)
    return Panel(
        title=say(library, "reminders"),
        optional=True,
        entries=[Entry(name=name, text=text) for name, text in lines.items()],
    )


def blank_character(library: Library) -> Character:
    return Character(
        name="",
        sheet=SHEET,
        level=0,
        scores=[Figure(label=name) for name in library.rows("peril/attributes", str)],
        defences=[Figure(label=say(library, label)) for label in ("dodge-name", "armour")],
        attacks=Grid(header=columns(library, "attack-columns"), rows=[[""]] * BLANK_WEAPONS),
        skills=[Figure(label=skill.name) for skill in skills(library).values()],
        tallies=[Figure(label=say(library, "purse"))],
        panels=[
            *(Panel(title=say(library, name), lines=lines) for name, lines in BLANK_LINES.items()),
            _reminders(library),
        ],
    )


def checked_level(level: int) -> int:
    if not 1 <= level <= TOP_LEVEL:
        raise OptionError(f"A character cannot be level {level}.", f"Give levels from 1 to {TOP_LEVEL}.")
    return level
