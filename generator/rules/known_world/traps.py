"""Traps, each with the d20 table on which every character rolls."""

from pydantic import Field

from generator.dice import Stream
from generator.files.schema import Record
from generator.game.odds import faces_of
from generator.model.encounter import Encounter
from generator.model.pieces import Grid
from generator.rules.known_world.rulebook import FOLDER
from generator.story.telling import Teller
from generator.story.wording import fill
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


def draw_trap(teller: Teller, theme: str, level: int, stream: Stream) -> Encounter:
    """Returns one that suits the theme. Its tell is in `sign`."""
    library, say = teller.library, teller.say
    wanted = library.choices(f"{FOLDER}/traps", Trap)
    name = teller.variety.draw(
        [trap.name for trap in [trap for trap in wanted if theme not in trap.not_in] or wanted], stream
    )
    key, trap = next((key, trap) for key, trap in traps(library).items() if trap.name == name)
    rows = [[faces, fill(text, teller.blanks)] for faces, text in effects_of(library, key)]
    return Encounter(
        kind="trap",
        name=trap.name,
        rating=say("trap"),
        sign=teller.variety.draw(trap.tells, stream),
        notes=[say("trap-notice", difficulty=trap.notice + level // 2, disarm=trap.disarm)],
        table=Grid(header=[say("trap-roll"), say("trap-effect")], rows=rows),
    )
