"""delvepress print"""

from pathlib import Path
from typing import Annotated

from typer import Argument

from generator.cli import options as shared
from generator.cli.printing import planned, print_all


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
