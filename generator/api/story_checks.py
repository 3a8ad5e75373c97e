"""Whether the key delivers the story that the overview tells."""

from collections.abc import Iterator

from generator.errors import suggest
from generator.floorplan.routes import Routes
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.faults import Fault, Trail, texts_in
from generator.model.people import is_named
from generator.model.pieces import AREA_REFERENCE
from generator.model.story import OLD_DAYS
from generator.story.promises import Promise, promise_for
from generator.story.wording import in_words, listed
from generator.story.zones import pieces

ENDINGS = 3
OUTSIDERS = ("patron", "merchant", "captive")  # who are in the town, at the door, or placed by the finale
OVERVIEW = {"overview": {"situation", "hook", "quest", "side_quest", "who"}, "story": {"events"}}
KEY = {"floors", "piles", "events", "packets"}
MAX_LISTED = 5


def story_faults(adventure: Adventure) -> Iterator[Fault]:
    """Every area and event that the story's lists cite exists. `check_names` sees to its prose."""
    story, areas = adventure.story, adventure.areas()
    events = [OLD_DAYS]
    for number, event in enumerate(story.events):
        if event.id in events:
            yield Fault(
                f"The id {event.id} is taken.", "Give the event another.", ("story", "events", number)
            )
        events.append(event.id)
    cited: dict[Trail, list[str]] = {
        **{("story", "zones", number, "areas"): zone.areas for number, zone in enumerate(story.zones)},
        ("story", "flow", "areas"): story.flow.areas if story.flow else [],
        ("story", "hazard"): story.hazard,
    }
    for trail, area in _areas(adventure):
        cited[*trail, "changes"] = area.changes
        for place, key in enumerate(area.evidence):
            if key not in events:
                yield Fault(f"There is no event '{key}'.", suggest(key, events), (*trail, "evidence", place))
    named: dict[Trail, str] = {("story", "landmarks", name): key for name, key in story.landmarks.items()}
    named |= {(*trail, place): key for trail, keys in cited.items() for place, key in enumerate(keys)}
    for trail, key in named.items():
        if key not in areas:
            yield Fault(f"There is no area {key}.", suggest(key, sorted(areas)), trail)


def story_doubts(adventure: Adventure) -> Iterator[Fault]:
    """What a story with no fault promises, and the key lacks. A GM may well want it so."""
    if not adventure.story.events:
        return
    promise, routes = promise_for(len(adventure.rooms())), Routes(adventure)
    yield from _evidence(adventure, promise, routes)
    yield from _hazard(adventure, promise, routes)
    yield from _people(adventure)
    yield from _ends(adventure)
    yield from _zones(adventure, routes)
    if (
        devices := sum(bool({*area.changes} - {key}) for key, area in adventure.areas().items())
    ) < promise.devices:
        cause = f"What is done in {_count(devices, 'area')} changes another."
        yield Fault(cause, f"Give {in_words(promise.devices)} a device, and list its 'changes'.", ("story",))


def _areas(adventure: Adventure) -> Iterator[tuple[Trail, Area]]:
    for number, floor in enumerate(adventure.floors):
        for place, area in enumerate(floor.areas):
            yield ("floors", number, "areas", place), area


def _count(number: int, noun: str) -> str:
    return f"{'only ' * bool(number)}{in_words(number)} {noun}{'s' * (number > 1)}"


def _evidence(adventure: Adventure, promise: Promise, routes: Routes) -> Iterator[Fault]:
    rooms, in_the_open = adventure.rooms(), routes.in_the_open()
    if (held := sum(bool(room.evidence) for room in rooms)) < promise.evidence:
        cause = f"There is evidence of the story in {_count(held, 'room')} of {in_words(len(rooms))}."
        yield Fault(cause, f"Put some in {in_words(promise.evidence - held)} more.", ("story",))
    for number, event in enumerate(adventure.story.events):
        trail = ("story", "events", number)
        places = [key for key, area in adventure.areas().items() if event.id in area.evidence]
        plain = sum(key in in_the_open for key in places)
        if len(places) < promise.places:
            cause = f"The event '{event.id}' can be learnt in {_count(len(places), 'place')}."
            remedy = (
                f"Put a clue in {in_words(promise.places - len(places))} more, and list it under 'evidence'."
            )
            yield Fault(cause, remedy, trail)
        elif plain < promise.open_places:
            cause = f"With no secret door, the event '{event.id}' can be learnt in {_count(plain, 'place')}."
            yield Fault(cause, "Move a clue, or make a door plain.", trail)


def _hazard(adventure: Adventure, promise: Promise, routes: Routes) -> Iterator[Fault]:
    hazard, trail = list(dict.fromkeys(adventure.story.hazard)), ("story", "hazard")
    if len(hazard) < promise.hazards:
        cause = f"The hazard is met in {_count(len(hazard), 'area')}."
        yield Fault(cause, f"List {in_words(promise.hazards)}, from its lesson to the heart.", trail)
    elif adventure.goal and adventure.goal not in hazard:
        yield Fault(
            f"The hazard is not in {adventure.goal}, the goal.", "Put it there, and list it last.", trail
        )
    for later in hazard[1:]:
        if not _comes_before(adventure, routes, hazard[0], later, is_heart=later == hazard[-1]):
            cause = f"The hazard is met in {later} before it is taught in {hazard[0]}."
            yield Fault(cause, "Teach it nearer to the way in.", trail)


def _comes_before(adventure: Adventure, routes: Routes, first: str, later: str, *, is_heart: bool) -> bool:
    """The heart may lie nearer to the way in, so long as it is not in the way."""
    if adventure.tabletop:
        stacks = {card.area: at for at, stack in enumerate(adventure.tabletop.stacks) for card in stack.cards}
        return stacks[first] < stacks[later]
    way = routes.route(first)
    return later not in way and (is_heart or len(way) <= len(routes.route(later)))


def _people(adventure: Adventure) -> Iterator[Fault]:
    key = "\n".join(text for _, text in texts_in(adventure.model_dump(include=KEY)))
    overview = list(texts_in(adventure.model_dump(include=OVERVIEW)))
    for role, person in adventure.people.items():
        trail = next((trail for trail, text in overview if is_named(text, person.in_prose)), None)
        if trail and role not in OUTSIDERS and not is_named(key, person.in_prose):
            cause = f"The overview names {person.name}, and no area does."
            yield Fault(cause, f"Put [@{role}] in the key, or reword the line.", trail)


def _ends(adventure: Adventure) -> Iterator[Fault]:
    story = adventure.story
    if story.doom and not AREA_REFERENCE.search(story.cure):
        remedy = "Say under 'cure' what ends it and where, such as [#3]."
        yield Fault("The doom has no cure in any area.", remedy, ("story", "cure" if story.cure else "doom"))
    endings = max(
        (sum(line.startswith("**") for line in each.bullets) for each in adventure.finale), default=0
    )
    if endings < ENDINGS:
        remedy = f"Give one section {in_words(ENDINGS)} bullets, each with a **bold** title."
        yield Fault(f"The finale has {_count(endings, 'ending')}.", remedy, ("finale",))


def _zones(adventure: Adventure, routes: Routes) -> Iterator[Fault]:
    held: dict[str, str] = {}
    for number, zone in enumerate(adventure.story.zones):
        trail = ("story", "zones", number, "areas")
        for key in zone.areas:
            if held.setdefault(key, zone.name) != zone.name:
                yield Fault(f"Area {key} is in both {held[key]} and {zone.name}.", "Keep it in one.", trail)
        # Dungeon Cards are laid anew in each game.
        if not adventure.tabletop and (apart := pieces(routes, zone.areas)[1:]):
            cause = f"In {zone.name}, area {apart[0][0]} is cut off from the rest."
            yield Fault(cause, "Give it to a zone that it adjoins.", trail)
    if left := [key for key in adventure.areas() if key not in held]:
        some = left if len(left) <= MAX_LISTED else [*left[:MAX_LISTED], "others"]
        yield Fault(
            f"No zone has {listed(some, 'or')}.", "List each under one zone's 'areas'.", ("story", "zones")
        )
