"""Records as HTML, for notebooks.

There are no colours and no style sheet: it takes the notebook's theme, light or dark, and loses
nothing on GitHub, which strips styles.
"""

from collections.abc import Iterable
from datetime import UTC, datetime
from html import escape

from refundgraph.state.base import Page, Record
from refundgraph.state.history import Checkpoint, History
from refundgraph.state.money import show
from refundgraph.state.proposal import OPEN, Entry, Proposal
from refundgraph.state.thread import Message, Run, Thread, ThreadSummary


class _Markup(str):
    """Text that is already escaped."""


def html(record: Record) -> str:
    match record:
        case Thread():
            body = _thread(record)
        case Proposal():
            body = _proposal(record)
        case Run():
            body = _run(record)
        case History():
            body = _history(record)
        case Page():
            body = _page(record)
        case _:
            body = _heading(type(record).__name__) + _fields(dict(record))
    # Without these classes, Jupyter typesets whatever lies between two dollar signs.
    return f'<div class="tex2jax_ignore mathjax_ignore">{body}</div>'


def _thread(thread: Thread) -> str:
    notes = [f"version {thread.state_version}"]
    if thread.run:
        notes.append(f"last run {thread.run.status}")
    if thread.needs_person:
        notes.append(f"needs a person: {thread.needs_person}")
    parts = [_heading(f"Thread {thread.thread_id}", *notes)]
    if thread.earlier_cursor:
        parts.append(_aside("Earlier messages are left out."))
    parts += (_table(map(_summary, rows)) for rows in (thread.messages, thread.proposals) if rows)
    return "".join(parts)


def _proposal(proposal: Proposal) -> str:
    def money(minor: int) -> str:
        return show(minor, proposal.currency)

    lines = [f"{i.quantity} x {i.name}: {money(i.value_minor)}" for i in proposal.items]
    if proposal.shipping_minor:
        lines.append(f"Shipping: {money(proposal.shipping_minor)}")
    facts = [
        f"{name}: {'yes' if fact.value else 'no'}, says {fact.who}"
        + (f" (“{fact.words}”)" if fact.words else "")
        for name, fact in proposal.facts.items()
    ]
    decided = []
    if decision := proposal.decision:
        verdict = "approved" if decision.approved else "rejected"
        decided = [f"{verdict} by {decision.by}, {_time(decision.at)}", decision.reason]
    title = f"Refund of {money(proposal.amount_minor)} for order {proposal.order_id}"
    return _heading(title, proposal.status, proposal.status_reason) + _fields(
        {
            "id": _code(proposal.id),
            "customer": proposal.customer_id,
            "lines": lines,
            "evidence": [_code(cited) for cited in proposal.evidence],
            "facts": facts,
            "flags": proposal.flags,
            "checks": list(proposal.checks.values()),
            "expires": proposal.expires_at if proposal.status in OPEN else None,
            "decision": decided,
            "receipts": [
                f"{money(receipt.amount_minor)}, {receipt.provider}, {receipt.reference}"
                for receipt in proposal.receipts
            ],
            "you may": ", ".join(proposal.allowed_actions),
        }
    )


def _run(run: Run) -> str:
    generation = run.cancelled_generation
    return _heading("Run", run.status, run.cancel_reason, run.error) + _fields(
        {
            "id": _code(run.run_id),
            "thread": f"{run.thread_id}, version {run.state_version}",
            "started": f"by {run.started_by.id}, {_time(run.started_at)}",
            "completed steps": " → ".join(run.completed_steps),
            "pending step": run.pending and run.pending.step,
            "waiting for": run.active_operation and run.active_operation.kind,
            "discarded": generation and f"{generation.discarded_stream_chars} characters",
            "checkpoint": run.resume_checkpoint_id and _code(run.resume_checkpoint_id),
        }
    )


def _history(history: History) -> str:
    rows: list[list[object]] = []
    for item in history.items:
        if isinstance(item, Run):
            rows.append([_tag("b", "run"), _tag("b", f"by {item.started_by.id}"), item.status])
        elif isinstance(item, Checkpoint):
            before = f"before {', '.join(item.next)}" if item.next else "at the end"
            rows.append(["checkpoint", before, _code(item.checkpoint_id)])
        else:
            amount = show(item.amount_minor, item.currency)
            detail = _joined([amount, item.by and f"by {item.by}", item.note])
            rows.append([_tag("i", "ledger"), _tag("i", item.kind), detail])
    cut = "" if history.complete else _aside("The beginning is left out.")
    return _heading(f"History of thread {history.thread_id}") + cut + _table(rows)


def _page(page: Page[object]) -> str:
    if not page.items:
        return _aside("None.")
    more = _aside(f"next_cursor: {page.next_cursor}") if page.next_cursor else ""
    return _table(map(_summary, page.items)) + more


def _summary(record: object) -> list[object]:
    """One row of a list."""
    match record:
        case Message():
            kind = None if record.kind == "text" else _tag("small", record.kind)
            sources = _tag("small", ", ".join(record.citations)) if record.citations else None
            return [[_tag("b", record.role), kind], [record.text, sources]]
        case Proposal() | Entry():
            amount, order = show(record.amount_minor, record.currency), f"order {record.order_id}"
            if isinstance(record, Entry):
                return [record.id, _tag("b", amount), order, record.kind, record.by, record.note]
            return [_tag("b", amount), order, record.status, _code(record.id)]
        case ThreadSummary():
            name = _tag("b", record.thread_id)
            return [name, record.customer_id, record.updated_at, record.needs_person]
        case _:
            return [record]


def _heading(title: str, *notes: str | None) -> str:
    return f"<p>{_joined([_tag('b', title), *notes])}</p>"


def _aside(text: str) -> str:
    return _tag("p", _tag("i", text))


def _fields(fields: dict[str, object]) -> str:
    return _table([_tag("b", name), value] for name, value in fields.items() if _shown(value))


def _table(rows: Iterable[list[object]]) -> str:
    cell = '<td style="text-align: left; vertical-align: top">{}</td>'
    lines = ("".join(cell.format(_shown(value)) for value in row) for row in rows)
    return "<table>{}</table>".format("\n".join(f"<tr>{line}</tr>" for line in lines))


def _joined(values: Iterable[object]) -> _Markup:
    return _Markup(" · ".join(filter(None, map(_shown, values))))


def _code(text: str) -> _Markup:
    return _tag("code", text)


def _tag(name: str, value: object) -> _Markup:
    return _Markup(f"<{name}>{_shown(value)}</{name}>")


def _shown(value: object) -> str:
    """Every value reaches the page through here, which is where it is escaped."""
    match value:
        case _Markup():
            return value
        case None:
            return ""
        case list():
            return "<br>".join(filter(None, map(_shown, value)))
        case datetime():
            return _time(value)
        case _:
            return escape(str(value)).replace("\n", "<br>")


def _time(at: datetime) -> str:
    return f"{at.astimezone(UTC):%Y-%m-%d %H:%M} UTC"
