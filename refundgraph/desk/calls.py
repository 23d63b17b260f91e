"""Take a call through the door, wait as long as its caller wants, and give back what came of it."""

from refundgraph.database.paging import position
from refundgraph.desk.views import read_thread, thread_reads, thread_view
from refundgraph.errors import ThreadBusy
from refundgraph.runs.threads import read_head
from refundgraph.runtime import inputs
from refundgraph.runtime.admission import Start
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
) -> Thread:
    position("expected_state_version", start.state_version)
    try:
        admitted = await runner.admission.to_own_thread(thread_id, visit, by, start)
        execution = runner.start(admitted, reads=thread_reads(thread_id) if wait else ())
        await (execution.ended() if wait else execution.opened())
    except ThreadBusy:
        if start.state_version is not None:
            head = await read_head(runner.db, thread_id, by)
            if head.state_version != start.state_version:
                raise head.conflict(start.checkpoint_id) from None
        raise
    if execution.results:
        return thread_view(runner.deps, thread_id, execution.results, by)
    return await read_thread(runner.deps, thread_id, by)
