"""Why the place was made, by whom, where and when, and what follows from that."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from generator.dice import Stream
from generator.files.schema import Record
from generator.files.writing import slug
from generator.floorplan.brief import Fabric
from generator.model.story import Story
from generator.procedures.engineering_dungeons.tables import Tables
from generator.story.themes import TONE_ODDS, Premise, Setting, roll_setting
from generator.story.wording import Blanks, sentence

COMBINATION, RACE, TERRAIN = "Combination", "Intelligent Race", "Terrain"


class Purpose(Record):
    needs: list[str]  # room types
    favours: list[str]
    shuns: list[str] = []
    locked: bool = False
    secret_doors: int = 1
    also: list[str]


class Builder(Record):
    fabric: Fabric
    made: list[str]
    helped: list[str]
    makers: list[str] = []
    marks: list[str] = []


class Race(Record):
    people: str
    makers: str
    marks: list[str]
    themes: list[str] = []
    pronoun: str = "they"  # for when they have just been named


class Location(Record):
    monsters: list[str]
    where: list[str]
    also: str
    approach: list[str]
    not_themes: list[str] = []
    doors: bool = True
    traps: Literal["any", "magic"] = "any"
    ruined: bool = False
    builder: str = ""
    note: str = ""


class Age(Record):
    years: int
    decay: float
    weakness: int
    note: str


class _Span(Record):
    count: int
    unit: str


@dataclass(frozen=True)
class History:
    purposes: dict[str, Purpose]  # the one that the tale is about comes first
    builders: list[Builder]
    race: Race | None
    locations: list[Location]
    terrain: str  # names the monster tables
    age: Age
    years: int
    prisoners: str
    has_doors: bool

    @property
    def fabrics(self) -> tuple[Fabric, ...]:
        return tuple(dict.fromkeys(builder.fabric for builder in self.builders))

    @property
    def is_prison(self) -> bool:
        return any(purpose.locked for purpose in self.purposes.values())

    @property
    def has_traps(self) -> bool:
        return "masonry" in self.fabrics

    def marks(self, fabric: Fabric) -> list[str]:
        own = [mark for builder in self.builders if builder.fabric == fabric for mark in builder.marks]
        return own + (self.race.marks if self.race and fabric == "masonry" else [])


def roll_history(tables: Tables, stream: Stream, wanted: Callable[[str], bool]) -> History:
    """`wanted` says which purposes suit the theme that was asked for."""
    places = [
        tables.roll("terrain", stream / "terrain", str) if name == TERRAIN else name
        for name in _combined(tables, "location", stream, TERRAIN * tables.is_pinned("terrain"))
    ]
    locations = [tables.lore("location-lore", name, Location) for name in places]
    rolled = _combined(tables, "builder", stream, RACE * tables.is_pinned("builder-race"))
    names = [*rolled, *(each.builder for each in locations if each.builder)]
    builders = [tables.lore("builder-lore", name, Builder) for name in dict.fromkeys(names)]
    race = tables.roll("builder-race", stream / "race", str) if RACE in names else ""
    doors = any(each.fabric == "masonry" for each in builders) and all(each.doors for each in locations)
    purposes = _purposes(tables, stream / "purpose", wanted, doors)
    is_prison = any(purpose.locked for purpose in purposes.values())
    held = tables.roll("prisoners", stream / "prisoners", str) if is_prison else ""
    span = tables.roll("age", stream / "age", _Span)
    age = tables.lore("age-lore", span.unit, Age)
    return History(
        purposes=purposes,
        builders=builders,
        race=tables.lore("race-lore", race, Race) if race else None,
        locations=locations,
        terrain=(stream / "climate").pick(locations[0].monsters),
        age=age,
        years=span.count * age.years,
        prisoners=stream.pick(tables.lore("prisoner-lore", held, list[str])) if held else "",
        # A prison that was asked for has doors, even where its jailers had to fit them.
        has_doors=doors or (is_prison and (tables.steered or tables.is_pinned("purpose"))),
    )


def _combined(tables: Tables, name: str, stream: Stream, implied: str) -> list[str]:
    """`implied` is the result that leads to a subtable which has been pinned."""
    first = implied if implied and not tables.is_pinned(name) else tables.roll(name, stream / name, str)
    if first != COMBINATION:
        return [first]
    # The parts ignore any pin, or a combination that was asked for could have none.
    table, parts = tables.library.table(f"engineering-dungeons/{name}"), []
    assert table.die
    plain = [row.result for row in table.rows if row.result != COMBINATION]
    for _ in range(len(table.rows) * 20):
        result = table.row_for(table.die.roll(stream)).result
        if result in plain and not (tables.steered and result in parts):
            parts.append(result)
    return list(dict.fromkeys(parts[:2]))


def _purposes(
    tables: Tables, stream: Stream, wanted: Callable[[str], bool], has_doors: bool
) -> dict[str, Purpose]:
    lore = tables.entries("purpose-lore", Purpose)

    def is_possible(name: str) -> bool:
        return has_doors or not tables.lore("purpose-lore", name, Purpose).locked

    first = tables.steer("purpose", stream, str, lambda name: is_possible(name) and wanted(name))
    second = tables.steer("purpose", stream, str, is_possible)
    if tables.is_pinned("prisoners") and not tables.is_pinned("purpose"):
        second = next(name for name, purpose in lore.items() if purpose.locked)
    # The rarer purpose is the more telling.
    order = sorted(dict.fromkeys((first, second)), key=lambda name: (not wanted(name), -[*lore].index(name)))
    return {name: tables.lore("purpose-lore", name, Purpose) for name in order}


def tell_history(history: History, use: str, names: Blanks, stream: Stream) -> str:
    """`use` is the tale's own sentence."""
    first, *others = history.builders
    where, *elsewhere = history.locations
    makers = history.race.makers if history.race else stream.pick(first.makers)
    blanks = {
        **names,
        "years": f"{history.years:,}",
        "where": stream.pick(where.where),
        "people": history.race.people if history.race else "",
        "makers": makers,
        "prisoners": history.prisoners,
    }
    sentences = [
        stream.pick(first.made),
        *(stream.pick(builder.helped) for builder in others),
        *(location.also for location in elsewhere),
        *(stream.pick(purpose.also) for purpose in [*history.purposes.values()][1:]),
        use,
    ]
    if history.race and len(sentences) == 2 and makers.endswith(history.race.people.split()[-1]):
        blanks["makers"] = history.race.pronoun
    return " ".join(sentence(text, blanks) for text in sentences)


class Tale(Premise):
    """A premise that holds whoever built the place. `built` tells only what it was used for."""

    themes: list[str]
    approach: str = ""
    least_years: int = 0


def tales(tables: Tables, purpose: str) -> list[Tale]:
    return tables.rows(f"{slug(purpose)}-tales", Tale)


def setting_for(
    tables: Tables, history: History, fixed: Story, stream: Stream, wanted: Callable[[Tale], bool]
) -> Setting:
    """Returns the `wanted` tale and the theme that best suit the history, unless they are fixed."""
    tone = (stream / "tone").weighted(list(TONE_ODDS), list(TONE_ODDS.values()))
    barred = [key for location in history.locations for key in location.not_themes]
    favoured = history.race.themes if history.race else []
    if "masonry" in history.fabrics:
        # A theme that shows one race's handiwork would belie any other's.
        barred += {
            key for race in tables.entries("race-lore", Race).values() for key in race.themes
        }.difference(favoured)
    pairs = [
        (tale, key)
        for tale in tales(tables, next(iter(history.purposes)))
        for key in ([fixed.theme] if fixed.theme else tale.themes)
    ]
    tale, key = max(
        (stream / "tale").shuffled(pairs),
        key=lambda pair: (
            pair[0].id == fixed.premise,
            wanted(pair[0]),
            pair[1] in pair[0].themes,
            pair[1] not in barred,
            history.years >= pair[0].least_years,
            pair[0].tone == tone,
            pair[1] in favoured,
        ),
    )
    setting = roll_setting(
        tables.library, fixed.model_copy(update={"theme": key}), stream / "setting", stream / "home", [tale]
    )
    told = tale.model_copy(
        update={
            "built": tell_history(history, tale.built, setting.blanks, stream / "told"),
            "approach": (stream / "approach").pick(history.locations[0].approach),
        }
    )
    return replace(setting, premise=told)
