"""The set-up scripts' decisions, tried without downloading anything."""

import os
import random
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from scripts import budget

ROOT = Path(__file__).parents[2]


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """A copy of the scripts, whose steps are noted instead of run."""
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for name in ("constraints.txt", "web/package-lock.json", "web/src/main.tsx"):
        write(tmp_path / name)
    monkeypatch.syspath_prepend(tmp_path / "scripts")
    import bootstrap

    commands, stop = [], {}

    def step(title, command, env=None, on_line=None, explain=None):
        commands.append(" ".join(command))
        for made in (
            bootstrap.PYTHON,
            bootstrap.client.MODULES / "a",
            bootstrap.client.STATIC / "a",
        ):
            write(made)
        if title in stop:
            if line := stop.pop(title):
                on_line(line)
            raise KeyboardInterrupt

    def set_up(*extras, **options):
        commands.clear()
        bootstrap.set_up(extras, **options)
        return "\n".join(commands)

    monkeypatch.setattr(bootstrap, "step", step)
    monkeypatch.setattr(bootstrap, "_make_environment", lambda: None)
    yield SimpleNamespace(root=tmp_path, set_up=set_up, stop=stop, bootstrap=bootstrap)
    for name in ("bootstrap", "client", "progress"):
        del sys.modules[name]


def test_the_second_start_does_no_work(checkout):
    assert "run build" in checkout.set_up()
    assert checkout.set_up() == ""


@pytest.mark.parametrize("source", ["web/src/new.ts", "web/index.html", "src/ofrenda/art/a.json"])
def test_a_changed_source_rebuilds_only_the_client(checkout, source):
    checkout.set_up()
    write(checkout.root / source, "changed")
    [command] = checkout.set_up().splitlines()
    assert command.endswith("run build")


def test_new_pins_are_installed_with_every_extra_asked_for_so_far(checkout):
    checkout.set_up("listen")
    assert "--include=dev" in checkout.set_up("dev", checkers=True)
    assert checkout.set_up() == checkout.set_up("listen") == ""
    write(checkout.root / "constraints.txt", "msgspec==1")
    assert "[dev,listen]" in checkout.set_up()


def test_a_stopped_download_leaves_the_old_set_up_working(checkout):
    checkout.set_up()
    checkout.stop["Installing Python packages"] = "Downloading numpy"
    with pytest.raises(KeyboardInterrupt):
        checkout.set_up("listen")
    assert checkout.set_up() == ""


def test_packages_left_half_written_are_installed_afresh(checkout):
    checkout.set_up()
    checkout.stop["Installing Python packages"] = "Installing collected packages: numpy"
    with pytest.raises(KeyboardInterrupt):
        checkout.set_up("listen")
    assert "--ignore-installed" in checkout.set_up()
    assert checkout.set_up() == ""


@pytest.mark.parametrize(
    "start",
    ["#!/old/.venv/bin/python", "#!/bin/sh\n'''exec' /old/.venv/bin/python \"$0\" \"$@\"\n' '''"],
)
def test_a_moved_checkout_is_mended_without_the_network(checkout, start):
    checkout.set_up("listen")
    stamp, programs = checkout.bootstrap.STAMP, checkout.bootstrap.PROGRAMS
    stamp.write_text(stamp.read_text().replace(str(checkout.root), "/old"))
    write(programs / "hello", f"{start}\nprint('hola')")
    write(programs / "activate", "VIRTUAL_ENV=/old/.venv")

    [command] = checkout.set_up("listen").splitlines()
    assert "--no-index" in command and command.endswith(f"--editable {checkout.root}")
    assert checkout.set_up("listen") == ""
    assert (programs / "activate").read_text() == f"VIRTUAL_ENV={checkout.root}/.venv"
    (programs / "python").unlink()
    (programs / "python").symlink_to(sys.executable)
    (programs / "hello").chmod(0o700)
    assert subprocess.check_output([programs / "hello"]) == b"hola\n"


def test_a_package_that_cannot_be_downloaded_is_not_called_a_conflict(
    checkout, monkeypatch, capsys
):
    import progress

    monkeypatch.setattr(checkout.bootstrap, "step", progress.step)
    monkeypatch.setattr(checkout.bootstrap, "PYTHON", sys.executable)
    write(checkout.root / "constraints.txt", "absent==1.0")
    with pytest.raises(progress.SetupError, match=r"absent.* could not be downloaded.*internet"):
        checkout.bootstrap._pip("Installing", "--no-index", "absent>=0.5")
    assert "conflict" not in capsys.readouterr().err


def test_a_stopped_build_is_done_again(checkout):
    checkout.stop["Building the web client"] = None
    with pytest.raises(KeyboardInterrupt):
        checkout.set_up()
    assert checkout.set_up().endswith("run build")


@pytest.mark.parametrize(
    ("flags", "extras"),
    [
        ("--port 9000 --db postgresql.db", set()),
        ("--listen", {"listen"}),
        ("--db postgresql://db/night?sslmode=require", {"postgres"}),
        ("--db=postgres://db/night --listen", {"listen", "postgres"}),
    ],
)
def test_flags_bring_the_extras_that_they_need(checkout, flags, extras):
    script = runpy.run_path(str(checkout.root / "scripts" / "run"))
    assert script["extras_for"](flags.split()) == extras


@pytest.mark.parametrize(("font", "verdict"), [(90_000, 0), (101_000, 1)])
def test_the_budget_counts_fonts_but_not_scripts_loaded_on_demand(tmp_path, font, verdict):
    write(tmp_path / "index.html", '<script src="./a/main.js"></script><link href="./a/main.css">')
    write(tmp_path / "a" / "main.js", 'import("./game.js")')
    write(tmp_path / "a" / "main.css", "@font-face{src:url(./face.woff2)}")
    (tmp_path / "a" / "face.woff2").write_bytes(random.Random(1).randbytes(font))
    (tmp_path / "a" / "game.js").write_bytes(random.Random(2).randbytes(200_000))
    assert budget.main(tmp_path) == verdict


@pytest.mark.parametrize(
    ("ci", "browser", "code", "says"),
    [
        ("", "", 0, "apt install chromium"),
        ("true", "", 1, "test_page.py::test_it"),
        ("1", "chromium", 0, "1 passed"),
    ],
)
def test_a_skip_is_explained_and_fails_only_in_ci(tmp_path, ci, browser, code, says):
    write(tmp_path / "pytest.ini", "[pytest]\nmarkers = browser")
    write(tmp_path / "test_page.py", "import pytest\n@pytest.mark.browser\ndef test_it(): pass")
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-ra", "-p", "scripts.skips", "-n", "1"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(ROOT), "CI": ci, "OFRENDA_CHROMIUM": browser},
        capture_output=True,
        text=True,
    )
    assert done.returncode == code
    assert says in done.stdout
