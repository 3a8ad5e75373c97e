"""The saved files on disk."""

from pathlib import Path
from typing import Any

from generator.errors import FileError
from generator.files.reading import line_of, read_yaml
from generator.files.schema import convert
from generator.files.writing import yaml_text
from generator.model.adventure import FORMAT, Adventure
from generator.model.campaign import Campaign
from generator.model.deck import Deck
from generator.model.market import Market
from generator.model.roster import Roster

Saved = Adventure | Campaign | Deck | Market | Roster

# What a GM reads first comes first; the rest follows in the record's order.
LEADING = (
    "format",
    "system",
    "seed",
    "title",
    "rules",
    "party",
    "party_size",
    "level",
    "hours",
    "play",
    "one_page",
    "overview",
)


def saved_text(saved: Saved) -> str:
    data = {"format": saved.format} | saved.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    return yaml_text(_arranged(saved, data) if isinstance(saved, Adventure) else data)


def _arranged(adventure: Adventure, data: dict[str, Any]) -> dict[str, Any]:
    """With the keys that other programs rely on, even where they have their usual values."""
    data.setdefault("links", [])
    for floor, saved in zip(adventure.floors, data["floors"], strict=True):
        saved["areas"] = [
            {"id": area.id, "kind": area.kind, "name": area.name, "description": area.description} | fields
            for area, fields in zip(floor.areas, saved["areas"], strict=True)
        ]
    return {key: data[key] for key in LEADING if key in data} | data


def read_saved(path: Path) -> Saved:
    data = read_yaml(path)
    if not isinstance(data, dict) or "format" not in data:
        raise FileError("It is not a saved adventure.", "Name the adventure.yaml of a kit.", file=path)
    version = convert(int, data["format"], path, ["format"])
    if version != FORMAT:
        newer = version > FORMAT
        raise FileError(
            f"It is in format {version}, {'from a newer Delvepress' if newer else 'which does not exist'}.",
            "Upgrade Delvepress." if newer else f"Write 'format: {FORMAT}'.",
            file=path,
            line=line_of(path, ["format"]),
        )
    if "merchants" in data:
        return convert(Market, data, path)
    if "characters" in data and not data.keys() & {"floors", "coins"}:
        return convert(Roster, data, path)
    if "deck" in data:
        return convert(Deck, data, path)
    return convert(Campaign, data, path) if "parts" in data else convert(Adventure, data, path)
