"""A payment is the unit of money, however many orders name it."""

import asyncio
from functools import partial

import psycopg
import pytest

from refundgraph.database.schema import migrate
from tests.money.helpers import flags, outcome, race, refund
from tests.shop import AGENT, CUSTOMER, SUPERVISOR, UNOPENED, kinds, propose, write_policy
from tests.upgrade.test_upgrade import restore


def on_one_payment(orders, id, *prices, **payment):
    payments = [{"reference": "pi", "amount_minor": sum(prices), **payment}]
    orders.add(id, *prices, payments=payments)


def test_one_payment_under_two_ids_is_paid_once(desk, open_desk, orders, provider, database_url):
    calls = []
    for id, staff_desk in {"1001": desk, "#1001": open_desk()}.items():
        on_one_payment(orders, id, 2000)
        calls.append(partial(staff_desk.approve, propose(desk, id, thread_id=id).id, by=SUPERVISOR))
    results = race(database_url, "balances", *calls)

    assert sorted(result.status for result in results) == ["completed", "stale"]
    assert provider.paid_minor() == 2000
    (renewal,) = desk.proposals("awaiting_approval", by=AGENT)
    assert "shared_payment" in flags(renewal)
    assert outcome(desk.approve, renewal.id, by=AGENT) == "forbidden"


@pytest.mark.parametrize("fault", ["ok", "lose_request"])
def test_the_automatic_rule_does_not_pay_a_second_id(desk, orders, policy, provider, fault):
    write_policy(policy, approval='automatic_limit = { EUR = "100.00" }')
    provider.script(fault)
    for id in ("abc", "ABC"):
        on_one_payment(orders, id, 2000)
        thread = desk.request(id, id, facts=UNOPENED, by=CUSTOMER)
    assert thread.proposal.status == "awaiting_approval"
    assert {request.order_id for request in provider.requests} == {"abc"}


def test_a_unit_asked_for_under_a_second_id_waits_for_a_person(desk, orders, policy):
    write_policy(policy, approval='automatic_limit = { EUR = "100.00" }')
    for id in ("abc", "ABC"):
        on_one_payment(orders, id, 1000, 1000)
    desk.request("t", "abc", {"1": 1}, UNOPENED, by=CUSTOMER)
    assert flags(propose(desk, "ABC", {"1": 1})) == ["possible_duplicate"]


@pytest.mark.parametrize("shop_counts_minor", [0, 5000])
def test_two_orders_on_one_payment_are_both_refunded(desk, orders, provider, shop_counts_minor):
    on_one_payment(orders, "A", 5000)
    assert refund(desk, "A").status == "completed"
    on_one_payment(orders, "B", 3000, refunded_minor=shop_counts_minor)
    second = propose(desk, "B")

    assert (second.amount_minor, second.needs_supervisor) == (3000, True)
    assert "supervisor" in desk.proposal(second.id, by=AGENT).cannot_approve
    assert desk.approve(second.id, by=SUPERVISOR).status == "completed"
    assert provider.paid_minor("pi") == 8000
    assert kinds(desk.request("t", "B", facts=UNOPENED, by=CUSTOMER))[-1] == "declined"


def test_within_the_largest_share_an_agent_decides(desk, orders):
    on_one_payment(orders, "A", 1000, 4000)
    on_one_payment(orders, "B", 3000)
    refund(desk, "A", {"1": 1})
    second = propose(desk, "B")
    assert second.flags == []
    assert desk.approve(second.id, by=AGENT).status == "completed"


PAY_AGAIN_UNDER_A_SECOND_ID = """
    INSERT INTO proposals SELECT (jsonb_populate_record(
        p, '{"id": "twin", "seq": 999, "order_id": "#1006", "status": "awaiting_approval"}'
    )).* FROM proposals p WHERE order_id = '1006';
    UPDATE proposals SET status = 'approved' WHERE id = 'twin';
    UPDATE proposals SET status = 'paying' WHERE id = 'twin';
    UPDATE proposals SET status = 'completed' WHERE id = 'twin';
"""


def test_a_database_that_has_overpaid_migrates_and_goes_on(server):
    taken = "SELECT sum(taken), max(cap) FROM balances WHERE item = 'payment:pi_1006'"
    with server.scratch_database() as url, psycopg.connect(url, autocommit=True) as db:
        restore(url)
        db.execute("SET search_path = refundgraph")
        db.execute(PAY_AGAIN_UNDER_A_SECOND_ID)
        asyncio.run(migrate(url))
        assert db.execute(taken).fetchone() == (1200, 600)
        db.execute("UPDATE proposals SET status = 'failed' WHERE id = 'twin'")
        assert db.execute(taken).fetchone() == (600, 600)


def test_a_change_of_currency_needs_a_supervisor(desk, orders):
    orders.add("1", 1000, 2000)
    refund(desk, "1", {"1": 1})
    orders.change("1", currency="USD")
    second = propose(desk, "1")
    assert (flags(second), second.needs_supervisor) == (["currency_changed"], True)
