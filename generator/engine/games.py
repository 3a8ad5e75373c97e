"""The games: each pairs a procedure with its rules, and declares what it supports.

This is light, so that the help can read it. A game's code is imported only when it is opened."""

import pkgutil
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, cast

from generator.errors import OptionError, suggest
from generator.options import ROLLING

if TYPE_CHECKING:
    from generator.game.procedure import Procedure
    from generator.game.quests import Arc
    from generator.game.request import Request
    from generator.game.rules import Rules
    from generator.model.story import Story
    from generator.tables import Library

USUAL_DECKS = ("encounter", "dungeon", "event", "monster", "trap", "npc", "treasure", "quest")
D20_SHOPS = ("travelling", "rescued", "smith", "alchemist", "arcane-dealer", "general-store", "town")
OPTIONAL = ("floor_plan", "basic", "favoured_enemy", "one_page")  # the options that not every game has


@dataclass(frozen=True)
class Game:
    title: str
    procedure: str  # a class in generator.procedures, as module:name
    rules: str  # likewise, in generator.rules
    plays: tuple[str, ...]
    layouts: tuple[str, ...]
    options: tuple[str, ...]  # which of OPTIONAL it has
    decks: tuple[str, ...]
    shops: tuple[str, ...]  # the first is the usual one
    max_floors: int = 20
    has_campaigns: bool = False

    def refuse_unsupported(self, request: "Request") -> None:
        for name in (name for name in OPTIONAL if name not in self.options and getattr(request, name)):
            raise OptionError(f"{self.title} has no {ROLLING[name].flag}.", "Leave it out.")
        for name, asked, known in (
            ("play", request.play, self.plays),
            ("layout", request.layout, self.layouts),
        ):
            if asked not in (None, "gm", *known):
                others = " or ".join(f"--{name} {each}" for each in known)
                remedy = f"Use {others}." if known[1:] else "Leave it out."
                raise OptionError(f"{self.title} has no --{name} {asked}.", remedy)
        if request.floors > self.max_floors:
            raise OptionError(
                f"{self.title} has at most {self.max_floors} floors.", "Give a smaller --floors."
            )

    def rules_class(self) -> "type[Rules]":
        return cast("type[Rules]", pkgutil.resolve_name(f"generator.rules.{self.rules}"))


SYSTEMS = {
    "dungeon-bash": Game(
        "The default game",
        "dungeon_bash.procedure:DungeonBash",
        "d20.rules:ThirdEdition",
        plays=("gm", "mixed", "solo"),
        layouts=("tiles", "chambers"),
        options=OPTIONAL,
        decks=(*USUAL_DECKS, "spell"),
        shops=D20_SHOPS,
        has_campaigns=True,
    ),
    "engineering-dungeons": Game(
        "Engineering Dungeons",
        "engineering_dungeons.procedure:EngineeringDungeons",
        "d20.rules:ThirdEdition",
        plays=("gm",),
        layouts=("chambers",),
        options=("floor_plan", "one_page"),
        decks=(*USUAL_DECKS, "spell"),
        shops=D20_SHOPS,
        max_floors=5,
    ),
    "known-world": Game(
        "Known World",
        "known_world.procedure:KnownWorld",
        "known_world.rules:KnownWorldRules",
        plays=("solo",),
        layouts=(),
        options=(),
        decks=USUAL_DECKS,
        shops=("trading-post",),
    ),
    "peril": Game(
        "Peril",
        "peril.procedure:Peril",
        "peril.rules:PerilRules",
        plays=("gm", "solo"),
        layouts=(),
        options=("one_page",),
        decks=(*USUAL_DECKS, "mishap", "opportunity"),
        shops=("outfitter",),
    ),
    "crazy-dungeon": Game(
        "Crazy Dungeon",
        "crazy_dungeon.procedure:CrazyDungeon",
        "crazy_dungeon.rules:CrazyRules",
        plays=("gm",),
        layouts=("chambers",),
        options=("floor_plan", "one_page"),
        decks=(*USUAL_DECKS, "move", "psipower", "item"),
        shops=("shop",),
    ),
}


def find_game(name: str) -> Game:
    if name not in SYSTEMS:
        raise OptionError(f"'{name}' is not a system.", suggest(name, SYSTEMS))
    return SYSTEMS[name]


def open_rules(library: "Library", request: "Request") -> "Rules":
    game = find_game(request.system)
    game.refuse_unsupported(request)
    return game.rules_class()(library, request)


def open_procedure(
    library: "Library", request: "Request", fixed: "Story | None" = None, arc: "Arc | None" = None
) -> "Procedure[Any, Any, Any]":
    from generator.dice import Stream
    from generator.model.story import Story

    if fixed and fixed.tone not in (None, "wry"):
        library = library.sober()
    procedure = pkgutil.resolve_name(f"generator.procedures.{find_game(request.system).procedure}")
    opened = procedure(open_rules(library, request), Stream(request.seed), fixed or Story(), arc)
    return cast("Procedure[Any, Any, Any]", opened)


def check_tables(library: "Library", system: str) -> None:
    """Reads every record that a game uses, so that a mistake shows before it is rolled."""
    from generator.game.request import Request
    from generator.story.themes import check_story

    check_story(library)
    procedure = open_procedure(library, Request("check", system))
    procedure.rules.check_tables()
    procedure.check_tables()
