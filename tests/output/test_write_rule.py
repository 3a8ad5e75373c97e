"""Only our own file, of the same work and unchanged, is replaced or deleted."""

import shutil
import stat
import subprocess
import sys
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

import generator
from generator.output.folder import OutputFolder, locked
from generator.output.works import RECEIPT, named_work
from tests.support.pdfs import whole_text
from tests.support.places import FROZEN
from tests.support.processes import DELVEPRESS, ENVIRONMENT

ROLL = ("adventure", "--seed", 42, "--level", 3, "--rooms", 3)


def files_in(folder):
    return {str(path): path.read_bytes() for path in Path(folder).rglob("[!.]*") if path.is_file()}


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    kit, adventure = tmp_path_factory.mktemp("made") / "k", generator.roll_adventure(42, level=3, rooms=3)
    generator.save_file(adventure, kit)
    generator.print_kit(adventure, kit)
    return kit


@pytest.fixture
def k(made, tmp_path, monkeypatch):
    """A kit in the current folder."""
    monkeypatch.chdir(tmp_path)
    Path("deck.csv").write_text("Name,Text\nAsh,Grey.\nEmber,Red.\nSmoke,Thin.\n")
    return Path(shutil.copytree(made, "k"))


@pytest.fixture
def refused(delvepress):
    """Runs a command that must name a file and change nothing."""

    def run(name, *arguments):
        before = files_in(".")
        status, _, errors = delvepress(*arguments)
        assert status == 2 and name in errors and "--force" in errors, errors
        assert files_in(".") == before and not list(Path().rglob("*.part"))
        return errors

    return run


@pytest.mark.parametrize("force", [(), ("--force",)])
def test_an_imprints_picture_never_replaces_the_users_own(delvepress, tmp_path, monkeypatch, force):
    monkeypatch.chdir(tmp_path)
    Image.new("RGB", (9, 9), "red").save("mark.png")
    Image.new("RGB", (9, 9), "blue").save("logo.png")
    Path("imprint.yaml").write_text("logo: mark.png")
    own = Path("logo.png").read_bytes()
    for _ in range(2):
        assert delvepress(*ROLL, "--imprint", "imprint.yaml", "--out", ".", "--no-print", *force)[0] == 0
    assert Path("logo.png").read_bytes() == own
    assert generator.load_adventure(".").imprint.picture("logo") == Path("mark.png").read_bytes()
    assert len(list(Path().glob("*.png"))) == 3


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("characters.md", "print k --format markdown"),
        ("players-map.png", "print k --format markdown"),
        ("map.svg", "map k --format svg"),
        ("standees.pdf", "map k --battle"),
        ("box.pdf", "print k --box"),
        ("floor-tiles.pdf", "map --tiles --out k"),
        ("calibration.pdf", "calibrate --out k"),
        ("tables.pdf", "tables print main-quest --out k"),
        ("adventure.schema.json", "schema k"),
        ("notes.yaml", "tables import notes.md --out k"),
        ("index.html", "batch --count 1 --out k"),
    ],
)
def test_the_users_own_file_is_refused_by_name(k, refused, name, command):
    Path("notes.md").write_text("# Weather\n\n1. Rain\n2. Fog\n3. Sun\n4. Hail\n")
    (k / name).write_text("Mine.")
    refused(name, *command.split())


def test_force_replaces_it(k, delvepress):
    (k / "characters.md").write_text("Mine.")
    assert delvepress("print", k, "--format", "markdown", "--only", "characters", "--force")[0] == 0
    assert "Fighter" in (k / "characters.md").read_text("utf-8").title()


@pytest.mark.parametrize("has_receipt", [True, False])
@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("cards.pdf", "cards deck.csv --out k"),
        ("cards.pdf", "deck trap --count 2 --out k"),
        ("merchant.pdf", "merchant --out k"),
        ("characters.pdf", "characters --blank --out k"),
        ("adventure.yaml", "adventure --seed 7 --rooms 2 --out k"),
        ("adventure.yaml", "map --seed 7 --rooms 2 --out k"),
    ],
)
def test_another_work_does_not_replace_or_join_a_kit(k, refused, name, command, has_receipt):
    if not has_receipt:
        (k / RECEIPT).unlink()
    refused(name, *command.split())


@pytest.mark.parametrize("has_receipt", [True, False])
def test_our_pdf_is_replaced_after_an_edit_but_not_once_it_is_annotated(
    warned, k, delvepress, refused, has_receipt
):
    if not has_receipt:  # as in a kit from 0.1.0
        (k / RECEIPT).unlink()
    saved, title = k / "adventure.yaml", generator.load_adventure(k).title
    saved.write_text(saved.read_text("utf-8").replace(f"title: {title}", "title: Wet Bones"), "utf-8")
    assert "module.pdf" in warned("print", k, "--only", "merchant")
    assert "Wet Bones" in whole_text(k / "merchant.pdf")
    with pikepdf.open(k / "handouts.pdf", allow_overwriting_input=True) as pdf:
        pdf.pages[0].Annots = [
            pikepdf.Dictionary(Subtype=pikepdf.Name.Text, Contents="Mine", Rect=[0, 0, 9, 9])
        ]
        pdf.save()
    refused("handouts.pdf", "print", k)


def test_a_format_1_file_replaces_its_pdf_where_there_is_no_receipt(delvepress, tmp_path):
    shutil.copy(FROZEN / "adventure.yaml", tmp_path)
    for paper in ("letter", "a4"):
        assert delvepress("print", tmp_path, "--only", "handouts", "--paper", paper)[0] == 0
        (tmp_path / RECEIPT).unlink()
    with pikepdf.open(tmp_path / "handouts.pdf") as pdf:
        assert round(pdf.pages[0].mediabox[2]) == 595


def test_card_images_replace_and_delete_only_our_own(k, delvepress):
    command = ("cards", "deck.csv", "--out", "d", "--format", "png")
    assert delvepress(*command)[0] == 0
    fronts = Path("d/cards-png/fronts")
    (fronts / "099-my-card.png").write_text("Mine.")
    Path("deck.csv").write_text("Name,Text\nAsh,White.\n")
    assert delvepress(*command)[0] == 0
    assert sorted(path.name for path in fronts.iterdir()) == ["001-ash.png", "099-my-card.png"]


@pytest.mark.parametrize("has_receipt", [True, False])
def test_a_forced_adventure_names_what_is_left_of_the_old(warned, k, delvepress, has_receipt):
    if not has_receipt:
        (k / RECEIPT).unlink()
    assert "cards.pdf, characters.pdf, merchant.pdf and module.pdf" in warned(
        "adventure", "--seed", 7, "--rooms", 2, "--out", k, "--force", "--only", "handouts"
    )
    assert generator.load_adventure(k).title in whole_text(k / "handouts.pdf")


def test_a_forced_campaign_names_the_parts_of_the_old(warned, delvepress, tmp_path):
    command = ("adventure", "--campaign", 2, "--rooms", 2, "--no-print", "--out", tmp_path)
    delvepress(*command, "--seed", 1)
    (old,) = tmp_path.glob("1-*")
    assert old.name in warned(*command, "--seed", 2, "--force")


def test_files_that_a_reroll_outdates_are_named_until_they_are_printed(warned, k, delvepress):
    assert delvepress("print", k, "--only", "merchant")[::2] == (0, "")
    assert "cards.pdf, handouts.pdf, module.pdf\n" in delvepress("reroll", k, "--room", 2)[1]
    assert "holds cards.pdf and handouts.pdf, not made" in warned("print", k, "--only", "module")
    assert delvepress("print", k, "--only", "cards,handouts")[::2] == (0, "")


def test_another_dungeon_of_the_same_title_gets_another_folder(k, delvepress):
    delvepress(*ROLL, "--no-print")
    delvepress("map", *ROLL[1:], "--format", "svg")
    delvepress("map", *ROLL[1:-1], 4, "--format", "svg")
    first, second = sorted(Path("output").iterdir())
    assert second.name == f"{first.name}-2"
    assert [sorted(path.name for path in each.glob("[!.]*")) for each in (first, second)] == [
        ["adventure.yaml", "map.svg"],
        ["map.svg"],
    ]


def at_once(*commands):
    runs = [
        subprocess.Popen([*DELVEPRESS, *command.split()], env=ENVIRONMENT, stdout=subprocess.DEVNULL)
        for command in commands
    ]
    return [run.wait() for run in runs]


def test_of_two_adventures_at_once_one_is_refused(k):
    statuses = at_once(*(f"adventure --seed {seed} --rooms 2 --only handouts --out both" for seed in (1, 2)))
    winner = generator.load_adventure("both")
    assert sorted(statuses) == [0, 2] and winner.seed == str(1 + statuses.index(0))
    assert winner.title in whole_text("both/handouts.pdf")


def test_two_rerolls_at_once_both_stand(tmp_path, monkeypatch, plotless):
    monkeypatch.chdir(tmp_path)
    generator.save_file(plotless(42, level=3, rooms=4), k := Path("k"))  # a plot's own rooms keep their text
    assert at_once("reroll k --room 1 --only text", "reroll k --room 2 --only text") == [0, 0]
    assert [generator.load_adventure(k).areas()[room].rerolls for room in "12"] == [1, 1]


def test_a_file_that_arrives_during_the_work_is_kept(tmp_path):
    with OutputFolder(tmp_path, named_work("cards", "Ours")) as folder:
        folder.check(["a.pdf", "b.pdf"])
        folder.add("a.pdf", b"ours"), folder.add("b.pdf", b"ours")
        (tmp_path / "b.pdf").write_text("Mine.")
        with pytest.raises(generator.DelvepressError, match=r"b\.pdf"):
            folder.commit()
    assert files_in(tmp_path) == {str(tmp_path / "b.pdf"): b"Mine."}


def test_an_edit_during_a_reroll_is_kept(k):
    saved = k / "adventure.yaml"
    edited = saved.read_bytes() + b"# Mine.\n"
    with pytest.raises(generator.DelvepressError, match="changed during the reroll"):
        generator.reroll_file(k, 1, progress=lambda doing: saved.write_bytes(edited))
    assert saved.read_bytes() == edited


def test_a_lock_that_stays_held_is_refused(tmp_path):
    with locked(tmp_path), pytest.raises(generator.DelvepressError, match="Another run"), locked(tmp_path, 0):
        pass


def test_a_receipt_cannot_lead_out_of_its_folder(k, delvepress):
    command = ("cards", "deck.csv", "--out", "d", "--format", "png")
    delvepress(*command)
    shutil.copy("d/cards-png/back.png", "mine.png")
    receipt = Path("d", RECEIPT)
    receipt.write_text(receipt.read_text().replace("cards-png/back.png", "cards-png/../../mine.png"))
    assert delvepress(*command)[0] == 0 and Path("mine.png").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such modes")
def test_a_reroll_keeps_the_mode_and_refuses_what_is_read_only(k, delvepress):
    saved = k / "adventure.yaml"
    saved.chmod(0o600)
    assert delvepress("reroll", k, "--room", 1)[0] == 0
    assert {stat.S_IMODE(path.stat().st_mode) for path in k.glob("adventure.yaml*")} == {0o600}
    before = files_in(k)
    for path, mode, cause in ((k, 0o555, "This folder is read-only"), (saved, 0o444, "It is read-only")):
        path.chmod(mode)
        status, _, errors = delvepress("reroll", k, "--room", 1)
        path.chmod(0o700)
        assert status == 2 and cause in errors and "--out" not in errors
    assert files_in(k) == before


@pytest.mark.parametrize("stopped", ["generator.cli.adventure._roll", "generator.api.kits.load_weasyprint"])
def test_after_ctrl_c_the_adventure_can_be_had_again(k, delvepress, monkeypatch, stopped):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr("generator.dice.fresh_seed", lambda: "heron31")
    monkeypatch.setattr("generator.press.parallel.cores", lambda: 1)
    monkeypatch.setattr(stopped, interrupt)
    status, said, errors = delvepress("adventure", "--rooms", 2, "--out", "new")
    assert status == 130 and "seed heron31" in said + errors
    assert Path("new/adventure.yaml").exists() == ("weasyprint" in stopped)
