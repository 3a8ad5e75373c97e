"""Saying what is happening, and what was written: whom each file is for, and how to print it."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

INTERRUPTED = 130  # Typer's status for Ctrl-C
if TYPE_CHECKING:
    from generator.api.printing import Written

READERS = {
    "module": "for the GM",
    "handouts": "for the GM, to hand over as the players earn them; single-sided",
    "cards": "for the GM; at 100%",
    "merchant": "for the players; single-sided",
    "merchant-secrets": "for the GM",
    "characters": "for the players; single-sided",
    "campaign": "for the GM",
    "tables": "for the GM",
    "calibration": "on thin paper, at 100%",
    "box": "a tuck box; on card, at 100%; single-sided",
}
# Of characters and merchants that stand alone.
LOOSE = {"cards": "for the players; at 100%"}
LICENSED = dict.fromkeys(("merchant", "characters"), "for the players, with the licence last; single-sided")
IMAGES = {
    "png": "for a print service; 300 dpi",
    "tts": "for Tabletop Simulator; each name gives the width, height and number to enter",
}
WITH_NO_GM = {
    "module": "for everyone",
    "handouts": "for everyone; single-sided",
    "cards": "keep them face down; at 100%",
    "merchant": "for everyone; single-sided",
    "merchant-secrets": "only for whoever plays the trader",
}
FOR_THE_PRESS = {"module": "the inside of the book", "cover": "back, spine and front"}
FOR_PLAYERS = ("characters", "merchant")
BOOKS = ("module", "campaign", "tables")


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Yields a function that shows a phrase beside a spinner, on a terminal only."""
    if not sys.stderr.isatty():
        yield lambda doing: None
        return
    from rich.console import Console
    from rich.markup import escape

    with Console(stderr=True).status("") as status:
        yield lambda doing: status.update(escape(doing))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def list_written(
    folder: Path,
    saved: Path | None,
    written: Iterable["Written"],
    backs: str,
    *,
    solo: bool = False,
    readers: Mapping[str, str] | None = None,
) -> None:
    """Lists each file with its use. `readers` replaces the usual words for some documents."""
    readers = {**READERS, **(readers or {}), **(WITH_NO_GM if solo else {})}
    uses = {}
    if saved:
        uses[saved.name] = f"{'spoilers; ' * solo}edit it if you like, then run `delvepress print` on it"
    for file in written:
        path = file.path
        if path.suffix in (".md", ".png"):
            is_players = path.stem.startswith("players-") or path.stem in FOR_PLAYERS + ("handouts",) * solo
            uses[path.name] = "for the players" if is_players else "spoilers" if solo else "for the GM"
        elif not path.suffix:
            images = f"{counted(file.cards, 'card')} in {counted(file.pages, 'image')}"
            uses[f"{path.name}/"] = f"{images}: {IMAGES[path.name.rpartition('-')[2]]}"
        elif file.edition == "home":
            uses[path.name] = _at_home(file, backs, readers[path.stem])
        else:
            uses[path.name] = _edition(file, backs)
    print(f"Written to {folder}")
    for name, use in uses.items():
        print(f"  {name:<{max(14, *map(len, uses))}}  {use}")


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
