"""The demo runs from an installed copy, outside the checkout, with only the base dependencies."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
EXTRAS = ("fastapi", "uvicorn", "jwt", "stripe", "langgraph_api", "ipykernel", "pytest")

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]


def run(*command, cwd):
    return subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)


def succeed(*command, cwd):
    done = run(*command, cwd=cwd)
    assert done.returncode == 0, done.stderr
    return done.stdout


def repository(folder):
    """The project in a repository of its own: a checkout may be shallow, or have no history."""
    shutil.copytree(ROOT / "refundgraph", folder / "refundgraph")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        succeed(*git, *arguments, cwd=folder)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_runs_the_demo_twice(source, tmp_path, home):
    uv, scripts = shutil.which("uv"), tmp_path / "venv" / "bin"
    assert uv, "This test needs uv on PATH."
    if source == "wheel":
        succeed(uv, "build", "--wheel", "--out-dir", tmp_path, ROOT, cwd=tmp_path)
        (package,) = tmp_path.glob("*.whl")
    else:
        package = f"git+{repository(tmp_path / 'project').as_uri()}"
    succeed(uv, "venv", "--python", sys.executable, "venv", cwd=tmp_path)
    succeed(uv, "pip", "install", "--python", scripts / "python", package, cwd=tmp_path)

    for _ in range(2):
        printed = succeed(scripts / "refundgraph", "demo", "--home", home, cwd=tmp_path)
        assert printed.count("79.00 EUR has been refunded") == 1
        assert "returns-policy:section-3" in printed
        assert "order:4821" in printed

    installed = f"from importlib.util import find_spec; print(*filter(find_spec, {EXTRAS}))"
    assert succeed(scripts / "python", "-c", installed, cwd=tmp_path).split() == []
    refused = run(scripts / "refundgraph", "serve", cwd=tmp_path)
    assert refused.returncode != 0
    (line,) = refused.stderr.splitlines()
    assert "refundgraph[service]" in line
