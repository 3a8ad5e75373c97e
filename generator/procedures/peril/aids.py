"""The rules, the tables that players roll on, and the Adventure Record."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, TypeVar

from generator.files.schema import Record
from generator.model.pieces import Aid, Grid, Section
from generator.procedures.peril.entrances import obstacles
from generator.procedures.peril.records import (
    Ahead,
    Arrival,
    DungeonTheme,
    EntranceRow,
    LevelChange,
    PerilQuest,
    Really,
)
from generator.story.wording import capital
from generator.tables import Library
from generator.tables.table import write_range

if TYPE_CHECKING:
    from generator.procedures.peril.procedure import Peril


Row = TypeVar("Row", bound=Record)

PLAY = ("exploring", "rolling", "fighting", "harm", "time", "really")
GETTING_IN = ("research", "arrival", "entrance", "obstacles", "themes", "whats-up-ahead")
BOX = "☐"
RECORD_ROWS = 27  # shared by the units and the areas, so that the record is one page
FEWEST_AREA_ROWS = 8


def rule_section(game: "Peril", name: str) -> Section:
    """With the table of the same name, made from the one that is rolled on."""
    library, teller = game.library, game.teller.knowing(game.rules.terms(None))
    section = teller.section(library.entries("peril/rules", Section)[name])
    if name == "obstacles":
        guards = {"guards": game.teller.say("guards-standard")}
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
            library, name, LevelChange, lambda row: f"{row.name}: {teller.within(row.note)}"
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


def play_aids(game: "Peril", quest: PerilQuest) -> list[Aid]:
    """A module of one page has no room for them, so they go with the handouts."""
    pages = {"rules-aid": PLAY, "tables-aid": GETTING_IN}
    layout: Literal["log", "rules"] = "log" if game.request.one_page else "rules"
    aids = [
        Aid(
            title=game.teller.say(title), layout=layout, sections=[rule_section(game, name) for name in names]
        )
        for title, names in pages.items()
    ]
    return [*aids[: 1 if game.request.one_page else None], _record(game, quest)]


def reference_cards(game: "Peril") -> list[Section]:
    """What is looked up in every area."""
    seeming = rule_section(game, "really").model_copy(update={"text": []})
    return [game.library.entries("peril/deck-rules", Section)["basics"], seeming]


def _record(game: "Peril", quest: PerilQuest) -> Aid:
    library, units = game.library, game.units
    minutes = library.entries("peril/minutes", int)
    halves = " ".join([BOX] * (minutes["unit"] // minutes["area"]))
    tens = "  ".join([BOX * (minutes["area"] // minutes["investigating"])] * 2)
    time = [
        [str(unit), halves, tens, game.teller.say("record-deadline") * (unit == units)]
        for unit in range(1, units + 1)
    ]
    facts = game.teller.say("record-dungeon-columns").split(" | ")
    sections = [
        Section(
            title=game.teller.say("record-dungeon"),
            text=[game.teller.tell_phrase("record-goal", goal_text=quest.goal)],
            table=Grid(header=facts, rows=[]),
            blank_rows=2,
        ),
        Section(
            title=game.teller.say("record-time"),
            text=[game.teller.say("record-time-text")],
            table=Grid(header=game.teller.say("record-time-columns").split(" | "), rows=time),
        ),
        Section(
            title=game.teller.say("record-areas"),
            table=Grid(header=game.teller.say("record-areas-columns").split(" | "), rows=[]),
            blank_rows=max(FEWEST_AREA_ROWS, RECORD_ROWS - units),
        ),
    ]
    return Aid(title=game.teller.say("record"), layout="log", sections=sections)
