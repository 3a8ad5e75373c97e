"""RollTables exported from Foundry VTT, with their links and inline rolls put into words."""

import re
from bisect import bisect
from typing import Any

from generator.dice import Dice
from generator.errors import FileError
from generator.exchange.tables.found import Entry, Findings, Found
from generator.exchange.tables.markup import CLOSE, OPEN, as_title, from_html, rolled, with_description
from generator.exchange.tables.rolls import as_plain_dice, faces

ENRICHER = re.compile(
    r"(?:[@&]\w{1,20}\[(?P<link>(?:[^\[\]]|\[[^\[\]]*\])*+)\]"
    r"|\[\[(?:/(?P<command>\w+))?(?P<terms>(?:[^\[\]]|\[[^\[\]]*\])*+)\]\])(?:\{(?P<label>[^{}]*)\})?"
)
# fmt: off
SKILLS = {
    "Strength": {"ath": "Athletics"},
    "Dexterity": {"acr": "Acrobatics", "slt": "Sleight of Hand", "ste": "Stealth"},
    "Constitution": {},
    "Intelligence": {
        "arc": "Arcana", "his": "History", "inv": "Investigation", "nat": "Nature", "rel": "Religion"
    },
    "Wisdom": {
        "ani": "Animal Handling", "ins": "Insight", "med": "Medicine", "prc": "Perception", "sur": "Survival"
    },
    "Charisma": {"dec": "Deception", "itm": "Intimidation", "prf": "Performance", "per": "Persuasion"},
}
TOOLS = {
    "thief": "Thieves' Tools", "disg": "Disguise Kit", "forg": "Forgery Kit", "herb": "Herbalism Kit",
    "navg": "Navigator's Tools", "pois": "Poisoner's Kit",
}
# fmt: on
ABILITIES = {key.lower(): name for name in SKILLS for key in (name, name[:3])}
SKILL_KEYS = {
    key: (ability, name)
    for ability, skills in SKILLS.items()
    for short, name in skills.items()
    for key in (short, name.lower().replace(" ", ""))
}
HEALING = {"healing": "hit points", "temp": "temporary hit points", "temphp": "temporary hit points"}
SWITCHES = ("average", "extended", "passive", "hideDC", "oneHanded", "twoHanded", "offhand", "thrown")
MAX_TEXT = 20_000
# A document's id, or a reference to a character's figures.
UNRESOLVED = re.compile(r"\b(?=\w+[A-Z]\w*[A-Z0-9])[a-zA-Z0-9]{16}\b|@[a-z][\w.]+")


def from_foundry(text: str) -> str:
    """Enrichers are sought after the HTML is read, since their & and quotation marks are escaped in it."""
    return ENRICHER.sub(_shown, from_html(text))


def _shown(found: re.Match[str]) -> str:
    command, terms = (found["command"] or "").lower(), (found["terms"] or "").strip()
    if found["label"] and command != "award":  # where it labels only a button
        return found["label"]
    if found["link"] is not None:
        return re.split("[.=]", re.sub(r" \w+=.*", "", found["link"]))[-1]
    if command in ("damage", "heal", "healing"):
        return " plus ".join(_damage(*_options(part), command) for part in terms.split("&"))
    values, options = _options(terms)
    if command in ("check", "skill", "tool", "save", "concentration"):
        return _check(values, options, command)
    if command == "attack":
        bonus = options.get("formula") or " ".join(values)
        return f"{'+' * bonus[0].isalnum()}{bonus} to hit" if bonus else command
    if command == "award":
        amounts = (f"{amount} {coin}" for amount, coin in re.findall(r"(\S{1,40}?)(\wp)\b", terms.lower()))
        return ", ".join(amounts).replace("xp", "XP") + " each" * ("each" in values)
    if command == "item":
        return " ".join(values) + (f" ({options['activity']})" if "activity" in options else "")
    formula = re.sub(r"\[([^\[\]]*)\]", r" \1", terms.partition("#")[0]).strip()
    return formula if command else rolled(formula)


def _options(terms: str) -> tuple[list[str], dict[str, str]]:
    """The bare values, and those written key=value or as a switch."""
    parts = [part.replace('"', "") for part in re.findall(r'(?:[^\s"]|"[^"]*")+', terms)]
    pairs = (f"{part}=true".split("=") for part in parts if "=" in part or part in SWITCHES)
    options = {key: value for key, value, *_ in pairs if value != "false"}
    return [part for part in parts if "=" not in part and part not in SWITCHES], options


def _damage(values: list[str], options: dict[str, str], command: str) -> str:
    kinds = re.findall(r"\w+", options.get("type", "")) + [each for each in values if each.isalpha()]
    formula = options.get("formula") or " ".join(each for each in values if not each.isalpha())
    if options.get("average", "").isdecimal():
        formula = f"{options['average']} ({formula})"
    elif "average" in options and faces(formula):
        formula = f"{int(Dice.parse(formula).mean)} ({formula})"
    kinds = kinds or ["healing"] * (command != "damage")
    return f"{formula} {' or '.join(HEALING.get(kind, kind) for kind in kinds)}".strip()


def _check(values: list[str], options: dict[str, str], command: str) -> str:
    named = "/".join([*values, *(options.get(key, "") for key in ("ability", "skill", "tool"))])
    keys = re.findall(r"[^/|]+", re.sub("[ -]", "", named.lower()))
    dc = "" if "hideDC" in options else next(filter(str.isdecimal, keys), options.get("dc", ""))
    ability = " or ".join(ABILITIES[key] for key in keys if key in ABILITIES)
    uses: dict[str, list[str]] = {}
    for key in (key for key in keys if key not in ABILITIES and not key.isdecimal()):
        usual, name = SKILL_KEYS.get(key, ("", TOOLS.get(key, key.title())))
        uses.setdefault(ability or usual, []).append(name)
    words = " or ".join((f"{by} ({{}})" if by else "{}").format(" or ".join(uses[by])) for by in uses)
    words = "Concentration" if command == "concentration" else words or ability
    is_long = options.get("format") == "long"
    if "passive" in options and is_long:
        return f"passive {words} score" + f" of {dc} or higher" * bool(dc)
    ending = " saving throw" if command in ("save", "concentration") else " check"
    return f"DC {dc} " * bool(dc) + "passive " * ("passive" in options) + words + ending * is_long


def is_foundry(export: Any) -> bool:
    return isinstance(export, list) or (isinstance(export, dict) and isinstance(export.get("results"), list))


def read_foundry(export: Any, text: str, findings: Findings) -> None:
    """`text` is the file, in which each result's line is sought."""
    if isinstance(export, dict) and "results" not in export:
        if any(isinstance(each, dict) and each.keys() & {"rows", "entries"} for each in export.values()):
            raise FileError(
                "It is in Delvepress's format already.", "Use it with --tables.", file=findings.file
            )
        export = export.get("tables") or export.get("items")
    tables = export if isinstance(export, list) else [export]
    if not tables or not all(
        isinstance(each, dict) and isinstance(each.get("results"), list) for each in tables
    ):
        raise FileError(
            "It is not a Foundry RollTable: it has no list of 'results'.",
            "In Foundry, right-click the table and choose Export Data.",
            file=findings.file,
        )
    breaks = [found.start() for found in re.finditer("\n", text)]
    keys = re.finditer(r'(?m)(?<!\\)"range"\s*:|^[ -]*range:', text)
    lines = [bisect(breaks, found.start()) + 1 for found in keys]
    ranged = [
        each for table in tables for each in table["results"] if isinstance(each, dict) and "range" in each
    ]
    line_of = dict(zip(map(id, ranged), lines, strict=False)) if len(ranged) == len(lines) else {}
    for table in tables:
        entries = [_entry(result, line_of.get(id(result)), findings) for result in table["results"]]
        title, die = as_title(_text(table, "name")), as_plain_dice(_text(table, "formula"))
        note = from_foundry(_text(table, "description"))
        findings.tables.append(Found(title, entries[0].line if entries else None, entries, die, note=note))


def _text(record: dict[str, Any], key: str) -> str:
    value = record.get(key)
    return value[:MAX_TEXT] if isinstance(value, str) and value != "null" else ""


def _entry(result: Any, line: int | None, findings: Findings) -> Entry:
    if not isinstance(result, dict):
        result = {"text": result}
    name, description = (from_foundry(_text(result, key)) for key in ("name", "description"))
    text = with_description(name or from_foundry(_text(result, "text")), description)
    if unresolved := UNRESOLVED.search(text):
        findings.note(
            line, f"Only Foundry knows what '{unresolved[0]}' stands for. Write it out in the YAML."
        )
    source = " ".join(_text(result, key) for key in ("documentCollection", "collection", "documentUuid"))
    if "RollTable" in source and text:
        text = f"{OPEN}{name or text}{CLOSE}"
    ends = result.get("range")
    # Foundry rolls by the range. The weight only serves to work the ranges out.
    if isinstance(ends, list) and ends:
        return Entry(line, "-".join(dict.fromkeys(str(end)[:20] for end in ends[:3])), [text])
    weight = _text(result, "weight") or "1"
    if not re.fullmatch(r"[1-9][0-9]{0,4}", weight):
        findings.fault(line, f"'{text[:30]}' cannot weigh '{weight[:20]}'.", "Use a whole number from 1 up.")
        weight = "1"
    return Entry(line, ends if isinstance(ends, str) and ends != "null" else "", [text], int(weight))
