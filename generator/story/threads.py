"""What ties rooms together: a clue and its puzzle, a rival's trail, a warning and its danger."""

from collections.abc import Mapping, Sequence
from copy import deepcopy

from generator.dice import Stream
from generator.floorplan.routes import Routes
from generator.model.adventure import Handout
from generator.story.stage import BareStage
from generator.story.themes import Thread, Toy
from generator.story.wording import Blanks, reference

ROOMS_A_THREAD = 5
MAX_TRIES = 30
KINDS = ("clue", "warning", "trail")


def dangers_in(rooms: Sequence[BareStage]) -> dict[str, str]:
    """Returns what a warning could be about, in each room, as a mention that stays true."""
    return {
        stage.area.id: stage.teller.say("a-trap", trap_name=f"[trap in {stage.area.id}]")
        if met.kind == "trap"
        else f"[foes in {stage.area.id}]"
        for stage in rooms
        for met in stage.area.encounters
        if met.kind != "npc"
    }


def weave_threads(
    rooms: Sequence[BareStage],
    routes: Routes,
    stream: Stream,
    stacks: Mapping[str, int] | None = None,
) -> list[Handout]:
    """Ties pairs of `rooms`, which are in walking order, and returns the papers that are found.

    Where rooms are shuffled cards, `stacks` numbers each one's stack in the order that they are drawn."""
    if not rooms:
        return []
    teller, handouts, dangers = rooms[0].teller, [], dangers_in(rooms)
    threads = teller.library.rows("story/threads", Thread)
    kinds = [kind for kind in KINDS if dangers or kind != "warning"]
    for number in range((len(rooms) + 1) // ROOMS_A_THREAD):
        dice = stream / number
        kind = kinds[number % len(kinds)]
        choices = teller.variety.ranked([thread for thread in threads if thread.kind == kind], dice)
        rival = teller.new_name("human", dice / "rival")
        pairs = pairs_across(rooms, stacks, dice) if stacks else _pairs(rooms, routes, dice)
        for thread, (first, second) in zip(choices * MAX_TRIES, pairs, strict=False):
            if kind == "warning" and second.area.id not in dangers:
                continue
            blanks = {
                "first": reference(first.area.id),
                "second": reference(second.area.id),
                "danger": dangers.get(second.area.id, ""),
                "rival": rival,
            }
            if not teller.variety.uses(thread) and show_both(thread, first, second, blanks):
                teller.variety.use(thread)
                if thread.handout:
                    handouts.append(found_paper(thread.handout, first, blanks))
                break
    return handouts


def _pairs(rooms: Sequence[BareStage], routes: Routes, stream: Stream) -> list[tuple[BareStage, BareStage]]:
    """Rooms with words to spare, such that the first can be reached without passing through the second."""
    pairs = []
    roomy = sorted(stream.shuffled(range(len(rooms))), key=lambda index: -min(14, rooms[index].words_left))
    for early in roomy[:8]:
        on_the_way = routes.route(rooms[early].area.id)
        later = [
            late for late in roomy if early < late <= early + 12 and rooms[late].area.id not in on_the_way
        ]
        pairs += [(rooms[early], rooms[late]) for late in later[:6]]
    open_rooms = routes.in_the_open()
    return [pair for pair in pairs if pair[0].area.id in open_rooms for _ in range(3)]


def pairs_across(
    rooms: Sequence[BareStage], stacks: Mapping[str, int], stream: Stream
) -> list[tuple[BareStage, BareStage]]:
    """Rooms with words to spare, such that the first is drawn earlier however the stacks are shuffled."""
    roomy = sorted(stream.shuffled(rooms), key=lambda stage: -min(14, stage.words_left))[:16]
    pairs = [(one, other) for one in roomy for other in roomy if stacks[one.area.id] < stacks[other.area.id]]
    return [pair for pair in pairs for _ in range(3)]


def show_both(thread: Thread, first: BareStage, second: BareStage, blanks: Blanks) -> bool:
    if not (first.can_say(thread.first.text) and second.can_say(thread.second.text)):
        return False
    area = first.area
    before = deepcopy((area.props, area.notes, area.treasure, first.sights, first.named, first.scenes))
    if first.show(thread.first, blanks) and second.show(thread.second, blanks):
        return True
    area.props, area.notes, area.treasure, first.sights, first.named, first.scenes = before
    return False


def found_paper(handout: Handout, stage: BareStage, blanks: Blanks) -> Handout:
    return Handout(
        title=stage.teller.tell(handout.title, blanks),
        text=[stage.teller.tell(text, blanks) for text in handout.text],
        signed=stage.teller.tell(handout.signed, blanks),
        found_in=stage.area.id,
    )


def scatter_toys(rooms: Sequence[BareStage], wanted: int, stream: Stream) -> None:
    """Puts something to play with into so many of the rooms, those with least in them first."""
    for stage in sorted(stream.shuffled(rooms), key=lambda stage: len(stage.area.notes)):
        if wanted and stage.size != "tiny" and stage.show_one(stage.teller.library.rows("story/toys", Toy)):
            wanted -= 1
