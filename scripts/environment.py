"""Makes .venv and installs what Delvepress needs, using nothing but Python itself."""

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from types import ModuleType

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LEAST_PYTHON = (3, 11)


def prepare(extras: str = "") -> Path:
    """Returns the environment's Python. Does nothing slow if all is already in place."""
    if sys.version_info < LEAST_PYTHON:
        sys.exit("Delvepress needs Python 3.11 or later. Get it from python.org.")
    _install_libraries()
    if "dev" in extras:  # the tests print in CMYK
        _install_ghostscript()
    if not _has_pip():
        _make_venv()
    _install_package(extras)
    return PYTHON


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def _succeeds(command: "list[str]", quietly: bool = False) -> bool:
    """Installers' chatter goes to stderr, so that a command's own output can be piped."""
    output = subprocess.DEVNULL if quietly else sys.stderr
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=environment
        )
    except OSError:
        return False
    return done.returncode == 0


@cache
def _libraries() -> ModuleType:
    # Loaded by its path: the package's other modules need what is not yet installed.
    spec = importlib.util.spec_from_file_location("libraries", ROOT / "generator/press/libraries.py")
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _install_from_system(system: "str | None", packages: str) -> bool:
    """Only where no password or answer is needed."""
    installers = _libraries().INSTALLERS
    if system not in installers or not shutil.which(installers[system][0].split()[0]):
        return False
    as_root = [] if system == "macOS" or os.geteuid() == 0 else ["sudo", "-n"]
    if as_root and not _succeeds([*as_root, "true"], quietly=True):
        return False
    _say(f"Installing {packages}...")
    if system == "Debian":
        _succeeds([*as_root, "apt-get", "update"], quietly=True)
    return _succeeds([*as_root, *installers[system][0].split(), *packages.split()])


def _install_libraries() -> None:
    libraries = _libraries()
    system = libraries.this_system()
    if libraries.missing_libraries() and system in libraries.INSTALLERS:
        _install_from_system(system, libraries.INSTALLERS[system][1])
    if missing := libraries.missing_libraries():
        _say(f"Printing needs {' and '.join(missing)}. To install, run:\n{libraries.install_command(system)}")


def _install_ghostscript() -> None:
    libraries = _libraries()
    system = libraries.this_system()
    if not libraries.find_ghostscript() and not _install_from_system(system, "ghostscript"):
        _say(f"CMYK needs Ghostscript. To install it, run:\n{libraries.ghostscript_command(system)}")


def _has_pip() -> bool:
    return PYTHON.exists() and PYTHON.with_name("pip.exe" if os.name == "nt" else "pip").exists()


def _make_venv() -> None:
    _say("Making .venv...")
    command = [sys.executable, "-m", "venv", "--clear", str(VENV)]
    if _succeeds(command, quietly=True):
        return
    # Debian ships venv apart from Python.
    package = "python{}.{}-venv".format(*sys.version_info[:2])
    is_debian = _libraries().this_system() == "Debian"
    if not (is_debian and _install_from_system("Debian", package) and _succeeds(command)):
        remedy = (
            f"Run: sudo apt-get install -y {package}" if is_debian else "Reinstall Python with venv and pip."
        )
        sys.exit(f"Python could not make {VENV}. {remedy}")


def _install_package(extras: str) -> None:
    stamp = VENV / f"installed{extras.strip('[]')}.stamp"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    _say("Installing Delvepress and its dependencies (once)...")
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not _succeeds([*install, "--editable", f"{ROOT}{extras}"]):
        sys.exit("pip could not install the dependencies. Check the connection, then run this again.")
    stamp.write_text(wanted)
