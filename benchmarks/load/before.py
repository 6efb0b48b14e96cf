"""An earlier release, taken from git and run beside today's code."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
FIRST_RELEASE = "734cb6d"


def unpack(commit, folder):
    """Returns the environment in which Python imports that release."""
    folder = Path(folder, commit).resolve()
    if not folder.exists():
        folder.mkdir()
        archive = subprocess.check_output(["git", "archive", commit, "src", "benchmarks"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        (pages := folder / "src/ofrenda/server/static").mkdir()
        (pages / "index.html").touch()  # it will not serve without a client
    return os.environ | {"PYTHONPATH": str(folder / "src")}


def row(commit, folder, run, rooms, seconds):
    """Of its own benchmark, whose generator knows its games: the columns of its last row."""
    env = unpack(commit, folder)
    flags = ["--alone", f"--rooms={rooms}", f"--seconds={seconds}"]
    script = f"""
import benchmarks.load.__main__ as load
async def {run}(args):
    return await load.run(args, "Ofrenda", args.rooms, {"load.HUMAN_PACE" if run == "human" else 0})
load.{run} = {run}
load.main()
"""
    command = [sys.executable, "-c", script, run, *flags]
    printed = subprocess.check_output(command, cwd=Path(folder, commit), env=env, text=True)
    return printed.splitlines()[-1].replace("Ofrenda", f"{commit:7.7}", 1)
