"""One refund from first message to receipt, in two processes, with a reply lost on the way.

The narration is written here. Every message, card and figure is read from the records.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from refundgraph.cli import display
from refundgraph.cli.session import SAMPLE_APPROVER, SAMPLE_CUSTOMER, acting, on_loop

if TYPE_CHECKING:
    from refundgraph import Desk, Proposal, Thread
    from refundgraph.testing import MovableClock

THREAD = "demo"
MESSAGES = ("Can I get a refund for order 4821?", "It is unopened.")

_READ_BY_LIBRARIES = ("LANGSMITH_", "LANGCHAIN_", "PG")


def demo(
    home: Annotated[
        Path | None,
        typer.Option(help="Where the embedded Postgres lives.", show_default="your data folder"),
    ] = None,
) -> None:
    """Watch one sandbox refund, from first message to receipt."""
    for name in list(os.environ):
        if name.startswith(_READ_BY_LIBRARIES):
            del os.environ[name]
    with _second_process() as approver:  # started now, so that the two load their code side by side
        from refundgraph import Desk
        from refundgraph.testing import MovableClock

        clock = MovableClock()
        with Desk.demo(home=home, clock=clock) as desk:
            _story(desk, clock, approver)


def _story(desk: "Desk", clock: "MovableClock", approver: "subprocess.Popen[str]") -> None:
    from refundgraph.wording.card import when

    customer, staff = acting(SAMPLE_CUSTOMER, "customer"), acting(SAMPLE_APPROVER, "agent")

    _heading(f"1. A customer asks for a refund (process {os.getpid()})")
    for text in MESSAGES:
        desk.say(THREAD, text, by=customer)
    thread = _show_new_messages(desk, since=None)
    if not (thread.proposal and thread.run):
        raise typer.TyperException("The sample's request did not lead to a proposal.")
    display.card(thread.proposal)
    _aside(f"The graph has stopped at its interrupt. The run is {thread.run.status}, in Postgres.")

    _heading(f"2. A day later, {staff.id} approves that proposal (process {approver.pid})")
    job = {
        "database_url": desk.async_desk.components.db.url,
        "proposal_id": thread.proposal.id,
        "approver": staff.id,
        "now": clock.advance(days=1).isoformat(),
    }
    _aside("The order is checked again and the refund is sent. The network loses the reply.")
    _, errors = approver.communicate(json.dumps(job))
    if approver.returncode:
        cause = errors.strip().rpartition("\n")[2]
        raise typer.TyperException(f"The second process failed ({approver.returncode}): {cause}")
    thread = _show_new_messages(desk, since=thread)

    _heading(f"3. A minute later, the sweep asks the provider (process {os.getpid()})")
    clock.advance(minutes=1)
    desk.sweep()
    thread = _show_new_messages(desk, since=thread)

    _heading("4. The ledger")
    display.table(
        ["#", "When", "Entry", "By"],
        ((e.id, when(e.at), e.kind, e.by) for e in desk.entries(by=staff)),
    )
    _heading("5. The provider's own record")
    _proof(desk, thread.proposals[-1])
    display.tell()
    _aside("Try it yourself: refundgraph chat. Set up your own shop: refundgraph init")


def _proof(desk: "Desk", proposal: "Proposal") -> None:
    from refundgraph.state.money import show

    payouts = proposal.claim.payouts if proposal.claim else []
    listed = on_loop(desk, desk.async_desk.components.deps.lookups.refunds_beside(payouts)).result()
    refunds = [refund for refunds in listed.values() for refund in refunds]
    display.table(
        ["Refund", "Amount", "Key"],
        ((r.reference, show(r.amount_minor, proposal.currency), r.key) for r in refunds),
    )
    display.tell()
    totals = (
        f"{display.count(len(refunds), 'refund')} at the provider, "
        f"{display.count(len(proposal.receipts), 'receipt')} "
        f"for {show(sum(r.amount_minor for r in proposal.receipts), proposal.currency)}"
    )
    if not (proposal.status == "completed" and len(refunds) == len(proposal.receipts) == 1):
        raise typer.TyperException(f"The refund is {proposal.status}, with {totals}.")
    display.tell(f"Paid once: {totals}.", "bold green")
    display.tell(f"Evidence: {', '.join(proposal.evidence)}")


def _show_new_messages(desk: "Desk", since: "Thread | None") -> "Thread":
    thread = desk.thread(THREAD, by=acting(SAMPLE_APPROVER, "agent"))
    for message in thread.messages[len(since.messages) if since else 0 :]:
        display.message(message)
    return thread


def _heading(text: str) -> None:
    display.tell()
    display.tell(text, "bold")


def _aside(text: str) -> None:
    display.tell(text, "italic")


@contextmanager
def _second_process() -> Iterator["subprocess.Popen[str]"]:
    """It imports from where this one does, and waits for its job on stdin."""
    with subprocess.Popen(
        [sys.executable, "-P", "-m", "refundgraph.cli.demo_approver"],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()
