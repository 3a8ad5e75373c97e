"""The rules pages. Their tables are made from the figures that the dice use, so the two cannot differ."""

from collections.abc import Callable
from typing import Literal

from pydantic import Field

from generator.files.schema import Record
from generator.model.pieces import Aid, Grid, Section
from generator.rules.crazy_dungeon.rulebook import FOLDER, Race, Rulebook, signed
from generator.story.wording import capital

ROSE = (("north-west", "north", "north-east"), ("west", "", "east"), ("south-west", "south", "south-east"))
SHORT = 3  # letters of an ability's name


class Topic(Record):
    title: str
    text: list[str] = []
    bullets: list[str] = []
    table: Literal["", "modifiers", "stages", "rose", "skills", "components"] = ""
    listing: Literal["", "materials", "races", "roles", "moves", "psipowers"] = Field(
        default="", alias="list"
    )


class Chapter(Record):
    title: str
    sections: list[Topic]


def play_aids(book: Rulebook) -> list[Aid]:
    return [
        Aid(title=chapter.title, sections=[_section(book, topic) for topic in chapter.sections])
        for chapter in book.entries("aids", Chapter).values()
    ]


def _section(book: Rulebook, topic: Topic) -> Section:
    return Section(
        title=topic.title,
        text=[book.tell(text) for text in topic.text],
        bullets=[*map(book.tell, topic.bullets), *(LISTS[topic.listing](book) if topic.listing else ())],
        table=TABLES[topic.table](book) if topic.table else None,
    )


def _header(book: Rulebook, name: str) -> list[str]:
    return book.say(f"{name}-header").split("|")


def _modifiers(book: Rulebook) -> Grid:
    table = book.library.table(f"{FOLDER}/modifiers")
    score, modifier = _header(book, "modifiers")
    return Grid(
        header=[score, *(f"{row.low}-{row.high}" for row in table.rows)],
        rows=[[modifier, *map(signed, book.rows("modifiers", int))]],
    )


def _stages(book: Rulebook) -> Grid:
    return Grid(
        header=[stage.name for stage in book.stages],
        rows=[
            [
                f"{number} ({stage.penalty})" if stage.penalty else str(number)
                for number, stage in enumerate(book.stages, 1)
            ]
        ],
    )


def _rose(book: Rulebook) -> Grid:
    faces = {way: face for face, way in enumerate(book.rows("fire-spread", str), 1)}
    return Grid(
        rows=[
            [f"**{faces[way]}** {way}" if way in faces else book.say("rose-middle") for way in row]
            for row in ROSE
        ]
    )


def _skills(book: Rulebook) -> Grid:
    return Grid(
        rows=[
            [
                f"**{skill.name}**",
                book.say(
                    "skill-rule",
                    ability=book.abilities[skill.ability],
                    target=book.tell(skill.target),
                    text=book.tell(skill.text),
                ),
            ]
            for skill in book.skills.values()
        ]
    )


def _materials(book: Rulebook) -> list[str]:
    return [capital(", ".join(f"{name} **{target}**" for name, target in book.materials.items())) + "."]


def race_changes(book: Rulebook, race: Race) -> str:
    return ", ".join(f"{signed(change)} {book.abilities[key][:SHORT]}" for key, change in race.scores.items())


def _races(book: Rulebook) -> list[str]:
    """In one run, since a table would take the rules onto a third page."""
    gifts = {race.name: filter(None, (race_changes(book, race), race.gift)) for race in book.races.values()}
    return [
        " ".join(f"**{name}:** {', '.join(its) or book.say('no-change')}." for name, its in gifts.items())
    ]


def _components(book: Rulebook) -> Grid:
    rows = [[each.name, book.wares[each.gem].name, each.damage] for each in book.components.values()]
    return Grid(header=_header(book, "components"), rows=rows)


def _roles(book: Rulebook) -> list[str]:
    lines = []
    for role in book.roles.values():
        skills = ", ".join(book.skills[key].name for key in role.skills) or book.say("no-skill")
        learnt = ", ".join(f"{rank}\u00a0{book.moves[key].name}" for rank, key in enumerate(role.moves, 1))
        other = book.say("role-casts" if role.casts else "role-mastery", mastery=role.mastery)
        paths = " ".join(f"*{name}:* {text}" for name, text in role.paths.items())
        lines.append(
            book.say("role-rule", name=role.name, skills=skills, learnt=learnt or other, paths=paths).strip()
        )
    return lines


def _moves(book: Rulebook) -> list[str]:
    return [
        book.say("move-rule", name=move.name, power=move.power, when=move.when, text=move.text)
        for move in book.moves.values()
    ]


def fuel_of(book: Rulebook, key: str) -> str:
    names = [book.components[each].name for each in book.psipowers[key].components]
    if len(names) == len(book.components):
        return book.say("fuel-any")
    return book.say("fuel-gems", gems=", ".join(names)) if names else book.say("fuel-plain")


def _psipowers(book: Rulebook) -> list[str]:
    return [f"**{power.name}:** {power.text} {fuel_of(book, key)}" for key, power in book.psipowers.items()]


TABLES: dict[str, Callable[[Rulebook], Grid]] = {
    "modifiers": _modifiers,
    "stages": _stages,
    "rose": _rose,
    "skills": _skills,
    "components": _components,
}
LISTS: dict[str, Callable[[Rulebook], list[str]]] = {
    "materials": _materials,
    "races": _races,
    "roles": _roles,
    "moves": _moves,
    "psipowers": _psipowers,
}
