"""Each check, on a small file made to fail it and nothing else."""

import zlib
from io import BytesIO

import pikepdf
import pytest
from pikepdf import Array, Dictionary, Name

from generator.api.preflight import check_pdf
from generator.drawing.pdf import render_pdf
from generator.drawing.sketch import Label, Sketch
from generator.press.editions.profiles import cmyk_profile, srgb

WIDTH, HEIGHT, BLEED = 414, 630, 9


def sound(words_at=(200, 300)):
    """A page for an sRGB press, with one embedded word."""
    pdf = pikepdf.open(BytesIO(render_pdf([Sketch((0, 0, WIDTH, HEIGHT), [Label("Crypt", words_at, 10)])])))
    page = pdf.pages[0]
    page.contents_add(b"q\n", prepend=True)
    page.contents_add(b"\nQ\n")
    page.TrimBox = Array([BLEED, BLEED, WIDTH - BLEED, HEIGHT - BLEED])
    intend(pdf, srgb())
    return pdf


def intend(pdf, profile):
    stream = pdf.make_stream(profile.content, N=len(profile.space))
    pdf.Root.OutputIntents = Array([Dictionary(S=Name.GTS_PDFX, DestOutputProfile=stream)])


def paint(pdf, content, **resources):
    for kind, thing in resources.items():
        pdf.pages[0].add_resource(thing, Name(f"/{kind}"), Name.X)
    pdf.pages[0].contents_add(content.encode())


def in_inks(pdf, content="", **resources):
    pdf.pages[0].Contents = pdf.make_stream(b"0 0 0 1 k 50 50 9 9 re f\n")
    intend(pdf, cmyk_profile(""))
    paint(pdf, content, **resources)


def picture(pdf, pixels, space=Name.DeviceRGB, **more):
    data = zlib.compress(b"\xe0" * pixels * pixels * 4)
    return pdf.make_stream(
        data,
        Subtype=Name.Image,
        Width=pixels,
        Height=pixels,
        ColorSpace=space,
        BitsPerComponent=8,
        Filter=Name.FlateDecode,
        **more,
    )


def enlarged(pdf):
    """300 dpi in its form, but the page shows the form at twice its size."""
    resources = Dictionary(XObject=Dictionary(P=picture(pdf, 300)))
    form = pdf.make_stream(
        b"72 0 0 72 0 0 cm /P Do", Subtype=Name.Form, BBox=[0, 0, 72, 72], Resources=resources
    )
    paint(pdf, "2 0 0 2 99 99 cm /X Do", XObject=form)


def odd_page(pdf):
    pdf.add_blank_page(page_size=(500, HEIGHT)).TrimBox = Array([BLEED, BLEED, 491, HEIGHT - BLEED])


SQUARE, PLACED = "99 99 50 50 re f", "20 0 0 20 99 99 cm /X Do"
HELVETICA = {"/Type": Name.Font, "/Subtype": Name.Type1, "/BaseFont": Name.Helvetica}
TINT = {"/FunctionType": 2, "/Domain": [0, 1], "/N": 1, "/C0": [0, 0, 0], "/C1": [1, 0, 0]}
SPOILERS = [
    ("page boxes", "no trim box", lambda pdf: pdf.pages[0].obj.__delitem__("/TrimBox")),
    ("page boxes", "bleed is under", lambda pdf: setattr(pdf.pages[0], "BleedBox", Array([5, 5, 409, 625]))),
    ("page boxes", "outside", lambda pdf: setattr(pdf.pages[0], "BleedBox", Array([-9, 0, WIDTH, HEIGHT]))),
    ("page boxes", "differs from the first page's on page 2", odd_page),
    (
        "fonts",
        "Helvetica",
        lambda pdf: paint(pdf, "BT /X 9 Tf 99 99 Td (a) Tj ET", Font=Dictionary(HELVETICA)),
    ),
    ("resolution", "has 150", enlarged),
    ("resolution", "has 1", lambda pdf: paint(pdf, "72 0 0 72 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID a EI")),
    ("colour spaces", "has CMYK", lambda pdf: paint(pdf, f"0 1 0 0 k {SQUARE}")),
    ("colour spaces", "has RGB", lambda pdf: in_inks(pdf, PLACED, XObject=picture(pdf, 99))),
    (
        "colour spaces",
        "has spot",
        lambda pdf: paint(
            pdf, f"/X cs 1 scn {SQUARE}", ColorSpace=Array([Name.Separation, Name.Gold, Name.DeviceRGB, TINT])
        ),
    ),
    ("transparency", "see-through", lambda pdf: paint(pdf, f"/X gs {SQUARE}", ExtGState=Dictionary(ca=0.5))),
    (
        "transparency",
        "blend",
        lambda pdf: paint(pdf, f"/X gs {SQUARE}", ExtGState=Dictionary(BM=Name.Multiply)),
    ),
    (
        "transparency",
        "alpha",
        lambda pdf: paint(pdf, PLACED, XObject=picture(pdf, 99, SMask=picture(pdf, 99, Name.DeviceGray))),
    ),
    ("output intent", "No colour profile", lambda pdf: pdf.Root.__delitem__("/OutputIntents")),
    ("output intent", "damaged", lambda pdf: pdf.Root.OutputIntents[0].DestOutputProfile.write(b"nonsense")),
    ("ink limit", "reaches 300%", lambda pdf: in_inks(pdf, f".7 .7 .6 1 k {SQUARE}")),
    (
        "ink limit",
        "reaches 351%",
        lambda pdf: in_inks(pdf, PLACED, XObject=picture(pdf, 99, Name.DeviceCMYK)),
    ),
]


@pytest.fixture
def failures(tmp_path):
    def check(pdf, **options):
        pdf.save(tmp_path / "trial.pdf")
        verdicts = check_pdf(tmp_path / "trial.pdf", **options)
        return {verdict.check: verdict.finding for verdict in verdicts if not verdict.passed}

    return check


def test_sound_files_pass_even_with_resources_that_they_never_use(failures):
    pdf = sound()
    paint(pdf, "", Font=Dictionary(HELVETICA), ExtGState=Dictionary(ca=0.5), XObject=picture(pdf, 1))
    assert failures(pdf) == {}
    in_inks(pdf, f".6 .4 .4 1 k {SQUARE}")
    assert failures(pdf) == {}


@pytest.mark.parametrize(("check", "said", "spoil"), SPOILERS, ids=[said for _, said, _ in SPOILERS])
def test_a_fault_fails_its_own_check_alone(failures, check, said, spoil):
    pdf = sound()
    spoil(pdf)
    found = failures(pdf)
    assert list(found) == [check]
    assert said in found[check]


@pytest.mark.parametrize("place", [(40, 300), (WIDTH - 40, 300), (200, 35), (200, HEIGHT - 35)])
def test_text_near_any_edge_is_outside_the_safe_area(failures, place):
    found = failures(sound(place))
    assert list(found) == ["safe area"]
    assert "'Crypt'" in found["safe area"]
    assert failures(sound(place), safe="1/4in") == {}


def test_the_printers_own_figures_replace_ours(failures):
    pdf = sound()
    enlarged(pdf)
    assert failures(pdf, dpi=150) == {}
    assert list(failures(pdf, dpi=150, bleed="5mm")) == ["page boxes"]
    assert list(failures(pdf, dpi=150, colour="cmyk"))[:2] == ["colour spaces", "output intent"]
    in_inks(pdf, f".7 .7 .6 1 k {SQUARE}")
    assert failures(pdf, ink_limit=300) == {}


def test_ink_that_cannot_be_measured_does_not_pass(failures, monkeypatch, tmp_path):
    pdf = sound()
    in_inks(pdf)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "Ghostscript" in failures(pdf)["ink limit"]


def test_the_command_lists_each_verdict_and_its_status_tells(delvepress, tmp_path):
    sound().save(tmp_path / "good.pdf")
    status, said, _ = delvepress("check", tmp_path / "good.pdf")
    assert (status, said.count("\n  ok")) == (0, 8)
    pdf = sound()
    del pdf.Root["/OutputIntents"]
    pdf.save(tmp_path / "home.PDF")
    status, said, _ = delvepress("check", tmp_path)
    assert (status, said.count("FAILED")) == (2, 1)
    assert delvepress("check", tmp_path / "home.PDF", "--edition", "home")[0] == 0


def test_a_kits_pdfs_are_checked_when_asked_for_and_never_passed_in_silence(delvepress, tmp_path):
    delvepress("merchant", "--seed", 1, "--out", tmp_path)
    status, said, _ = delvepress("check", tmp_path)
    assert (status, "PDFs were not checked" in said) == (0, True)
    status, said, _ = delvepress("check", tmp_path, "--edition", "press")
    assert (status, "merchant.pdf: fails" in said, "merchant.yaml" in said) == (2, True, True)
    assert delvepress("check", tmp_path, "--edition", "home")[0] == 0


@pytest.mark.parametrize("fault", ["absent", "empty", "text", "cut short", "locked", "no pages"])
def test_what_is_not_a_readable_pdf_gets_one_message(delvepress, tmp_path, fault):
    file, whole = tmp_path / "bad.pdf", BytesIO()
    (pikepdf.new() if fault == "no pages" else sound()).save(
        whole, encryption=pikepdf.Encryption(user="a", owner="b") if fault == "locked" else None
    )
    if fault != "absent":
        contents = {"empty": b"", "text": b"title: x", "cut short": whole.getvalue()[:200]}
        file.write_bytes(contents.get(fault, whole.getvalue()))
    status, said, error = delvepress("check", file)
    assert (status, said, error.count("\n")) == (2, "", 1)
    assert "bad.pdf" in error
