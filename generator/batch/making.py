"""What a worker does with a job: roll it, print it, and hand back the files."""

import warnings
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from generator.api.contents import documents_of, idle_options
from generator.api.kits import front_cover, print_kit
from generator.api.printing import Written, print_options
from generator.api.proofing import as_printed
from generator.api.rerolling import reroll
from generator.api.rolling import roll_adventure
from generator.api.saving import ADVENTURE_FILE, load_adventure, save_file
from generator.batch.orders import InputFiles, Order, PackedFiles, Picture
from generator.batch.shop import THUMBNAIL, particulars, thumbnail
from generator.errors import DelvepressError, OptionError
from generator.model.adventure import Adventure
from generator.model.imprint import PICTURES
from generator.output.works import Work, work_of
from generator.spelling import as_flag, spelt

Task = Literal["title", "titles", "kit"]  # "titles" also asks for the others that would suit


@dataclass
class Job:
    """An order with its files' content, which is all that a worker knows."""

    task: Task
    seed: str
    rolling: dict[str, Any]
    printing: dict[str, Any] = field(default_factory=dict)
    imprint: dict[str, Any] = field(default_factory=dict)
    saved: Adventure | None = None
    title: str = ""
    documents: tuple[str, ...] = ()  # to print


@dataclass
class Outcome:
    fault: str = ""
    is_refusal: bool = False  # the options were at fault, rather than the module
    titles: list[str] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    pictures: list[str] = field(default_factory=list)  # those of the files that are not printed pages
    work: Work | None = None
    pages: dict[str, int] = field(default_factory=dict)
    particulars: dict[str, Any] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)


def job_for(order: Order, task: Task) -> Job:
    def packed(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: packed(part) for key, part in value.items()}
        if isinstance(value, tuple):
            return tuple(map(packed, value))
        if isinstance(value, InputFiles):
            return value.pack()
        return value.read() if isinstance(value, Picture) else value

    job = Job(task, order.seed, packed(order.rolling), title=order.title, documents=order.documents)
    if task == "kit":
        job.printing, job.imprint = packed(order.printing), packed(order.imprint)
    if order.saved:
        order.saved.pack()  # refuses it if it has changed
        tables = [files.path for files in order.rolling.get("tables", ())]
        job.saved = load_adventure(order.saved.path, tables=tables)
    return job


@spelt(as_flag)
def do_job(job: Job) -> Outcome:
    """Does a job in a temporary folder. The user's faults and warnings become part of the outcome."""
    origins: dict[str, str] = {}

    def unpacked(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(unpacked, value))
        if not isinstance(value, PackedFiles):
            return value
        path = str(value.unpack(scratch / f"input-{len(origins)}"))
        origins[path] = value.origin
        return path

    def with_users_paths(message: object) -> str:
        text = str(message)
        for path, origin in origins.items():
            text = text.replace(path, origin)
        return text

    with TemporaryDirectory() as folder, warnings.catch_warnings(record=True) as caught:
        scratch = Path(folder).resolve()
        warnings.simplefilter("always", UserWarning)
        try:
            job.rolling = {key: unpacked(value) for key, value in job.rolling.items()}
            job.printing = {key: unpacked(value) for key, value in job.printing.items()}
            outcome = _make(job, scratch / "kit")
        except DelvepressError as error:
            outcome = Outcome(with_users_paths(error), is_refusal=isinstance(error, OptionError))
    said = (with_users_paths(each.message) for each in caught if issubclass(each.category, UserWarning))
    outcome.warnings = list(dict.fromkeys(said))
    return outcome


def _make(job: Job, folder: Path) -> Outcome:
    adventure = job.saved or roll_adventure(job.seed, **job.rolling)
    if job.task in ("title", "titles"):
        others = _other_titles(adventure, job.rolling.get("tables", ())) if job.task == "titles" else []
        return Outcome(titles=[adventure.title, *others])
    adventure.title = job.title
    for key, value in job.imprint.items():
        if isinstance(value, bytes):
            adventure.imprint.give_picture(key, value)
        else:
            setattr(adventure.imprint, key, value)
    save_file(adventure, folder / ADVENTURE_FILE)
    written = _print(adventure, folder, job)
    paths = sorted(path for path in folder.rglob("[!.]*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    pages = {each.path.name: each.pages for each in written if each.path.suffix == ".pdf"}
    if "module.pdf" in files and not adventure.one_page:
        files[THUMBNAIL] = thumbnail(files["module.pdf"], files.get("cover.pdf"))
    elif written:
        look = {key: job.printing[key] for key in job.printing.keys() & {"paper", "style", "templates"}}
        files[THUMBNAIL] = thumbnail(front_cover(adventure, **look))
    pictures = [THUMBNAIL, *(getattr(adventure.imprint, key) for key in PICTURES)]
    facts = particulars(as_printed(adventure), written, job.printing.get("templates"))
    return Outcome(files=files, pictures=pictures, work=work_of(adventure), pages=pages, particulars=facts)


def _print(adventure: Adventure, folder: Path, job: Job) -> list[Written]:
    """Prints what is ordered. A whole series shares its options, so each kit takes those that bear on it."""
    documents = [name for name in job.documents if name in documents_of(adventure)]
    options = {key: value for key, value in job.printing.items() if key != "only"}
    if not job.documents:
        return []
    idle = idle_options(print_options(options), documents)
    options = {key: value for key, value in options.items() if key not in idle}
    return print_kit(adventure, folder, only=job.documents, **options)


def _other_titles(adventure: Adventure, tables: Any) -> list[str]:
    """Returns the titles that `reroll --only title` would give, in its order."""
    titles = [adventure.title]
    with suppress(OptionError):
        while (adventure := reroll(adventure, only="title", tables=tables)).title not in titles:
            titles.append(adventure.title)
    return titles[1:]
