"""A thread's runs, checkpoints and ledger entries, on one timeline."""

from datetime import datetime

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import CheckpointTuple, get_checkpoint_id
from langgraph.constants import START

from refundgraph.checkpointing.saver import next_steps
from refundgraph.database.pool import Call
from refundgraph.desk.assembly import Components
from refundgraph.runs.threads import read_head
from refundgraph.state.base import Principal
from refundgraph.state.history import Checkpoint, History, ThreadEntry
from refundgraph.state.thread import Run
from refundgraph.state.visibility import seen_by

LATEST = 200
"""How many of each kind are read."""

Timed = tuple[datetime, Run | Checkpoint | ThreadEntry]


async def thread_history(components: Components, thread_id: str, by: Principal) -> History:
    await read_head(components.db, thread_id, by)
    config: RunnableConfig = {"configurable": {"thread_id": thread_id, "checkpoint_ns": ""}}
    saved = components.runner.admission.saver.alist(config, limit=LATEST)
    checkpoints = [_checkpoint(one) async for one in saved]
    latest = {"thread_id": thread_id, "limit": LATEST}
    runs, entries = await components.db.call(
        Call("list_runs", latest), Call("thread_entries", latest)
    )

    # A run is stored at its first barrier, which is later than its first checkpoint.
    began = {checkpoint.run_id: checkpoint.created_at for checkpoint in checkpoints}
    newest_first: list[list[Timed]] = [
        [(began.get(run.run_id, run.started_at), run) for run in map(Run.model_validate, runs)],
        [(checkpoint.created_at, checkpoint) for checkpoint in checkpoints],
        [(e.recorded_at, e) for e in (ThreadEntry(**row) for row in entries)],
    ]
    cuts = [kind[-1][0] for kind in newest_first if len(kind) == LATEST]
    timeline = sorted((one for kind in newest_first for one in kind[::-1]), key=lambda one: one[0])
    items = [item for at, item in timeline if all(at >= cut for cut in cuts)]
    return seen_by(by, History(thread_id=thread_id, items=items, complete=not cuts))


def _checkpoint(saved: CheckpointTuple) -> Checkpoint:
    is_input = saved.metadata.get("source") == "input"
    return Checkpoint(
        checkpoint_id=saved.checkpoint["id"],
        parent_checkpoint_id=get_checkpoint_id(saved.parent_config or {"configurable": {}}),
        run_id=saved.metadata.get("run_id"),
        next=[START] if is_input else next_steps(saved.checkpoint),
        created_at=datetime.fromisoformat(saved.checkpoint["ts"]),
    )
