"""Where the tables, templates and fonts are."""

from pathlib import Path
from typing import Literal

from platformdirs import user_cache_path

PACKAGE = Path(__file__).resolve().parent.parent


def data_folder(name: Literal["tables", "templates", "fonts"]) -> Path:
    # The checkout comes first, because an editable install holds a stale copy.
    checkout = PACKAGE.parent
    if (checkout / "pyproject.toml").is_file() and (checkout / name).is_dir():
        return checkout / name
    return PACKAGE / "data" / name


def cache_folder() -> Path:
    return user_cache_path("delvepress", appauthor=False)
