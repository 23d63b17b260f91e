"""What happened in a thread, for someone who wants to see why it stands where it does."""

from datetime import datetime

from refundgraph.state.base import Record
from refundgraph.state.proposal import Entry
from refundgraph.state.thread import Run


class Checkpoint(Record):
    checkpoint_id: str
    parent_checkpoint_id: str | None
    run_id: str | None
    """None if `update_state` made it."""
    next: list[str]
    """The steps that follow it."""
    created_at: datetime


class ThreadEntry(Entry):
    id: int | None  # type: ignore[assignment]
    """None until `Desk.entries` has read this far, which is when entries are numbered."""


class History(Record):
    thread_id: str
    items: list[Run | Checkpoint | ThreadEntry]
    """Oldest first. A run comes just before its checkpoints."""
    complete: bool
    """False if the thread is so long that its beginning is left out."""
