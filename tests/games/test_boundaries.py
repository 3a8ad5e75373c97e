"""No set of rules names or reads a procedure's tables, so that any procedure can be given other rules."""

import ast
import inspect
import re

import pytest

from generator import roll_adventure, roll_characters, roll_deck, roll_merchant
from generator.engine.games import SYSTEMS
from generator.tables import Library
from tests.support.places import ROOT

RULES = ROOT / "generator" / "rules"
OWN_FOLDERS = {"d20": "d20", "known_world": "known-world", "peril": "peril", "crazy_dungeon": "crazy-dungeon"}
# Where a procedure shares a folder with its rules, these are its quests, rooms' contents and floors.
PROCEDURES = {
    "known-world": "goals?|room-contents|room-shapes|hallways|event-kinds|ground|special-effect",
    "peril": r"quests|twists|dungeon-(type|theme)|\w+-areas|(\w+-)?(mishaps?|opportunit\w+)|whats-up-ahead"
    "|entrance|obstacles|going-(up|down)|(secret|locked)-routes",
    "crazy-dungeon": "errands|errand-odds|room-(sizes|contents|extras)|features|lights|door-keys",
}


def is_allowed(package, table_id):
    folder, _, name = table_id.partition("/")
    is_procedures = re.fullmatch(PROCEDURES.get(folder, "(?!)"), name)
    return folder in ("story", OWN_FOLDERS[package]) and not is_procedures


@pytest.mark.parametrize("package", sorted(each.parent.name for each in RULES.glob("*/rules.py")))
def test_no_rules_name_a_procedures_table(package, library):
    trees = (ast.parse(file.read_text("utf-8")) for file in (RULES / package).rglob("*.py"))
    texts = {str(node.value) for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    # What follows {FOLDER} in an f-string starts with its slash.
    ids = {OWN_FOLDERS[package] + text if text.startswith("/") else text for text in texts}
    named = {each for each in ids if each.partition("/")[0] in library.manifests}
    assert named & set(library.ids)
    assert [each for each in named if not is_allowed(package, each)] == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_rules_read_a_procedures_table(system, monkeypatch):
    game, by_rules, by_others = SYSTEMS[system], set(), set()

    def recording(read):
        def record(library, table_id, *more):
            frame = inspect.currentframe()
            while frame and not frame.f_globals["__name__"].startswith("generator.rules."):
                frame = frame.f_back
            (by_rules if frame else by_others).add(table_id)
            return read(library, table_id, *more)

        return record

    for name in ("table", "rows", "entries"):
        monkeypatch.setattr(Library, name, recording(getattr(Library, name)))
    for seed, play in enumerate(("gm", *game.plays)):
        roll_adventure(seed, system=system, play=play, level=1 + 2 * seed, rooms=8, floors=2)
    for kind in game.decks:
        roll_deck(kind, 1, system=system, count=4)
    for kind in game.shops:
        roll_merchant(1, system=system, kind=kind)
    roll_characters(1, system=system)

    package = game.rules.partition(".")[0]
    assert len(by_rules) > 10
    assert [each for each in by_others if not is_allowed(package, each)]
    assert [each for each in by_rules if not is_allowed(package, each)] == []
