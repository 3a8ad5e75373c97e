"""Who and what is in each ordinary room, and who wanders between them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from generator.dice import Stream
from generator.model.encounter import Encounter
from generator.story.stage import Stage
from generator.story.themes import Scene
from generator.systems.d20.fights import (
    WANDERERS,
    Fits,
    fits_in,
    make_fight,
    note_start,
    seat,
    within,
)
from generator.systems.d20.muster import Foes
from generator.systems.d20.npcs import Meeting, Npc, make_npc, npc_kinds
from generator.systems.dungeon_bash.delve import Delve
from generator.systems.dungeon_bash.encounter_tables import Entry, draw_entries
from generator.systems.dungeon_bash.features import add_feature
from generator.systems.dungeon_bash.fights import make_trap, recast


def deal_entries(delve: Delve, floors: Sequence[int], fights: int | None, stream: Stream) -> list[Entry]:
    """An entry for each room, given its floor. The easiest go to the top and the hardest to the bottom."""
    table = delve.tables.room
    entries = draw_entries(table, len(floors), stream, as_rolled=delve.request.as_rolled)
    if fights is not None:
        spares = draw_entries(table, 20 * (len(floors) + 1), stream / "spare", as_rolled=False)
        for place in (stream / "order").shuffled(range(len(entries))):
            lack = fights - sum(bool(entry.foes) for entry in entries)
            if lack and bool(entries[place].foes) != (lack > 0):
                entries[place] = spares.pop(
                    next(index for index, spare in enumerate(spares) if bool(spare.foes) == (lack > 0))
                )
    for kind in ("foes", "trap") if len(set(floors)) > 1 else ():
        places = [
            place
            for place, entry in enumerate(entries)
            if ("foes" if entry.foes else "trap" if entry.trap else "") == kind
        ]
        by_depth = sorted((stream / kind).shuffled(places), key=floors.__getitem__)
        by_danger = sorted((entries[place] for place in places), key=lambda entry: entry.danger(delve.muster))
        for place, entry in zip(by_depth, by_danger, strict=True):
            entries[place] = entry
    return entries


@dataclass
class Stocker:
    delve: Delve
    meetings: list[Meeting] = field(default_factory=list)
    has_merchant: bool = False  # there is one price list, so one merchant

    def stock(self, stage: Stage, entry: Entry, depth: float) -> None:
        """`depth` runs from 0 to 1; the masters keep to the far end and their rivals to the near."""
        delve, stream = self.delve, stage.stream / "encounter"
        if entry.foes:
            foes = recast(delve, entry, fits_in(stage, 1 + bool(entry.trap)), stream, 0.25 + 0.5 * depth)
            fight, stage.last_word = make_fight(delve, foes, stream)
            seat(delve, stage, fight)
        if entry.trap:
            encounter, trap = make_trap(delve, entry.trap, stream / "trap")
            stage.show(Scene(text=trap.tell), always=True)
            seat(delve, stage, encounter)
            add_feature(delve, stage, "chest", always=True, filled=False)
            stage.furnisher.mark_trap(trap.mark)
        if entry.npc:
            npc = self.next_npc(fits_in(stage, 2), stream)
            self.meetings.append(make_npc(delve, npc, stream, stage.area.id))
            seat(delve, stage, self.meetings[-1].encounter)
            stage.show_belongings(npc.props)
            stage.last_word = delve.teller.lots.draw(npc.sights, stream)

    def next_npc(self, fits: Fits, stream: Stream) -> Npc:
        kinds = npc_kinds(self.delve).values()
        npc = self.delve.teller.lots.draw(
            [npc for npc in kinds if fits([1] * npc.heads) and not (npc.trades and self.has_merchant)], stream
        )
        self.has_merchant |= npc.trades
        return npc


def roll_wanderers(delve: Delve, counts: Sequence[int], widest: int, stream: Stream) -> list[list[Encounter]]:
    """So many for each floor, harder further down. A favoured enemy is always among them."""
    table = delve.tables.random
    entries = draw_entries(table, sum(counts), stream, as_rolled=delve.request.as_rolled)
    favoured = {entry.favoured: entry for entry in table if entry.favoured}
    for kind, entry in favoured.items():
        plain = [place for place, other in enumerate(entries) if not other.favoured]
        if plain and all(other.favoured != kind for other in entries):
            entries[plain[0]] = entry
    entries.sort(key=lambda entry: entry.danger(delve.muster))
    fights: list[Encounter] = []
    mustered: list[Foes] = []
    for number, entry in enumerate(entries):
        dice = stream / number
        # A floor's die should not give the same band twice.
        for attempt in range(4):
            foes = recast(
                delve, entry, within(24, widest), dice / attempt, 0.45, roaming=True, familiar=attempt < 2
            )
            if foes not in mustered[-WANDERERS:]:
                break
        mustered.append(foes)
        fights.append(make_fight(delve, foes, dice, wandering=True)[0])
        note_start(delve, fights[-1], wandering=True)
    return [fights[sum(counts[:floor]) : sum(counts[: floor + 1])] for floor in range(len(counts))]
