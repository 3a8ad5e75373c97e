"""The rules, the tables that players roll on, and the Adventure Record."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, TypeVar

from generator.files.schema import Record
from generator.model.pieces import Aid, Grid, Section
from generator.story.telling import Teller
from generator.story.wording import capital
from generator.systems.peril.delve import Delve, within
from generator.systems.peril.entrances import obstacles
from generator.systems.peril.records import (
    Ahead,
    Arrival,
    DungeonTheme,
    EntranceRow,
    LevelChange,
    Quest,
    Really,
)
from generator.systems.peril.terms import columns, peril_terms
from generator.tables import Library
from generator.tables.ranges import write_range

Row = TypeVar("Row", bound=Record)

PLAY = ("exploring", "rolling", "fighting", "harm", "time", "really")
GETTING_IN = ("research", "arrival", "entrance", "obstacles", "themes", "whats-up-ahead")
BOX = "☐"
RECORD_ROWS = 27  # shared by the units and the areas, so that the record is one page
FEWEST_AREA_ROWS = 8


def rules_teller(delve: Delve) -> Teller:
    """The rules hold at any Peril."""
    teller = delve.teller()
    return replace(teller, blanks={**teller.blanks, **peril_terms(delve.library, None)})


def told_section(teller: Teller, section: Section) -> Section:
    return section.model_copy(
        update={"text": [*map(teller.tell, section.text)], "bullets": [*map(teller.tell, section.bullets)]}
    )


def rule_section(delve: Delve, name: str) -> Section:
    """With the table of the same name, made from the one that is rolled on."""
    library, teller = delve.library, rules_teller(delve)
    section = told_section(teller, library.entries("peril/rules", Section)[name])
    if name == "obstacles":
        guards = {"guards": delve.phrase("guards-standard")}
        section.bullets = [teller.tell(each.text, guards) for each in obstacles(library).values()][1:]
    tables: dict[str, Callable[[], Grid]] = {
        "arrival": lambda: _grid(library, "arrival", Arrival, lambda row: row.text),
        "entrance": lambda: _grid(library, "entrance", EntranceRow, lambda row: row.name),
        "really": lambda: _grid(library, "really", Really, lambda row: row.text),
        "whats-up-ahead": lambda: _grid(library, name, Ahead, lambda row: row.name),
        "themes": lambda: _grid(
            library, "dungeon-theme", DungeonTheme, lambda row: f"**{capital(row.name)}.** {row.rule}"
        ),
        "going-down": lambda: _grid(
            library, name, LevelChange, lambda row: f"{row.name}: {within(teller, row.note)}"
        ),
        "going-up": lambda: _grid(library, name, LevelChange, lambda row: f"{row.name}: {row.note}"),
    }
    section.table = tables[name]() if name in tables else None
    return section


def _grid(library: Library, name: str, schema: type[Row], words: Callable[[Row], str]) -> Grid:
    rows = zip(library.table(f"peril/{name}").rows, library.rows(f"peril/{name}", schema), strict=True)
    return Grid(
        rows=[
            [write_range(row.low, row.high).replace(" ", "\u00a0"), capital(words(result))]
            for row, result in rows
        ]
    )


def play_aids(delve: Delve, quest: Quest) -> list[Aid]:
    """A module of one page has no room for them, so they go with the handouts."""
    pages = {"rules-aid": PLAY, "tables-aid": GETTING_IN}
    layout: Literal["log", "rules"] = "log" if delve.request.one_page else "rules"
    aids = [
        Aid(title=delve.phrase(title), layout=layout, sections=[rule_section(delve, name) for name in names])
        for title, names in pages.items()
    ]
    return [*aids[: 1 if delve.request.one_page else None], _record(delve, quest)]


def reference_cards(delve: Delve) -> list[Section]:
    """What is looked up in every area."""
    seeming = rule_section(delve, "really").model_copy(update={"text": []})
    return [delve.library.entries("peril/deck-rules", Section)["basics"], seeming]


def _record(delve: Delve, quest: Quest) -> Aid:
    library, units = delve.library, int(delve.names["units"])
    minutes = library.entries("peril/minutes", int)
    halves = " ".join([BOX] * (minutes["unit"] // minutes["area"]))
    tens = "  ".join([BOX * (minutes["area"] // minutes["investigating"])] * 2)
    time = [
        [str(unit), halves, tens, delve.phrase("record-deadline") * (unit == units)]
        for unit in range(1, units + 1)
    ]
    facts = columns(library, "record-dungeon-columns")
    sections = [
        Section(
            title=delve.phrase("record-dungeon"),
            text=[delve.say("record-goal", goal_text=quest.goal)],
            table=Grid(header=facts, rows=[]),
            blank_rows=2,
        ),
        Section(
            title=delve.phrase("record-time"),
            text=[delve.phrase("record-time-text")],
            table=Grid(header=columns(library, "record-time-columns"), rows=time),
        ),
        Section(
            title=delve.phrase("record-areas"),
            table=Grid(header=columns(library, "record-areas-columns"), rows=[]),
            blank_rows=max(FEWEST_AREA_ROWS, RECORD_ROWS - units),
        ),
    ]
    return Aid(title=delve.phrase("record"), layout="log", sections=sections)
