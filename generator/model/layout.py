"""How a saved file is set out for the person who opens it."""

import re
from typing import Any

from generator.files.data import data_folder
from generator.files.reading import read_yaml
from generator.files.yaml_writing import yaml_text

# What a GM reads first comes first; the rest follows in the record's order.
LEADING = (
    *("format", "system", "seed", "title", "rules", "party", "party_size", "level", "hours", "play"),
    *("one_page", "request", "people", "overview", "entrances", "start", "goal", "floors", "finale"),
    *("reward", "side_reward", "reward_xp", "handouts"),
)
FLOOR = ("name", "notes", "areas")


def arranged(data: dict[str, Any]) -> dict[str, Any]:
    """An adventure, with the keys that other programs rely on even where they have their usual values."""
    data.setdefault("links", [])
    data["floors"] = [_led_by(FLOOR, floor) for floor in data["floors"]]
    for floor in data["floors"]:
        floor["areas"] = [
            {"id": area["id"], "kind": "room", "name": "", "description": ""} | area
            for area in floor["areas"]
        ]
    return _led_by(LEADING, data)


def _led_by(keys: tuple[str, ...], data: dict[str, Any]) -> dict[str, Any]:
    return {key: data[key] for key in keys if key in data} | data


def set_out(data: dict[str, Any], kind: str) -> str:
    """With a few words on top and over each long part, and a blank line before each area."""
    comments = read_yaml(data_folder("templates") / "saved-comments.yaml")
    text = yaml_text(data)

    def parted(key: re.Match[str]) -> str:
        comment = comments["keys"].get(key[1])
        return f"\n{_commented(comment)}{key[0]}" if comment else key[0]

    text = re.sub(r"^(\w+):", parted, text, flags=re.M)
    text = re.sub(r"(?<!areas:\n)^(?=  - id: |  wanderers:$)", "\n", text, flags=re.M)
    return _commented(comments["top"].get(kind) or comments["top"]["other"]) + text


def _commented(text: str) -> str:
    return "".join(f"# {line}\n" for line in text.splitlines())
