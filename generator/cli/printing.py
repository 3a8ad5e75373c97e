"""Printing saved files of any kind, and saying what was written."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from generator.cli.listing import LICENSED, LOOSE, list_written
from generator.cli.printing_options import Printing
from generator.cli.reporting import progress

if TYPE_CHECKING:
    from generator.api.printing import Written
    from generator.model.saving import Saved


def print_all(
    kits: "Mapping[Path, Saved]", documents: Sequence[str], options: Printing, *, rolled: bool
) -> None:
    from generator.api.saving import FILES
    from generator.model.adventure import Adventure
    from generator.model.deck import Deck
    from generator.model.market import Market
    from generator.model.roster import Roster

    for folder, saved in kits.items():
        written = _print(saved, folder, documents, options) if documents else []
        file = folder / FILES[type(saved)]
        solo = isinstance(saved, Adventure) and saved.play == "solo"
        loose = isinstance(saved, Roster | Market) or (isinstance(saved, Deck) and saved.kind == "spell")
        readers = (LOOSE | (LICENSED if saved.credits.notices else {})) if loose else {}
        list_written(folder, file if rolled else None, written, options["backs"], solo=solo, readers=readers)


def _print(saved: "Saved", folder: Path, documents: Sequence[str], options: Printing) -> "list[Written]":
    import generator as api

    with progress() as show:
        if options["format"] == "markdown":
            look = {name: options[name] for name in ("style", "templates")}
            return api.print_markdown(saved, folder, only=documents, **look)
        if isinstance(saved, api.Adventure):
            return api.print_kit(saved, folder, only=documents, progress=show, **options)
        if isinstance(saved, api.Deck):
            show("Typesetting the cards")
            return api.print_deck(saved, folder, **options)
        if isinstance(saved, api.Roster):
            show("Typesetting the sheets")
            return api.print_characters(saved, folder, only=documents, **options)
        if isinstance(saved, api.Market):
            show("Typesetting the price lists")
            return api.print_merchant(saved, folder, only=documents, **options)
        return api.print_campaign(saved, folder, **options)
