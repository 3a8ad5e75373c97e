"""Another villain for a saved adventure: a new name wherever the old one stood, and a new last fight."""

import re
from collections.abc import Callable

from generator.dice import Stream
from generator.errors import OptionError
from generator.floorplan.furnishing import Furnisher
from generator.floorplan.routes import Routes
from generator.game.procedure import AnyProcedure, ways_in
from generator.game.quests import Mission
from generator.game.rules import FIXED, Fight
from generator.game.villains import candidates, find_creature, sort_of, weigh
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.encounter import Encounter
from generator.model.people import Person, cite_people, citing, name_people, naming
from generator.model.pieces import BOLD, MENTION
from generator.model.scenes import note_mark, scene_of_note, sentence_mark, sentences_of
from generator.rerolling.reroller import give_codes
from generator.story.creatures import Creature, Foes, leader_name
from generator.story.plots import Villain
from generator.story.scenes import Doing
from generator.story.situation import mid_sentence
from generator.story.wording import a, as_name, polish, polished, title_case

ROLE = "villain"


def reroll_villain(adventure: Adventure, procedure: AnyProcedure, name: str | None, kind: str | None) -> None:
    """Changes `adventure`. Whichever of `name` and `kind` is not given is rolled."""
    was = adventure.people[ROLE].in_prose if ROLE in adventure.people else None
    fight = next(
        (each for each in adventure.encounters() if each.groups and each.groups[0].name == was), None
    )
    if not (was and fight and fight.kind == "fight"):
        raise OptionError("This adventure has no villain who leads a fight.", "Reroll a room instead.")
    stream, areas = Stream(adventure.seed) / "villain" / "reroll" / was, adventure.areas()
    home = next((area for area in areas.values() if any(each is fight for each in area.encounters)), None)
    room = home or areas.get(adventure.goal or "")  # in mixed play the fight is a card
    floor = adventure.floor_numbers()[room.id] if room else 1
    furnisher = Furnisher(room, []) if room and room.outline else None
    leader = _choose(adventure, procedure, fight, kind, furnisher, stream)
    beside = [each for each in (home.encounters if home else ()) if each is not fight]
    foes = _muster(procedure, leader, furnisher, beside, floor, stream)

    teller = procedure.teller
    del teller.people[ROLE]
    given = (
        mid_sentence(as_name(name)) if name else polish(leader_name(teller, leader, stream / "name", ROLE))
    )
    if given in (each.in_prose for key, each in adventure.people.items() if key != ROLE):
        raise OptionError(f"Someone else in it is called {given}.", "Give another --villain.")
    holder = home or Area(id="", encounters=[fight])
    before = holder.model_copy(deep=True)
    _refit(
        procedure, adventure, fight, Fight("last", foes, name=was, floor=floor, doing=Doing(doing="")), stream
    )
    give_codes(adventure, before, holder)
    if home:
        _stand(procedure, adventure, home, fight, floor, stream)
        _show(procedure, home, fight)
    _rename(adventure, given)


def _choose(
    adventure: Adventure,
    procedure: AnyProcedure,
    fight: Encounter,
    kind: str | None,
    room: Furnisher | None,
    stream: Stream,
) -> Creature:
    """Returns a creature of the old one's sort, since the prose takes it for a schemer or for a beast."""
    rules, key = procedure.rules, fight.groups[0].creature
    block, known = adventure.creatures[key], rules.creatures()
    old = next((each for each in known if each.id == key or polish(each.name) == block.name), None)
    sort: Villain = sort_of(old) if old else "schemer"
    if procedure.plot and procedure.plot.plot.villain != "none":
        sort = procedure.plot.plot.villain
    if kind:
        leader = find_creature(rules, kind)
        if sort_of(leader) != sort:
            raise OptionError(
                f"This story needs {a(sort)} for its villain, and {a(leader.name)} is {a(sort_of(leader))}.",
                "Choose another --villain-kind, or roll a new adventure with this one.",
            )
        weigh(rules, leader)
        return leader
    # The quarry of a hunt, or a dragon, is not of the masters.
    is_masters = sort == "schemer" and block.faction in ("", *adventure.story.factions)
    faction = next(iter(adventure.story.factions), block.faction) if is_masters else block.faction
    met, widest = {each.name for each in adventure.creatures.values()}, max(block.space, 2)
    able = candidates(
        rules,
        sort,
        faction,
        stream / "kind",
        lambda each: each.squares <= widest,
        lambda each: not old or (each.body == "dragon") == (old.body == "dragon"),
        lambda each: polish(each.name) != block.name,
        lambda each: polish(each.name) not in met,
    )
    return next((each for each in able if not room or room.holds([each.squares])), able[0])


def _muster(
    procedure: AnyProcedure,
    leader: Creature,
    room: Furnisher | None,
    beside: list[Encounter],
    floor: int,
    stream: Stream,
) -> Foes:
    """Returns the leader's band, less any followers that the furniture leaves no floor for."""
    key = procedure.quests[0]
    foes = procedure.led_by(Mission(key, procedure.known_quests[key]), leader, room, floor, stream / "muster")
    members = [each for each, count in foes.items() for _ in range(count)]
    others = [
        procedure.rules.blocks[one.creature].space for each in beside for one in each.groups for _ in one.at
    ]
    while (
        room
        and members
        and not room.holds([procedure.rules.creature(each).squares for each in members] + others)
    ):
        members.pop()
    if not members:
        raise OptionError(
            f"The quest room is too small for {a(leader.name)}.", "Give a smaller --villain-kind."
        )
    return {each: members.count(each) for each in members}


def _refit(
    procedure: AnyProcedure, adventure: Adventure, fight: Encounter, wanted: Fight, stream: Stream
) -> None:
    """Gives the fight new creatures, with the notes and the loot that the rules derive from them."""
    fresh = polished(procedure.fight(wanted, stream / "fight"))
    fight.groups, fight.rating, fight.challenge, fight.stars = (
        fresh.groups,
        fresh.rating,
        fresh.challenge,
        fresh.stars,
    )
    labelled = {found[0]: note for note in fresh.notes if (found := BOLD.match(note))}
    fight.notes = [
        labelled.get(found[0], note) if (found := BOLD.match(note)) else note for note in fight.notes
    ]
    ordinary = [parcel for parcel in fight.treasure if not any(item.quest for item in parcel.items)]
    for parcel, new in zip(ordinary, fresh.treasure, strict=False):
        if parcel.source == new.source and new.source in ("", FIXED):
            procedure.give_card(new.items, adventure, stream / "card")
            parcel.items = [*map(polished, new.items)]
    for key in wanted.foes:
        adventure.creatures.setdefault(key, polished(procedure.rules.blocks[key]))


def _stand(
    procedure: AnyProcedure, adventure: Adventure, area: Area, fight: Encounter, floor: int, stream: Stream
) -> None:
    """Gives new squares to all who start in the area."""
    routes = Routes(adventure)
    standing = [each for each in area.encounters if each is fight or any(one.at for one in each.groups)]
    ways = ways_in(routes, area, routes.walk()[area.id])
    stage = procedure.stage(area.model_copy(update={"encounters": []}), ways, None, floor, stream)
    for each in standing:
        scene = each.scene
        stage.seat(each, adventure.creatures)
        each.scene = scene
    stage.place_creatures(procedure.rules.creature)


def _show(procedure: AnyProcedure, area: Area, fight: Encounter) -> None:
    """Makes the sentence that shows the foes agree with their number."""
    seen = next((text for text, key in sentences_of(area) if key == fight.scene and MENTION.search(text)), "")
    if seen and procedure.plot:
        creatures, shown = (
            [procedure.rules.creature(each.creature) for each in fight.groups],
            fight.model_copy(),
        )
        procedure.plot.introduce(procedure.teller, shown, creatures, area.model_copy())
        _reword(area, lambda text: text.replace(seen, polish(shown.sign)))


def _reword(area: Area, change: Callable[[str], str]) -> None:
    """Changes its description and notes, with the few words by which each scene knows its own."""
    sentences = [(change(text), key) for text, key in sentences_of(area)]
    notes = [(change(note), scene_of_note(area, note)) for note in area.notes]
    if (change(area.description), [note for note, _ in notes]) == (area.description, area.notes):
        return
    area.description, area.notes = change(area.description), [note for note, _ in notes]
    for key, scene in area.scenes.items():
        scene.says = [sentence_mark(text, area.description) for text, its in sentences if its == key]
        scene.notes = [note_mark(note, area.notes) for note, its in notes if its == key]


def _rename(adventure: Adventure, name: str) -> None:
    was, people = adventure.people, adventure.people | {ROLE: Person(name=name)}
    # A title gives a name capitals of its own.
    title = re.sub(re.escape(was[ROLE].in_prose), lambda _: name, adventure.title, flags=re.I)
    areas = [area.model_copy(deep=True) for area in adventure.areas().values()]
    data = adventure.model_dump(by_alias=True)
    cite = citing(data, was)
    for area in areas:
        _reword(area, lambda text: naming(people)(cite(text)))
    renamed = Adventure.model_validate(name_people(cite_people(data, was), people))
    renamed.people, renamed.imprint = people, adventure.imprint
    renamed.title = title_case(title) if title != adventure.title else renamed.title
    for area, marked in zip(renamed.areas().values(), areas, strict=True):
        area.scenes = marked.scenes
    vars(adventure).update(vars(renamed))
