import pikepdf
import pytest

from generator import load_file, roll_characters, roll_merchant
from generator.engine.games import SYSTEMS
from generator.model.pieces import read_money
from tests.support.pdfs import page_texts, whole_text


def test_a_character_is_saved_edited_checked_and_printed_again(delvepress, tmp_path):
    rolling = ("characters", "--race", "elf", "--class", "bard", "--seed", 1, "--out", tmp_path, "--no-print")
    status, said, _ = delvepress(*rolling)
    assert (status, "elf bard" in said) == (0, True)
    file = tmp_path / "characters.yaml"
    name = roll_characters(1, race="elf", class_="bard").characters[0].name
    file.write_text(file.read_text("utf-8").replace(name, "Tam <b>Lin</b>"), "utf-8")
    assert delvepress(*rolling)[0] == 2  # the edit is not thrown away
    assert delvepress("check", tmp_path)[0] == delvepress("print", tmp_path)[0] == 0
    sheet, licence = page_texts(tmp_path / "characters.pdf")
    assert "Tam <b>Lin</b>" in sheet
    assert "OPEN GAME LICENSE" in licence


def test_a_shop_repeats_its_header_keeps_its_secrets_and_has_cards(delvepress, tmp_path):
    status, said, _ = delvepress(
        "merchant", "--kind", "general-store", "--seed", 1, "--cards", "--backs", "none", "--out", tmp_path
    )
    assert (status, "cards.pdf" in said) == (0, True)
    *players, _ = page_texts(tmp_path / "merchant.pdf")
    (gm,) = page_texts(tmp_path / "merchant-secrets.pdf")
    assert len(players) == 2
    assert all("Stock Weight" in page and "strongbox" not in page for page in players)
    assert "strongbox" in gm
    assert "Swords for hire" in players[-1]
    cards = whole_text(tmp_path / "cards.pdf")
    assert "Spellbook" in cards
    assert "Bedroll" not in cards


@pytest.mark.parametrize(
    "command", ["merchant --seed 1", "characters --seed 1 --count 1", "characters --blank"]
)
def test_an_imprint_reaches_the_licence_page_and_the_metadata(delvepress, tmp_path, command):
    (tmp_path / "us.yaml").write_text("publisher: Lantern Press\nsection_15: Ours by {publisher}.")
    assert delvepress(*command.split(), "--imprint", tmp_path / "us.yaml", "--out", tmp_path / "kit")[0] == 0
    (pdf,) = tmp_path.glob(f"kit/{command.split()[0]}.pdf")
    assert all(
        words in page_texts(pdf)[-1] for words in ("Publisher: Lantern Press", "Ours by Lantern Press.")
    )
    with pikepdf.open(pdf) as opened:
        assert opened.docinfo.Author == "Lantern Press"
    saved = [load_file(file).imprint.publisher for file in tmp_path.glob("kit/*.yaml")]
    assert saved == ([] if "--blank" in command else ["Lantern Press"])


def test_a_price_in_fractions_is_refused_with_its_line(delvepress, tmp_path):
    delvepress("merchant", "--seed", 1, "--no-print", "--out", tmp_path)
    file = tmp_path / "merchant.yaml"
    lines = file.read_text("utf-8").replace("price: 5 sp", "price: 0.5 gp", 1).splitlines()
    file.write_text("\n".join(lines), "utf-8")
    line = next(number for number, text in enumerate(lines, 1) if "0.5 gp" in text)
    for command in ("check", "print"):
        status, _, complaint = delvepress(command, file)
        assert status == 2
        assert f"line {line}: '0.5 gp' is not an amount of money" in complaint


def test_coins_that_cannot_pay_every_price_are_refused(delvepress, tmp_path):
    delvepress("merchant", "--seed", 1, "--no-print", "--out", tmp_path)
    file = tmp_path / "merchant.yaml"
    file.write_text(file.read_text("utf-8").replace("cp: 1", "cp: 2", 1), "utf-8")
    assert "No coin is worth 1" in delvepress("check", file)[2]


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_system_has_a_party_a_blank_sheet_and_shops(system):
    party = roll_characters("1", system=system)
    assert party == roll_characters("1", system=system) != roll_characters("2", system=system)
    assert all(one.name for one in party.characters)
    assert not any(one.name for one in roll_characters(system=system, blank=True).characters)
    for kind in SYSTEMS[system].shops:
        market = roll_merchant("1", system=system, kind=kind)
        for trader in market.merchants:
            assert trader.name
            assert trader.secrets or trader.sections
            assert max(read_money(ware.price, market.coins) for ware in trader.wares) > 0
