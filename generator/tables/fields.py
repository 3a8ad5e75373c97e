"""Any result as labelled lines of prose, for a page or a card."""

import re
from typing import Any

from generator.tables.table import Row, Table

# "Mine: a shaft of wet slate" and "**Mine.** A shaft…"
LEAD_IN = re.compile(r"\*\*([^*]{1,50}?)[:.]?\*\*[:.]? (.+)|((?:[^\s:.,;*<]+ ){0,3}[^\s:.,;*<]+): (.+)", re.S)


def label_for(key: str) -> str:
    words = re.sub(r"(?<=[a-z])[-_](?=[a-z])", " ", key) if key.islower() else key
    return words.upper() if words in ("ac", "cr", "dc", "hp", "xp", "npc") else words[:1].upper() + words[1:]


def on_one_line(value: Any) -> str:
    """Text, or a list or record of any depth, on one line."""
    if isinstance(value, dict):
        parts = [(key.replace("-", " ").replace("_", " "), on_one_line(part)) for key, part in value.items()]
        is_short = all(len(text) < 12 for _, text in parts)
        return (", " if is_short else "; ").join(f"{key}{':' * (not is_short)} {text}" for key, text in parts)
    if isinstance(value, list):
        texts = [text for text in map(on_one_line, value) if text]
        between = " " if all(text[-1] in ".!?" for text in texts) else "; " if "," in "".join(texts) else ", "
        return between.join(texts)
    return " ".join(str(value).split()).replace("[#", "[\\#")  # here it is no room's number


def name_and_fields(result: Any, row: Row, table: Table) -> tuple[str, dict[str, str]]:
    """What it is called, if anything, and the rest by label. Plain text has the empty label."""
    if not isinstance(result, dict):
        text = on_one_line(result)
        if row.key:
            return label_for(row.key), {"": text}
        lead = LEAD_IN.fullmatch(text)
        return (lead[1] or lead[3], {"": lead[2] or lead[4]}) if lead else ("", {"": text})
    named = next((key for key in ("name", "title") if isinstance(result.get(key), str)), "")
    named = "" if table.columns else named
    fields = {label_for(key): on_one_line(part) for key, part in result.items() if key != named}
    if "Text" in fields and not table.columns:
        fields = {"": fields.pop("Text"), **fields}
    name = on_one_line(result[named]) if named else label_for(row.key)
    return name[:1].upper() + name[1:], fields
