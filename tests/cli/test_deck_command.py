import pytest


def test_a_saved_deck_reprints_to_the_same_bytes(delvepress, tmp_path):
    status, output, _ = delvepress("deck", "dungeon", "--seed", 1, "--count", 3, "--out", tmp_path / "a")
    assert status == 0
    assert "3 cards (seed" in output
    assert delvepress("check", tmp_path / "a")[0] == 0
    assert delvepress("print", tmp_path / "a" / "deck.yaml", "--out", tmp_path / "b")[0] == 0
    assert (tmp_path / "a" / "cards.pdf").read_bytes() == (tmp_path / "b" / "cards.pdf").read_bytes()


def test_another_deck_replaces_a_saved_one_only_by_force(delvepress, tmp_path):
    command = ("deck", "traps", "--no-print", "--out", tmp_path, "--seed")
    assert [delvepress(*command, seed)[0] for seed in (1, 1, 2)] == [0, 0, 2]
    assert delvepress(*command, 2, "--force")[0] == 0


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("code: E2\n", "code: E1\n", "Two cards have the code E1"),
        ("creature: ", "creature: x", "no creature"),
    ],
)
def test_a_bad_edit_is_reported_at_its_line(delvepress, tmp_path, old, new, complaint):
    delvepress("deck", "encounter", "--seed", 1, "--count", 2, "--no-print", "--out", tmp_path)
    file = tmp_path / "deck.yaml"
    file.write_text(file.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    for command in ("check", "print"):
        status, _, errors = delvepress(command, file)
        assert status == 2
        assert complaint in errors
        assert "deck.yaml, line" in errors


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["evnet"], "event"),
        (["npc", "--count", 0], "from 1 to 200"),
        (["npc", "--level", 21], "from 1 to 20"),
    ],
)
def test_a_mistake_names_its_remedy_and_writes_nothing(delvepress, tmp_path, arguments, complaint):
    status, _, errors = delvepress("deck", *arguments, "--out", tmp_path)
    assert status == 2
    assert complaint in errors
    assert not list(tmp_path.iterdir())
