"""From a waiting proposal to its receipt. These nodes read the ledger, and nothing from state."""

from langgraph.runtime import Runtime
from langgraph.types import interrupt

from refundgraph.nodes.context import RunContext
from refundgraph.payments.paying import Clearance
from refundgraph.state.graph import Answer, Context, State
from refundgraph.state.proposal import Proposal
from refundgraph.state.visibility import cited
from refundgraph.wording.refunds import standing

ANSWER_SCHEMA = Answer.model_json_schema()


async def await_approval(state: State, runtime: Runtime[Context]) -> State:
    """Pause while proposals wait. The door records an answer; here it only wakes the graph."""
    ctx = RunContext.of(runtime)
    waiting = ctx.having("awaiting_approval")
    if waiting and not (ctx.payable or ctx.news or ctx.unchecked):
        ctx.paused = True
        cards = [_card(proposal, ctx) for proposal in waiting]
        interrupt({**cards[-1], "open": cards}, response_schema=ANSWER_SCHEMA)
        ctx.paused = False
    return {}


async def revalidate(state: State, runtime: Runtime[Context]) -> State:
    """Check one approved proposal against the order, the rules and the provider, afresh."""
    ctx = RunContext.of(runtime)
    for proposal in ctx.payable[:1]:
        result = await ctx.deps.payer.revalidate(proposal, ctx.writer)
        if isinstance(result, Clearance):
            ctx.clearance = result
        else:
            ctx.tried.add(proposal.id)
            ctx.learn(result)
    return {}


async def pay(state: State, runtime: Runtime[Context]) -> State:
    """Claim, send and tell, but only on a clearance that this very call has just obtained."""
    ctx = RunContext.of(runtime)
    clearance, ctx.clearance = ctx.clearance, None
    if clearance and (proposal := await ctx.deps.payer.pay(clearance, ctx.writer)):
        ctx.sent.add(proposal.id)
        ctx.learn([proposal])
        if proposal.status != "unknown":
            ctx.checked.add(proposal.id)
    return ctx.with_news({})


async def confirm(state: State, runtime: Runtime[Context]) -> State:
    """Ask the provider about what is unsettled. What was sent in this turn is not sent again."""
    ctx = RunContext.of(runtime)
    for proposal in ctx.unchecked:
        ctx.checked.add(proposal.id)
        resend = proposal.id not in ctx.sent
        ctx.learn([await ctx.deps.settler.check(proposal, ctx.writer, resend=resend)])
    return {}


async def report(state: State, runtime: Runtime[Context]) -> State:
    """Tell the thread what has changed in the ledger."""
    ctx = RunContext.of(runtime)
    return ctx.with_news({})


def _card(proposal: Proposal, ctx: RunContext) -> dict[str, object]:
    """What the thread's customer may see too. Staff find the rest under `Desk.proposal`."""
    return {
        "proposal_id": proposal.id,
        "text": standing(ctx.wording, proposal)[1],
        "order_id": proposal.order_id,
        "amount_minor": proposal.amount_minor,
        "currency": proposal.currency,
        "lines": proposal.lines,
        "evidence": cited(proposal),
        "checks": proposal.checks,
        "expires_at": proposal.expires_at.isoformat(),
    }
