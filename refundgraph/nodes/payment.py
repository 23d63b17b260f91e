"""From a waiting proposal to its receipt. These nodes read the ledger, and nothing from state."""

from langgraph.types import interrupt

from refundgraph.nodes.turn import Turn
from refundgraph.payments.paying import Clearance
from refundgraph.policy.permissions import cited
from refundgraph.state.graph import Answer, State
from refundgraph.state.proposal import Proposal

ANSWER_SCHEMA = Answer.model_json_schema()


async def await_approval(state: State, turn: Turn) -> State:
    """Pause while proposals wait. The door records an answer; here it only wakes the graph."""
    waiting = turn.having("awaiting_approval")
    if waiting and not (turn.payable or turn.news or turn.unchecked):
        turn.paused = True
        cards = [_card(proposal, turn) for proposal in waiting]
        interrupt({**cards[-1], "open": cards}, response_schema=ANSWER_SCHEMA)
        turn.paused = False
    return {}


async def revalidate(state: State, turn: Turn) -> State:
    """Check one approved proposal against the order, the rules and the provider, afresh."""
    for proposal in turn.payable[:1]:
        result = await turn.shop.payer.revalidate(proposal, turn.writer)
        if isinstance(result, Clearance):
            turn.clearance = result
        else:
            turn.tried.add(proposal.id)
            turn.learn(result)
    return {}


async def pay(state: State, turn: Turn) -> State:
    """Claim, send and tell, but only on a clearance that this very call has just obtained."""
    clearance, turn.clearance = turn.clearance, None
    if clearance and (proposal := await turn.shop.payer.pay(clearance, turn.writer)):
        turn.sent.add(proposal.id)
        turn.learn([proposal])
        if proposal.status != "unknown":
            turn.checked.add(proposal.id)
    return turn.with_news({})


async def confirm(state: State, turn: Turn) -> State:
    """Ask the provider about what is unsettled. What was sent in this turn is not sent again."""
    for proposal in turn.unchecked:
        turn.checked.add(proposal.id)
        resend = proposal.id not in turn.sent
        turn.learn([await turn.shop.settler.check(proposal, turn.writer, resend=resend)])
    return {}


async def report(state: State, turn: Turn) -> State:
    """Tell the thread what has changed in the ledger."""
    return turn.with_news({})


def _card(proposal: Proposal, turn: Turn) -> dict[str, object]:
    """What the thread's customer may see too. Staff find the rest under `Desk.proposal`."""
    return {
        "proposal_id": proposal.id,
        "text": turn.shop.wording.standing(proposal)[1],
        "order_id": proposal.order_id,
        "amount_minor": proposal.amount_minor,
        "currency": proposal.currency,
        "lines": proposal.lines,
        "evidence": cited(proposal),
        "checks": proposal.checks,
        "expires_at": proposal.expires_at.isoformat(),
    }
