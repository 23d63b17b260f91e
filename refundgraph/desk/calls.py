"""Take a call through the door, wait as long as its caller wants, and give back what came of it."""

import asyncio
import time
from typing import Any

from refundgraph.database.paging import position
from refundgraph.desk.views import proposal_view, read_thread, thread_reads, thread_view
from refundgraph.errors import ThreadBusy
from refundgraph.runs.active import Writer
from refundgraph.runs.threads import read_head
from refundgraph.runtime import inputs
from refundgraph.runtime.admission import Start
from refundgraph.runtime.runner import Runner
from refundgraph.state.base import Principal
from refundgraph.state.proposal import Proposal
from refundgraph.state.thread import Thread

OTHERS_ATTEMPT_SECONDS = 1
"""How long `approve` waits for another run or a sweep to claim the payment."""
OTHERS_ANSWER_SECONDS = 5
"""How much longer it then waits for the provider's answer."""
POLL_SECONDS = 0.05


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


async def decide(runner: Runner, answer: dict[str, Any], by: Principal, wait: bool) -> Proposal:
    by, deps = inputs.principal(by), runner.deps
    proposal, rows = await runner.admission.record(inputs.answer(answer), by)
    if proposal.hosted:
        if proposal.status == "approved":
            paying = runner.detach(deps.payer.pay_if_it_holds(proposal, Writer(runner.db)))
            if wait:
                await asyncio.shield(paying)
    elif proposal.status == "approved" or proposal.untold:
        try:
            admitted = await runner.admission.once_decided(proposal, rows, by)
            execution = runner.start(admitted)
            await (execution.ended() if wait else execution.opened())
            if execution.results is not None and proposal.id in admitted.ctx.sent:
                return proposal_view(deps, admitted.ctx.proposals[proposal.id], by)
        except ThreadBusy:
            await runner.wake(proposal.thread_id, by, wait=wait)
    began = time.monotonic()
    while True:
        proposal = await deps.ledger.get(proposal.id, by)
        if not wait or time.monotonic() - began >= _patience(proposal):
            return proposal_view(deps, proposal, by)
        await asyncio.sleep(POLL_SECONDS)


async def told(runner: Runner, proposal: Proposal, by: Principal) -> Proposal:
    """Tell a proposal's thread of a change, and read the proposal again."""
    if not proposal.hosted:
        await runner.wake(proposal.thread_id)
    return proposal_view(runner.deps, await runner.deps.ledger.get(proposal.id, by), by)


def _patience(proposal: Proposal) -> float:
    if proposal.in_flight:
        return OTHERS_ATTEMPT_SECONDS + OTHERS_ANSWER_SECONDS
    untried = proposal.status == "approved" and not proposal.status_reason
    return OTHERS_ATTEMPT_SECONDS if untried else 0
