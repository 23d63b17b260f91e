"""A desk in a real process, to be killed or frozen, and the ways to stop it at a chosen point.

Its order source and provider are the test's own, reached over loopback, so their gates hold it.
Between them, it is held inside a statement by a trigger that waits for a lock.
"""

import asyncio
import multiprocessing
import os
import signal
from contextlib import contextmanager

import psycopg
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

from benchmarks.faults.rpc import RemoteProvider
from refundgraph import AsyncDesk, Order
from tests.shop import AGENT, CUSTOMER, PATIENCE, UNOPENED, eventually

processes = multiprocessing.get_context("forkserver")


class Victim:
    """Runs `await job(desk, *arguments)`, then ends."""

    def __init__(self, shop, port, job, arguments, settings):
        provider = shop["payments"]
        ports = (port, provider.name, provider.key_lifetime)
        settings = {
            key: shop[key] for key in ("database_url", "policy", "lease_seconds")
        } | settings
        processes.set_forkserver_preload([__name__])
        self._process = processes.Process(
            target=_live, args=(settings, ports, shop["clock"](), job, arguments)
        )
        self._process.start()

    def kill(self):
        self._process.kill()
        self._process.join()

    def freeze(self):
        os.kill(self._process.pid, signal.SIGSTOP)

    def thaw_and_finish(self):
        os.kill(self._process.pid, signal.SIGCONT)
        self._process.join(PATIENCE)
        assert self._process.exitcode == 0


class _RemotePorts(RemoteProvider):
    async def get_order(self, order_id):
        return Order.model_validate(await self.call("get_order", order_id))


def _live(settings, ports, now, job, arguments):
    async def main():
        remote = _RemotePorts(*ports)
        async with AsyncDesk.open(
            **settings, orders=remote, payments=remote, clock=lambda: now
        ) as desk:
            await job(desk, *arguments)

    asyncio.run(main())


async def approves(desk, proposal_id):
    await desk.approve(proposal_id, by=AGENT)


async def approves_until_claimed(desk, proposal_id):
    """A short timeout is for the send, but may catch a lookup before it."""
    while (await desk.approve(proposal_id, by=AGENT)).status == "approved":
        pass


async def requests(desk, order_id):
    await desk.request("t", order_id, None, UNOPENED, by=CUSTOMER)


async def sweeps(desk):
    while not (await desk.sweep()).taken_over:
        await asyncio.sleep(0.02)


async def refunds_on_a_hosts_checkpointer(desk):
    graph, config = desk.build_graph(InMemorySaver()), {"configurable": {"thread_id": "host"}}
    request = {"request": {"order_id": "4821", "facts": UNOPENED}}
    paused = await graph.ainvoke(request, config, context={"principal": CUSTOMER})
    answer = {"proposal_id": paused["__interrupt__"][0].value["proposal_id"], "decision": "approve"}
    await graph.ainvoke(Command(resume=answer), config, context={"principal": AGENT})


class HeldStatement:
    def __init__(self, connection):
        self._connection = connection
        self._backend = None

    def wait_until_reached(self):
        waiting = """
            SELECT pid FROM pg_stat_activity WHERE pg_backend_pid() = ANY (pg_blocking_pids(pid))
        """
        (self._backend,) = eventually(lambda: self._connection.execute(waiting).fetchone())

    def commit(self):
        """Postgres finishes a statement whether or not its client still listens."""
        self._connection.execute("SELECT pg_advisory_unlock(1)")
        self._connection.execute("SELECT pg_advisory_xact_lock(1)")  # waits for that commit

    def roll_back(self):
        self._connection.execute("SELECT pg_terminate_backend(%s, 60000)", [self._backend])
        self._connection.execute("SELECT pg_advisory_unlock(1)")


@contextmanager
def held_statement(database_url, table, condition):
    """Hold the statement that inserts such a row."""
    with psycopg.connect(database_url, autocommit=True) as connection:
        connection.execute(f"""
            CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN PERFORM pg_advisory_xact_lock_shared(1); RETURN NEW; END';
            CREATE TRIGGER hold BEFORE INSERT ON refundgraph.{table}
                FOR EACH ROW WHEN (NEW.{condition}) EXECUTE FUNCTION hold();
            SELECT pg_advisory_lock(1);
        """)
        yield HeldStatement(connection)


def everything_stored(database_url):
    """The rows that a run could write, to show that one wrote none."""
    tables = ["threads", "runs", "messages", "events", "proposals", "entries", "news"]
    tables = [f"refundgraph.{name}" for name in (*tables, "thread_checkpoints", "thread_writes")]
    with psycopg.connect(database_url) as connection:
        return {
            table: sorted(connection.execute(f"SELECT t::text FROM {table} t")) for table in tables
        }
