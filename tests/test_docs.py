"""The manual's examples work."""

import re
from pathlib import Path

import pytest

DOCS = Path(__file__).resolve().parent.parent / "docs"


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)[1]


@pytest.mark.parametrize(
    ("table", "pattern"),
    [("purse", r"\d+ gp"), ("mood", "wary"), ("door", "iron; state: stuck"), ("guard", "troll")],
)
def test_the_example_tables_roll(delvepress, tmp_path, table, pattern):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "tables.yaml").write_text(example("tables.md", "yaml"))
    status, said, _ = delvepress(
        "roll", f"mine/{table}", "--tables", tmp_path / "mine", "-n", 40, "--level", 5, "--seed", 1
    )
    assert status == 0
    assert re.search(pattern, said)


def test_the_example_adventure_prints(delvepress, tmp_path):
    (tmp_path / "adventure.yaml").write_text(example("saved-files.md", "yaml"))
    status, said, _ = delvepress("print", tmp_path)
    assert status == 0
    assert "module.pdf" in said


def test_the_readme_links_every_page_and_nothing_else():
    linked = set(re.findall(r"\(docs/(.+?)\)", (DOCS.parent / "README.md").read_text("utf-8")))
    assert linked == {path.name for path in DOCS.iterdir()}
