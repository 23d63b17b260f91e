"""A thread's history as rows of plain text, which a notebook and a terminal both draw."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from refundgraph.state.history import Checkpoint, History
from refundgraph.state.money import show
from refundgraph.state.proposal import Entry
from refundgraph.state.thread import Run


class Row(NamedTuple):
    kind: Literal["run", "step", "edit", "ledger"]
    name: str
    took: str
    detail: str


def timeline(history: History) -> Iterator[Row]:
    """One row for each run, step, edit of state and ledger entry. Stored input gets none."""
    # `Run.started_at` is its first commit, which can come after its first steps.
    began = {i.run_id: i.created_at for i in reversed(history.items) if isinstance(i, Checkpoint)}
    for item in history.items:
        match item:
            case Run():
                start = min(item.started_at, began.get(item.run_id, item.started_at))
                ended = item.ended_at
                took = _duration((ended - start).total_seconds() if ended else None)
                cut_short = item.pending if item.status not in ("completed", "waiting") else None
                where = f" in {cut_short.step}" if cut_short else ""
                outcome = _joined(item.status + where, item.cancel_reason, item.error)
                yield Row("run", f"by {item.started_by.id}", took, outcome)
            case Checkpoint(steps=[_, *_]):
                yield Row("step", " + ".join(item.steps), _duration(item.seconds), item.why or "")
            case Checkpoint(run_id=None):
                yield Row("edit", "update_state", "", "")
            case Entry():
                amount, by = show(item.amount_minor, item.currency), item.by and f"by {item.by}"
                yield Row("ledger", item.kind, "", _joined(amount, by, item.note))


def _duration(seconds: float | None) -> str:
    if seconds is None:
        return ""
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:,.1f} s"


def _joined(*parts: str | None) -> str:
    return ", ".join(filter(None, parts))
