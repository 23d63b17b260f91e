"""The one background job. It is idempotent, and any number of processes may run it at once."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from refundgraph.errors import ThreadBusy, describe
from refundgraph.runs.active import Writer
from refundgraph.runs.threads import read_run
from refundgraph.runtime.admission import Start
from refundgraph.runtime.inputs import Continue
from refundgraph.runtime.runner import Runner
from refundgraph.state.base import SYSTEM, Record

AT_ONCE = 32
MAX_OVERLAPPING = 8
MAX_DEATHS = 3
BUFFER_SECONDS = 600
"""How long deltas stay in the stream buffer."""

log = logging.getLogger(__name__)


class Swept(Record):
    """What one sweep did."""

    taken_over: int = 0
    """Dead runs that it went on with."""
    checked: int = 0
    """Proposals that were due for a look."""
    paid: int = 0
    expired: int = 0
    needs_review: int = 0
    told: int = 0
    """Threads that it told their news."""
    purged: int = 0
    errors: int = 0


@dataclass(frozen=True)
class Sweeper:
    runner: Runner
    _in_hand: set[object] = field(default_factory=set)
    """What this process's sweeps are working on, so that a later one passes it by."""

    async def sweep(self) -> Swept:
        """Do all that is due. No item waits for another, and one's failure spares the rest."""
        db, ledger = self.runner.db, self.runner.deps.ledger
        counts = Counter[str]()
        dead = await db.one("dead_runs", {"max_deaths": MAX_DEATHS})
        due, untold = await ledger.due(ledger.clock()), await db.one("threads_with_news")
        await asyncio.gather(
            self._each(dead, self._take_over, counts),
            self._each(due, self.reconcile, counts),
            self._each(untold, self._tell, counts),
        )
        await self._each(await db.one("threads_with_news"), self._tell, counts)
        counts["purged"] = await db.one("purge_deltas", {"keep_seconds": BUFFER_SECONDS})
        await db.one("note_sweep")
        return Swept(**counts)

    async def every(self, seconds: float, stop: asyncio.Event) -> None:
        """Sweep until `stop` is set. A slow sweep does not hold up the next."""
        async with asyncio.TaskGroup() as group:
            sweeps: set[asyncio.Task[None]] = set()
            while not stop.is_set():
                sweeps = {sweep for sweep in sweeps if not sweep.done()}
                if len(sweeps) < MAX_OVERLAPPING:
                    sweeps.add(group.create_task(self._sweep_logged()))
                with suppress(TimeoutError):
                    await asyncio.wait_for(stop.wait(), seconds)

    async def reconcile(self, proposal_id: str) -> list[str]:
        """Pay, settle or expire one proposal, which needs no run, then tell its thread."""
        deps = self.runner.deps
        before, writer = await deps.ledger.get(proposal_id, SYSTEM), Writer(deps.ledger.db)
        is_due = before.next_check_at is not None and before.next_check_at <= deps.ledger.clock()
        if not is_due and before.status != "paying":
            return []  # Another sweep has been here.
        if before.status == "approved":
            after = (await deps.payer.pay_if_it_holds(before, writer))[0]
        else:
            after = await deps.settler.check(before, writer)
        done = ["checked"]
        if after.status != before.status:
            done.append({"completed": "paid"}.get(after.status, after.status))
        if after.notice > before.notice and not after.hosted:
            done += await self._tell(after.thread_id)
        return [name for name in done if name in Swept.model_fields]

    async def _take_over(self, run_id: str) -> list[str]:
        run = await read_run(self.runner.db, run_id, SYSTEM)
        start = Start(dead_run_id=run_id)
        try:
            admitted = await self.runner.admission.to_own_thread(
                run.thread_id, Continue(), run.started_by, start
            )
            await admitted.ctx.writer.commit()  # Counts the death, even if this process dies too.
        except ThreadBusy:
            return []
        await self.runner.start(admitted).ended()
        return ["taken_over"]

    async def _tell(self, thread_id: str) -> list[str]:
        return ["told"] if await self.runner.wake(thread_id) else []

    async def _sweep_logged(self) -> None:
        try:
            await self.sweep()
        except Exception as error:
            log.warning("The sweep will try again: %s", describe(error))

    async def _each(
        self, items: Iterable[str], act: Callable[[str], Awaitable[list[str]]], counts: Counter[str]
    ) -> None:
        queue = iter(items)

        async def work() -> None:
            for item in queue:
                if (act, item) in self._in_hand:
                    continue
                self._in_hand.add((act, item))
                try:
                    counts.update(await act(item))
                except Exception as error:
                    counts["errors"] += 1
                    log.error("The sweep could not finish an item: %s", describe(error))
                finally:
                    self._in_hand.remove((act, item))

        await asyncio.gather(*(work() for _ in range(AT_ONCE)))
