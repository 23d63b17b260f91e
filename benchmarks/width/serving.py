"""The benchmarks' shop as the command line takes it, and a real `refundgraph serve` on it."""

import os
import secrets
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from benchmarks.shop import Orders, Provider
from refundgraph.adapters.sample import POLICY

COMMAND = [sys.executable, "-m", "refundgraph"]
SECRET = secrets.token_urlsafe(32)
ORDERS, PROVIDER = Orders(), Provider()


def bare_environment():
    """This process's own, without its settings, and with the benchmarks importable."""
    kept = {name: text for name, text in os.environ.items() if not name.startswith("REFUNDGRAPH_")}
    return {**kept, "PYTHONPATH": str(Path(__file__).parents[2])}


def environment(database_url):
    return {
        **bare_environment(),
        "REFUNDGRAPH_DATABASE_URL": database_url,
        "REFUNDGRAPH_ORDERS": f"{__name__}:ORDERS",
        "REFUNDGRAPH_PAYMENTS": f"{__name__}:PROVIDER",
        "REFUNDGRAPH_POLICY": str(POLICY),
        "REFUNDGRAPH_TOKEN_SECRET": SECRET,
    }


@contextmanager
def served(env):
    """Gives its port, once it listens. It runs where there is no `.env`."""
    command = [*COMMAND, "serve", "--port", "0"]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            command, env=env, cwd=folder, stdout=subprocess.PIPE, text=True
        ) as process,
    ):
        try:
            if not (announced := process.stdout.readline()):
                raise RuntimeError("The service did not start.")
            yield int(announced.rpartition(":")[2])
        finally:
            process.terminate()
