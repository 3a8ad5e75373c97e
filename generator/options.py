"""Every rolling and printing option, each declared once: its name, type, default and help.

The command line and catalogues read these as they run. `scripts/option_types.py` writes the API's types from
them, so run it after a change. Nothing heavy is imported, since `--help` shows them all."""

from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args, get_origin

from generator import defaults

Value = TypeVar("Value")


@dataclass(frozen=True)
class Option:
    """What a front end needs to know of an option."""

    metavar: str  # how help shows its value; empty for a switch
    help: str  # empty for one that only Python has
    scope: str = ""  # a key of SCOPES, if more than a whole adventure or kit takes it
    choices: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()  # other flags for it
    flag: str = ""  # if it is not the name with dashes
    is_path: bool = False
    has_commas: bool = False  # a list that may be given as one text
    name: str = ""  # these three come from its field
    type: Any = None
    default: Any = None


SCOPES = {
    "party": ("party",),  # for anything that is rolled
    "delve": ("party", "delve"),  # for decks too
    "page": ("page",),  # for anything that is printed
}


def option(default: Value, metavar: str, help: str, **details: Any) -> Value:
    """Declares a field as an option. The `details` are those of `Option`."""
    return field(default=default, metadata={"option": Option(metavar, help, **details)})


@dataclass(frozen=True)
class RollingFields:
    """The options of `delvepress adventure` that decide what is rolled. `Request` checks them."""

    seed: str = option(
        "", "TEXT", "Any text. The same seed rolls the same again; without it one is chosen.", scope="party"
    )
    system: str = option("dungeon-bash", "NAME", "Whose rules to roll by: {systems}.", scope="party")
    level: int | None = option(
        None,
        "N",
        "The party's level, or in some games its rank. [default: 1]",
        scope="party",
        aliases=("--rank",),
    )
    party: tuple[int, ...] = option((), "LEVELS", "Each character's level, such as 3,3,4,4.", scope="party")
    difficulty: str = option(
        defaults.DIFFICULTY,
        "NAME",
        "easy, normal or hard: one level down or up.",
        scope="delve",
        choices=("easy", "normal", "hard"),
    )
    rooms: int | None = option(None, "N", f"How many rooms in all. [default: {defaults.ROOMS}]")
    hours: float | None = option(None, "N", "Size the dungeon to so many hours of play.")
    floors: int | None = option(
        None, "N", "How many floors. Deeper ones are harder. [default: 1, or what suits the game]"
    )
    quest: str | None = option(
        None, "NAME", "Such as fight-the-warlord, a side quest, or both with a comma between."
    )
    theme: str | None = option(None, "NAME", "Such as crypt or frozen-keep.", scope="delve")
    tone: str | None = option(
        None, "NAME", "wry, grim or heroic. [default: any]", choices=("wry", "grim", "heroic")
    )
    premise: str | None = option(None, "ID", "The place and its past: see `tables show premises`.")
    place: str | None = option(None, "NAME", "Your own name for the dungeon.")
    town: str | None = option(None, "NAME", "Your own name for the town.")
    villain: str | None = option(None, "NAME", "Your own name for the villain.")
    villain_kind: str | None = option(None, "CREATURE", "What the villain is, such as 'sea hag'.")
    faction: str | None = option(None, "NAME", "Who holds the far zone, such as goblins or undead.")
    layout: str | None = option(
        None,
        "NAME",
        "tiles: square corridors and rooms. chambers: shaped rooms, slanting passages.",
        choices=("tiles", "chambers"),
    )
    floor_plan: Path | None = option(
        None, "FILE", "Stock this plan, exported as JSON by One Page Dungeon.", flag="--from", is_path=True
    )
    favoured_enemy: tuple[str, ...] = option(
        (),
        "KIND",
        "A ranger's, such as undead. Repeat it for each.",
        aliases=("--favored-enemy",),
        has_commas=True,
    )
    play: Literal["gm", "mixed", "solo"] = option(
        "gm", "HOW", "gm: all pre-rolled. mixed: encounters drawn from cards. solo: no GM."
    )
    basic: bool = option(False, "", "Standard tiles only: no shaped rooms, features, locks or darkness.")
    one_page: bool = option(False, "", "Five rooms, with the map and whole key on one sheet.")
    as_rolled: bool = option(False, "", "Follow the tables literally; --rooms is then only a cap.")
    set: tuple[str, ...] = option(
        (), "TABLE=RESULT", "Fix a result, such as purpose=prison. Repeat it for each."
    )
    tables: tuple[Path, ...] = option(
        (),
        "DIR",
        "Your own tables, monsters, items and themes. Repeat it for each folder.",
        scope="party",
        is_path=True,
    )


@dataclass(frozen=True)
class PrintingFields:
    """The options that decide how something is printed. `PrintOptions` checks them."""

    paper: str = option("letter", "SIZE", "letter, a4, a5 or half-letter.", scope="page")
    style: str = option(
        defaults.STYLE, "NAME", "classic, ink-saver (no fills or tints) or blue (old-school).", scope="page"
    )
    templates: str = option(
        "", "DIR", "Your own templates and styles: see `templates copy`.", scope="page", is_path=True
    )
    edition: str = option(
        "home",
        "NAME",
        "home, screen (tagged and linked), booklet (to fold and staple) or press.",
        choices=("home", "screen", "booklet", "press"),
    )
    colour: str = option(
        "",
        "SPACE",
        "For the press: srgb, or cmyk (PDF/X-1a).",
        choices=("srgb", "cmyk"),
        aliases=("--color",),
    )
    icc: str = option("", "FILE", "The press's CMYK profile. [default: the system's]", is_path=True)
    ink_limit: int = option(240, "PERCENT", "The most that the four inks of CMYK may total.")
    spine: str = option("", "LENGTH", "Of the press's cover. [default: by the pages]")
    card_size: str = option(
        "poker", "SIZE", "poker, bridge, tarot, mini, square, or your own: 63x88mm, 2.5x3.5in."
    )
    backs: str = option(
        "long-edge",
        "HOW",
        "How card backs print: long-edge, short-edge, fold or none.",
        choices=("long-edge", "short-edge", "fold", "none"),
    )
    bleed: str = option("", "LENGTH", "Run cards' colour past the cut: 3mm, 1/8in.")
    gap: str = option("", "LENGTH", "Space between cards, such as 2mm.")
    back_offset: str = option("", "X,Y", "Move the backs by the millimetres that calibrate shows.")
    box: bool = option(False, "", "Also print a tuck box that fits the cards.")
    card_thickness: str = option("0.32mm", "LENGTH", "Of one finished card, for the box.")
    format: str = option(
        "pdf",
        "NAME",
        "pdf, markdown (with maps), or cards as png or tts (for Tabletop Simulator).",
        choices=("pdf", "markdown", "png", "tts"),
    )
    half_page: bool = option(False, "", "Character sheets two to a page.", aliases=("--half",))
    fillable: bool = option(False, "", "Character sheets as PDF forms.")
    author: str = option("", "TEXT", "")  # for the PDFs' metadata; by default the imprint's


def _declared(record: Any) -> dict[str, Option]:
    """Returns a record's options by name, each completed from its field."""
    found = {}
    for each in fields(record):
        given: Option = each.metadata["option"]
        flag = given.flag or f"--{each.name.replace('_', '-')}"
        choices = get_args(each.type) if get_origin(each.type) is Literal else given.choices
        found[each.name] = replace(
            given, name=each.name, type=each.type, default=each.default, flag=flag, choices=choices
        )
    return found


ROLLING, PRINTING = _declared(RollingFields), _declared(PrintingFields)
OPTIONS = ROLLING | PRINTING
KEYWORDS = ("system", *(name for name, each in ROLLING.items() if each.choices))  # in any case


def in_scope(scope: str) -> list[str]:
    """Returns the names of the options that a key of SCOPES takes."""
    return [name for name, each in OPTIONS.items() if each.scope in SCOPES[scope]]
