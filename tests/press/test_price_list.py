from io import BytesIO

import pdfplumber
import pytest

from generator.dice import Stream
from generator.model.merchant import Merchant, Ware
from generator.model.pieces import StatBlock
from generator.press.merchant import print_merchants, print_secrets
from generator.press.options import PrintOptions
from generator.rules.d20.equipment import COINS
from generator.rules.d20.merchant import roll_merchant

RATES = {"unfriendly": 150, "indifferent": 100, "friendly": 95, "helpful": 85}


def pages_of(merchant, coins=COINS, paper="letter"):
    printed = print_merchants(
        [merchant], coins, PrintOptions(paper=paper), title="The Assay", notice="Small print"
    )
    return pdfplumber.open(BytesIO(printed.pdf)).pages


def words(page):
    return " ".join(page.extract_text(x_tolerance=1).split())


@pytest.mark.parametrize(("level", "paper"), [(1, "a4"), (20, "letter")])
def test_players_and_gm_each_get_one_full_page(library, level, paper):
    guard = StatBlock(name="guard", plural="guards", kind="Medium humanoid", hit_points=61)
    merchant = roll_merchant(library, level, "Hesper Voll", Stream("page"), people=[guard])
    secrets = print_secrets([merchant], PrintOptions(paper=paper), title="The Assay", notice="Small print")
    players, gm = pages = [*pages_of(merchant, paper=paper), *pdfplumber.open(BytesIO(secrets.pdf)).pages]
    assert "Ledger" in words(players)
    assert "warded" not in words(players)
    assert "warded" in words(gm)
    assert "hp 61" in words(gm)
    for page in pages:
        assert "The Assay" in words(page)
        assert "Small print" in words(page)
        assert (
            max(edge["bottom"] for edge in page.edges if edge["bottom"] < page.height - 45) > page.height - 75
        )


def test_prices_are_whole_coins_with_fractions_rounded_up():
    wares = [Ware(name="sword", price="315 gp"), Ware(name="rations", price="5 sp", count=9, weight="1 lb")]
    [page] = pages_of(Merchant(name="<b>Voll</b>", trade="Pedlar", rates=RATES, wares=wares))
    assert "472 gp 5 sp 315 gp 299 gp 2 sp 5 cp 267 gp 7 sp 5 cp" in words(page)
    assert "Rations 9 1 lb 7 sp 5 cp 5 sp 4 sp 8 cp 4 sp 3 cp" in words(page)
    assert "<b>Voll</b>" in words(page)


def test_a_long_list_in_any_coinage_repeats_its_header():
    wares = [Ware(name=f"jar{number}", price="1 mark") for number in range(70)]
    merchant = Merchant(name="Voll", trade="Potter", rates={"strangers": 125}, wares=wares)
    texts = [words(page) for page in pages_of(merchant, {"mark": 12, "bit": 1})]
    assert len(texts) == 2
    assert all("Strangers" in text for text in texts)
    assert " ".join(texts).count("1 mark 3 bit") == 70
