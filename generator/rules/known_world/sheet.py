"""A build as its card and its sheet show it."""

from collections import Counter
from typing import get_args

from generator.model.character import Character, Entry, Figure, Panel
from generator.model.pieces import Grid, Section
from generator.rules.known_world.builder import Build
from generator.rules.known_world.rulebook import FOLDER, Rulebook, Use, Voice, bloodied, level_blanks
from generator.story.wording import Blanks, capital, fill

SHEET = "known-world"
BLANK_LINES = {
    "at-will": 6,
    "encounter": 6,
    "daily": 6,
    "utility": 5,
    "traits": 4,
    "gear": 6,
    "cost-blank": 3,
}
NATURAL_DIE = "d4"


def character_of(built: Build, name: str, calling: str) -> Character:
    say = Voice(built.rules.library, level_blanks(built.rules.library, built.level))
    blanks = _blanks(built, say)
    character = Character(
        name=name,
        card=built.standing,
        calling=capital(calling),
        level=built.level,
        role=built.calling.advice,
        hit_points=built.hit_points,
        defences=[Figure(label=label, value=str(value)) for label, value in built.defences.items()],
        vitals=[
            Figure(label=say("bloodied"), value=str(bloodied(built.hit_points))),
            Figure(label=say("speed"), value=str(built.speed)),
            Figure(label=say("initiative"), value=f"{built.initiative:+}"),
            Figure(label=say("cost"), value=str(built.points)),
        ],
        attacks=Grid(header=say("attack-header").split("|"), rows=_attacks(built, say, blanks)),
        skills=[
            Figure(label=label, value=f"{bonus:+}", note=say("trained") * (label in built.calling.skills))
            for label, bonus in built.skills.items()
        ],
    )
    (_add_sheet if built.standing == "character" else _shorten)(character, built, say, blanks)
    character.panels.append(_cost(built, say))
    return character


def _add_sheet(character: Character, built: Build, say: Voice, blanks: Blanks) -> None:
    rules, (bought, purse) = built.rules, built.shopping()
    traits = [Entry(name=built.calling.feature, text=fill(built.calling.text, blanks))]
    traits += [Entry(name=built.race.trait, text=built.race.text)] if built.race else []
    traits.append(Entry(name=say("action-points"), text=say("action-point-use"), boxes=1))
    gear = Counter(each.name.lower() for each in (*built.gear, *bought))
    carried = ", ".join(name + (f" ×{count}" if count > 1 else "") for name, count in gear.items())
    character.sheet = SHEET
    character.scores = [
        Figure(label=name, value=f"{built.scores[name]:+}") for name in _names(rules, "abilities")
    ]
    character.tallies = [
        Figure(label=say("purse"), value=rules.money(purse)),
        Figure(label=say("experience")),
    ]
    character.sections = list(rules.library.rows(f"{FOLDER}/sheet-rules", Section))
    character.panels = [
        *_powers(built, say, blanks),
        Panel(title=say("traits"), entries=traits),
        Panel(title=say("gear"), entries=[Entry(name=say("carried"), text=f"{carried}.")]),
    ]


def _shorten(character: Character, built: Build, say: Voice, blanks: Blanks) -> None:
    """A henchman has one card and no sheet, so it is spared scores, gear and its race's trait."""
    others = Figure(label=say("other-skills"), value=f"{built.level // 2:+}")
    character.skills = [*(skill for skill in character.skills if skill.note), others]
    powers = [entry for panel in _powers(built, say, blanks) for entry in panel.entries]
    feature = Entry(name=built.calling.feature, text=fill(built.calling.text, blanks))
    weapon, to_hit, damage = _attacks(built, say, blanks)[0]
    basic = Entry(name=weapon, text=f"{to_hit}; {damage}.")
    character.attacks = None
    character.panels = [Panel(title=say("powers"), entries=[basic, *powers, feature])]


def _names(rules: Rulebook, table: str) -> list[str]:
    return [row.key for row in rules.library.table(f"{FOLDER}/{table}").rows]


def _blanks(built: Build, say: Voice) -> Blanks:
    edge, rules = built.edge, built.rules
    die = built.gear[0].die if built.gear else NATURAL_DIE
    return {
        **say.blanks,
        **say.versus(edge + rules.figure("versus_other"), edge + rules.figure("versus_armour")),
        "w": lambda count: f"{count}{die}{edge:+}",
        "d": lambda sides: f"1d{sides}{edge:+}",
        "dd": lambda sides: f"2d{sides}{edge:+}",
        "ddd": lambda sides: f"3d{sides}{edge:+}",
        "mod": str(edge),
        "quarter": str(rules.second_wind(built.hit_points)),
    }


def _attacks(built: Build, say: Voice, blanks: Blanks) -> list[list[str]]:
    weapons = [
        (say("ranged" if each.range else "melee", name=each.name, range=each.range), each.die)
        for each in built.gear
        if each.die
    ]
    return [
        [name, fill("{ac}", blanks), f"1{die}{built.edge:+}"]
        for name, die in weapons or [(say("natural-weapon"), NATURAL_DIE)]
    ]


def _powers(built: Build, say: Voice, blanks: Blanks) -> list[Panel]:
    panels = [
        Panel(
            title=say(use),
            entries=[
                Entry(name=power.name, text=fill(power.text, blanks), boxes=int(use != "at-will"))
                for power in built.powers
                if power.use == use
            ],
        )
        for use in get_args(Use)
    ]
    return [panel for panel in panels if panel.entries]


def _cost(built: Build, say: Voice) -> Panel:
    rules = built.rules
    items = [(say("cost-level", level=built.level), rules.level_cost(built.level))]
    items += [(power.name, rules.power_cost(power.use, power.level)) for power in built.powers]
    note = ", ".join(say("cost-item", name=name, points=points) for name, points in items)
    return Panel(
        title=say("cost-title", points=built.points), entries=[Entry(name=say("spent"), text=f"{note}.")]
    )


def blank_character(rules: Rulebook) -> Character:
    say = Voice(rules.library, {})

    def empty(*labels: str) -> list[Figure]:
        return [Figure(label=label) for label in labels]

    return Character(
        name="",
        sheet=SHEET,
        level=0,
        scores=empty(*_names(rules, "abilities")),
        defences=empty(*_names(rules, "defences")),
        vitals=empty(*map(say, ("bloodied", "speed", "initiative", "cost"))),
        attacks=Grid(header=say("attack-header").split("|"), rows=[["", "", ""]] * 2),
        skills=empty(*_names(rules, "skills")),
        tallies=empty(say("purse"), say("experience")),
        panels=[Panel(title=say(title), lines=lines) for title, lines in BLANK_LINES.items()],
        sections=rules.library.rows(f"{FOLDER}/sheet-rules", Section),
    )
