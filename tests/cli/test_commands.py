import json
import shlex

import pdfplumber
import pytest

from generator import load_adventure
from generator.dice import Dice
from generator.press import libraries

QUICK = ("adventure", "--rooms", 3, "--no-print")


def test_with_no_seed_one_is_shown_and_the_credits_command_repeats_it(delvepress, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    _, said, _ = delvepress(*QUICK, "--party", "3,3,4", "--theme", "Frozen Keep")
    (saved,) = tmp_path.glob("output/*/adventure.yaml")
    adventure = load_adventure(saved)
    assert f"(seed {adventure.seed})" in said
    delvepress(*shlex.split(adventure.credits.command)[1:], "--no-print", "--out", "again")
    assert (tmp_path / "again/adventure.yaml").read_bytes() == saved.read_bytes()


def test_rolling_never_replaces_a_different_file_unless_forced(delvepress, tmp_path):
    saved = tmp_path / "adventure.yaml"
    assert delvepress(*QUICK, "--seed", 1, "--out", tmp_path)[0] == 0
    assert delvepress(*QUICK, "--seed", 1, "--out", tmp_path)[0] == 0
    before = saved.read_bytes()
    status, _, complaint = delvepress(*QUICK, "--seed", 2, "--out", tmp_path)
    assert (status, "--force" in complaint, saved.read_bytes()) == (2, True, before)
    assert delvepress(*QUICK, "--seed", 2, "--out", tmp_path, "--force")[0] == 0
    assert saved.read_bytes() != before


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--level 0", "cannot be level 0"),
        ("--level 3 --party 3,3,3", "Give only one"),
        ("--party three", "not a list of levels"),
        ("--rooms 1001", "from 1 to 1,000"),
        ("--hours nan", "--hours cannot be"),
        ("--difficulty hrad", "Did you mean hard"),
        ("--theme cript", "Did you mean crypt"),
        ("--system dungeonbash", "Did you mean dungeon-bash"),
        ("--paper a9", "--paper cannot be 'a9'"),
        ("--only modul", "Did you mean module"),
    ],
)
def test_a_bad_option_gets_one_message_and_writes_nothing(delvepress, tmp_path, options, message):
    status, _, complaint = delvepress("adventure", *options.split(), "--out", tmp_path)
    assert (status, complaint.count("\n"), list(tmp_path.iterdir())) == (2, 1, [])
    assert message in complaint


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("title:", "titel:", "Did you mean title"),
        ("goal: '3'", "goal: '33'", "There is no area 33"),
        ("kind: room", "kind: rom", "Did you mean room"),
        ("format: 2", "format: 3", "from a newer Delvepress"),
        ("party: four", "party_size: many\nparty: four", "must be a whole number"),
    ],
)
def test_check_gives_the_line_of_a_mistake(delvepress, tmp_path, old, new, message):
    delvepress(*QUICK, "--seed", 1, "--quest", "fight-the-warlord", "--out", tmp_path)
    saved = tmp_path / "adventure.yaml"
    assert delvepress("check", saved)[0] == 0
    text = saved.read_text("utf-8")
    saved.write_text(text.replace(old, new, 1), "utf-8")
    line = text[: text.index(old)].count("\n") + 1
    for command in ("check", "print"):
        status, _, complaint = delvepress(command, saved)
        assert (status, f"line {line}: " in complaint, message in complaint) == (2, True, True)


def test_a_campaign_is_saved_checked_and_charted(delvepress, tmp_path):
    assert (
        delvepress(
            "adventure", "--campaign", 2, "--rooms", 2, "--seed", 5, "--only", "merchant", "--out", tmp_path
        )[0]
        == 0
    )
    assert delvepress("check", tmp_path)[1].count("passes every check") == 3
    with pdfplumber.open(tmp_path / "campaign.pdf") as pdf:
        text = pdf.pages[0].extract_text()
    assert (text.count("success"), text.count("↓ failure")) == (2, 2)
    assert all(load_adventure(saved).title in text for saved in tmp_path.glob("*/adventure.yaml"))


def test_roll_dice_and_tables(delvepress):
    _, said, _ = delvepress("roll", "3d6+2", "-n", 50, "--seed", "x")
    assert all(5 <= int(line) <= 20 for line in said.splitlines())
    assert said == delvepress("roll", "3d6+2", "-n", 50, "--seed", "x")[1]
    (result,) = json.loads(delvepress("roll", "Main Quest", "--json", "--seed", "x")[1])
    rows = json.loads(delvepress("tables", "show", "main-quest", "--json")[1])["rows"]
    assert result["result"] == next(
        row["result"] for row in rows if row["min"] <= result["rolls"][0]["number"] <= row["max"]
    )
    assert "dungeon-bash/main-quest: d100 = " in delvepress("roll", "main-quest", "--explain")[1]
    assert delvepress("roll", "3d")[0] == delvepress("roll", "no-such-table")[0] == 2


def test_every_listed_table_covers_its_die(delvepress):
    tables = json.loads(delvepress("tables", "list", "--json")[1])
    assert len(tables) > 300
    for table in tables:
        die = Dice.parse(table["die"])
        faces = [
            face
            for row in table["rows"]
            for face in range(row["min"], row["max"] + 1)
            if die.lowest <= face <= die.highest
        ]
        assert faces == list(range(die.lowest, die.highest + 1)), table["id"]


def test_tables_check_reads_a_gms_own_folder(delvepress, tmp_path):
    (tmp_path / "mine.yaml").write_text("loot:\n  die: d4\n  rows:\n    1-3: <1d6> gp\n")
    status, _, complaint = delvepress("tables", "check", tmp_path)
    assert (status, "line 4" in complaint, "no row for 4" in complaint) == (2, True, True)
    assert delvepress("tables", "check")[0] == 0


@pytest.mark.parametrize(
    ("system", "command"),
    [
        ("Debian", "sudo apt-get install -y libpango-1.0-0"),
        ("Fedora", "sudo dnf install"),
        ("macOS", "brew install pango"),
        ("Windows", "pacman -S"),
    ],
)
def test_doctor_gives_the_command_for_the_system(delvepress, monkeypatch, system, command):
    monkeypatch.setattr(libraries, "missing_libraries", lambda: ["Pango"])
    monkeypatch.setattr(libraries, "this_system", lambda: system)
    status, said, _ = delvepress("doctor")
    assert (status, "MISSING Pango" in said, command in said) == (1, True, True)


def test_without_pango_the_adventure_is_still_saved(delvepress, tmp_path, monkeypatch):
    def refuse(name):
        raise OSError(f"{name} cannot load library")

    monkeypatch.setattr("generator.api.printing.import_module", refuse)
    status, _, complaint = delvepress("adventure", "--rooms", 2, "--out", tmp_path)
    assert (status, "To print, run:" in complaint) == (2, True)
    assert [path.name for path in tmp_path.glob("[!.]*")] == ["adventure.yaml"]
