"""The party's levels, and the options that this game cannot honour."""

from dataclasses import dataclass

from generator.errors import OptionError
from generator.story.wording import in_words, listed
from generator.systems.known_world.rulebook import FOLDER, Rulebook
from generator.systems.known_world.voice import Voice
from generator.systems.levels import mean_level
from generator.systems.request import Request, flag_for

USUAL_SIZE = 4


@dataclass(frozen=True)
class Party:
    levels: tuple[int, ...]

    @property
    def level(self) -> int:
        return mean_level(self.levels)

    @property
    def lowest(self) -> int:
        return min(self.levels)

    def in_words(self, say: Voice) -> str:
        size = len(self.levels)
        count = say("characters", count=in_words(size)) if size > 1 else say("one-character")
        if len(set(self.levels)) == 1:
            return say("party", count=count, levels=self.level)
        return say("party-mixed", count=count, levels=listed([str(level) for level in self.levels]))


def checked_level(rules: Rulebook, level: int) -> int:
    if not 1 <= level <= (top := rules.figure("top_level")):
        raise OptionError(
            f"A Known World character cannot be level {level}.", f"Give levels from 1 to {top}."
        )
    return level


def read_party(rules: Rulebook, request: Request) -> Party:
    levels = request.levels(USUAL_SIZE)
    if len(levels) > (most := rules.figure("largest_party")):
        raise OptionError(
            f"A Known World party cannot have {len(levels)} characters.", f"List at most {most}."
        )
    return Party(tuple(checked_level(rules, level) for level in levels))


def refuse_foreign_options(rules: Rulebook, request: Request) -> None:
    for name, reason in rules.library.entries(f"{FOLDER}/refusals", str).items():
        if getattr(request, name, None):
            raise OptionError(f"Known World has no use for {flag_for(name)}: {reason}.", "Leave it out.")
    if request.play == "mixed":
        raise OptionError("Known World is always played from cards, with no GM.", "Leave out --play.")
