"""Postgres, Redis and two Aegra instances, none of which listens beyond loopback."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import httpx
from psycopg.conninfo import conninfo_to_dict

from benchmarks.shop import own_postgres
from refundgraph.adapters.sample import POLICY

HERE = Path(__file__).parent
START_SECONDS = 180

SETTINGS = {
    "AEGRA_CONFIG": str(HERE / "aegra.json"),
    "REDIS_BROKER_ENABLED": "true",
    "REFUNDGRAPH_ORDERS": "benchmarks.aegra.provider:orders",
    "REFUNDGRAPH_PAYMENTS": "benchmarks.aegra.provider:payments",
    "REFUNDGRAPH_POLICY": str(POLICY),
    # Small, since everything shares one machine.
    "REFUNDGRAPH_POOL_SIZE": "5",
    "SQLALCHEMY_POOL_SIZE": "5",
    "SQLALCHEMY_MAX_OVERFLOW": "5",
    "LANGGRAPH_MIN_POOL_SIZE": "1",
    "LANGGRAPH_MAX_POOL_SIZE": "5",
    "WORKER_COUNT": "1",
    "N_JOBS_PER_WORKER": "8",
    # Shorter than the defaults, only so that a death is noticed sooner.
    "REFUNDGRAPH_PROVIDER_TIMEOUT_SECONDS": "10",
    "LEASE_DURATION_SECONDS": "15",
    "HEARTBEAT_INTERVAL_SECONDS": "3",
    "REAPER_INTERVAL_SECONDS": "3",
    "STUCK_PENDING_THRESHOLD_SECONDS": "30",
}


class Instance(NamedTuple):
    url: str
    process: subprocess.Popen


@contextmanager
def cluster(users):
    """Gives the two instances, and leaves their settings in this process's environment too."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = stack.enter_context(own_postgres())
        ledger, provider, aegra = (
            stack.enter_context(postgres.scratch_database()) for _ in range(3)
        )
        redis_port = _free_port()
        for name in [name for name in os.environ if name.startswith("REFUNDGRAPH_")]:
            del os.environ[name]
        os.environ.update(
            SETTINGS,
            PYTHONPATH=str(HERE.parents[1]),
            BENCHMARK_USERS=json.dumps(users),
            BENCHMARK_PROVIDER_URL=provider,
            REFUNDGRAPH_DATABASE_URL=ledger,
            REDIS_URL=f"redis://127.0.0.1:{redis_port}/0",
            # Without `requirepeer`, which Aegra's driver does not know.
            DATABASE_URL="postgresql://{user}@/{dbname}?host={host}&port={port}".format_map(
                conninfo_to_dict(aegra)
            ),
        )
        redis = ["redis-server", "--bind", "127.0.0.1", "--port", str(redis_port), "--save", ""]
        stack.enter_context(_running(redis, folder / "redis.log"))
        # One after the other, since the first makes the tables.
        yield [stack.enter_context(_aegra(folder / f"aegra-{n}.log")) for n in (1, 2)]


@contextmanager
def _aegra(log):
    port = _free_port()
    url, deadline = f"http://127.0.0.1:{port}", time.monotonic() + START_SECONDS
    uvicorn = [sys.executable, "-m", "uvicorn", "aegra_api.main:app"]
    with _running([*uvicorn, "--host", "127.0.0.1", "--port", str(port)], log) as process:
        while not _is_up(url):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError("Aegra did not start.")
            time.sleep(0.2)
        yield Instance(url, process)


@contextmanager
def _running(command, log):
    with log.open("w") as output:
        process = subprocess.Popen(command, cwd=log.parent, stdout=output, stderr=output)
    try:
        yield process
    except Exception:
        print(f"The end of {log.name}:\n{log.read_text()[-4000:]}", file=sys.stderr)
        raise
    finally:
        process.kill()
        process.wait()


def _is_up(url):
    with suppress(httpx.TransportError):
        return httpx.get(f"{url}/health").is_success
    return False


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
