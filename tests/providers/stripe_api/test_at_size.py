"""A real shop's number of refunds, against Stripe's real rate limit."""

import json
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from refundgraph import Desk
from tests.providers.stripe_api.conftest import connect
from tests.shop import SUPERVISOR, propose

PAYMENTS = 10_000

COPY_PROPOSAL = """
    INSERT INTO refundgraph.proposals
    SELECT (jsonb_populate_record(p, copy || jsonb_build_object(
        'seq', nextval('refundgraph.proposals_seq_seq')
    ))).*
    FROM refundgraph.proposals p, jsonb_array_elements(%s::jsonb) copy
"""


def refund_new_order(desk, fake, orders, id):
    orders.add(id, 1000, payments=[{"reference": fake.pay(1000).intent, "amount_minor": 1000}])
    return desk.approve(propose(desk, id, thread_id=id).id, by=SUPERVISOR)


def copy_refund(url, fake, proposal, times):
    """Store copies of a completed refund in the ledger and in the fake, without the API."""
    claim, copies = proposal.claim.model_dump(mode="json"), []
    for key in (f"copy{n}" for n in range(times)):
        payment = fake.pay(1000)
        refund = fake.refund_in_dashboard(payment, 1000)
        refund["metadata"] = {"refundgraph_key": key}
        ids = {"key": key, "payment_reference": payment.intent, "reference": refund["id"]}
        payouts = [claim["payouts"][0] | ids]
        copies.append({"id": key, "order_id": key, "claim": claim | {"payouts": payouts}})
    with psycopg.connect(url) as connection:
        connection.execute("SET session_replication_role = replica")
        connection.execute(COPY_PROPOSAL, [json.dumps(copies)])


@pytest.mark.slow
def test_a_large_audit_checks_every_payment_and_disturbs_no_customer(
    server, template, shop, fake, orders
):
    fake.limit = 25
    with (
        server.scratch_database(template) as url,
        Desk.open(**shop | {"database_url": url, "payments": connect(fake)}) as desk,
        Desk.open(**shop | {"database_url": url, "payments": connect(fake)}) as auditor,
        ThreadPoolExecutor(4) as pool,
    ):
        copy_refund(url, fake, refund_new_order(desk, fake, orders, "first"), PAYMENTS - 1)
        auditing, meanwhile = pool.submit(auditor.audit, by=SUPERVISOR), []
        while not auditing.done():
            ids = [str(len(meanwhile) + n) for n in range(3)]
            meanwhile += pool.map(lambda id: refund_new_order(desk, fake, orders, id), ids)

    audit = auditing.result()
    listings = [request for request in fake.requests if "created[gte]" in request.params]
    print(f"{len(listings)} requests, {len(meanwhile)} refunds, {fake.limited} limited")
    assert audit.checked >= PAYMENTS
    assert audit.differences == []
    assert len(listings) <= 200
    assert {proposal.status for proposal in meanwhile} == {"completed"}
