"""Brings a user's tables up to date as they are read, so that those of any release still work.

Whoever moves a shipped table, or renames an entry or a blank, adds a line to one of the lists here.
Tables carry no version, so every line is tried on each, and an old name must never get a new meaning."""

import re
from typing import Any, NamedTuple

from generator.tables.parsing import Part
from generator.tables.table import Table


class Rewording(NamedTuple):
    """A change to the text of some entries. Text that has `new` already is left alone."""

    tables: str  # a pattern for their ids
    entries: str  # a pattern for their old keys, or ANY, which takes rows too
    old: str  # a pattern
    new: str
    given_by: str = ""  # an entry that says what is new, if the user has written it


ANY = ".*"
BASH, CRAZY, KNOWN = "dungeon-bash/wording", "crazy-dungeon/wording", "known-world/wording"

# Each table's old id, and its present one. The other lists use present ids.
MOVED = {
    f"dungeon-bash/{name}": f"d20/{name}"
    for name in (
        *("merchants", "merchant-stock", "merchant-rates", "merchant-quantities", "merchant-supplies"),
        *("merchant-looks", "merchant-sayings", "merchant-quirks", "merchant-histories", "market-wording"),
        *("shops", "shop-reach", "availability", "town-customs", "ghost-form", "mercenary-fees"),
    )
}
# Tables that nothing reads any more. A user's copy is passed over.
RETIRED = {"known-world/refusals"}
# In order.
REWORDED = (
    Rewording("(dungeon-bash|engineering-dungeons)/wording", "pack", r"(\{count\} )?\{plural\}", "{foes}"),
    Rewording("(dungeon-bash|engineering-dungeons)/wording", "pack", r"\{count\}", "several"),
    Rewording(KNOWN, "goal", r"\{goal\}", "{goal-text}"),
    Rewording(KNOWN, "a-trap", r"\{name\}", "{trap-name}"),
    Rewording("peril/(wording|quests)", "(?!market-title).*", r"\{outfitter\}", "{merchant}"),
    Rewording("crazy-dungeon/(wording|quests)", "(?!shop-|keeper-).*", r"\{keeper\}", "{merchant}"),
    Rewording(CRAZY, "(mixed-)?party", r"\{ranks\}", "{levels}"),
    Rewording(CRAZY, "a-trap|fact-trap", r"\{trap\}", "{trap-name}"),
    Rewording(CRAZY, "fact-.*", r"([Tt]he )?\{name\}( \(\{room\}\))?|([Rr]oom )?\{room\}", "{target}"),
    Rewording(CRAZY, "key-carried", r"\{bearer\}", "**Key:** monster A carries", given_by="key-bearer"),
    Rewording(CRAZY, "key-bearer", r"\Z", " {key} to the {wall} door of {room}."),
)
# Each entry's old table and key, and its present ones. One that the user has under both keeps the present.
RENAMED = {
    **{(BASH, key): ("d20/roster-wording", key) for key in ("rules", "party", "mixed-party")},
    (CRAZY, "office"): (CRAZY, "role"),
    (CRAZY, "who-stranger"): (CRAZY, "who-npc"),
    (CRAZY, "who-keeper"): (CRAZY, "who-merchant"),
    (CRAZY, "key-bearer"): (CRAZY, "key-carried"),
}
# Entries that a catalogue keeps even if the user's replaces it.
NEW_ENTRIES = {"d20/roster-wording": ("party", "mixed-party", "lone-party"), "peril/wording": ("pay",)}
# Keys that an entry keeps even if the user's replaces it.
NEW_KEYS = {"d20/merchants": ("people",)}


def present_id(table_id: str) -> str:
    """Returns the id that a table has now. It may be that of a table in a row, such as `folder/name/1-3`."""
    outer = "/".join(table_id.split("/")[:2])
    return MOVED.get(outer, outer) + table_id.removeprefix(outer)


def upgraded(table_id: str, part: Part, base: Table | None) -> list[tuple[str, Part]]:
    """Returns a user's table as it would be written now, and any that its entries have moved to.

    `base` is the table that it amends. What is malformed passes through, for the parser to report."""
    place, written = part
    if table_id in RETIRED:
        return []
    if not isinstance(written, dict):
        return [(table_id, part)]
    for change in (change for change in REWORDED if re.fullmatch(change.tables, table_id)):
        written = _reworded(written, change)
    if not (isinstance(entries := written.get("entries"), dict) and entries):
        return [(table_id, (place, written))]
    homes = _renamed(table_id, entries)
    if own := homes.pop(table_id, None):
        written = written | {"entries": _completed(own, base) if base else own}
    else:
        written = {"remove": written["remove"]} if "remove" in written else {}
    tables = {table_id: written} | {home: {"entries": moved} for home, moved in homes.items()}
    return [(home, (place, table)) for home, table in tables.items() if table]


def _reworded(written: dict[str, Any], change: Rewording) -> dict[str, Any]:
    entries = written.get("entries")
    given = entries.get(change.given_by) if isinstance(entries, dict) else None
    new = given if isinstance(given, str) else change.new

    def changed(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: changed(part) for key, part in value.items()}
        if isinstance(value, list):
            return list(map(changed, value))
        return value if new in value else re.sub(change.old, lambda _: new, value)

    if change.entries == ANY:
        return dict(changed(written))
    if not isinstance(entries, dict):
        return written
    chosen = {key: changed(entry) for key, entry in entries.items() if re.fullmatch(change.entries, key)}
    return written | {"entries": entries | chosen}


def _renamed(table_id: str, entries: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """Returns the entries by the table that each now belongs to."""
    homes: dict[str, dict[str, Any]] = {}
    for key, entry in entries.items():
        home, name = RENAMED.get((table_id, key), (table_id, key))
        if home != table_id or name == key or name not in entries:
            homes.setdefault(home, {})[name] = entry
    return homes


def _completed(entries: dict[str, Any], base: Table) -> dict[str, Any]:
    """Returns the entries with what the catalogue has gained since they were written."""
    whole = dict(entries)
    for row in base.rows:
        if row.key in NEW_ENTRIES.get(base.id, ()):
            whole.setdefault(row.key, row.result)
        entry = whole.get(row.key)
        if isinstance(entry, dict) and isinstance(row.result, dict) and "like" not in entry:
            gained = (key for key in NEW_KEYS.get(base.id, ()) if key in row.result and key not in entry)
            whole[row.key] = entry | {key: row.result[key] for key in gained}
    return whole
