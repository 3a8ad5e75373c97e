"""Traps, each with the d20 table on which every character rolls."""

from pydantic import Field

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.encounter import Encounter
from generator.model.pieces import Grid
from generator.model.tabletop import Chance, EncounterTable
from generator.story.wording import fill
from generator.systems.known_world.delve import Delve
from generator.systems.known_world.rulebook import FOLDER, faces_of
from generator.tables import Library


class Trap(Record):
    name: str
    tells: list[str] = Field(min_length=1)
    notice: int
    disarm: str
    effects: str = ""  # the id of its table, if not <its own id>-effects
    not_in: list[str] = []  # themes


def traps(library: Library) -> dict[str, Trap]:
    return library.entries(f"{FOLDER}/traps", Trap)


def effects_of(library: Library, key: str) -> list[tuple[str, str]]:
    """Each result with its ranges of the die."""
    table_id = f"{FOLDER}/{traps(library)[key].effects or f'{key}-effects'}"
    rows = zip(library.table(table_id).rows, library.rows(table_id, str), strict=True)
    ranges: dict[str, list[str]] = {}
    for row, text in rows:
        ranges.setdefault(text, []).append(faces_of(row))
    return [(", ".join(keys), text) for text, keys in ranges.items()]


def make_trap(delve: Delve, key: str, stream: Stream) -> Encounter:
    """Its tell is in `sign`, to be read aloud."""
    trap, say = traps(delve.library)[key], delve.say
    difficulty = trap.notice + delve.party.level // 2
    return Encounter(
        kind="trap",
        name=trap.name,
        rating=say("trap"),
        sign=delve.teller.lots.draw(trap.tells, stream),
        notes=[say("trap-notice", difficulty=difficulty, disarm=trap.disarm)],
        table=Grid(
            header=[say("trap-roll"), say("trap-effect")],
            rows=[[faces, fill(text, delve.names)] for faces, text in effects_of(delve.library, key)],
        ),
    )


def draw_trap(delve: Delve, stream: Stream) -> Encounter:
    known = traps(delve.library)
    wanted = delve.library.choices(f"{FOLDER}/traps", Trap)
    suited = [trap for trap in wanted if delve.setting.key not in trap.not_in] or wanted
    name = delve.teller.lots.draw([trap.name for trap in suited], stream)
    return make_trap(delve, next(key for key, trap in known.items() if trap.name == name), stream)


def loose_trap(delve: Delve, stream: Stream) -> Encounter:
    """For a card or a table, where no room's description gives the tell."""
    trap = draw_trap(delve, stream)
    trap.doing, trap.sign = trap.sign.replace("**", "").rstrip("."), ""
    return trap


def random_traps(delve: Delve, stream: Stream) -> EncounterTable:
    ranges = delve.library.rows(f"{FOLDER}/random-trap-ranges", str)
    return EncounterTable(
        title=delve.say("random-traps"),
        text=delve.say("random-traps-text"),
        rows=[Chance(roll=faces, encounter=loose_trap(delve, stream / faces)) for faces in ranges],
    )
