"""Reading threads and runs. Another customer's is `NotFound`, as if it did not exist."""

from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from refundgraph.database.pool import Call, Database
from refundgraph.errors import NotFound, StateVersionConflict
from refundgraph.state.base import Principal, clean_id
from refundgraph.state.thread import Run
from refundgraph.state.visibility import seen_by


@dataclass(frozen=True)
class Head:
    """Where a thread stood when it was read. The defaults describe one that does not exist."""

    thread_id: str
    exists: bool = False
    customer_id: str | None = None
    state_version: int = 0
    checkpoint_id: str | None = None
    epoch: int = 0
    language: str | None = None
    needs_person: str | None = None
    with_person: bool = False
    seeded: bool = False
    """Whether `update_state` began it, and nobody has written in it since."""
    busy: bool = False
    stopped: bool = False
    """Whether its last run was cancelled."""

    @staticmethod
    def query(thread_id: str) -> Call:
        return Call("read_head", {"thread_id": clean_id("The thread id", thread_id)})

    @classmethod
    def of(cls, thread_id: str, row: dict[str, Any] | None) -> "Head":
        return cls(thread_id, row is not None, **(row or {}))

    @property
    def is_unclaimed(self) -> bool:
        """Whether the first customer to write in it becomes its owner."""
        return not self.exists or (self.seeded and self.customer_id is None)

    def require_visible(self, by: Principal) -> None:
        if not self.exists or not by.may_see(self.customer_id):
            raise no_thread()

    def require_at(self, checkpoint_id: str | None, state_version: int | None) -> None:
        """Refuse a call that names a starting point which the thread has left."""
        is_there = checkpoint_id in (None, self.checkpoint_id)
        if not is_there or state_version not in (None, self.state_version):
            raise self.conflict(checkpoint_id)

    def conflict(self, fork_from: str | None = None) -> StateVersionConflict:
        return StateVersionConflict(
            self.checkpoint_id, self.state_version, fork_from or self.checkpoint_id
        )


def no_thread() -> NotFound:
    return NotFound("There is no thread with that id.")


async def create_thread(db: Database, customer_id: str | None, language: str | None) -> str:
    thread_id = uuid4().hex
    owner = {"customer_id": customer_id, "language": language}
    await db.one("create_thread", {"thread_id": thread_id, **owner})
    return thread_id


async def fork_thread(db: Database, thread_id: str, checkpoint_id: str) -> str:
    fork_id = uuid4().hex
    source = {"thread_id": thread_id, "checkpoint_id": clean_id("The checkpoint id", checkpoint_id)}
    if not await db.one("fork_thread", {**source, "fork_id": fork_id}):
        raise NotFound("The thread has no checkpoint with that id.")
    return fork_id


async def await_commit(db: Database, thread_id: str) -> None:
    """Wait until a run that is in the middle of a commit has finished it."""
    await db.one("await_commit", {"thread_id": thread_id})


async def read_head(db: Database, thread_id: str, by: Principal) -> Head:
    head = Head.of(thread_id, *await db.call(Head.query(thread_id)))
    head.require_visible(by)
    return head


async def read_run(db: Database, run_id: str, by: Principal) -> Run:
    row = await db.one("read_run", {"run_id": clean_id("The run id", run_id)})
    if row is None or not by.may_see(row["customer_id"]):
        raise NotFound("There is no run with that id.")
    return seen_by(by, Run.model_validate(row["run"]))
