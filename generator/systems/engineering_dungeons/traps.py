"""Tables 9B to 9B-2A, resolved into a trap that is ready to run."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction

from pydantic import Field

from generator.dice import Dice, Stream
from generator.files.schema import Record
from generator.model.dungeon import Dungeon
from generator.model.encounter import Encounter
from generator.model.props import TrapMark
from generator.story.themes import Scene
from generator.story.wording import BOLD, a, capital, fill
from generator.systems.d20.challenge import experience
from generator.systems.d20.fights import seat
from generator.systems.engineering_dungeons.delve import Delve
from generator.systems.engineering_dungeons.movement import roll_destination
from generator.systems.engineering_dungeons.site import Site

TRICK, PUZZLE, MAGIC, PIT, MOVEMENT = "Trick", "Puzzle", "Magic", "Pit", "Movement"
CRUSHING, GUILLOTINE, POISON, CONFUSION = "Crushing", "Guillotine", "Poison", "Confusion"
# How a difficulty becomes d20 figures.
SKILL_BASE, SAVE_BASE, ATTACK_BASE = 15, 12, 5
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


def difficulty_of(delve: Delve, dice: str, stream: Stream) -> int:
    return max(delve.level + Dice.parse(dice).roll(stream), 0)


def disable_dc(difficulty: int, *, visible: bool) -> int:
    return SKILL_BASE + difficulty + (0 if visible else UNSEEN)


@dataclass(frozen=True)
class Trapper:
    delve: Delve
    dungeon: Dungeon
    site: Site

    def set_trap(self, stream: Stream, trigger: str = "") -> None:
        """`trigger` is given for a trap on a door or a container, which has no mark on the floor."""
        delve, tables = self.delve, self.delve.tables
        row = tables.roll("traps", stream, _Trap)
        mechanism = self._mechanism(row, stream)
        design, difficulty = mechanism.design, mechanism.difficulty
        lots = delve.teller.lots
        fresh = [tell for tell in design.tells if not lots.uses(tell)]
        tell = lots.draw(fresh or tables.rows("spare-tells", str), stream)
        disarm = (
            {PUZZLE: "disarm-puzzle", PIT: "disarm-pit"}.get(mechanism.kind)
            or ("disarm" if row.accessible else "disarm-never")
            if delve.history.has_traps
            else "disarm-hazard"
        )
        clue = delve.say(
            "trap-clue",
            clue=capital(BOLD.findall(tell)[0]),
            trap_name=a(design.name),
            trigger=trigger or design.trigger or delve.say("puzzle-trigger"),
            find=str(SKILL_BASE + difficulty),
            disarm=delve.say(disarm, dc=str(disable_dc(difficulty, visible=row.visible))),
        )
        notes = [f"{clue} {mechanism.remark}".strip(), delve.say("trap-effect", effect=mechanism.effect)]
        if delve.history.has_traps and tables.chance("layered-trap", stream):
            second = self._mechanism(tables.roll("traps", stream / "layer", _Trap), stream / "layer")
            dc = str(SKILL_BASE + second.difficulty)
            notes.append(
                delve.say("trap-layer", trap_name=a(second.design.name), dc=dc, effect=second.effect)
            )
        rating = Fraction(max(1, difficulty if row.lethal or not delve.history.has_traps else difficulty - 2))
        self.site.show(Scene(text=tell), always=True)
        encounter = Encounter(
            kind="trap",
            name=design.name,
            rating=f"CR {rating}",
            stars=delve.troupe.stars(rating),
            notes=notes,
            xp=experience(delve.party.plain_average, rating),
        )
        seat(delve, self.site, encounter)
        if not trigger:
            self.site.furnisher.mark_trap(design.mark)

    def _mechanism(self, row: _Trap, stream: Stream) -> Mechanism:
        delve, tables = self.delve, self.delve.tables
        difficulty = difficulty_of(delve, row.difficulty, stream)
        if tables.may_steer("traps.difficulty"):
            difficulty = min(max(difficulty, delve.level - EASIEST), delve.level + HARDEST)
        if not delve.history.has_traps:
            kind = tables.steer(
                "lethal-traps", stream, _Kind, lambda kind: self._is_fair(self._scaled(kind.damage))
            )
            design = delve.teller.lots.draw(tables.rows("hazards", Design), stream)
            return self._resolve(
                design, kind.model_copy(update={"type": "", "area": 10, "attack": False}), difficulty, stream
            )
        table = "lethal-traps" if row.lethal else "non-lethal-traps"
        kind = tables.steer(
            table, stream, _Kind, lambda kind: self._is_fair(self._scaled(kind.damage or "0"))
        )
        if any(place.traps == "magic" for place in delve.history.locations) and not tables.is_pinned(
            f"{table}.type"
        ):
            kind.type = MAGIC
        if kind.type != TRICK:
            return self._resolve(self._design(kind, stream), kind, difficulty, stream)
        seems, kind = (self._face(stream / face) for face in ("seems", "is"))
        guise = self._design(seems, stream)
        real = self._resolve(self._design(kind, stream), kind, difficulty + TRICKIER, stream)
        remark = delve.say(
            "trap-trick", trap_name=a(guise.name), dc=str(SKILL_BASE + real.difficulty + TRICKIER)
        )
        return replace(real, design=real.design.model_copy(update={"tells": guise.tells}), remark=remark)

    def _face(self, stream: Stream) -> _Kind:
        kind = self.delve.tables.until("non-lethal-traps", stream, _Kind, lambda kind: kind.type != TRICK)
        if kind.type == TRICK:  # it is pinned
            kind.type = stream.pick(list(self.delve.tables.entries("trap-designs", list[Design])))
        return kind

    def _design(self, kind: _Kind, stream: Stream) -> Design:
        designs = self.delve.tables.lore(
            "lethal-trap-designs" if kind.damage else "trap-designs", kind.type, list[Design]
        )
        return self.delve.teller.lots.draw(designs, stream)

    def _scaled(self, dice: str, times: int = 1) -> Dice:
        """Steered, damage keeps pace with hit points."""
        times *= math.ceil(self.delve.level / LEVELS_A_DOUBLING) if self.delve.tables.steered else 1
        return Dice(tuple((count * times, sides) for count, sides in Dice.parse(dice).pools))

    def _is_fair(self, damage: Dice) -> bool:
        return damage.highest <= DAMAGE_A_LEVEL * (self.delve.level + 1)

    def _resolve(self, design: Design, kind: _Kind, difficulty: int, stream: Stream) -> Mechanism:
        delve, tables = self.delve, self.delve.tables
        save = SAVE_BASE + difficulty // 2
        poison = delve.library.look_up("engineering-dungeons/poisons", max(difficulty, 1), _Poison)
        test = ("attack-" if kind.attack else "save-") + (
            "half" if kind.damage and kind.type != PIT else "negates"
        )
        blanks = {
            **delve.names,
            "victims": delve.say("victims" if kind.area else "victim", feet=str(kind.area)),
            "save": str(save),
            "dc": str(SKILL_BASE + difficulty),
            "test": delve.say(test, bonus=f"{ATTACK_BASE + difficulty:+}", kind=design.save, save=str(save)),
            "damage": _written(self._scaled(kind.damage or "0")),
            "poison": poison.name,
            "harm": poison.harm,
        }
        sequel = ""
        if kind.type == MOVEMENT:
            blanks["destination"] = roll_destination(delve, self.dungeon, self.site.area, stream)
        elif kind.type == PIT:
            fall, sequel = self._fall(kind, stream)
            blanks |= fall
        elif kind.type == GUILLOTINE:
            beheads = not tables.steered and tables.chance("beheading", stream)
            sequel = "beheads" if beheads else "bleeds"
        elif kind.type == CRUSHING:
            blanks["lock"] = str(SKILL_BASE + delve.level + tables.figure("crushing-lock", stream))
            sequel = "crushes-fairly" if tables.steered else "crushes"
        elif kind.type == CONFUSION and tables.chance("counters-magic", stream):
            sequel = "counters-magic"
        elif kind.type == POISON:
            sequel = "poisons"
        effect = " ".join(filter(None, (fill(design.effect, blanks), sequel and delve.say(sequel, blanks))))
        if kind.type == PUZZLE:
            effect = delve.say("puzzle", blanks, riddle=effect)
        return Mechanism(design, kind.type, difficulty, effect)

    def _fall(self, kind: _Kind, stream: Stream) -> tuple[dict[str, str], str]:
        """The rolled dice for each 10 ft; steered, d20's own die for each."""
        delve, tables = self.delve, self.delve.tables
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
            "spikes": delve.say("spikes") * pit.spikes,
            "damage": _written(damage(pit)),
        }
        return blanks, "poisoned-spikes" if pit.spikes and tables.chance("poisoned-spikes", stream) else ""


def _written(dice: Dice) -> str:
    return "+".join(f"{count}d{sides}" for count, sides in dice.pools)
