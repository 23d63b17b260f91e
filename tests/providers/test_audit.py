"""The audit lists every difference between the ledger and the provider, and changes neither."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from refundgraph import Forbidden
from tests.faults.helpers import SPLIT, current, sent, sweep_when_due
from tests.shop import AGENT, CUSTOMER, SUPERVISOR, propose


def differences(desk):
    return [(d.kind, d.proposal_id) for d in desk.audit(by=AGENT).differences]


def test_books_that_agree_show_no_difference(desk, orders, provider):
    for fault in ("ok", "lose_reply", "pending", "fail", "refuse"):
        sent(desk, provider, fault, order_id=orders.add(fault, 1000).id, thread_id=fault)
    sent(desk, provider, order_id=orders.add("7", 10000, payments=SPLIT).id)

    audit = desk.audit(by=AGENT)

    assert (audit.checked, audit.differences) == (7, [])


@pytest.mark.parametrize(
    ("kind", "edit"),
    [
        ("missing", lambda refund: []),
        ("status", lambda refund: [refund.model_copy(update={"status": "failed"})]),
        ("amount", lambda refund: [refund.model_copy(update={"amount_minor": 79})]),
        ("duplicate", lambda refund: [refund, refund.model_copy(update={"reference": "re_2"})]),
    ],
)
def test_each_kind_of_difference_is_listed(desk, provider, monkeypatch, kind, edit):
    proposal = sent(desk, provider)
    monkeypatch.setattr(provider, "list_refunds", listing(edit(provider.refunds[0].as_answer())))

    assert differences(desk) == [(kind, proposal.id)]
    assert (current(desk, proposal).status, len(provider.requests)) == ("completed", 1)


def test_a_refund_made_elsewhere_is_listed(desk, provider):
    sent(desk, provider)
    provider.refund_elsewhere("pi_4821", 500)

    assert differences(desk) == [("not_in_ledger", None)]


def test_a_payment_that_could_not_be_checked_is_listed(desk, provider):
    sent(desk, provider)
    provider.fail_lookups(1)

    assert differences(desk) == [("unchecked", None)]


def test_a_request_that_lands_after_it_was_resolved_as_unpaid_is_listed(desk, provider, clock):
    provider.key_lifetime = timedelta(0)
    proposal = sent(desk, provider, "delay")
    clock.advance(hours=2)
    desk.resolve(proposal.id, False, "Not there", by=SUPERVISOR)
    assert differences(desk) == []

    provider.land()

    assert differences(desk) == [("status", proposal.id)]


def test_a_request_that_lands_after_a_refund_by_hand_is_listed(desk, provider, clock):
    proposal = sent(desk, provider, "delay")
    provider.refund_elsewhere("pi_4821", 7900)
    sweep_when_due(desk, clock, proposal)
    desk.resolve(proposal.id, True, "Made by hand", by=SUPERVISOR)
    assert differences(desk) == []

    provider.land()

    assert differences(desk) == [("duplicate", proposal.id)]


def test_a_customer_may_not_audit(desk):
    with pytest.raises(Forbidden):
        desk.audit(by=CUSTOMER)


def listing(refunds):
    async def list_refunds(payment_reference):
        return refunds

    return list_refunds


def test_a_refund_that_is_on_its_way_is_no_difference(desk, provider):
    proposal, gate = propose(desk), provider.pause("before_refund")
    with ThreadPoolExecutor() as pool:
        pool.submit(desk.approve, proposal.id, by=AGENT)
        gate.wait_until_reached()
        found = differences(desk)
        gate.open()

    assert found == []


def test_refunds_under_several_order_ids_are_compared_with_what_was_paid(desk, orders, provider):
    def paid(amount_minor):
        return [{"reference": "pi_1", "amount_minor": amount_minor}]

    for id in ("1001", "#1001"):
        orders.add(id, 2000, 2000, payments=paid(4000))
        proposal = propose(desk, id, {"1": 1}, thread_id=id)
        assert desk.approve(proposal.id, by=SUPERVISOR).status == "completed"
    assert differences(desk) == []

    for id in ("1001", "#1001"):
        orders.add(id, 2000, payments=paid(2000))

    assert differences(desk) == [("overpaid", proposal.id)]


def test_two_orders_that_a_supervisor_refunded_from_one_payment_agree(desk, orders):
    for id, share in [("A", 5000), ("B", 3000)]:
        orders.add(id, share, payments=[{"reference": "pi_1", "amount_minor": share}])
        assert desk.approve(propose(desk, id, thread_id=id).id, by=SUPERVISOR).receipts

    assert differences(desk) == []
