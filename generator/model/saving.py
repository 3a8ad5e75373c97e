"""The saved files on disk, set out for the person who opens them."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from generator.errors import FileError
from generator.files.data import data_folder
from generator.files.reading import line_of, read_yaml
from generator.files.schema import convert
from generator.files.yaml_writing import yaml_text
from generator.model.adventure import Adventure
from generator.model.campaign import Campaign
from generator.model.deck import Deck
from generator.model.faults import refuse_too_large
from generator.model.heading import FORMAT
from generator.model.market import Market
from generator.model.migration import ORIGIN_COMMENT, from_format_1, read_typed_keys
from generator.model.people import Person, cite_people, name_people
from generator.model.roster import Roster

# What a GM reads first comes first; the rest follows in the record's order.
LEADING = (
    *("format", "system", "seed", "title", "rules", "party", "party_size", "level", "hours", "play"),
    *("one_page", "request", "people", "overview", "story", "entrances", "start", "goal", "floors", "finale"),
    *("reward", "side_reward", "reward_xp", "handouts"),
)
STORY = ("heading", "events", "doom", "cure", "zones", "flow", "hazard")
FLOOR = ("name", "notes", "areas")
Saved = Adventure | Campaign | Deck | Market | Roster

KINDS: dict[type[Saved], str] = {
    Adventure: "adventure",
    Campaign: "campaign",
    Deck: "deck",
    Roster: "characters",
    Market: "merchant",
}
SAVED_FILES = {kind: f"{kind}.yaml" for kind in ("campaign", "adventure", "deck", "characters", "merchant")}
# The lists that a GM is likely to empty.
LISTS = frozenset(
    ("notes", "tags", "encounters", "treasure", "props", "keep", "tells", "wanderers", "groups", "on_card")
) | {
    "who",
    "rumours",
    "preparation",
    "handouts",
    "events",
    "zones",
    "finale",
    "bullets",
    "characters",
    "aids",
}


def arranged(data: dict[str, Any]) -> dict[str, Any]:
    """An adventure, with the keys that other programs rely on even where they have their usual values."""
    data.setdefault("links", [])
    data["floors"] = [_led_by(FLOOR, floor) for floor in data["floors"]]
    for floor in data["floors"]:
        floor["areas"] = [
            {"id": area["id"], "kind": "room", "name": "", "description": ""} | area
            for area in floor["areas"]
        ]
    if "story" in data:
        data["story"] = _led_by(STORY, data["story"])
    return _led_by(LEADING, data)


def _led_by(keys: tuple[str, ...], data: dict[str, Any]) -> dict[str, Any]:
    return {key: data[key] for key in keys if key in data} | data


def set_out(data: dict[str, Any], kind: str) -> str:
    """With a few words on top and over each long part, and a blank line before each area."""
    comments = _comments()
    text = _with_comments(yaml_text(data), comments["keys"] | comments.get(kind, {}))
    text = re.sub(r"(?<!areas:\n)(?<!events:\n)^(?=  - id: |  wanderers:$)", "\n", text, flags=re.M)
    return _commented(comments["top"].get(kind) or comments["top"]["other"]) + text


def with_new_comments(text: str) -> str:
    """Returns the text of an adventure that has just left format 1, with the comments of the newest."""
    newline = "\r\n" if "\r\n" in text else "\n"
    text = re.sub(rf"(?:{newline})+{re.escape(ORIGIN_COMMENT)}(?=[\r\n]|\Z)", "", text)
    return _with_comments(text, _comments()["adventure"], newline)


def _comments() -> Any:
    return read_yaml(data_folder("templates") / "saved-comments.yaml")


def _with_comments(text: str, comments: Mapping[str, str], newline: str = "\n") -> str:
    def parted(key: re.Match[str]) -> str:
        comment = f"\n{_commented(comments[key[1]])}" if key[1] in comments else ""
        return comment.replace("\n", newline) + key[0]

    return re.sub(r"^(\w+):", parted, text, flags=re.M)


def _commented(text: str) -> str:
    return "".join(f"# {line}\n" for line in text.splitlines())


def file_name(saved: Saved) -> str:
    return SAVED_FILES[KINDS[type(saved)]]


def saved_data(saved: Saved) -> dict[str, Any]:
    data = {"format": saved.format} | saved.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    return arranged(cite_people(data, saved.people)) if isinstance(saved, Adventure) else data


def saved_text(saved: Saved) -> str:
    return set_out(saved_data(saved), KINDS[type(saved)])


def read_saved(path: Path) -> Saved:
    """Reads a saved file of any kind and format, as the newest format."""
    data, origin = _read_parts(path)
    if people := data.get("people"):
        data = name_people(data, convert(dict[str, Person], people, path, ["people"]))
    saved = convert(record_for(data), data, path)
    if saved.format == 1:
        from_format_1(saved, convert(dict[str, str], origin.get("origin") or {}, path, ["origin"]))
    if isinstance(saved, Adventure):
        read_typed_keys(saved)
    return saved


def written_data(path: Path) -> dict[str, Any]:
    """Returns what a file says, set out as `saved_data` would but not migrated, to find what must change."""
    data, origin = _read_parts(path)
    written = saved_data(convert(record_for(data), data, path))
    _copy_signs(data, written)
    return written | origin


def _read_parts(path: Path) -> tuple[dict[str, Any], dict[str, Any]]:
    """Returns the keys that a record has, and then the one that only format 1 has."""
    data = _without_emptied(read_keys(path))
    is_old = convert(int, data["format"], path) == 1
    return data, {"origin": data.pop("origin")} if is_old and "origin" in data else {}


def _copy_signs(given: Any, written: Any) -> None:
    """An encounter's `sign` is read, but never saved."""
    if isinstance(given, list) and isinstance(written, list):
        for pair in zip(given, written, strict=True):
            _copy_signs(*pair)
    elif isinstance(given, dict) and isinstance(written, dict):
        for key in given.keys() & written.keys():
            _copy_signs(given[key], written[key])
        written |= {key: given[key] for key in given.keys() & {"sign"}}


def _without_emptied(value: Any) -> Any:
    """Deleting a list's last line leaves its key with nothing, which is as good as leaving the key out."""
    if isinstance(value, list):
        return [_without_emptied(part) for part in value]
    if isinstance(value, dict):
        return {key: _without_emptied(part) for key, part in value.items() if part != "" or key not in LISTS}
    return value


def read_keys(path: Path) -> dict[str, Any]:
    """As they are written, once it is known to be a saved file of a format that we can read."""
    data = read_yaml(path)
    if not isinstance(data, dict) or "format" not in data:
        if isinstance(data, dict) and {"system", "seed"} <= {key.lower() for key in data}:
            raise FileError(
                "'format' is missing.", f"Start the file with 'format: {FORMAT}'.", file=path, line=1
            )
        cause = "It is empty." if data is None else "It is not a saved adventure."
        raise FileError(cause, "Name the adventure.yaml of a kit.", file=path)
    version = convert(int, data["format"], path, ["format"])
    if not 1 <= version <= FORMAT:
        newer = version > FORMAT
        raise FileError(
            f"It is in format {version}, {'from a newer Delvepress' if newer else 'which does not exist'}.",
            "Upgrade Delvepress." if newer else f"Write 'format: {FORMAT}'.",
            file=path,
            line=line_of(path, ["format"]),
        )
    refuse_too_large(data, path)
    return data


def record_for(data: dict[str, Any]) -> type[Saved]:
    """The kind that has most of these keys, so that one misspelt key cannot make it another kind."""

    def fit(record: type[Saved]) -> tuple[int, int]:
        fields = {field.alias or name: field for name, field in record.model_fields.items()}
        needed = {name for name, field in fields.items() if field.is_required()}
        return len(fields.keys() & data), -len(needed - data.keys())

    return max(KINDS, key=fit)
