"""Foundry's links and inline rolls, and the dnd5e system's enrichers, as the words that Foundry shows."""

import re

from generator.dice import Dice
from generator.exchange.tables.markup import from_html, rolled
from generator.exchange.tables.rolls import faces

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
