"""What every edit of a typeset PDF has in common."""

from io import BytesIO

import pikepdf


def pdf_bytes(pdf: pikepdf.Pdf, streams: bool = True) -> bytes:
    """The same for the same content."""
    output, modes = BytesIO(), pikepdf.ObjectStreamMode
    pdf.save(output, deterministic_id=True, object_stream_mode=modes.generate if streams else modes.disable)
    return output.getvalue()


def copied_as_form(pdf: pikepdf.Pdf, page: pikepdf.Page) -> pikepdf.Object:
    """Another file's page, to be drawn on those of `pdf`."""
    form = page.as_form_xobject()
    if page.Resources.is_indirect:  # pages share these, and need not each have a copy
        form.Resources = page.Resources
    return pdf.copy_foreign(form)
