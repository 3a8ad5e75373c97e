"""Options that mean the same in every command."""

import re
from pathlib import Path
from typing import Annotated

from typer import Option

from generator import defaults
from generator.errors import OptionError
from generator.systems import SYSTEMS

Seed = Annotated[
    str | None,
    Option(metavar="TEXT", help="Any text. The same seed rolls the same again; without it one is chosen."),
]
System = Annotated[str, Option(metavar="NAME", help=f"Whose rules to roll by: {', '.join(SYSTEMS)}.")]
Level = Annotated[
    int | None,
    Option(
        "--level", "--rank", metavar="N", help="The party's level, or in some games its rank. [default: 1]"
    ),
]
Party = Annotated[str | None, Option(metavar="LEVELS", help="Each character's level, such as 3,3,4,4.")]
Difficulty = Annotated[str, Option(metavar="NAME", help="easy, normal or hard: one level down or up.")]
Rooms = Annotated[int | None, Option(metavar="N", help=f"How many rooms in all. [default: {defaults.ROOMS}]")]
Hours = Annotated[float | None, Option(metavar="N", help="Size the dungeon to so many hours of play.")]
Floors = Annotated[
    int | None,
    Option(metavar="N", help="How many floors. Deeper ones are harder. [default: 1, or what suits the game]"),
]
Quest = Annotated[
    str | None,
    Option(metavar="NAME", help="Such as fight-the-warlord, a side quest, or both with a comma between."),
]
Theme = Annotated[str | None, Option(metavar="NAME", help="Such as crypt or frozen-keep.")]
AsRolled = Annotated[
    bool, Option("--as-rolled", help="Follow the tables literally; --rooms is then only a cap.")
]
Settings = Annotated[
    list[str] | None,
    Option("--set", metavar="TABLE=RESULT", help="Fix a result, such as purpose=prison. Repeat it for each."),
]
Tables = Annotated[
    list[Path] | None,
    Option(metavar="DIR", help="Your own tables, monsters, items and themes. Repeat it for each folder."),
]
Classes = Annotated[
    str | None,
    Option("--class", "--role", metavar="NAMES", help="Classes or roles, such as wizard or wizard,cleric."),
]
Sheet = Annotated[str | None, Option(metavar="NAME", help="A workbook's sheet, by name or number.")]
Imprint = Annotated[
    Path | None, Option(metavar="FILE", help="Publisher, author, logo and notices: see docs/publishing.md.")
]

Out = Annotated[Path | None, Option(metavar="DIR", help="Write into exactly this folder.")]
Force = Annotated[
    bool, Option("--force", help="Replace files that are your own, changed, or of another work.")
]
NoPrint = Annotated[bool, Option("--no-print", help="Save the YAML, and print nothing.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON, for another program.")]
Only = Annotated[
    str,
    Option(metavar="NAMES", show_default=False, help="Some of module,handouts,cards,merchant,characters."),
]
Paper = Annotated[str, Option(metavar="SIZE", help="letter, a4, a5 or half-letter.")]
Style = Annotated[
    str, Option(metavar="NAME", help="classic, ink-saver (no fills or tints) or blue (old-school).")
]
Edition = Annotated[
    str,
    Option(metavar="NAME", help="home, screen (tagged and linked), booklet (to fold and staple) or press."),
]
CardSize = Annotated[
    str, Option(metavar="SIZE", help="poker, bridge, tarot, mini, square, or your own: 63x88mm, 2.5x3.5in.")
]
Backs = Annotated[
    str, Option(metavar="HOW", help="How card backs print: long-edge, short-edge, fold or none.")
]
Bleed = Annotated[
    str, Option(metavar="LENGTH", show_default=False, help="Run cards' colour past the cut: 3mm, 1/8in.")
]
Gap = Annotated[str, Option(metavar="LENGTH", show_default=False, help="Space between cards, such as 2mm.")]
BackOffset = Annotated[
    str,
    Option(metavar="X,Y", show_default=False, help="Move the backs by the millimetres that calibrate shows."),
]
Colour = Annotated[
    str,
    Option(
        "--colour",
        "--color",
        metavar="SPACE",
        show_default=False,
        help="For the press: srgb, or cmyk (PDF/X-1a).",
    ),
]
InkLimit = Annotated[int, Option(metavar="PERCENT", help="The most that the four inks of CMYK may total.")]
Templates = Annotated[
    str,
    Option(metavar="DIR", show_default=False, help="Your own templates and styles: see `templates copy`."),
]


def words(text: str) -> list[str]:
    return [word.strip() for word in text.split(",") if word.strip()]


def levels(party: str | None) -> tuple[int, ...]:
    if party is None:
        return ()
    if not re.fullmatch(r"\s*[0-9]{1,4}([\s,;/]+[0-9]{1,4})*[\s,]*", party):
        raise OptionError(f"'{party}' is not a list of levels.", "Write it like --party 3,3,4,4.")
    return tuple(map(int, re.findall(r"[0-9]+", party)))
