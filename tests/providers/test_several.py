"""Each part of a split refund keeps every guarantee with its own provider."""

from datetime import timedelta

import pytest

from refundgraph.testing import FaultyProvider, check_invariants
from tests.faults.helpers import before_staff, current, sweep_when_due
from tests.shop import AGENT, CUSTOMER, SUPERVISOR, UNOPENED, propose, write_policy

PAYMENTS = [
    {"reference": "pi_1", "amount_minor": 7000, "method": "card"},
    {"reference": "gc_1", "amount_minor": 3000, "method": "gift_card"},
]


@pytest.fixture
def cards(clock):
    return FaultyProvider("cards", clock=clock)


@pytest.fixture
def gifts(clock):
    return FaultyProvider("gifts", clock=clock)


@pytest.fixture
def wallet(clock):
    return FaultyProvider("wallet", clock=clock)


@pytest.fixture
def desk(open_desk, database_url, orders, cards, gifts, wallet):
    orders.add("4821", 4000, 6000, payments=PAYMENTS)
    yield open_desk(payments={"card": cards, "gift_card": gifts, "store_credit": wallet})
    check_invariants(database_url, [*cards.refunds, *gifts.refunds, *wallet.refunds])


def refund(desk, lines=None):
    return desk.approve(propose(desk, lines=lines).id, by=AGENT)


def test_each_part_goes_to_the_provider_of_its_method(desk, cards, gifts, wallet):
    proposal = refund(desk)

    assert [(r.provider, r.amount_minor) for r in proposal.receipts] == [
        ("cards", 7000),
        ("gifts", 3000),
    ]
    assert (cards.paid_minor("pi_1"), gifts.paid_minor("gc_1"), wallet.lookups) == (7000, 3000, 0)
    assert desk.audit(by=AGENT).differences == []


def test_only_the_part_that_was_lost_is_sent_again(desk, cards, gifts, clock):
    gifts.script("lose_request")

    assert sweep_when_due(desk, clock, refund(desk)).status == "completed"
    assert (len(cards.requests), len(gifts.requests), gifts.paid_minor()) == (1, 2, 3000)


@pytest.mark.parametrize(("lost", "status"), [("cards", "completed"), ("gifts", "needs_review")])
def test_each_providers_own_key_lifetime_decides_a_resend(
    desk, cards, gifts, clock, request, lost, status
):
    gifts.key_lifetime = timedelta(0)
    request.getfixturevalue(lost).script("lose_request")

    assert sweep_when_due(desk, clock, refund(desk)).status == status
    assert len(gifts.requests) == 1


def test_a_part_that_is_refused_needs_review(desk, gifts):
    gifts.script("refuse")

    proposal = refund(desk)

    assert (proposal.status, proposal.status_reason) == ("needs_review", "partly_paid")
    assert [receipt.provider for receipt in proposal.receipts] == ["cards"]


def test_nothing_is_sent_again_while_payments_are_paused(desk, cards, gifts, clock):
    cards.script("delay")
    gifts.script("lose_request")
    proposal = refund(desk)
    desk.pause_payments("Investigating", by=SUPERVISOR)
    cards.land()

    payouts = sweep_when_due(desk, clock, proposal).claim.payouts
    assert ([p.status for p in payouts], len(gifts.requests)) == (["succeeded", "unknown"], 1)

    desk.resume_payments(by=SUPERVISOR)
    assert sweep_when_due(desk, clock, proposal).status == "completed"


def test_store_credit_counts_against_the_orders_payments(desk, policy, cards, gifts, wallet):
    write_policy(policy, allow='refund_to = "store_credit"')
    assert refund(desk, {"1": 1}).receipts[0].provider == "wallet"
    (credit,) = wallet.requests
    assert (credit.customer_id, credit.payment_reference) == (CUSTOMER.id, "pi_1")

    write_policy(policy)
    rest = refund(desk)

    assert (rest.status, rest.flags) == ("completed", [])
    assert [p.paid_minor() for p in (wallet, cards, gifts)] == [4000, 3000, 3000]
    assert desk.audit(by=AGENT).differences == []


def test_credit_given_by_hand_makes_a_later_proposal_stale(desk, policy, cards, wallet):
    write_policy(policy, allow='refund_to = "store_credit"')
    refund(desk, {"1": 1})
    write_policy(policy)
    proposal = propose(desk)
    wallet.refund_elsewhere("pi_1", 2000)

    desk.approve(proposal.id, by=AGENT)

    assert (current(desk, proposal).status, cards.requests) == ("stale", [])


def test_credit_that_a_restored_ledger_has_forgotten_does_not_go_to_the_card_as_well(
    desk, policy, cards, wallet
):
    credit_if_opened = """
        [[allow]]
        cites = "returns-policy:section-3"
        requires = { unopened = false }
        refund_to = "store_credit"
    """
    write_policy(policy, allow=credit_if_opened)
    proposal = propose(desk)
    wallet.refund_elsewhere("pi_1", 7000)

    desk.approve(proposal.id, by=AGENT)

    assert (current(desk, proposal).status, cards.requests) == ("stale", [])


def test_a_payment_method_with_no_provider_goes_to_staff(desk, orders, cards):
    orders.change("4821", payments=[PAYMENTS[0], PAYMENTS[1] | {"method": "voucher"}])

    desk.request("t", "4821", None, UNOPENED, by=CUSTOMER)

    assert (before_staff(desk), desk.proposals(by=AGENT).items, cards.requests) == (["t"], [], [])


def test_a_rule_that_comes_to_name_an_unknown_provider_pays_nothing(desk, policy, cards):
    write_policy(policy, allow='refund_to = "points"')

    desk.request("t", "4821", None, UNOPENED, by=CUSTOMER)

    assert (before_staff(desk), desk.proposals(by=AGENT).items, cards.requests) == (["t"], [], [])
