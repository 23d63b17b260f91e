"""The worker processes, and what is done to them and to their database."""

import asyncio
import itertools
import multiprocessing
import os
import random
import signal
import time
from collections import Counter
from datetime import UTC, datetime

import psycopg

from benchmarks.faults.shop import LEASE_SECONDS, SUPERVISOR
from benchmarks.faults.worker import work

DECK = ["processes killed"] * 11 + ["processes frozen past their lease"] * 8
DECK += ["Postgres crashed and restarted", "spells of a read-only database", "pauses of payments"]
SPELL_SECONDS = 1
FREEZE_SECONDS = (LEASE_SECONDS + 0.7, LEASE_SECONDS + 2)
EXIT_SECONDS = 30

processes = multiprocessing.get_context("forkserver")
processes.set_forkserver_preload(["benchmarks.faults.worker", "refundgraph.api"])


class Workers:
    def __init__(self, size, shop, server):
        self.faults = Counter()
        self.pauses = []
        """From when each pause was acknowledged until its end was asked for."""
        self._shop = shop
        self._server = server
        self._dice = random.Random(f"{shop.orders.seed}:faults")
        self._deck = []
        self._names = (f"w{n}" for n in itertools.count())
        self._stopping = processes.RawValue("b", False)
        self._thaw_at = {}
        self._workers = [self._start() for _ in range(size)]

    def disrupt(self):
        """Deal the next fault, unless that would leave fewer than two processes awake."""
        awake = [worker for worker in self._workers if worker not in self._thaw_at]
        if len(awake) <= 2:
            return
        self._deck = self._deck or self._dice.sample(DECK, len(DECK))
        fault, worker = self._deck.pop(), self._dice.choice(awake)
        self.faults[fault] += 1
        match fault:
            case "processes killed":
                worker.kill()
                worker.join()
                self._workers[self._workers.index(worker)] = self._start()
            case "processes frozen past their lease":
                os.kill(worker.pid, signal.SIGSTOP)
                self._thaw_at[worker] = time.monotonic() + self._dice.uniform(*FREEZE_SECONDS)
            case "Postgres crashed and restarted":
                self._server.restart()
            case "spells of a read-only database":
                self._read_only_spell()
            case "pauses of payments":
                asyncio.run(self._pause())

    def thaw(self):
        """Wake the processes that have been frozen for long enough."""
        for worker, thaw_at in list(self._thaw_at.items()):
            if thaw_at <= time.monotonic():
                os.kill(worker.pid, signal.SIGCONT)
                del self._thaw_at[worker]
        if not self._stopping.value and not all(worker.is_alive() for worker in self._workers):
            raise RuntimeError("A worker ended by itself.")

    def stop(self):
        """Let the workers finish what they have begun. Gives those that did not end cleanly."""
        self._stopping.value = True
        while self._thaw_at:
            time.sleep(0.05)
            self.thaw()
        deadline = time.monotonic() + EXIT_SECONDS
        for worker in self._workers:
            worker.join(max(deadline - time.monotonic(), 0))
        return [worker.name for worker in self._workers if worker.exitcode != 0]

    def close(self):
        for worker in self._workers:
            worker.kill()
            worker.join()

    def _read_only_spell(self):
        """As after a failover to a replica. Sessions that are open become read-only too."""
        with psycopg.connect(self._shop.database_url, autocommit=True) as connection:
            connection.execute("SET default_transaction_read_only = off")
            for setting, seconds in (("on", SPELL_SECONDS), ("off", 0.2)):
                connection.execute(f"ALTER SYSTEM SET default_transaction_read_only = {setting}")
                connection.execute("SELECT pg_reload_conf()")
                time.sleep(seconds)

    async def _pause(self):
        async with self._shop.desk(notify=None) as desk:
            await desk.pause_payments("A drill.", by=SUPERVISOR)
            began = datetime.now(UTC)
            await asyncio.sleep(SPELL_SECONDS)
            self.pauses.append((began, datetime.now(UTC)))
            await desk.resume_payments(by=SUPERVISOR)

    def _start(self):
        name = next(self._names)
        worker = processes.Process(target=work, name=name, args=(name, self._shop, self._stopping))
        worker.start()
        return worker
