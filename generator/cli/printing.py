"""Printing saved files of any kind, and saying what was written."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from generator.cli.listing import LICENSED, LOOSE, list_written
from generator.cli.printing_options import Printing
from generator.cli.reporting import progress

if TYPE_CHECKING:
    from generator.model.saving import Saved


def print_all(
    kits: "Mapping[Path, Saved]", documents: Sequence[str], options: Printing, *, rolled: bool
) -> None:
    from generator.api.decks import print_deck
    from generator.api.kits import print_campaign, print_kit
    from generator.api.markdown import print_markdown
    from generator.api.saving import FILES
    from generator.api.sheets import print_characters, print_merchant
    from generator.model.adventure import Adventure
    from generator.model.deck import Deck
    from generator.model.market import Market
    from generator.model.roster import Roster

    for folder, saved in kits.items():
        written = []
        if documents:
            with progress() as show:
                if options["format"] == "markdown":
                    look = {name: options[name] for name in ("style", "templates")}
                    written = print_markdown(saved, folder, only=documents, **look)
                elif isinstance(saved, Adventure):
                    written = print_kit(saved, folder, only=documents, progress=show, **options)
                elif isinstance(saved, Deck):
                    show("Typesetting the cards")
                    written = print_deck(saved, folder, **options)
                elif isinstance(saved, Roster):
                    show("Typesetting the sheets")
                    written = print_characters(saved, folder, only=documents, **options)
                elif isinstance(saved, Market):
                    show("Typesetting the price lists")
                    written = print_merchant(saved, folder, only=documents, **options)
                else:
                    written = print_campaign(saved, folder, **options)
        file = folder / FILES[type(saved)]
        solo = isinstance(saved, Adventure) and saved.play == "solo"
        loose = isinstance(saved, Roster | Market) or (isinstance(saved, Deck) and saved.kind == "spell")
        readers = (LOOSE | (LICENSED if saved.credits.notices else {})) if loose else {}
        list_written(folder, file if rolled else None, written, options["backs"], solo=solo, readers=readers)
