"""Where these tests start from, and how they look at what happened."""

from tests.shop import AGENT, SUPERVISOR, kinds, propose

SPLIT = [{"reference": "card", "amount_minor": 7000}, {"reference": "gift", "amount_minor": 3000}]


def sent(desk, provider, *faults, order_id="4821", lines=None, thread_id="t"):
    """A refund after its first attempt. `faults` are for that attempt and the next ones."""
    proposal = propose(desk, order_id, lines, thread_id=thread_id)
    provider.script(*faults)
    return desk.approve(proposal.id, by=AGENT)


def standing_approval(desk, orders, order_id="4821", thread_id="t"):
    """A refund that is approved, and unpaid because the order source was down."""
    proposal = propose(desk, order_id, thread_id=thread_id)
    orders.down = True
    proposal = desk.approve(proposal.id, by=AGENT)
    orders.down = False
    assert (proposal.status, proposal.status_reason) == ("approved", "check_failed")
    return proposal


def current(desk, proposal):
    return desk.proposal(proposal.id, by=SUPERVISOR)


def standing(desk, proposal):
    proposal = current(desk, proposal)
    return proposal.status, proposal.status_reason


def sweep_when_due(desk, clock, proposal):
    """Move the clock to the proposal's next check, sweep, and return the proposal."""
    due_at = current(desk, proposal).next_check_at
    clock.advance(max(due_at, clock()) - clock())
    assert desk.sweep().errors == 0
    return current(desk, proposal)


def told(desk, thread_id="t"):
    """The kinds of the messages that the thread was given."""
    return kinds(desk.thread(thread_id, by=SUPERVISOR))


def before_staff(desk):
    return [thread.thread_id for thread in desk.threads(needs_person=True, by=SUPERVISOR).items]


def history(desk, proposal):
    entries = desk.entries(limit=200, by=SUPERVISOR).items
    return [entry.kind for entry in entries if entry.proposal_id == proposal.id]
