"""Saying what is happening, and what was written."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.api.printing import Written

INTERRUPTED = 130  # Typer's status for Ctrl-C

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


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """A spinner on a terminal, and silence anywhere else."""
    if not sys.stderr.isatty():
        yield lambda doing: None
        return
    from rich.console import Console
    from rich.markup import escape

    with Console(stderr=True).status("") as status:
        yield lambda doing: status.update(escape(doing))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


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


def list_written(
    folder: Path,
    saved: Path | None,
    pdfs: Iterable["Written"],
    backs: str,
    *,
    solo: bool = False,
    readers: Mapping[str, str] = READERS,
) -> None:
    print(f"Written to {folder}")
    if saved:
        print(
            f"  {saved.name:<16}{'spoilers; ' * solo}edit it if you like, then run `delvepress print` on it"
        )
    for pdf in pdfs:
        name = pdf.path.stem
        if pdf.path.suffix in (".md", ".png"):
            is_players = name.startswith(("players-", "handouts", "characters"))
            print(f"  {pdf.path.name:<15} for the {'players' if is_players else 'GM'}")
            continue
        if not pdf.path.suffix:
            images = f"{counted(pdf.cards, 'card')} in {counted(pdf.pages, 'image')}"
            print(f"  {name + '/':<16}{images}: {IMAGES[name.rpartition('-')[2]]}")
            continue
        if pdf.edition != "home":
            print(f"  {pdf.path.name:<15} {_edition(pdf, backs)}")
            continue
        edge = "long-edge" if name in BOOKS else backs if name in ("cards", "calibration") else "none"
        duplex = edge.endswith("-edge")
        sheets = counted(-(-pdf.pages // 2) if duplex else pdf.pages, "sheet")
        sides = (
            f"; double-sided, flip on the {edge.replace('-', ' ')}"
            if duplex
            else "; single-sided" * (name == "cards")
        )
        reader = WITH_NO_GM[name] if solo and name in WITH_NO_GM else readers.get(name) or READERS[name]
        print(f"  {pdf.path.name:<15} {counted(pdf.pages, 'page')} on {sheets}: {reader}{sides}")
