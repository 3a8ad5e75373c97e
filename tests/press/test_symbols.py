import runpy
from typing import get_args

from fontTools.ttLib import TTFont

from generator.files.typefaces import typefaces
from generator.press.fonts import icon
from generator.story.identities import CreatureType
from tests.support.places import ROOT

FONT = typefaces()["symbols"].faces["regular"]


def test_the_committed_font_is_what_the_drawings_give(tmp_path):
    runpy.run_path(ROOT / "scripts" / "build_symbols.py")["build"](tmp_path / "built.ttf")
    built, committed = TTFont(tmp_path / "built.ttf"), TTFont(FONT)
    for table in ("cmap", "glyf", "hmtx"):
        assert built.getTableData(table) == committed.getTableData(table)


def test_each_family_of_creature_has_an_icon_of_its_own():
    icons = [icon(family) for family in (*get_args(CreatureType), "something new")]
    assert len(set(icons)) == len(icons)
    assert set(map(ord, [*icons, *" ★☆☐☑●○◆→←↓▶▼✂"])) <= set(TTFont(FONT).getBestCmap())


def test_every_role_falls_back_on_the_symbols():
    assert all("symbols" in face.fallbacks for role, face in typefaces().items() if role != "symbols")
