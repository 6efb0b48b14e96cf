"""The first command needs no compiler, on any computer that the README names."""

import os
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[2]
PYTHONS = [f"3.{minor}" for minor in range(11, 16)]
SYSTEMS = ["manylinux_2_28", "pc-windows-msvc", "apple-darwin"]
PLATFORMS = [f"{processor}-{system}" for system in SYSTEMS for processor in ("x86_64", "aarch64")]


def test_every_pin_has_a_wheel_for_every_python_and_platform(tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    needed = [
        *project["project"]["dependencies"],
        *project["build-system"]["requires"],
        "editables",
    ]
    (tmp_path / "needed.txt").write_text("\n".join(needed))
    pins = (ROOT / "constraints.txt").read_text("utf-8").lower().replace("_", "-")
    index = os.environ.get("PIP_INDEX_URL")

    def fault(platform, python):
        command = [
            sys.executable, "-m", "uv", "pip", "compile", "needed.txt", "--quiet", "--no-header",
            "--no-annotate", "--only-binary=:all:", "--system-certs", "--cache-dir=cache",
            f"--python={sys.executable}", f"--constraints={ROOT / 'constraints.txt'}",
            f"--python-platform={platform}", f"--python-version={python}",
            *([f"--default-index={index}"] if index else []),
        ]  # fmt: skip
        env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "12.0"}
        ended = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        unpinned = [line for line in ended.stdout.split() if line not in pins]
        return (ended.returncode or unpinned) and f"{platform} {python}: {ended.stderr}{unpinned}"

    pairs = [(platform, python) for platform in PLATFORMS for python in PYTHONS]
    first = fault(*pairs[0])  # alone, to fill the cache
    with ThreadPoolExecutor(4) as pool:
        assert not [*filter(None, [first, *pool.map(lambda pair: fault(*pair), pairs[1:])])]
