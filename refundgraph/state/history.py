"""What happened in a thread, for someone who wants to see why it stands where it does."""

from datetime import datetime

from refundgraph.state.base import Record
from refundgraph.state.proposal import Entry
from refundgraph.state.thread import Run


class Checkpoint(Record):
    """A saved state of the graph, with the step that led to it."""

    checkpoint_id: str
    parent_checkpoint_id: str | None
    run_id: str | None
    """None if `update_state` made it."""
    steps: list[str]
    """The nodes that ran to make it: several if side by side, none if it only stores input."""
    why: str | None
    """What they looked up, found or did, and under which rule. None if they did not say."""
    seconds: float | None
    """How long they took. None where that is not known, as for the wait for approval."""
    next: list[str]
    """The nodes that follow it."""
    created_at: datetime


class ThreadEntry(Entry):
    """A ledger entry in a thread's history."""

    id: int | None  # type: ignore[assignment]
    """None until `Desk.entries` has read this far, which is when entries are numbered."""


class History(Record):
    """A thread's runs, their steps and the ledger's entries, on one timeline."""

    thread_id: str
    items: list[Run | Checkpoint | ThreadEntry]
    """Oldest first. A run comes just before its checkpoints."""
    complete: bool
    """False if the beginning is left out: only the latest 200 of each kind are read."""
