"""delvepress print, and the printing that follows every roll."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from generator.cli import options as shared
from generator.cli.options import Values
from generator.cli.reporting import LICENSED, LOOSE, list_written, progress

if TYPE_CHECKING:
    from generator.api.printing import Written
    from generator.model.saving import Saved


def print_saved(
    file: Annotated[
        Path, Argument(help="A saved adventure, campaign, deck, party or merchant, or its folder.")
    ],
    out: shared.Out = None,
    force: shared.Force = False,
    only: shared.Only = "",
    tables: shared.Tables = None,
    *,
    printing: shared.Printing,
) -> None:
    """Print a saved file, edited or not, by default into its own folder.

    Example: delvepress print output/the-drowned-assay/adventure.yaml --paper a4
    """
    from generator.api.contents import named_documents
    from generator.api.saving import load_with_parts, refuse_faulty, saved_file, warn_of_doubts
    from generator.output.folder import OutputFolder
    from generator.output.works import work_of

    documents = named_documents(only)
    source = saved_file(file)
    files = load_with_parts(source, tables)
    for path, saved in files.items():
        refuse_faulty(saved, path)
        warn_of_doubts(saved, path)
    folder = out or source.parent
    kits = {folder / path.parent.relative_to(source.parent): saved for path, saved in files.items()}
    for place, saved in kits.items():  # a campaign is refused whole, before its first part is printed
        OutputFolder(place, work_of(saved), force).check(planned(saved, documents, printing))
    print_all(kits, documents, printing, force, rolled=False)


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
