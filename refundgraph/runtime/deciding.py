"""Record a decision, have it acted on, and wait for what comes of it."""

import asyncio
import time
from typing import Any

from refundgraph.errors import ThreadBusy
from refundgraph.runs.active import Writer
from refundgraph.runtime import inputs
from refundgraph.runtime.runner import Runner
from refundgraph.state.base import Principal
from refundgraph.state.proposal import Proposal

OTHERS_ATTEMPT_SECONDS = 1
"""How long `approve` waits for another run or a sweep to claim the payment."""
OTHERS_ANSWER_SECONDS = 5
"""How much longer it then waits for the provider's answer."""
POLL_SECONDS = 0.05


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
                return admitted.ctx.proposals[proposal.id]
        except ThreadBusy:
            await runner.wake(proposal.thread_id, by, wait=wait)
    began = time.monotonic()
    while True:
        proposal = await deps.ledger.get(proposal.id, by)
        if not wait or time.monotonic() - began >= _patience(proposal):
            return proposal
        await asyncio.sleep(POLL_SECONDS)


async def told(runner: Runner, proposal: Proposal, by: Principal) -> Proposal:
    """Tell a proposal's thread of a change, and read the proposal again."""
    if not proposal.hosted:
        await runner.wake(proposal.thread_id)
    return await runner.deps.ledger.get(proposal.id, by)


def _patience(proposal: Proposal) -> float:
    if proposal.in_flight:
        return OTHERS_ATTEMPT_SECONDS + OTHERS_ANSWER_SECONDS
    untried = proposal.status == "approved" and not proposal.status_reason
    return OTHERS_ATTEMPT_SECONDS if untried else 0
