"""Every test gets a database of its own on a real, embedded Postgres, and is checked afterwards."""

import asyncio
import gc
import os
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from psycopg.conninfo import conninfo_to_dict

from refundgraph import AsyncDesk, Desk
from refundgraph.database.embedded import EmbeddedServer
from refundgraph.database.schema import migrate
from refundgraph.testing import FaultyProvider, MovableClock, check_invariants
from tests.database.reuse import Databases
from tests.runs.control import Postgres
from tests.shop import LEASE_SECONDS, Orders, write_policy

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

gc.set_threshold(50_000)  # The default of 700 allocations spends a tenth of the time collecting.


def pytest_collection_finish():
    gc.freeze()  # What is imported lives to the end, so garbage collection need not walk it.


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since each worker often waits for Postgres to flush."""
    return min((os.cpu_count() or 1) + 1, 8)


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def home():
    """Not under `tmp_path`, which the server's own user cannot reach when the tests run as root."""
    with tempfile.TemporaryDirectory(prefix="refundgraph-tests-", dir="/tmp") as folder:
        os.chmod(folder, 0o711)
        yield Path(folder)


@pytest.fixture(scope="session", autouse=True)
def _apart_from_the_environment(home):
    with pytest.MonkeyPatch.context() as patch:
        for name in os.environ:
            if name.startswith(("REFUNDGRAPH_", "OPENAI_", "LANGSMITH_", "LANGCHAIN_")):
                patch.delenv(name)
        patch.setenv("REFUNDGRAPH_HOME", str(home))
        yield


@pytest.fixture(scope="session")
def server(home):
    with EmbeddedServer(home / "tests") as server:
        # Autovacuum would analyze a reused database in the middle of some later test.
        Postgres(server.url()).rows("ALTER SYSTEM SET autovacuum = off")
        Postgres(server.url()).rows("SELECT pg_reload_conf()")
        yield server


@pytest.fixture(scope="session")
def template(server):
    with server.scratch_database() as url:
        asyncio.run(migrate(url))
        yield conninfo_to_dict(url)["dbname"]


@pytest.fixture(scope="session")
def _databases(server, template):
    with closing(Databases(server, template)) as databases:
        yield databases


@pytest.fixture
def database_url(_databases, _shop_provider):
    with _databases.take() as url:
        yield url
        provider = _shop_provider.get("provider")
        check_invariants(url, provider.refunds if provider and provider.requests else None)


@pytest.fixture
def _shop_provider():
    """`shop` puts its provider here, so that one check covers the database and the refunds."""
    return {}


@pytest.fixture
def postgres(database_url):
    return Postgres(database_url)


@pytest.fixture
def clock():
    return MovableClock()


@pytest.fixture
def provider(clock):
    return FaultyProvider(clock=clock)


@pytest.fixture
def orders(clock):
    return Orders(clock)


@pytest.fixture
def policy(tmp_path):
    """A folder with the usual rules. `write_policy(policy, ...)` changes them, also in mid-test."""
    return write_policy(tmp_path / "policy")


@pytest.fixture
def shop(database_url, orders, policy, provider, clock, _shop_provider):
    """The settings of the test shop."""
    _shop_provider["provider"] = provider
    return {
        "database_url": database_url,
        "orders": orders,
        "policy": policy,
        "payments": provider,
        "clock": clock,
        "lease_seconds": LEASE_SECONDS,
    }


@pytest.fixture
def open_desk(shop):
    """Opens another desk on the same shop: its own thread, event loop and connections."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(Desk.open(**shop | settings))


@pytest.fixture
def desk(open_desk):
    return open_desk()


@pytest.fixture
async def async_desk(shop):
    async with AsyncDesk.open(**shop) as desk:
        yield desk
