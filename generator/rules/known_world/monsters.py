"""Adversaries, and their figures at the level that they are fielded at."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from generator.files.schema import Record
from generator.model.pieces import StatBlock
from generator.rules.known_world.rulebook import FOLDER, Rulebook, Voice, bloodied, level_blanks
from generator.story.scenes import Build, Manner
from generator.story.wording import fill
from generator.tables import Library

Rank = Literal["minion", "standard", "elite", "solo"]

SQUARES_ACROSS = {"Large": 2, "Huge": 3}


class Adversary(Record):
    name: str
    plural: str = ""
    faction: str
    level: int = Field(ge=1, le=10)
    rank: Rank
    role: Literal["brute", "soldier", "skirmisher", "lurker", "archer", "controller"]
    body: str  # "Medium undead"
    family: str = "humanoid"
    manner: Manner
    build: Build | None = None
    speed: str
    look: str
    powers: list[str] = Field(min_length=1)


class Standard(Record):
    points: PositiveInt
    hit_points: PositiveInt
    defence: int
    attack: int
    light: str
    damage: str
    heavy: str
    minion: str


class RankFigures(Record):
    points: PositiveInt
    hit_points: NonNegativeInt
    rule: str = ""


class Role(Record):
    hit_points: PositiveInt
    defences: tuple[int, int, int, int]
    initiative: int
    line: int = Field(ge=0, le=2)
    tactics: str


def adversaries(library: Library) -> dict[str, Adversary]:
    return library.entries(f"{FOLDER}/adversaries", Adversary)


def standard_at(library: Library, level: int) -> Standard:
    return library.look_up(f"{FOLDER}/standard", level, Standard)


@dataclass(frozen=True, eq=False)
class Foe:
    key: str
    kind: Adversary
    level: int
    points: int
    role: Role

    @property
    def space(self) -> int:
        return SQUARES_ACROSS.get(self.kind.body.split()[0], 1)


def fielded(library: Library, key: str, level: int | None = None) -> Foe:
    kind = adversaries(library)[key]
    level = level or kind.level
    share = library.entries(f"{FOLDER}/ranks", RankFigures)[kind.rank].points
    role = library.entries(f"{FOLDER}/roles", Role)[kind.role]
    return Foe(key, kind, level, standard_at(library, level).points * share // 100, role)


def stat_block(rules: Rulebook, say: Voice, foe: Foe) -> StatBlock:
    library, kind, level = rules.library, foe.kind, foe.level
    base, gap = standard_at(library, level), rules.figure("armour_gap")
    rank = library.entries(f"{FOLDER}/ranks", RankFigures)[kind.rank]
    hit_points = max(1, base.hit_points * rank.hit_points * foe.role.hit_points // 100**2)
    is_minion = kind.rank == "minion"
    blanks = {
        **level_blanks(library, level),
        **say.versus(base.attack, base.attack + gap),
        **{
            name: say("minion-damage", amount=base.minion) if is_minion else getattr(base, name)
            for name in ("light", "damage", "heavy")
        },
        **library.entries(f"{FOLDER}/amounts", str),
    }
    defences = zip(library.entries(f"{FOLDER}/defences", list[str]), foe.role.defences, strict=True)
    return StatBlock(
        name=kind.name,
        plural=kind.plural or f"{kind.name}s",
        kind=kind.body,
        family=kind.family,
        rating=say("level-rank", level=level, rank=kind.rank, role=kind.role),
        role=say("points", points=foe.points),
        challenge=foe.points,
        faction=kind.faction,
        look=kind.look,
        space=foe.space,
        hit_points=hit_points,
        xp=foe.points,
        vitals={
            name: str(base.defence + change + gap * (not place))
            for place, (name, change) in enumerate(defences)
        },
        figures=[
            {
                **({} if is_minion else {say("bloodied"): str(bloodied(hit_points))}),
                say("speed"): kind.speed,
                say("initiative"): f"{foe.role.initiative + level // 2:+}",
            }
        ],
        lines=[
            *(fill(power, blanks) for power in kind.powers),
            *filter(None, [rank.rule]),
            say("tactics", tactics=foe.role.tactics),
        ],
    )
