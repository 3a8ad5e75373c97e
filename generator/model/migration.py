"""Bringing older and hand-typed files up to the newest format, as they load.

Format 1 kept much of what it knew only as prose. This is the one place that reads prose to recover it."""

import re
import shlex
from collections.abc import Callable, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import pairwise
from typing import Any

from generator.errors import DelvepressError
from generator.files.schema import Record
from generator.files.writing import slug
from generator.model.adventure import Adventure
from generator.model.campaign import Campaign
from generator.model.deck import Deck
from generator.model.dungeon import Area, Part, PlacedScene
from generator.model.heading import FORMAT, typed_options
from generator.model.market import Market
from generator.model.people import CITATION, UNCITED, Person, key_for
from generator.model.pieces import AREA_REFERENCE, BOLD, FACT, Coinage, Item, read_money, write_money
from generator.model.props import TRAP_MARKS
from generator.model.roster import Roster
from generator.model.scenes import note_mark, scene_name, scene_of_note, sentence_mark, sentences_of
from generator.model.story import Story

SENTENCE = re.compile(r"\S.*?(?:[.!?…][”’\"*)]*(?=\s+[^\sa-z])|\Z)", re.S)
RATING = re.compile(r"(?:CR|EL|threat) (\d{1,6}(?:/[1-9]\d?)?)")
MONEY = re.compile(r"\d[\d,]* [a-z]+")
NEW_MARKS = re.compile(f"{CITATION.pattern}|{FACT.pattern}")
ORIGIN_COMMENT = "# What `delvepress reroll` needs. Nothing below is printed."
WARNING = re.compile(
    r"(?:Beware of (?P<foes>[^\[]+)|There is a trap \((?P<trap>[^\[]+)\)) in \[name of (?P<area>[\w.-]+)\]"
)
USUAL_PARTY = 4
DRAW = "**Draw an Event Card.**"
BUILT_IN = re.compile(r"slope|ceiling|deadly", re.I)  # tags that belong to the place
SOURCES = {  # by how a parcel's place starts
    r"\*\*Search": "cache",
    r"\*\*The prize": "prize",
    r"\*\*Large Hoard|\*\*[^*]*[Cc]hest \d": "hoard",
    r"\*\*Loot": "fixed",
    r"\*\*[^*]*[Rr]ack": "weapons",
    r"\*\*[^*]*[Pp]hial": "potion",
}


def from_format_1(saved: Adventure | Campaign | Deck | Market | Roster, origin: Mapping[str, str]) -> None:
    """Changes a loaded file, and what it had under `origin`, into the newest format."""
    saved.format, saved.request = FORMAT, typed_options(_options(saved.credits.command)) | saved.request
    if not isinstance(saved, Adventure):
        return
    # What a GM happened to type in brackets prints as it did, and is not taken for a new kind of mention.
    prose = [part for name, part in saved if name not in UNCITED]
    _rewrite(prose, partial(NEW_MARKS.sub, lambda found: found[0][:-1] + "\\]"))
    _read_origin(saved, origin)
    _find_people(saved, origin)
    _cite_villain(saved)
    _cite_rewards(saved)
    _cite_bands(saved)
    _cite_prizes(saved)
    _cite_areas(saved)
    for area in saved.areas().values():
        _sort_area(saved, area)
        _find_scenes(area)
    for encounter in saved.encounters():
        encounter.sign = ""


def _rewrite(value: Any, change: Callable[[str], str]) -> Any:
    """Changes every text in these lists and records, in place."""
    if isinstance(value, list):
        value[:] = (_rewrite(part, change) for part in value)
    elif isinstance(value, Record):
        vars(value).update({name: _rewrite(part, change) for name, part in value})
    return change(value) if isinstance(value, str) else value


def _read_origin(saved: Adventure, origin: Mapping[str, str]) -> None:
    named = {"theme", "place", "town", "quest"} & origin.keys()
    saved.story = Story(**{key: origin[key] for key in named}, factions=origin.get("factions", "").split())
    saved.story.premise = slug(origin["premise"]).removeprefix("the-") if "premise" in origin else ""
    quest, side = saved.overview.quest, saved.overview.side_quest
    saved.story.quest = saved.story.quest or (slug(quest.title) if quest else "")
    saved.story.side_quest = slug(side.title) if side else ""
    figures = " ".join(origin.get(key, "") for key in ("level", "threat-steps", "budgets")).split()
    saved.budgets = [int(figure) for figure in figures if figure.isdecimal() and len(figure) < 9]
    if not saved.request.keys() & {"level", "party"} and saved.party_size != USUAL_PARTY:
        saved.request["party"] = [saved.level] * saved.party_size


def read_typed_keys(adventure: Adventure) -> None:
    """Fills in what a GM need not type: the figure in a rating, and a scene for a bold word under `keep`."""
    for block in adventure.creatures.values():
        cost = re.search(r"\((\d{1,6})\)", block.role)  # as Peril's blocks show it
        if block.challenge is None:
            block.challenge = rated_as(block.rating) or (int(cost[1]) if cost else None)
    for encounter in adventure.encounters():
        encounter.challenge = rated_as(encounter.rating) or encounter.challenge
    for area in adventure.areas().values():
        known = {name for key, scene in area.scenes.items() for name in (key, *scene.also)}
        for word in {scene_name(name) for name in area.keep} - known:
            _add_scene(area, word, "text")


def rated_as(rating: str) -> float | None:
    """Returns the figure in such as "CR 1/2"."""
    return round(float(Fraction(found[1])), 3) if (found := RATING.fullmatch(rating)) else None


def _options(command: str) -> dict[str, Any]:
    """Returns the options of a printed command. One that has been spoilt has none."""
    options: dict[str, Any] = {}
    with suppress(ValueError):
        for word, following in pairwise([*shlex.split(command), "--"]):
            name = "floor_plan" if word == "--from" else word[2:].replace("-", "_")
            if word.startswith("--") and name not in ("seed", "system"):
                value: Any = following.split(",") if name in ("party", "favoured_enemy") else following
                value = [*options.get(name, ()), value] if name in ("set", "tables") else value
                options[name] = True if following.startswith("--") else value
    return options


def _find_people(adventure: Adventure, origin: Mapping[str, str]) -> None:
    goal = adventure.areas().get(adventure.goal or "")
    everyone = [*(goal.encounters if goal else ()), *adventure.encounters()]
    leaders = [group for each in everyone for group in each.groups if group.name]
    roles = {
        "villain": leaders[0].name if leaders else origin.get("villain", ""),
        "captive": origin.get("captive", ""),
        "patron": "".join(
            each.signed.partition(",")[0] for each in adventure.handouts[:1] if not each.found_in
        ),
        "merchant": adventure.merchant.name if adventure.merchant else "",
    }
    others = [*(group.name for group in leaders), *(each.name for each in everyone if each.kind == "npc")]
    for role, name in (*roles.items(), *(("", name) for name in others)):
        is_new = all(name != person.name for person in adventure.people.values())
        if is_new and name != name.lower():  # "guard" is no name
            adventure.people[role or key_for(name, adventure.people)] = Person(name=name)


def _cite_villain(adventure: Adventure) -> None:
    """Turns the kind of creature that stands beside the villain's name into a mention.

    It may be the kind of any stat block, since a GM may already have changed the villain's."""
    villain, kinds = adventure.people.get("villain"), {block.name for block in adventure.creatures.values()}
    if not (villain and kinds):
        return
    fights = [each for each in adventure.encounters() if any(one.name == villain.name for one in each.groups)]
    name, kind = re.escape(villain.name), f"(?:{'|'.join(map(re.escape, kinds))})"
    secrets = adventure.tabletop.secrets if adventure.tabletop else []
    for pattern, mention in (
        (rf"({name}\W{{1,4}}|colour and age before setting out: )an? {kind}(?=[,;.)])", "kind"),
        (rf"()\b[Aa]n? {kind}(?= (?:called|that [^.]+ calls) {name})", "kind"),
        (rf"({name}\W{{1,4}}(?:the |a level \d+ )?){kind}(?=,)", "creature"),
        (rf"({name} \(in fact )\d+ [^();]+", "band"),
    ):
        cite = partial(re.sub, pattern, rf"\1[{mention} of villain]")
        _rewrite([adventure.overview, adventure.finale, secrets] if fights else [], cite)
    for fight in fights:
        if fight.groups[0].creature in adventure.creatures and len(fight.groups) > 1:
            own = re.escape(adventure.creatures[fight.groups[0].creature].name)
            fight.doing = re.sub(rf"^the {own}\b", "the [creature of villain]", fight.doing)


def _cite_rewards(adventure: Adventure) -> None:
    """Format 1 had one `reward` for both quests, and repeated each one's share in its terms."""
    quest, side, coins = adventure.overview.quest, adventure.overview.side_quest, adventure.coins
    main_share, side_share = (
        found[0] if terms and terms.text and (found := MONEY.search(terms.text[-1])) else ""
        for terms in (quest, side)
    )
    with suppress(DelvepressError):
        rest = read_money(adventure.reward, coins) - read_money(side_share, coins)
        if side_share and rest in (0, read_money(main_share, coins)):
            adventure.reward, adventure.side_reward = main_share if rest else "", side_share
    endings = [card for packet in adventure.packets for card in packet.cards if card.kind == "quest"]
    letters = [paper for paper in adventure.handouts if not paper.found_in]
    for reward, mention, told in (
        (adventure.reward, "[reward]", [quest, *letters, *adventure.finale, *endings]),
        (adventure.side_reward, "[side reward]", [side]),
    ):
        _rewrite(told if reward else [], partial(re.sub, rf"(?<![\d,]){re.escape(reward)}\b", mention))


def _cite_bands(adventure: Adventure) -> None:
    """Turns the kinds of creature in "who is here" into mentions: a band's members, or one kind alone."""
    who, factions = adventure.overview.who, [*adventure.story.factions, "band", "rivals"]
    plurals = {key: block.plural.partition(" (")[0] for key, block in adventure.creatures.items()}
    fights = (met for area in adventure.areas().values() for met in area.encounters if met.kind == "fight")
    keyed = {group.creature for fight in fights for group in fight.groups}
    for place, line in enumerate(who):
        if found := re.match(r"\*\*[^*]+\*\* \(([^()]*)\) (want|share)", line):
            members = set(re.split(r", | and ", found[1]))
            if adventure.system != "peril" and members <= set(plurals.values()):  # Peril gives a family
                faction = factions[found[2] == "share"]
                who[place] = line.replace(f"({found[1]})", f"([members of {faction}])", 1)
                for key in (key for key, plural in plurals.items() if plural in members):
                    adventure.creatures[key].faction = faction
        for key in sorted(keyed & plurals.keys()):
            if line.startswith(kind := f"**{plurals[key][:1].upper()}{plurals[key][1:]}** "):
                who[place] = line.replace(kind, f"**[members of {key}]** ", 1)


def _cite_prizes(adventure: Adventure) -> None:
    """Turns Known World's list of special treasures into mentions of their cards."""
    for item in adventure.items() if adventure.tabletop else ():
        name, code = item.name[:1].upper() + item.name[1:], item.card
        told = f"**{name}** ({item.value}, card {code}): {item.note}."
        cited = f"**[name on {code}]** ([value on {code}], card {code}): [power on {code}]."
        for section in adventure.tabletop.secrets if adventure.tabletop else ():
            section.bullets = [cited if line == told else line for line in section.bullets]


def _cite_areas(adventure: Adventure) -> None:
    """Turns rooms' names and dangers into mentions, in any facts that spell them out and are true."""
    overview, areas = adventure.overview, adventure.areas()

    def named(text: str, elsewhere: str = "") -> str:
        for area in (areas[key] for key in AREA_REFERENCE.findall(text + elsewhere) if key in areas):
            name = re.escape(f"the {area.name.removeprefix('The ')}")
            text = re.sub(rf"\b{name}(?= \(\[#{re.escape(area.id)}\]|\.$)", f"[name of {area.id}]", text)
        return WARNING.sub(warned, text)

    def warned(found: re.Match[str]) -> str:
        kind, word = ("trap", "trap") if found["trap"] else ("fight", "foes")
        met = (
            [each for each in areas[found["area"]].encounters if each.kind == kind]
            if found["area"] in areas
            else []
        )
        blocks = [adventure.creatures.get(group.creature) for each in met[:1] for group in each.groups]
        is_true = all(
            block and (block.name in found[word] or block.plural in found[word]) for block in blocks
        )
        if met and is_true and (kind == "fight" or met[0].name == found[word]):
            return found[0].replace(found[word], f"[{word} in {found['area']}]", 1)
        return found[0]

    for rumour in overview.rumours:
        rumour.text = named(rumour.text, rumour.truth)
    _rewrite([overview.preparation, *([each.tells, each.table] for each in adventure.encounters())], named)


def _sort_area(adventure: Adventure, area: Area) -> None:
    area.keep += [tag for tag in area.tags if BUILT_IN.search(tag) and tag not in area.keep]
    area.draws = DRAW in area.notes
    if any(re.match(r"\*\*Key:\*\* (creature|monster) A carries", note) for note in area.notes):
        for link in adventure.links:
            link.carried |= link.key == area.id
    for parcel in (*area.treasure, *(parcel for each in area.encounters for parcel in each.treasure)):
        parcel.source = next((name for start, name in SOURCES.items() if re.match(start, parcel.where)), "")
        for item in parcel.items:
            item.quest = parcel.source == "prize" and not item.value
            item.on_card = [
                _priced(line, item, adventure.coins)
                for line in item.on_card
                if item.quest or "the party came for" not in line
            ]
        if any(item.quest for item in parcel.items):
            parcel.source = "fixed"


def _priced(line: str, item: Item, coins: Coinage) -> str:
    with suppress(DelvepressError):
        for mention, price in (
            ("[value]", item.value),
            ("[half value]", write_money(read_money(item.value, coins) // 2, coins)),
        ):
            line = line.replace(f"in town for {price}.", f"in town for {mention}.")
    return line


def _find_scenes(area: Area) -> None:
    """Format 1 tied things by bold words: a **chest** in the description, its note and its treasure."""
    for encounter in area.encounters:
        notes = encounter.notes if encounter.kind == "trap" else []
        words = [*filter(None, map(_label, (*notes, *(parcel.where for parcel in encounter.treasure))))]
        scene = PlacedScene(part="encounter")
        if encounter.sign and encounter.sign in area.description:
            scene.says.append(sentence_mark(encounter.sign, area.description))
        # Peril has one Mishap an area, which may be a fight.
        is_mishap = any(note.startswith("**Mishap") for note in encounter.notes)
        encounter.scene = "mishap" if is_mishap else encounter.kind
        area.scenes.setdefault(encounter.scene, scene)
        for word in words:
            _add_scene(area, word, "encounter", into=encounter.scene)
    for prop in area.props:
        if prop.kind in TRAP_MARKS or prop.shows == "encounter":
            prop.shows = next(
                (
                    each.scene
                    for each in area.encounters
                    if (each.kind == "trap") == (prop.kind in TRAP_MARKS)
                ),
                "",
            )
    if area.draws:
        _add_scene(area, _label(DRAW), "encounter")
    for parcel in (parcel for parcel in area.treasure if _label(parcel.where)):
        parcel.scene = _add_scene(area, _label(parcel.where), "treasure")
    lasting = ("**Key", "**Occupants", "**Safe", "**Stairs", "**When the goal", "**Also here")
    for word in (
        *map(scene_name, BOLD.findall(area.description)),
        *(_label(note) for note in area.notes if not note.startswith(lasting)),
    ):
        _add_scene(area, word, "text")
    for parcel in (parcel for parcel in area.treasure if not parcel.where and parcel.items):
        parcel.scene = _scene_named(area, scene_name(parcel.items[0].name))


def _add_scene(area: Area, word: str, part: Part, into: str = "") -> str:
    """Gathers the unclaimed sentences, notes and props of a bold word. Returns their scene's key, if any."""
    if not word or (key := _scene_named(area, word)):
        return word and key
    pieces = [
        (text, key)
        for piece, key in sentences_of(area)
        for text in ([piece] if key else SENTENCE.findall(piece))
    ]
    told = [(text, key) for text, key in pieces if word in map(scene_name, BOLD.findall(text))]
    notes = [note for note in area.notes if _label(note) == word and not scene_of_note(area, note)]
    if not (told or notes):
        return ""
    key = next((key for _, key in told if key), into or word)
    scene = area.scenes.setdefault(key, PlacedScene(part=part))
    scene.also += [word] * (key != word)
    scene.says += [sentence_mark(text, area.description) for text, claimed in told if not claimed]
    scene.notes += [note_mark(note, area.notes) for note in notes]
    for prop in area.props if told else ():
        prop.shows = key if scene_name(prop.shows or prop.kind) == word else prop.shows
    return key


def _scene_named(area: Area, word: str) -> str:
    return next((key for key, scene in area.scenes.items() if word in (key, *scene.also)), "")


def _label(text: str) -> str:
    """Returns the bold word that a note or a parcel's place starts with."""
    return scene_name(found[1]) if (found := BOLD.match(text)) else ""
