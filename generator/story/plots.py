"""Plots: what is happening now, written over roles so that each suits any premise."""

from collections.abc import Collection, Mapping
from typing import Literal, get_args

from pydantic import Field

from generator.dice import Stream
from generator.errors import OptionError
from generator.files.schema import Record
from generator.model.adventure import Handout
from generator.model.story import Side, Tone
from generator.story.scenes import Doing, Scene
from generator.tables import Library

Villain = Literal["schemer", "beast", "none"]
Aim = Literal[
    "defeat", "capture", "rescue", "recover", "loot", "scout", "clear", "cross", "wreck", "rite", "parley"
]
# The places that every adventure has, however small, and so the only ones that prose may cite.
Landmark = Literal["heart", "control", "lesson", "keeper", "chief", "lever"]
OWN_SHARE = 0.9  # of adventures that tell their premise's own plot, where the cast can play it
UPSET = "upset"  # the event that the premise's own rooms show


class Happened(Record):
    id: str
    text: str
    told: str  # as hearsay, which gives only a part


class Beat(Scene):
    """What the plot has left in one room."""

    text: str = ""
    side: Side = "followers"  # whose zone it is in
    shows: list[str] = []  # events
    door: str = ""
    foremost: bool = False  # it shows someone, and so is read before the room's own sentence
    people: Doing | None = None  # what that side's people are doing, if several are here
    changes: list[Landmark] = []
    handout: Handout | None = None


class Holders(Record):
    wants: str = ""
    alarm: str
    later: str
    doings: list[Doing] = []  # of its people, in other rooms
    errands: list[Doing] = []  # of its wanderers
    labours: list[Doing] = []  # of its mindless servants, in place of the premise's
    loot: list[str] = []  # what their treasure is


class Plot(Record):
    kind: str  # "siege"
    villain: Villain
    needs_people: bool = False  # followers who have hands and speech
    armed_neighbours: bool = False  # a tribe or gang could play them, and not only the premise's locals
    tones: list[Tone] = list(get_args(Tone))
    aims: list[Aim] = list(get_args(Aim))  # of the quests that it can serve
    zones: tuple[Side, Side] = ("neighbours", "nobody")  # from the way in; the followers' comes last
    names: dict[str, list[str]] = {}  # of its own people, each of whom is a blank
    tool_in: Landmark
    situation: str
    heading: str
    events: list[Happened] = Field(min_length=3, max_length=5)
    hook: str
    who: list[str]
    true_rumours: list[str]
    false_rumours: dict[str, str]
    sides: dict[Side, Holders] = Field(min_length=3)
    heart: Beat
    keeper: Beat
    chief: Beat  # the neighbours' leader
    lever: Beat  # the plot's own device
    beats: list[Beat]
    endings: dict[str, str] = Field(min_length=3)

    def named_beats(self) -> dict[str, Beat]:
        """Returns them by their keys among a saved story's `landmarks`."""
        lesser = {f"beat-{number}": beat for number, beat in enumerate(self.beats, 1)}
        return {
            "heart": self.heart,
            "chief": self.chief,
            "keeper": self.keeper,
            "lever": self.lever,
            **lesser,
        }


def plots(library: Library) -> dict[str, Plot]:
    return library.entries("story/plots", Plot)


def choose_plot(
    library: Library,
    own: Mapping[str, Plot],
    suits: Collection[str],
    tone: Tone,
    aim: Aim,
    villain: Villain,
    has_people: bool,
    stream: Stream,
    unfit: Mapping[str, int] | None = None,
) -> str:
    """Returns the premise's `own` plot or one that `suits` it, that this cast can play.

    A campaign says how `unfit` some are. A set one is taken."""
    known = {**plots(library), **own}
    playable = [
        key
        for key, plot in known.items()
        if plot.villain == villain and (has_people or not plot.needs_people)
    ]
    if library.is_pinned("story/plots"):
        if (key := library.roll("story/plots", stream).key) not in playable:
            cause = f"The plot {key} needs another kind of villain or followers than this adventure has."
            raise OptionError(cause, f"Try another seed or quest, or one of {', '.join(playable)}.")
        return key
    wants_own = stream.chance(OWN_SHARE)

    def fitness(key: str) -> tuple[int, ...]:
        return (
            key in own or key in suits or tone in known[key].tones,
            -(unfit or {}).get(key, 0),
            wants_own and key in own,
            key in suits,
            key in own,
            tone in known[key].tones,
            aim in known[key].aims,
        )

    return max(stream.shuffled(playable), key=fitness, default="")
