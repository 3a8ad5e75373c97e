"""delvepress print"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from generator.cli import options as shared
from generator.cli.print_options import Printing, prints_sheets
from generator.cli.reporting import LICENSED, LOOSE, list_written, progress

if TYPE_CHECKING:
    from generator.model.saving import Saved


@prints_sheets
def print_saved(
    file: Annotated[
        Path, Argument(help="A saved adventure, campaign, deck, party or merchant, or its folder.")
    ],
    out: shared.Out = None,
    only: shared.Only = "",
    tables: shared.Tables = None,
    *,
    printing: Printing,
) -> None:
    """Print a saved file, edited or not, by default into its own folder.

    Example: delvepress print output/the-drowned-assay/adventure.yaml --paper a4
    """
    from generator.api.printing import chosen_documents
    from generator.api.saving import faults_in, load_with_parts, saved_file, warn_of_doubts

    documents = chosen_documents(shared.words(only))
    source = saved_file(file)
    files = load_with_parts(source, tables)
    for path, saved in files.items():
        for fault in faults_in(saved, path):
            raise fault
        warn_of_doubts(saved, path)
    folder = out or source.parent
    kits = {folder / path.parent.relative_to(source.parent): saved for path, saved in files.items()}
    print_all(kits, documents, printing, rolled=False)


def print_all(
    kits: "Mapping[Path, Saved]", documents: Sequence[str], options: Printing, *, rolled: bool
) -> None:
    from generator.api.decks import print_deck
    from generator.api.markdown import print_markdown
    from generator.api.printing import print_campaign, print_kit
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
