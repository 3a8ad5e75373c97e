"""Whole batches, in real processes. The kits are as small as can be."""

import csv
import hashlib
import json
import multiprocessing
import os
import pickle
import re
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pypdfium2
import pytest
from distributed import Client
from PIL import Image, ImageChops, ImageStat

from generator.batch import dispatch, workers
from generator.batch.kit_folders import open_kit_folders
from generator.batch.making import Job
from generator.batch.orders import stamp
from generator.cli.batch_reporting import Watching, time_left
from tests.support.processes import DELVEPRESS, ENVIRONMENT

CATALOGUE = """
imprint: {publisher: "<b>Lantern</b> & Co", series: "=Underways", logo: art/mark.png, section_15: Ours.}
defaults: {rooms: 1, only: handouts, templates: look}
modules:
  - seeds: 1-2
  - {seed: 3, tables: mine}
  - {seed: 1, difficulty: hard}
"""
SAYING = "Mind the travelling tables."


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def modules_in(folder):
    return json.loads(Path(folder, "manifest.json").read_text("utf-8"))["modules"]


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A publisher's folder, and the batch that one worker makes of it."""
    home = tmp_path_factory.mktemp("publisher")
    for name in ("art", "mine", "look/batch"):
        (home / name).mkdir(parents=True)
    (home / "c.yaml").write_text(CATALOGUE)
    (home / "mine/sayings.yaml").write_text(f"d20/merchant-sayings: {{rows: [{SAYING}]}}")
    (home / "look/batch/shop-copy.txt").write_text("Buy {{ title }}!")
    Image.new("RGB", (40, 40), "red").save(home / "art/mark.png")
    command = [*DELVEPRESS, "batch", "c.yaml", "--out", "one", "--jobs", "1"]
    subprocess.run(command, cwd=home, env=ENVIRONMENT, check=True, capture_output=True)
    return home


@pytest.fixture
def home(made, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(made, tmp_path / "home"))
    return Path.cwd()


def test_the_manifest_tells_the_truth(made):
    modules = modules_in(made / "one")
    assert [module["number"] for module in modules] == ["1", "2", "3", "4"]
    assert modules[3]["options"]["difficulty"] == "hard"
    for module in modules:
        kit = made / "one" / module["folder"]
        assert {name: file["sha256"] for name, file in module["files"].items()} == {
            name: hashlib.sha256((kit / name).read_bytes()).hexdigest()
            for name in ("adventure.yaml", "logo.png", "handouts.pdf", "thumbnail.jpg")
        }
        with pypdfium2.PdfDocument(kit / "handouts.pdf") as pdf:
            assert module["pages"] == len(pdf)
        assert (SAYING in (kit / "adventure.yaml").read_text("utf-8")) == (module["seed"] == "3")
        assert Image.open(kit / "thumbnail.jpg").convert("L").getextrema()[0] < 99
        assert module["shop_copy"] == f"Buy {module['title']}!"


def test_a_title_that_would_repeat_is_changed(made, rolled):
    assert rolled("1", rooms=1).title == rolled("1", rooms=1, difficulty="hard").title
    titles = [module["title"] for module in modules_in(made / "one")]
    assert titles[0] == rolled("1", rooms=1).title
    assert len(set(titles)) == 4
    assert not titles[3].endswith(" II")


def test_the_listings_keep_text_as_text_and_link_to_what_is_there(made):
    page = (made / "one/index.html").read_text("utf-8")
    assert "&lt;b&gt;Lantern&lt;/b&gt; &amp; Co" in page
    links = re.findall(r'(?:href|src)="([^"]+)"', page)
    assert len(links) == 12
    assert all((made / "one" / link).is_file() for link in links)
    rows = list(csv.DictReader((made / "one/shop.csv").read_text("utf-8-sig").splitlines()))
    assert [row["series"] for row in rows] == ["'=Underways"] * 4


def test_the_shop_is_told_the_pages_of_the_book_alone(delvepress, tmp_path):
    options = "--count 1 --seed 1 --rooms 1 --one-page --only module,merchant --jobs 1"
    assert delvepress("batch", *options.split(), "--out", tmp_path)[0] == 0
    [row] = csv.DictReader((tmp_path / "shop.csv").read_text("utf-8-sig").splitlines())
    assert row["pages"] == "1"


def test_a_kit_reprints_the_same(home, delvepress):
    kit = home / "one" / modules_in("one")[3]["folder"]
    delvepress("print", kit, "--only", "handouts", "--templates", "look", "--out", "again")
    assert Path("again/handouts.pdf").read_bytes() == (kit / "handouts.pdf").read_bytes()


def test_only_what_is_missing_is_made_again_and_no_ones_work_is_lost(home, made, delvepress):
    lacking, edited, annotated, _ = (home / "one" / module["folder"] for module in modules_in("one"))
    (lacking / "handouts.pdf").unlink()
    (lacking / "notes.txt").write_text("mine")
    for changed in (edited / "adventure.yaml", annotated / "handouts.pdf"):
        changed.write_bytes(changed.read_bytes() + b"# my edit\n")
    before = files_in(edited), files_in(annotated)
    status, said, errors = delvepress("batch", "c.yaml", "--out", "one")
    assert status == 1
    assert "1 made, 1 already up to date, 2 failed" in said
    assert "may hold your edits" in errors and "handouts.pdf: It has been changed" in errors
    assert (files_in(edited), files_in(annotated)) == before
    assert files_in(lacking) == files_in(made / "one" / lacking.name) | {"notes.txt": b"mine"}


def test_printing_less_keeps_what_is_finished(home, delvepress):
    kit = home / "one" / modules_in("one")[0]["folder"]
    finished, command = files_in(kit), ("batch", "c.yaml", "--out", "one", "--module", "1")
    assert "0 made" in delvepress(*command, "--no-print")[1] and files_in(kit) == finished
    assert "1 made" in delvepress(*command, "--only", "merchant")[1]
    assert {"handouts.pdf", "merchant.pdf", "thumbnail.jpg"} <= modules_in("one")[0]["files"].keys()
    # A change to the module leaves them out of date, and that is said.
    Path("c.yaml").write_text(CATALOGUE.replace("Ours.", "Theirs."))
    assert "still holds handouts.pdf, merchant.pdf and thumbnail.jpg" in delvepress(*command, "--no-print")[2]
    assert all((kit / name).read_bytes() == finished[name] for name in ("handouts.pdf", "thumbnail.jpg"))
    assert "still holds merchant.pdf," in delvepress(*command)[2]


@pytest.mark.parametrize("has_receipts", [True, False])
def test_an_edited_listing_is_refused_and_an_unedited_one_is_not(home, delvepress, has_receipts):
    for receipt in () if has_receipts else list(Path("one").rglob(".delvepress.json")):  # as from 0.1.0
        receipt.unlink()
    ours = Path("one/shop.csv").read_bytes()
    Path("one/shop.csv").write_bytes(edited := ours.replace(b"Buy", b"Do buy"))
    status, _, errors = delvepress("batch", "c.yaml", "--out", "one")
    assert status == 2 and "shop.csv" in errors and Path("one/shop.csv").read_bytes() == edited
    Path("one/shop.csv").write_bytes(ours)
    Path("c.yaml").write_text(CATALOGUE.replace("Ours.", "Theirs."))
    assert delvepress("batch", "c.yaml", "--out", "one", "--module", "1")[0] == 0


def test_the_thumbnail_of_a_one_page_module_is_a_cover(delvepress, tmp_path):
    options = "--count 1 --seed 1 --rooms 2 --only module --jobs 1"
    pictures = []
    for name, more in (("book", ()), ("sheet", ("--one-page",))):
        assert delvepress("batch", *options.split(), *more, "--out", tmp_path / name)[0] == 0
        pictures.append(Image.open(next((tmp_path / name).glob("*/thumbnail.jpg"))).convert("L"))
    assert ImageStat.Stat(ImageChops.difference(*pictures)).mean[0] < 2


def test_a_hard_kill_leaves_whole_kits_and_two_workers_finish_with_the_same_bytes(home, delvepress):
    command = [*DELVEPRESS, "batch", "c.yaml", "--out", "two", "--jobs", "1"]
    with subprocess.Popen(command, env=ENVIRONMENT, stderr=subprocess.PIPE, text=True) as batch:
        assert batch.stderr.readline().startswith("[1/4]")
        started = psutil.Process(batch.pid).children(recursive=True)
        batch.kill()
    assert started
    until(lambda: not any(w.is_running() and w.status() != psutil.STATUS_ZOMBIE for w in started))
    kits = [kit for kit in Path("two").glob("[!.]*") if kit.is_dir()]
    assert 0 < len(kits) < 4
    assert all(files_in(kit) == files_in(Path("one", kit.name)) for kit in kits)
    status, said, _ = delvepress("batch", "c.yaml", "--out", "two", "--jobs", "2")
    assert status == 0
    assert f"{4 - len(kits)} made, {len(kits)} already up to date" in said
    assert files_in(Path("two")) == files_in(Path("one"))


def test_a_hang_and_a_fault_do_not_stop_the_rest(tmp_path, monkeypatch, delvepress):
    monkeypatch.chdir(tmp_path)
    endless = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    for folder, name, text in (
        ("endless", "batch/shop-copy.txt", endless),
        ("broken", "sheets/merchant.html", "{% if %}"),
    ):
        Path(folder, name).parent.mkdir(parents=True)
        Path(folder, name).write_text(text)
    Path("c.csv").write_text(
        "seed,templates,rooms,only\n1,endless,1,merchant\n2,broken,1,merchant\n3,,1,handouts"
    )

    def impatient(asker, job, seconds):
        return workers.run_job(asker, job, 0.5 if endless.encode() in job else seconds)

    monkeypatch.setattr(dispatch, "run_job", impatient)
    status, _, errors = delvepress("batch", "c.csv", "--jobs", "1")
    hung, broken, sound = modules_in("output/c")
    assert (status, hung["status"], broken["status"], sound["status"]) == (1, "failed", "failed", "done")
    assert "stopped after 0.5 seconds" in hung["fault"]
    assert broken["fault"].startswith(str(Path("broken/sheets/merchant.html")))
    assert f"To repeat it: {broken['command']}" in errors
    status, _, again = delvepress(*shlex.split(broken["command"])[1:])
    assert status == 2
    assert broken["fault"] in again
    assert " A dungeon of 1 room for four characters of level 1; about " in sound["shop_copy"]
    assert sound["shop_copy"].endswith("Written for 3.5 rules. With players’ handouts.")


def test_a_process_that_dies_is_reported():
    class Fatal:
        def __reduce__(self):
            return os._exit, (9,)

    assert "died with status 9" in workers.run_job(stamp(), pickle.dumps(Fatal()), 120)


def test_a_process_that_dies_between_jobs_costs_no_job():
    job = pickle.dumps(Job("title", "1", {"rooms": 1}))
    first = workers.run_job(stamp(), job, 120)
    [worker] = workers._idle
    for child in multiprocessing.active_children():
        child.kill()
    until(lambda: not worker.pool.active)
    assert workers.run_job(stamp(), job, 120) == first and pickle.loads(first).titles
    workers.stop_workers()
    assert not multiprocessing.active_children()


def test_ctrl_c_stops_the_workers_and_leaves_no_temporary_file(home):
    (scratch := home / "scratch").mkdir()
    command = [*DELVEPRESS, "batch", "c.yaml", "--out", "two", "--jobs", "2"]
    environment = ENVIRONMENT | {"TMPDIR": str(scratch)}
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as batch:
        assert batch.stderr.readline().startswith("[1/4]")
        batch.send_signal(signal.SIGINT)
        errors = batch.stderr.read()  # to its end, which any worker that lived on would hold open
    assert batch.returncode == 130 and "Interrupted" in errors and "Traceback" not in errors
    assert not list(scratch.iterdir())


def test_what_the_rules_refuse_stops_the_batch_before_it_writes(tmp_path, delvepress):
    (tmp_path / "c.yaml").write_text("- {seed: 1, rooms: 1}\n- {seed: 2, theme: cript}")
    status, _, errors = delvepress("batch", tmp_path / "c.yaml", "--out", tmp_path / "out", "--jobs", "1")
    assert status == 2
    assert re.search(r"line 2: .*Did you mean crypt\?", errors)
    assert not (tmp_path / "out").exists()


def test_a_count_with_no_seed_goes_on_from_where_it_was(tmp_path, delvepress):
    options = ("--rooms", "1", "--no-print", "--jobs", "1", "--out", tmp_path)
    assert "1 made, 0 already" in delvepress("batch", "--count", "2", "--module", "2", *options)[1]
    assert [module["status"] for module in modules_in(tmp_path)] == ["waiting", "done"]
    assert "0 made, 1 already" in delvepress("batch", "--count", "2", "--module", "2", *options)[1]


def test_two_batches_cannot_share_a_folder(home, delvepress):
    with open_kit_folders(Path("one"), False, ()):
        assert "Another run of Delvepress is writing here" in delvepress("batch", "c.yaml", "--out", "one")[2]


def test_time_left():
    assert [time_left(*figures) for figures in ((10, 1, 4), (60, 2, 200), (5, 3, 3))] == [
        "about 30 s left",
        "about 1 h 39 min left",
        "",
    ]


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """A scheduler and two workers on loopback, in a folder from which the catalogue's paths lead nowhere."""
    away, started = tmp_path_factory.mktemp("cluster"), []

    def start(program, *options):
        quiet = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *options, *quiet]
        environment = ENVIRONMENT | {"TMPDIR": str(away)}
        started.append(subprocess.Popen(command, cwd=away, env=environment, stderr=subprocess.DEVNULL))

    try:
        start("scheduler", "--port", "0", "--scheduler-file", "scheduler.json")
        until(
            lambda: (away / "scheduler.json").exists() and (away / "scheduler.json").read_text().endswith("}")
        )
        address = json.loads((away / "scheduler.json").read_text())["address"]
        for nanny in ("--nanny", "--no-nanny"):  # under a nanny, a worker is a daemon
            start("worker", address, "--nthreads", "1", nanny)
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
            yield client
    finally:
        for process in started:
            for child in psutil.Process(process.pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    child.kill()
            process.kill()
            process.wait()


def test_a_cluster_that_loses_a_worker_makes_the_same_bytes(cluster, home, delvepress, monkeypatch):
    pids, killed, step = cluster.run(os.getpid), [], Watching.step

    def kill_a_busy_worker(self, line):
        if line and not killed:
            killed.append(next(worker for worker, jobs in cluster.processing().items() if jobs))
            psutil.Process(pids[killed[0]]).kill()
        step(self, line)

    monkeypatch.setattr(Watching, "step", kill_a_busy_worker)
    monkeypatch.setattr(workers, "_take_worker", None)  # nothing may be made here
    status, _, errors = delvepress(
        "batch", "c.yaml", "--out", "far", "--scheduler", cluster.scheduler.address
    )
    assert status == 0, errors
    assert killed[0] not in cluster.nthreads()
    assert files_in(Path("far")) == files_in(Path("one"))


@pytest.mark.parametrize("what", ["Delvepress", "Python"])
def test_a_worker_of_another_version_is_refused(cluster, home, delvepress, monkeypatch, what):
    assert stamp()["Python"] == f"{sys.version_info.major}.{sys.version_info.minor}"
    monkeypatch.setitem(stamp(), what, "99.0")
    status, _, errors = delvepress(
        "batch", "c.yaml", "--out", "far", "--scheduler", cluster.scheduler.address
    )
    assert status == 2
    assert re.search(rf"The worker tcp://\S+ has {what} \d\S+, and this computer has 99\.0", errors)
    assert not Path("far").exists()
    # One that joins later refuses the job itself.
    job = pickle.dumps(Job("title", "1", {}))
    assert "refused by a worker" in cluster.submit(workers.run_job, stamp(), job, 120).result()


def test_a_scheduler_that_does_not_answer(home, delvepress, monkeypatch):
    monkeypatch.setattr("generator.batch.dispatch.CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        status, _, errors = delvepress("batch", "c.yaml", "--out", "far", "--scheduler", address)
    assert status == 2
    assert errors.startswith(f"Error: No Dask scheduler answers at {address}")
