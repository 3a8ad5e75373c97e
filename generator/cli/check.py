"""delvepress check"""

import sys
from collections.abc import Sequence
from inspect import signature
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from generator import defaults
from generator.cli import options as shared
from generator.cli.options import Values
from generator.cli.reporting import progress
from generator.options import PrintingFields

MAX_SHOWN = 20


def check(
    paths: Annotated[
        list[Path],
        Argument(help="PDFs, or a saved file such as an adventure, or its folder."),
    ],
    edition: Annotated[
        str,
        Option(
            metavar="NAME",
            show_default=False,
            help="Judge PDFs as press files, or as any other: fonts, margins and pictures alone. Give it "
            "to check a kit's PDFs as well as its saved file. [default: press]",
        ),
    ] = "",
    colour: Annotated[
        str,
        Option(
            "--colour",
            "--color",
            metavar="SPACE",
            show_default=False,
            help="srgb or cmyk. [default: the file's own]",
        ),
    ] = "",
    bleed: Annotated[str, Option(metavar="LENGTH", help="The least bleed.")] = defaults.LEAST_BLEED,
    safe: Annotated[
        str,
        Option(metavar="LENGTH", show_default=False, help="From text to trim. [default: 1/2in; cards 1/8in]"),
    ] = "",
    dpi: Annotated[int, Option(metavar="N", help="The least resolution of a picture.")] = defaults.LEAST_DPI,
    ink_limit: Annotated[int, shared.declared("ink_limit")] = PrintingFields.ink_limit,
    tables: shared.Tables = None,
) -> None:
    """Check that a saved adventure can be played, or that PDFs are fit for a press.

    An adventure: routes, keys, doors, overlaps and occupants. A PDF: page boxes, fonts, safe area, picture
    resolution, colour spaces, transparency, output intent and ink limit.

    Example: delvepress check output/the-drowned-assay --edition press
    """
    standard: Values = {"edition": edition, "colour": colour, "bleed": bleed, "safe": safe}
    standard |= {"dpi": dpi, "ink_limit": ink_limit}
    is_asked_for = any(value != signature(check).parameters[name].default for name, value in standard.items())
    results = [_passes(path, standard, is_asked_for, tables) for path in paths]
    if not all(results):
        raise Exit(2)


def _passes(path: Path, standard: Values, is_asked_for: bool, tables: list[Path] | None) -> bool:
    from generator.model.saving import SAVED_FILES

    pdfs = _pdfs_in(path)
    if pdfs and not any((path / name).exists() for name in SAVED_FILES.values()):
        return _show_preflight(pdfs, standard)
    is_sound = _is_sound(path, tables)
    if is_asked_for:
        return _show_preflight(pdfs, standard) and is_sound
    if pdfs and is_sound:
        print("Its PDFs were not checked. For a press, add --edition press.")
    return is_sound


def _is_sound(path: Path, tables: list[Path] | None) -> bool:
    from itertools import islice

    from generator.api.saving import faults_in, load_with_parts, saved_file, warn_of_doubts

    is_sound = True
    for file, saved in load_with_parts(saved_file(path), tables).items():
        faults = list(islice(faults_in(saved, file), MAX_SHOWN))
        for fault in faults:
            print(f"Error: {fault}", file=sys.stderr)
        if not faults:
            warn_of_doubts(saved, file)
            print(f"{file}: {saved.title} passes every check.")
        is_sound &= not faults
    return is_sound


def _pdfs_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path] if path.suffix.lower() == ".pdf" else []
    return sorted(file for file in path.iterdir() if file.suffix.lower() == ".pdf" and file.is_file())


def _show_preflight(files: Sequence[Path], standard: Values) -> bool:
    """Preflights the files, shows each verdict, and returns whether they all pass."""
    from generator.api.preflight import check_pdf

    options: Values = standard | {"edition": standard["edition"] or "press"}
    is_sound = True
    for file in files:
        with progress() as show:
            show(f"Checking {file.name}")
            verdicts = check_pdf(file, **options)
        failed = sum(not verdict.passed for verdict in verdicts)
        print(f"{file}: {f'fails {failed} of {len(verdicts)} checks' if failed else 'passes every check'}.")
        for verdict in verdicts:
            mark = "ok" if verdict.passed else "FAILED"
            print(f"  {mark:<8}{verdict.check:<15}{verdict.finding} {verdict.remedy}".rstrip())
        is_sound &= not failed
    return is_sound
