"""What each trial of the soak asks for."""

from collections.abc import Mapping
from typing import Any

from generator.dice import Stream
from generator.drawing.styles import styles
from generator.engine.games import find_game
from generator.options import OPTIONS
from generator.press.options import CARD_SIZES, PAPERS
from generator.procedures.d20.quests import quests
from generator.story.themes import Theme
from generator.tables import load_library

TOP_LEVEL = {"dungeon-bash": 20, "engineering-dungeons": 20, "peril": 20}
USUAL_TOP_LEVEL = 10


def rolling_options(system: str, seed: int, most_rooms: int) -> dict[str, Any]:
    """Most dungeons are of an evening's size, and one in fifty is large."""
    stream, library = Stream("soak") / system / seed, load_library()
    level = stream.die(TOP_LEVEL.get(system, USUAL_TOP_LEVEL))
    size = stream.between(min(25, most_rooms), most_rooms) if stream.chance(0.02) else stream.between(1, 20)
    now_and_then = {
        "floors": (0.25, stream.between(2, 4)),
        "theme": (0.3, stream.pick(list(library.entries("story/themes", Theme)))),
        "difficulty": (0.3, stream.pick(("easy", "hard"))),
        "play": (0.25, stream.pick(("mixed", "solo"))),
        "layout": (0.15, stream.pick(("tiles", "chambers"))),
        "as_rolled": (0.08, True),
        "one_page": (0.05, True),
        "basic": (0.05, True),
        "quest": (0.7, stream.pick(list(quests(library)))),
    }
    party = tuple(level for _ in range(stream.between(2, 6)))
    return {
        "system": system,
        "seed": str(seed),
        **({"party": party} if stream.chance(0.25) else {"level": level}),
        "rooms": size,
        **{name: value for name, (odds, value) in now_and_then.items() if stream.chance(odds)},
    }


def printing_options(rolling: Mapping[str, Any], stream: Stream) -> dict[str, Any]:
    backs = [
        each for each in OPTIONS["backs"].choices if each != "none" or rolling.get("play") != "solo"
    ]  # they bear the numbers
    return {
        "paper": stream.pick([*PAPERS, "letter", "a4"]),
        "style": stream.pick(list(styles())),
        "card_size": stream.pick(list(CARD_SIZES)) if stream.chance(0.3) else "poker",
        "backs": stream.pick(backs) if stream.chance(0.3) else "long-edge",
    }


def companions(rolling: Mapping[str, Any], printing: Mapping[str, Any], stream: Stream) -> list[list[str]]:
    """Two of the other commands, in the kit's system, paper and style."""
    system = find_game(rolling["system"])
    page = as_flags({name: printing[name] for name in ("paper", "style")})
    game = as_flags({name: rolling[name] for name in ("system", "seed", "level") if name in rolling})
    tables = [name for name in load_library().ids if name.startswith(f"{rolling['system']}/")]
    commands = [
        ["deck", stream.pick(system.decks), *game, *as_flags(printing)],
        ["characters", *game, *page, *stream.pick(([], ["--half-page"], ["--fillable"]))],
        ["merchant", "--kind", stream.pick(system.shops), *game, *page],
        ["tables", "print", stream.pick(tables), *page],
        ["map", "kit", *page, *stream.pick(([], ["--player"]))],
    ]
    return [[*command, "--out", command[0]] for command in stream.shuffled(commands)[:2]]


def as_flags(options: Mapping[str, Any]) -> list[str]:
    words = []
    for name, value in options.items():
        words.append(f"--{name.replace('_', '-')}")
        if value is not True:
            words.append(",".join(map(str, value)) if isinstance(value, tuple) else str(value))
    return words
