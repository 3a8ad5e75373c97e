"""What a buyer is shown of a module: its cover, its figures and a line of copy. None of it is a spoiler."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Any

from jinja2 import FunctionLoader, StrictUndefined, TemplateError, select_autoescape
from jinja2.sandbox import SandboxedEnvironment

from generator.api.printing import Written
from generator.errors import FileError
from generator.files.look import Look
from generator.files.text import read_text
from generator.model.adventure import Adventure
from generator.press.prose import plain

THUMBNAIL = "thumbnail.jpg"
THUMBNAIL_WIDTH = 600  # pixels


def render(name: str, own: str | Path | None, **context: Any) -> str:
    """Renders one of templates/batch, or its namesake in the user's `own` templates."""
    look = Look(Path(own) if own else None)

    def source(wanted: str) -> str | None:
        return read_text(file) if (file := look.find(f"batch/{wanted}")) else None

    environment = SandboxedEnvironment(
        loader=FunctionLoader(source),
        autoescape=select_autoescape(),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    try:
        return environment.get_template(name).render(context)
    except (TemplateError, TypeError, ValueError, LookupError, ArithmeticError, RecursionError) as error:
        if not look.folder:
            raise
        file, line = look.own(f"batch/{name}") or look.folder / "batch", getattr(error, "lineno", None)
        raise FileError(
            f"It cannot be used: {error}.", "Compare it with ours.", file=file, line=line
        ) from None


def particulars(adventure: Adventure, written: Sequence[Written], templates: str | None) -> dict[str, Any]:
    imprint = adventure.imprint
    facts = {
        **{key: getattr(imprint, key) for key in ("series", "number", "author", "publisher")},
        **{key: getattr(adventure, key) for key in ("rules", "party", "level", "hours", "play")},
        "copyright": imprint.filled(imprint.copyright, adventure.title),
        "pitch": plain(adventure.overview.pitch),
        "rooms": len(adventure.rooms()),
        "floors": len(adventure.floors),
        "cards": sum(each.cards for each in written),
    }
    documents = {each.path.stem: each.pages for each in written}
    copy = render("shop-copy.txt", templates, title=adventure.title, **facts, documents=documents)
    return facts | {"shop_copy": " ".join(copy.split())}


def thumbnail(book: bytes, wrap: bytes | None = None) -> bytes:
    """Returns the front cover as a JPEG: from the press's `wrap` if there is one, or else from the book."""
    import pypdfium2

    with pypdfium2.PdfDocument(wrap or book) as pdf:
        page = pdf[0]
        left, bottom, right, top = page.get_trimbox()
        if wrap:
            with pypdfium2.PdfDocument(book) as inside:
                trim = inside[0].get_trimbox()
            left = right - (trim[2] - trim[0])
        elif right - left > top - bottom:
            left = (left + right) / 2  # a booklet's outer sheet
        page.set_cropbox(left, bottom, right, top)
        image = page.render(scale=THUMBNAIL_WIDTH / (right - left)).to_pil().convert("RGB")
    output = BytesIO()
    image.save(output, "JPEG", quality=85, optimize=True)
    return output.getvalue()
