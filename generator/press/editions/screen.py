"""The screen edition: metadata, bookmarks on show, and tags for what WeasyPrint did not draw."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

import pikepdf
from markupsafe import Markup
from pikepdf import Array, Dictionary, Name

from generator.press.pdfs import pdf_bytes

HEADINGS = ("/H1", "/H2")


def for_the_screen(content: bytes) -> bytes:
    with pikepdf.open(BytesIO(content)) as pdf:
        _describe(pdf)
        return pdf_bytes(pdf)


def _describe(pdf: pikepdf.Pdf) -> None:
    with pdf.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as metadata:
        metadata.load_from_docinfo(pdf.docinfo)
        metadata["dc:language"] = [str(pdf.Root.Lang)]
    pdf.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True)
    if "/Outlines" in pdf.Root:
        pdf.Root.PageMode = Name.UseOutlines
    for page in pdf.pages:
        page.Tabs = Name.S


def tagged(pdf: pikepdf.Pdf, number: int, drawing: str, alt: str) -> str:
    """A drawing on the page of this index, as a figure after its heading, or with no `alt` as decoration."""
    if "/StructTreeRoot" not in pdf.Root:
        return drawing
    if not alt:
        return f"/Artifact BMC {drawing} EMC\n"
    alt = str(alt.unescape() if isinstance(alt, Markup) else alt)  # as a macro returns it
    root: Any = pdf.Root.StructTreeRoot
    page, marked = pdf.pages[number].obj, root.ParentTree.Nums[2 * number + 1]
    # The page's own marks are numbered from 0, so the next number is free.
    parent, place = _after_the_heading(root.K[0], page)
    figure = pdf.make_indirect(
        Dictionary(Type=Name.StructElem, S=Name.Figure, Alt=alt, P=parent, Pg=page, K=len(marked))
    )
    kids = list(parent.K)
    parent.K = Array([*kids[:place], figure, *kids[place:]])
    marked.append(figure)
    return f"/Figure <</MCID {len(marked) - 1}>> BDC {drawing} EMC\n"


def _after_the_heading(document: Any, page: Any) -> tuple[Any, int]:
    sections = [kid for kid in document.K if kid.Pg.objgen == page.objgen]
    if not sections:
        return document, len(document.K)
    kinds = [kid.get("/S") if isinstance(kid, Dictionary) else None for kid in sections[0].K]
    return sections[0], next((place + 1 for place, kind in enumerate(kinds) if kind in HEADINGS), len(kinds))


def cards_for_the_screen(content: bytes, names: Sequence[str], piles: Sequence[str]) -> bytes:
    """Each page is a card, whose layers are in reading order. It is tagged, and bookmarked under its pile."""
    with pikepdf.open(BytesIO(content)) as pdf:
        root = pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot))
        document = pdf.make_indirect(Dictionary(Type=Name.StructElem, S=Name.Document, P=root, K=[]))
        parents: list[Any] = []
        marks: dict[str, pikepdf.OutlineItem] = {}
        for number, (page, name, pile) in enumerate(zip(pdf.pages, names, piles, strict=True)):
            page.contents_add(b"/P <</MCID 0>> BDC\n", prepend=True)
            page.contents_add(b"\nEMC")
            page.StructParents = number
            card = pdf.make_indirect(
                Dictionary(Type=Name.StructElem, S=Name.P, T=name, P=document, Pg=page.obj, K=0)
            )
            document.K.append(card)
            parents += [number, [card]]
            marks.setdefault(pile, pikepdf.OutlineItem(pile, number))
            marks[pile].children.append(pikepdf.OutlineItem(name, number))
        root.K, root.ParentTree = Array([document]), Dictionary(Nums=parents)
        pdf.Root.StructTreeRoot, pdf.Root.MarkInfo = root, Dictionary(Marked=True)
        with pdf.open_outline() as outline:
            outline.root.extend(marks.values())
        _describe(pdf)
        return pdf_bytes(pdf)
