"""What users have saved must open, whole, for ever. Never regenerate the files in format-*."""

import re
from pathlib import Path

import pytest

from generator.files.reading import read_yaml
from generator.model.heading import FORMAT
from generator.model.saving import KINDS, read_saved, saved_text

HERE = Path(__file__).parent


def test_the_current_format_has_frozen_examples():
    assert {path.stem for path in (HERE / f"format-{FORMAT}").glob("*.yaml")} == set(KINDS.values())


@pytest.mark.parametrize(
    "frozen", sorted(HERE.glob("format-*/**/*.yaml")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_a_frozen_file_loses_nothing(frozen, tmp_path):
    (tmp_path / frozen.name).write_text(saved_text(read_saved(frozen)), "utf-8")
    assert read_yaml(tmp_path / frozen.name) == read_yaml(frozen)


@pytest.mark.parametrize("kind", KINDS.values())
def test_every_kind_begins_with_the_same_keys(kind):
    text = saved_text(read_saved(HERE / f"format-{FORMAT}" / f"{kind}.yaml"))
    assert re.findall(r"^(\w+):", text, re.M)[:5] == ["format", "system", "seed", "title", "rules"]


@pytest.mark.parametrize("name", ["adventure", "deck"])
def test_a_frozen_file_prints_without_the_tables(delvepress, monkeypatch, tmp_path, name):
    monkeypatch.setattr("generator.tables.library._shipped", None)
    status, said, _ = delvepress("print", HERE / "format-1" / f"{name}.yaml", "--out", tmp_path)
    assert status == 0
    assert all(path.name in said for path in tmp_path.glob("[!.]*"))
    assert len(list(tmp_path.glob("*.pdf"))) == {"adventure": 5, "deck": 1}[name]
