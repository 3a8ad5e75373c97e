"""Writes the API's keyword types from generator/options.py, since type checkers cannot work them out."""

from pathlib import Path
from typing import get_args, get_origin

from generator.options import PRINTING, ROLLING, Option

FILE = Path(__file__).resolve().parent.parent / "generator" / "api" / "option_types.py"
MARK = "# scripts/option_types.py writes the rest of this file from generator/options.py.\n"
# Each class, its base, and the options and scope that it takes.
CLASSES = (
    ("PartyOptions", "TypedDict", ROLLING, "party"),
    ("DelveOptions", "PartyOptions", ROLLING, "delve"),
    ("AdventureOptions", "DelveOptions", ROLLING, ""),
    ("PageOptions", "TypedDict", PRINTING, "page"),
    ("PrintingOptions", "PageOptions", PRINTING, ""),
)
DECK = "class DeckOptions(DelveOptions, total=False):\n    class_: Names  # whose spells\n"


def accepted(option: Option) -> str:
    """Returns the type that a caller may give, which is wider than the one that is kept."""
    kinds = get_args(option.type) or (option.type,)
    if get_origin(option.type) is tuple:
        if option.is_path or option.has_commas:
            return "Folders" if option.is_path else "Names"
        return "str | Sequence[str]" if kinds[0] is str else f"Sequence[{kinds[0].__name__}]"
    if option.choices:
        words = (
            f'"{choice}"' for choice in option.choices if choice != "markdown"
        )  # it has its own function
        kind = f"Literal[{', '.join(words)}]"
    else:
        kind = "str | PathLike[str]" if option.is_path else kinds[0].__name__
    return kind + " | None" * (type(None) in kinds)


def source() -> str:
    """Returns what the file should hold."""
    classes = []
    for name, base, options, scope in CLASSES:
        own = [each for each in options.values() if each.scope == scope and each.name != "seed"]
        lines = [f"    {each.name}: {accepted(each)}\n" for each in own]
        classes.append(f"class {name}({base}, total=False):\n{''.join(lines)}")
    return FILE.read_text("utf-8").partition(MARK)[0] + "\n\n".join([MARK, *classes, DECK])


if __name__ == "__main__":
    FILE.write_text(source(), "utf-8")
