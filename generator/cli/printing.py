"""Printing saved files of any kind, and saying what was written."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from generator.cli.listing import LICENSED, LOOSE, list_written
from generator.cli.options import Values
from generator.cli.reporting import progress

if TYPE_CHECKING:
    from generator.api.printing import Written
    from generator.model.saving import Saved


def planned(saved: "Saved", only: Sequence[str], options: Values) -> list[str]:
    """Returns the files that printing will write, or refuses options that do not suit."""
    from generator.api.contents import planned_files
    from generator.press.options import PrintOptions

    return planned_files(saved, only, PrintOptions(**options))


def print_all(
    kits: "Mapping[Path, Saved]", only: Sequence[str], options: Values | None, force: bool, *, rolled: bool
) -> None:
    """Prints each into its folder, and lists what is there. With no `options` it only lists."""
    from generator.model.adventure import Adventure
    from generator.model.deck import Deck
    from generator.model.market import Market
    from generator.model.roster import Roster
    from generator.model.saving import file_name

    for folder, saved in kits.items():
        written = _print(saved, folder, only, options, force) if options else []
        file = folder / file_name(saved) if rolled else None
        solo = isinstance(saved, Adventure) and saved.play == "solo"
        loose = isinstance(saved, Roster | Market) or (isinstance(saved, Deck) and saved.kind == "spell")
        readers = (LOOSE | (LICENSED if saved.credits.notices else {})) if loose else {}
        list_written(folder, file, written, options["backs"] if options else "", solo=solo, readers=readers)


def _print(
    saved: "Saved", folder: Path, only: Sequence[str], options: Values, force: bool
) -> "list[Written]":
    import generator as api

    options = options | {"force": force}
    with progress() as show:
        if options["format"] == "markdown":
            look = {name: options[name] for name in ("style", "templates", "force")}
            return api.print_markdown(saved, folder, only=only, **look)
        if isinstance(saved, api.Adventure):
            return api.print_kit(saved, folder, only=only, progress=show, **options)
        if isinstance(saved, api.Deck):
            show("Typesetting the cards")
            return api.print_deck(saved, folder, **options)
        if isinstance(saved, api.Roster):
            show("Typesetting the sheets")
            return api.print_characters(saved, folder, only=only, **options)
        if isinstance(saved, api.Market):
            show("Typesetting the price lists")
            return api.print_merchant(saved, folder, only=only, **options)
        return api.print_campaign(saved, folder, **options)
