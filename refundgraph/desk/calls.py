"""Take a call through the door, wait as long as its caller wants, and give back what came of it."""

from dataclasses import asdict

from refundgraph.database.paging import position
from refundgraph.desk.views import read_thread, thread_reads, thread_view
from refundgraph.errors import StateVersionConflict, ThreadBusy
from refundgraph.runs.threads import read_head
from refundgraph.runtime import inputs
from refundgraph.runtime.admission import Start
from refundgraph.runtime.idempotency import Key
from refundgraph.runtime.runner import Runner
from refundgraph.state.base import Principal
from refundgraph.state.thread import Thread


async def visit(
    runner: Runner,
    thread_id: str,
    visit: inputs.GraphInput,
    by: Principal,
    start: Start,
    wait: bool = True,
    idempotency_key: str | None = None,
) -> Thread:
    position("expected_state_version", start.state_version)
    key = None if idempotency_key is None else Key.of(thread_id, idempotency_key, visit, by)
    try:
        admitted = await runner.admission.to_own_thread(thread_id, visit, by, start)
        if key and (run := admitted.ctx.run):
            if await key.was_used(runner.db, wait=wait):
                return await read_thread(runner.deps, thread_id, by)
            run.unstored.rows["save_keys"].append({**asdict(key), "run_id": run.run_id})
        execution = runner.start(admitted, reads=thread_reads(thread_id) if wait else ())
        await (execution.ended() if wait else execution.opened())
    except (ThreadBusy, StateVersionConflict):
        if key and await key.was_used(runner.db, wait=wait):
            return await read_thread(runner.deps, thread_id, by)
        if start.state_version is not None:
            head = await read_head(runner.db, thread_id, by)
            if head.state_version != start.state_version:
                raise head.conflict(start.checkpoint_id) from None
        raise
    if execution.results:
        return thread_view(runner.deps, thread_id, execution.results, by)
    return await read_thread(runner.deps, thread_id, by)
