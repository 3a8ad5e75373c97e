"""Tables 9B to 9B-2A, resolved into a trap that is ready to run, and where a movement trap ends."""

import math
from dataclasses import dataclass, replace
from typing import Literal

import shapely
from pydantic import Field

from generator.dice import Dice, Stream
from generator.files.schema import Record
from generator.floorplan.geometry import FEET
from generator.model.dungeon import Area, Dungeon, Part
from generator.model.pieces import BOLD
from generator.model.props import TrapMark
from generator.procedures.engineering_dungeons.site import Place, Site
from generator.story.wording import a, capital, reference

TRICK, PUZZLE, MAGIC, PIT, MOVEMENT = "Trick", "Puzzle", "Magic", "Pit", "Movement"
CRUSHING, GUILLOTINE, POISON, CONFUSION = "Crushing", "Guillotine", "Poison", "Confusion"
TRICKIER, UNSEEN = 4, 10
EASIEST, HARDEST = 2, 4  # a steered trap, below and above the level
FEET_A_FALL = 10
LEVELS_A_DOUBLING = 4
DAMAGE_A_LEVEL = 6  # the most that a steered trap deals, with one level's worth more


class Design(Record):
    name: str
    mark: TrapMark = "falling-trap"
    trigger: str = ""
    save: str = "Reflex"
    effect: str
    tells: list[str] = Field(min_length=1)


class _Trap(Record):
    accessible: bool
    visible: bool
    lethal: bool
    difficulty: str


class _Kind(Record):
    type: str
    area: int
    attack: bool
    damage: str = ""


class _Pit(Record):
    depth: int
    spikes: bool


class _Poison(Record):
    name: str
    harm: str


@dataclass(frozen=True)
class Mechanism:
    design: Design
    kind: str
    difficulty: int
    effect: str
    remark: str = ""


def difficulty_of(place: Place, dice: str, stream: Stream) -> int:
    return max(place.level + Dice.parse(dice).roll(stream), 0)


@dataclass(frozen=True)
class TrapMaker:
    place: Place
    dungeon: Dungeon
    site: Site

    def set_trap(
        self, stream: Stream, trigger: str = "", part: Literal[Part, "story"] = "encounter", joins: str = ""
    ) -> None:
        """`trigger` is given for a trap on a door or a container, which has no mark on the floor."""
        place, tables = self.place, self.place.tables
        row = tables.roll("traps", stream, _Trap)
        mechanism = self._mechanism(row, stream)
        design, difficulty = mechanism.design, mechanism.difficulty
        variety = place.teller.variety
        fresh = [tell for tell in design.tells if not variety.uses(tell) and self.site.suits(tell)]
        tell = variety.draw(fresh or tables.rows("spare-tells", str), stream)
        disarm = (
            {PUZZLE: "disarm-puzzle", PIT: "disarm-pit"}.get(mechanism.kind)
            or ("disarm" if row.accessible else "disarm-never")
            if place.history.has_traps
            else "disarm-hazard"
        )
        clue = place.teller.say(
            "trap-clue",
            clue=capital(BOLD.findall(tell)[0]),
            trap_name=a(design.name),
            trigger=trigger or design.trigger or place.teller.say("puzzle-trigger"),
            find=str(self._dc(difficulty)),
            disarm=place.teller.say(disarm, dc=str(self._dc(difficulty) + UNSEEN * (not row.visible))),
        )
        notes = [
            f"{clue} {mechanism.remark}".strip(),
            place.teller.say("trap-effect", effect=mechanism.effect),
        ]
        if place.history.has_traps and tables.chance("layered-trap", stream):
            second = self._mechanism(tables.roll("traps", stream / "layer", _Trap), stream / "layer")
            dc = str(self._dc(second.difficulty))
            notes.append(
                place.teller.say("trap-layer", trap_name=a(second.design.name), dc=dc, effect=second.effect)
            )
        level = max(1, difficulty if row.lethal or not place.history.has_traps else difficulty - 2)
        trap = place.rules.rated_trap(design.name, level)
        trap.notes, trap.sign, trap.scene = notes, tell, joins
        self.site.set_trap(trap, None if trigger else design.mark, part)

    def _dc(self, difficulty: int) -> int:
        return self.place.rules.challenge(difficulty).skill

    def _mechanism(self, row: _Trap, stream: Stream) -> Mechanism:
        place, tables = self.place, self.place.tables
        difficulty = difficulty_of(place, row.difficulty, stream)
        if tables.may_steer("traps.difficulty"):
            difficulty = min(max(difficulty, place.level - EASIEST), place.level + HARDEST)
        if not place.history.has_traps:
            kind = tables.steer(
                "lethal-traps", stream, _Kind, lambda kind: self._is_fair(self._scaled(kind.damage))
            )
            design = place.teller.variety.draw(tables.rows("hazards", Design), stream)
            return self._resolve(
                design, kind.model_copy(update={"type": "", "area": 10, "attack": False}), difficulty, stream
            )
        table = "lethal-traps" if row.lethal else "non-lethal-traps"
        kind = tables.steer(
            table, stream, _Kind, lambda kind: self._is_fair(self._scaled(kind.damage or "0"))
        )
        if any(each.traps == "magic" for each in place.history.locations) and not tables.is_pinned(
            f"{table}.type"
        ):
            kind.type = MAGIC
        if kind.type != TRICK:
            return self._resolve(self._design(kind, stream), kind, difficulty, stream)
        seems, kind = (self._face(stream / face) for face in ("seems", "is"))
        guise = self._design(seems, stream)
        real = self._resolve(self._design(kind, stream), kind, difficulty + TRICKIER, stream)
        remark = place.teller.say(
            "trap-trick", trap_name=a(guise.name), dc=str(self._dc(real.difficulty + TRICKIER))
        )
        return replace(real, design=real.design.model_copy(update={"tells": guise.tells}), remark=remark)

    def _face(self, stream: Stream) -> _Kind:
        kind = self.place.tables.until("non-lethal-traps", stream, _Kind, lambda kind: kind.type != TRICK)
        if kind.type == TRICK:  # it is pinned
            kind.type = stream.pick(list(self.place.tables.entries("trap-designs", list[Design])))
        return kind

    def _design(self, kind: _Kind, stream: Stream) -> Design:
        designs = self.place.tables.lore(
            "lethal-trap-designs" if kind.damage else "trap-designs", kind.type, list[Design]
        )
        return self.place.teller.variety.draw(designs, stream)

    def _scaled(self, dice: str, times: int = 1) -> Dice:
        """Steered, damage keeps pace with hit points."""
        times *= math.ceil(self.place.level / LEVELS_A_DOUBLING) if self.place.tables.steered else 1
        return Dice(tuple((count * times, sides) for count, sides in Dice.parse(dice).pools))

    def _is_fair(self, damage: Dice) -> bool:
        return damage.highest <= DAMAGE_A_LEVEL * (self.place.level + 1)

    def _resolve(self, design: Design, kind: _Kind, difficulty: int, stream: Stream) -> Mechanism:
        place, tables = self.place, self.place.tables
        save, attack = (figures := place.rules.challenge(difficulty)).save, figures.attack
        poison = place.tables.library.look_up("engineering-dungeons/poisons", max(difficulty, 1), _Poison)
        test = ("attack-" if kind.attack else "save-") + (
            "half" if kind.damage and kind.type != PIT else "negates"
        )
        blanks = {
            "victims": place.teller.say("victims" if kind.area else "victim", feet=str(kind.area)),
            "save": str(save),
            "dc": str(self._dc(difficulty)),
            "test": place.teller.say(test, bonus=f"{attack:+}", kind=design.save, save=str(save)),
            "damage": _written(self._scaled(kind.damage or "0")),
            "poison": poison.name,
            "harm": poison.harm,
        }
        sequel = ""
        if kind.type == MOVEMENT:
            blanks["destination"] = roll_destination(place, self.dungeon, self.site.area, stream)
        elif kind.type == PIT:
            fall, sequel = self._fall(kind, stream)
            blanks |= fall
        elif kind.type == GUILLOTINE:
            beheads = not tables.steered and tables.chance("beheading", stream)
            sequel = "beheads" if beheads else "bleeds"
        elif kind.type == CRUSHING:
            blanks["lock"] = str(self._dc(place.level + tables.figure("crushing-lock", stream)))
            sequel = "crushes-fairly" if tables.steered else "crushes"
        elif kind.type == CONFUSION and tables.chance("counters-magic", stream):
            sequel = "counters-magic"
        elif kind.type == POISON:
            sequel = "poisons"
        effect = " ".join(
            filter(
                None,
                (
                    place.teller.within(design.effect, blanks),
                    sequel and place.teller.knowing(blanks).say(sequel),
                ),
            )
        )
        if kind.type == PUZZLE:
            effect = place.teller.knowing(blanks).say("puzzle", riddle=effect)
        return Mechanism(design, kind.type, difficulty, effect)

    def _fall(self, kind: _Kind, stream: Stream) -> tuple[dict[str, str], str]:
        """The rolled dice for each 10 ft; steered, d20's own die for each."""
        place, tables = self.place, self.place.tables
        dice = tables.lore("figures", "fall", str) if tables.may_steer("lethal-traps.damage") else kind.damage

        def damage(pit: _Pit) -> Dice:
            spikes = Dice.parse(tables.lore("figures", "spikes", str)).pools if pit.spikes else ()
            falls = tuple(
                (count * pit.depth // FEET_A_FALL, sides) for count, sides in Dice.parse(dice).pools
            )
            return Dice(falls + spikes)

        pit = tables.steer("pit-traps", stream, _Pit, lambda pit: self._is_fair(damage(pit)))
        blanks = {
            "depth": str(pit.depth),
            "spikes": place.teller.say("spikes") * pit.spikes,
            "damage": _written(damage(pit)),
        }
        return blanks, "poisoned-spikes" if pit.spikes and tables.chance("poisoned-spikes", stream) else ""


def _written(dice: Dice) -> str:
    return "+".join(f"{count}d{sides}" for count, sides in dice.pools)


FEET_A_FLOOR = 100
CLIMBS = {"Up": -1, "Down": 1}


class _Movement(Record):
    distance: int
    direction: str


def roll_destination(place: Place, dungeon: Dungeon, start: Area, stream: Stream) -> str:
    """Above the top floor is outside; below the bottom one, the victim travels along it."""
    row = place.tables.roll("movement-traps", stream / "movement", _Movement)
    here = dungeon.floor_numbers()[start.id]
    floor = min(
        here + CLIMBS.get(row.direction, 0) * max(1, row.distance // FEET_A_FLOOR), len(dungeon.floors)
    )
    areas = dungeon.floors[floor - 1].areas if floor >= 1 else []
    rooms = [area for area in areas if area.kind == "room" and area.id not in (start.id, dungeon.goal)]
    if not rooms:
        return place.teller.say("ends-outside", room=reference(dungeon.entrances[0].area))
    wanted = row.distance / FEET if floor == here else 0
    end = min(rooms, key=lambda room: abs(math.dist(_middle(room), _middle(start)) - wanted))
    return place.teller.say("ends-in", room=reference(end.id))


def _middle(area: Area) -> tuple[float, float]:
    middle = shapely.Polygon(area.outline).centroid
    return middle.x, middle.y
