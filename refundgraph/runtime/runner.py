"""Execute admitted calls on our own checkpointer, each in a task that outlives its caller."""

import asyncio
import concurrent.futures
import logging
import traceback
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from contextlib import aclosing, suppress
from contextvars import ContextVar, copy_context
from dataclasses import dataclass, field
from typing import Any, TypeVar

from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import var_child_runnable_config
from langgraph.checkpoint.base import CheckpointTuple
from langgraph.graph.state import CompiledStateGraph

from refundgraph.checkpointing.saver import Saving, saving
from refundgraph.database.pool import Call
from refundgraph.errors import ThreadBusy, Unavailable, describe
from refundgraph.ledger.stopping import cancel
from refundgraph.nodes.context import RunContext
from refundgraph.runs.active import ActiveRun, Fenced
from refundgraph.runtime.admission import Admission, Admitted
from refundgraph.runtime.inputs import SyncLedger
from refundgraph.state.base import SYSTEM, Principal

CLOSING_GRACE_SECONDS = 2

log = logging.getLogger(__name__)

Graph = CompiledStateGraph[Any, Any, Any, Any]

T = TypeVar("T")

_started: ContextVar[list["Execution"] | None] = ContextVar("started", default=None)


@dataclass(eq=False)
class Execution:
    """One run, from its first step until it and whatever it left to do have ended."""

    run: ActiveRun
    head: CheckpointTuple | None
    reads: Sequence[Call]
    """What the caller wants to read afterwards. It rides on the run's last commit."""
    results: list[Any] | None = None
    """Of `reads`, unless the run was cut short or another followed it."""
    task: asyncio.Task[None] = field(init=False)
    error: Exception | None = None
    stored: asyncio.Queue[list[Any] | None] = field(default_factory=asyncio.Queue)
    """The graph's stream, each part once what it shows is stored. None ends it."""

    async def follow(self, stream: AsyncGenerator[Any, None]) -> None:
        """Drive the graph, and hold each chunk back until the next commit."""
        stored, held = self.stored, list[Any]()

        def release() -> None:
            stored.put_nowait(held.copy())
            held.clear()

        saving.set(Saving(self.run, self.head))
        self.run.on_commit = release
        async with aclosing(stream):
            async for chunk in stream:
                held.append(chunk)
                if self.run.is_generating:  # All before it is stored, and tokens are provisional.
                    release()

    async def opened(self) -> None:
        """Wait until the run is stored, or raise what prevented that."""
        while not self.run.opened.is_set():
            if await self.stored.get() is None:
                raise self.error or Unavailable("The desk was closed.")

    async def ended(self) -> None:
        await asyncio.shield(self.task)
        if not self.run.opened.is_set():
            raise self.error or Unavailable("The desk was closed.")

    async def chunks(self) -> AsyncIterator[Any]:
        while (chunks := await self.stored.get()) is not None:
            for chunk in chunks:
                yield chunk
        if self.error:
            raise self.error


class Runner:
    def __init__(self, admission: Admission, graph: Callable[[], Graph]):
        self.admission = admission
        self.deps = admission.deps
        self.db = admission.saver.db
        self._graph = graph
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(
        self,
        admitted: Admitted,
        graph: Graph | None = None,
        config: RunnableConfig | None = None,
        options: dict[str, Any] | None = None,
        reads: Sequence[Call] = (),
    ) -> Execution:
        run = admitted.ctx.run
        if run is None:
            raise TypeError("Only a call on our own checkpointer has a run.")
        execution = Execution(run, admitted.head, reads)
        config = config or {"configurable": {"thread_id": run.thread_id}}
        # Each checkpoint must reach the saver's buffer before the next step can meet a barrier.
        options = {**(options or {"stream_mode": []}), "durability": "sync"}
        stream = CompiledStateGraph.astream(
            graph or self._graph(), admitted.input, config, context=admitted.ctx, **options
        )
        context = copy_context()
        context.run(var_child_runnable_config.set, None)
        context.run(_started.set, None)
        execution.task = context.run(self.detach, self._execute(execution, admitted.ctx, stream))
        if (started := _started.get()) is not None and run.by != SYSTEM and not run.opened.is_set():
            started.append(execution)  # The caller's own: neither the sweep's nor one taken over.
        return execution

    def detach(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Work that goes on if its caller leaves, until the desk closes."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def wake(self, thread_id: str, by: Principal = SYSTEM, *, wait: bool = True) -> bool:
        """Have a thread act on the ledger. False if a run holds it, which does so as it ends."""
        while True:
            # A run that is committing its end has looked at the ledger for the last time.
            await self.db.one("await_commit", {"thread_id": thread_id})
            try:
                execution = self.start(
                    await self.admission.to_own_thread(thread_id, SyncLedger(), by)
                )
            except ThreadBusy:
                return False
            with suppress(ThreadBusy):
                await (execution.ended() if wait else execution.opened())
                return True

    def block(self, work: Callable[[], Awaitable[T]], started: list[Execution]) -> T:
        """Await `work` from another thread. Ctrl-C cancels the runs that it adds to `started`."""

        async def watched() -> T:
            _started.set(started)
            return await work()

        loop = self.db.loop
        if asyncio._get_running_loop() is loop:
            raise RuntimeError(
                "This would block the desk's loop. Use ainvoke or another async call."
            )
        result = asyncio.run_coroutine_threadsafe(watched(), loop)
        try:
            return result.result()
        except concurrent.futures.CancelledError:
            raise Unavailable("The desk was closed.") from None
        except KeyboardInterrupt:
            result.cancel()
            asyncio.run_coroutine_threadsafe(self._cancel(started), loop).result()
            raise

    async def close(self) -> None:
        """Let runs end if they are about to. The others are left for a sweep to take over."""
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=CLOSING_GRACE_SECONDS)
        while tasks := list(self._tasks):
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _cancel(self, executions: list[Execution]) -> None:
        for execution in executions:
            run, opening = execution.run, asyncio.create_task(execution.run.opened.wait())
            await asyncio.wait([opening, execution.task], return_when=asyncio.FIRST_COMPLETED)
            opening.cancel()
            if run.opened.is_set() and not execution.task.done():
                await cancel(self.deps.ledger, run.run_id, "interrupted", None, run.by)
                await asyncio.wait([execution.task])

    async def _execute(self, execution: Execution, ctx: RunContext, stream: Any) -> None:
        run = execution.run
        try:
            steps = asyncio.create_task(execution.follow(stream))
            try:
                with self.admission.leases.hold(run, stop=steps.cancel):
                    await steps
                outcome = "waiting" if ctx.paused else "completed"
                last = (_missed(ctx, news=True), *execution.reads)
                more, *results = await run.commit(*last, outcome=outcome)
                execution.results = None if more else results
            except (Exception, asyncio.CancelledError) as error:
                if (task := asyncio.current_task()) and task.cancelling():
                    raise
                more = await self._give_up(execution, error, _missed(ctx, news=False))
            if more:
                with suppress(Unavailable):
                    await self.wake(run.thread_id)
        finally:
            execution.stored.put_nowait(None)
            if ctx.evidence:
                ctx.evidence.listing.cancel()

    async def _give_up(self, execution: Execution, error: BaseException, missed: Call) -> bool:
        run, reason = execution.run, None
        if isinstance(error, Exception) and not isinstance(error, Fenced):
            execution.error = error
            if isinstance(error, ThreadBusy):
                return False
            reason = describe(error)
            frames = "".join(traceback.format_tb(error.__traceback__, limit=-3))
            log.error("Run %s failed: %s\n%s", run.run_id, reason, frames)
        try:
            (more,) = await run.give_up(reason, missed)
        except Unavailable:
            return False  # Its lease runs out, and a sweep or the next turn takes the thread.
        return bool(more) and run.opened.is_set()


def _missed(ctx: RunContext, *, news: bool) -> Call:
    """Whether the ledger has work for the thread that came too late for this turn."""
    seen = {proposal.id: proposal.revision for proposal in ctx.proposals.values()}
    return Call("missed_by_run", {"thread_id": ctx.thread_id, "seen": seen, "news": news})
