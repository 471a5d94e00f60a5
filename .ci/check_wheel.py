"""Builds the wheel, checks that it is whole and small, and plays it outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
MOST_BYTES = 6_000_000


def check(folder):
    # Build from a copy, so that nothing left by an earlier build can hide a missing file.
    ignore = shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__")
    source = shutil.copytree(ROOT, folder / "source", ignore=ignore)
    wanted = {path.relative_to(source).as_posix() for path in source.glob("jotto_tui/**/*.*")}
    folders = ("english", "french", "spanish", "meanings", "licenses")
    for pattern in ("daily.txt", *(f"{name}/**/*.*" for name in folders)):
        found = source.glob(f"wordlists/{pattern}")
        wanted |= {f"jotto_tui/{path.relative_to(source).as_posix()}" for path in found}
    pip = [sys.executable, "-m", "pip", "-q"]
    subprocess.run([*pip, "wheel", "--no-deps", "-w", folder, source], check=True)
    [wheel] = folder.glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert not wanted - set(names), f"Not in the wheel: {wanted - set(names)}"
    assert not any("builder" in name for name in names), "The list builder is in the wheel."
    assert wheel.stat().st_size < MOST_BYTES
    shutil.rmtree(source)

    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    subprocess.run([folder / "venv/bin/python", *pip[1:], "install", wheel], check=True)
    played = subprocess.check_output(
        [folder / "venv/bin/jotto", "daily", "--date", "2024-02-29", "--json"],
        input=b"crane\nbreed\n",
        cwd=folder,
        env={**os.environ, "JOTTO_HOME": str(folder / "home")},
    )
    assert json.loads(played.splitlines()[-1])["outcome"] == "won"
    print(f"{wheel.name} is whole, takes {wheel.stat().st_size / 1e6:.1f} MB, and plays.")


with tempfile.TemporaryDirectory() as name:
    check(Path(name))
