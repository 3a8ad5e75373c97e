"""Listing what was written: whom each file is for, and how to print it."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from generator.cli.reporting import counted

if TYPE_CHECKING:
    from generator.api.printing import Written

READERS = {
    "module": "for the GM",
    "handouts": "for the players, as they earn them; single-sided",
    "cards": "for the GM; at 100%",
    "merchant": "the price list for the players, the last page for the GM; single-sided",
    "characters": "for the players; single-sided",
    "campaign": "for the GM",
    "tables": "for the GM",
    "calibration": "on thin paper, at 100%",
    "box": "a tuck box; on card, at 100%; single-sided",
}
# Of characters and merchants that stand alone.
LOOSE = {
    "merchant": "price lists for the players, then the GM's pages; single-sided",
    "cards": "for the players; at 100%",
}
LICENSED = {
    "merchant": "price lists for the players, then the GM's pages and the licence; single-sided",
    "characters": "for the players, with the licence last; single-sided",
}
IMAGES = {
    "png": "for a print service; 300 dpi",
    "tts": "for Tabletop Simulator; each name gives the width, height and number to enter",
}
WITH_NO_GM = {
    "module": "for everyone",
    "handouts": "for everyone; single-sided",
    "cards": "keep them face down; at 100%",
    "merchant": "the price list for everyone, then any page of the trader's secrets; single-sided",
}
FOR_THE_PRESS = {"module": "the inside of the book", "cover": "back, spine and front"}
BOOKS = ("module", "campaign", "tables")


def list_written(
    folder: Path,
    saved: Path | None,
    written: Iterable["Written"],
    backs: str,
    *,
    solo: bool = False,
    readers: Mapping[str, str] | None = None,
) -> None:
    """`readers` replaces the usual words for some documents."""
    readers = {**READERS, **(readers or {}), **(WITH_NO_GM if solo else {})}
    print(f"Written to {folder}")
    if saved:
        _show(saved.name, f"{'spoilers; ' * solo}edit it if you like, then run `delvepress print` on it")
    for file in written:
        path = file.path
        if path.suffix in (".md", ".png"):
            is_players = path.stem.startswith(("players-", "handouts", "characters"))
            _show(path.name, f"for the {'players' if is_players else 'GM'}")
        elif not path.suffix:
            images = f"{counted(file.cards, 'card')} in {counted(file.pages, 'image')}"
            _show(f"{path.name}/", f"{images}: {IMAGES[path.name.rpartition('-')[2]]}")
        elif file.edition == "home":
            _show(path.name, _at_home(file, backs, readers[path.stem]))
        else:
            _show(path.name, _edition(file, backs))


def _show(name: str, use: str) -> None:
    print(f"  {name:<15} {use}")


def _at_home(pdf: "Written", backs: str, reader: str) -> str:
    pages, name = counted(pdf.pages, "page"), pdf.path.stem
    edge = "long-edge" if name in BOOKS else backs if name in ("cards", "calibration") else "none"
    if edge.endswith("-edge") and pdf.pages > 1:
        sheets = counted((pdf.pages + 1) // 2, "sheet")
        return f"{pages} on {sheets}: {reader}; double-sided, flip on the {edge.replace('-', ' ')}"
    return f"{pages} on {counted(pdf.pages, 'sheet')}: {reader}{'; single-sided' * (name == 'cards')}"


def _edition(pdf: "Written", backs: str) -> str:
    pages, name = counted(pdf.pages, "page"), pdf.path.stem
    if pdf.edition == "booklet":
        return (
            f"{counted(2 * pdf.pages, 'page')} on {counted(pdf.pages // 2, 'sheet')}: at 100%; "
            "double-sided, flip on the short edge; fold together and staple"
        )
    if pdf.edition == "screen":
        return f"{pages}: for the screen{'; a card to a page' * bool(pdf.cards)}"
    if pdf.cards:
        order = "fronts only" if backs == "none" else "each back before its front"
        what = f"{counted(pdf.cards, 'card')}, {order}"
    else:
        what = FOR_THE_PRESS.get(name, "loose sheets")
    return f"{pages} with bleed: {what}; {'FAILS preflight' if pdf.faults else 'passes preflight'}"
