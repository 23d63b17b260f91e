"""A restore forgets a refund that the provider has made. Its proposal must not end as unpaid."""

from contextlib import ExitStack

import pytest
from psycopg.conninfo import conninfo_to_dict

from refundgraph import Desk
from refundgraph.testing import check_invariants
from tests.money.helpers import outcome, status
from tests.shop import AGENT, CUSTOMER, SUPERVISOR, UNOPENED, kinds, propose, write_policy


@pytest.fixture
def restored(server, shop, orders, provider, database_url):
    """Back up while proposals wait, pay them, and give a desk on the backup with what was paid."""
    payments = [{"reference": name, "amount_minor": 1000} for name in ("card", "gift")]
    orders.add("1", 500, 1500, payments=payments)

    def restore(*requests, before=lambda desk, proposal: None):
        with Desk.open(**shop) as desk:
            proposals = [propose(desk, "1", lines) for lines in requests]
            before(desk, proposals[0])
        name = conninfo_to_dict(database_url)["dbname"]
        backup = stack.enter_context(server.scratch_database(name))
        with Desk.open(**shop) as desk:
            for proposal in proposals:
                for check in proposal.pay_after:
                    desk.confirm(proposal.id, check, by=AGENT)
            paid = [desk.approve(proposal.id, by=AGENT) for proposal in proposals]
        stack.callback(check_invariants, backup, provider.refunds)
        return stack.enter_context(Desk.open(**shop | {"database_url": backup})), *paid

    with ExitStack() as stack:
        yield restore


@pytest.mark.parametrize(
    ("faults", "ends"), [(["ok", "ok"], "completed"), (["ok", "refuse"], "needs_review")]
)
def test_after_a_restore_our_own_refund_is_recognised(restored, provider, faults, ends):
    provider.script(*faults)
    desk, paid = restored(None)
    desk.pause_payments("Restored", by=SUPERVISOR)
    found = desk.approve(paid.id, by=AGENT)
    assert (found.status, found.receipts) == (ends, paid.receipts)
    assert (len(desk.proposals(by=AGENT)), len(provider.requests)) == (1, 2)
    assert ("receipt" in kinds(desk.thread("t", by=CUSTOMER))) == (ends == "completed")


ENDINGS = {
    "reject": lambda desk, id: desk.reject(id, by=AGENT),
    "withdraw": lambda desk, id: desk.withdraw(id, by=CUSTOMER),
    "withdraw in the chat": lambda desk, id: desk.say("t", "Cancel my refund", by=CUSTOMER),
    "amend": lambda desk, id: desk.amend(id, 100, "Worn", by=AGENT),
    "ask again": lambda desk, id: desk.request("other", "1", {"1": 1}, UNOPENED, by=CUSTOMER),
    "correct a fact": lambda desk, id: desk.request("t", "1", None, {"unopened": False}, by=AGENT),
}
LATE = {
    "sweep": lambda desk, id: desk.sweep(),
    "approve": lambda desk, id: desk.approve(id, by=AGENT),
    "confirm": lambda desk, id: desk.confirm(id, "returned", by=AGENT),
}


@pytest.mark.parametrize("act", [*ENDINGS, *LATE])
def test_a_forgotten_refund_never_ends_as_unpaid(restored, policy, provider, clock, act):
    write_policy(policy, allow='pay_after = ["returned"]')
    desk, paid = restored(None)
    clock.advance(days=15 if act in LATE else 0)
    outcome((ENDINGS | LATE)[act], desk, paid.id)
    desk.sweep()

    found = desk.proposal(paid.id, by=AGENT)
    assert (found.status, found.receipts) == ("completed", paid.receipts)
    assert (found.decision.by, len(provider.requests)) == ("found_at_provider", 2)
    thread = desk.thread("t", by=CUSTOMER)
    assert kinds(thread).count("receipt") == 1
    assert not any("nothing was paid" in message.text.lower() for message in thread.messages)


def test_an_approval_whose_check_was_forgotten_does_not_expire(restored, policy, clock):
    write_policy(policy, allow='pay_after = ["returned"]')
    desk, paid = restored(None, before=lambda desk, p: desk.approve(p.id, by=AGENT))
    clock.advance(days=61)
    assert (desk.sweep().paid, desk.proposal(paid.id, by=AGENT).decision.by) == (1, AGENT.id)


def test_all_of_an_orders_forgotten_refunds_are_found_together(restored):
    desk, first, second = restored({"1": 1}, {"2": 1})
    assert desk.approve(second.id, by=AGENT).receipts == second.receipts
    assert status(desk, first) == "completed"


def test_an_outage_does_not_prevent_a_withdrawal(desk, orders):
    proposal = propose(desk)
    orders.down = True
    assert desk.withdraw(proposal.id, by=CUSTOMER).status_reason == "withdrawn"
