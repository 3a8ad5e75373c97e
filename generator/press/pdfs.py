"""Saving, copying from and joining typeset PDFs."""

from io import BytesIO
from typing import Any

import pikepdf


def pdf_bytes(pdf: pikepdf.Pdf, streams: bool = True) -> bytes:
    """Saves a PDF, with the same bytes for the same content."""
    output, modes = BytesIO(), pikepdf.ObjectStreamMode
    pdf.save(output, deterministic_id=True, object_stream_mode=modes.generate if streams else modes.disable)
    return output.getvalue()


def copied_as_form(pdf: pikepdf.Pdf, page: pikepdf.Page) -> pikepdf.Object:
    """Copies another file's page, to be drawn on those of `pdf`."""
    form = page.as_form_xobject()
    if page.Resources.is_indirect:  # pages share these, and need not each have a copy
        form.Resources = page.Resources
    return pdf.copy_foreign(form)


def joined(first: bytes, second: bytes) -> bytes:
    """Appends one finished PDF to another, and keeps what its edition gave each."""
    with pikepdf.open(BytesIO(first)) as pdf, pikepdf.open(BytesIO(second)) as more:
        start = len(pdf.pages)
        pdf.pages.extend(more.pages)
        if "/StructTreeRoot" in pdf.Root and "/StructTreeRoot" in more.Root:
            _graft(pdf.Root.StructTreeRoot, pdf.copy_foreign(more.Root.StructTreeRoot), pdf.pages[start:])
        # PDF/X-1a is older than object streams.
        return pdf_bytes(pdf, streams="/GTS_PDFXVersion" not in pdf.docinfo)


def _graft(tree: Any, branch: Any, pages: list[pikepdf.Page]) -> None:
    """Pages and links find their tags by number, so the later ones are renumbered."""
    numbers, further = tree.ParentTree.Nums, list(branch.ParentTree.Nums)
    offset = 1 + max(list(numbers)[::2])
    for number, tags in zip(further[::2], further[1::2], strict=True):
        numbers.extend([number + offset, tags])
    for page in pages:
        for marked in (page.obj, *page.get("/Annots", [])):
            for key in ("/StructParents", "/StructParent"):
                if key in marked:
                    marked[key] = int(marked[key]) + offset
    for section in branch.K[0].K:
        section.P = tree.K[0]
        tree.K[0].K.append(section)
