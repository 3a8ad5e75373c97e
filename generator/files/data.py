"""Where the tables, templates and fonts are."""

from pathlib import Path
from typing import Literal

PACKAGE = Path(__file__).resolve().parent.parent


def data_folder(name: Literal["tables", "templates", "fonts"]) -> Path:
    # The checkout comes first, because an editable install holds a stale copy.
    checkout = PACKAGE.parent
    if (checkout / "pyproject.toml").is_file() and (checkout / name).is_dir():
        return checkout / name
    return PACKAGE / "data" / name
