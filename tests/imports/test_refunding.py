"""Imported orders through the desk: no later file makes a refund of ours payable again."""

import pytest

from refundgraph import Principal
from refundgraph.errors import InvalidInput

CUSTOMER = Principal(id="c", role="customer")
SUPERVISOR = Principal(id="sue", role="supervisor")

HEADER = "order_id,customer_id,currency,status,total,payment_reference,item,quantity,unit_price"


@pytest.fixture
def desk(open_desk, tmp_path):
    (tmp_path / "returns.md").write_text("## 1. Returns\nAnything can be returned.")
    (tmp_path / "rules.toml").write_text('[[allow]]\ncites = "returns:section-1"')
    return open_desk(orders="imported", policy=tmp_path)


@pytest.fixture
def load(desk, tmp_path):
    def load(*items, payment="pi", **options):
        rows = (f"1,c,EUR,delivered,50.00,{payment},{item}" for item in items)
        (tmp_path / "orders.csv").write_text("\n".join([HEADER, *rows]))
        return desk.import_orders(tmp_path / "orders.csv", **options)

    load("Mug,2,10.00", "Lamp,1,30.00")
    return load


def refund(desk, thread_id, lines=None):
    proposal = desk.request(thread_id, "1", lines=lines, by=CUSTOMER).proposal
    return proposal and desk.approve(proposal.id, by=SUPERVISOR)


def test_a_refund_is_remembered_when_the_rows_are_reordered(desk, load):
    assert refund(desk, "t1", {"1": 2}).status == "completed"
    assert load("Lamp,1,30.00", "Mug,2,10.00").unchanged == 1
    rest = refund(desk, "t2")
    assert (rest.status, rest.lines, rest.amount_minor) == ("completed", {"2": 1}, 3000)
    load("Mug,2,10.00", "Lamp,1,30.00", replace=True)
    assert refund(desk, "t3") is None


def test_a_file_that_loses_what_we_refunded_is_refused(desk, load):
    refund(desk, "t1", {"1": 2})
    for items in (["Mug set,1,20.00"], ["Mug,1,10.00", "Mug,1,10.00"]):
        with pytest.raises(InvalidInput, match="row 2: order 1 no longer has the units of 'Mug'"):
            load(*items, "Lamp,1,30.00", replace=True)
    with pytest.raises(InvalidInput, match="no longer has the payment"):
        load("Mug,2,10.00", "Lamp,1,30.00", payment="ch")
    assert load("Mug,2,10.00", "Light bulb,2,15.00").updated == 1
    assert refund(desk, "t2").amount_minor == 3000


def test_a_waiting_proposal_goes_stale_when_a_file_changes_its_line(desk, load):
    waiting = desk.request("t1", "1", lines={"1": 2}, by=CUSTOMER).proposal
    assert load("Mug set,1,20.00", "Lamp,1,30.00").updated == 1
    assert desk.approve(waiting.id, by=SUPERVISOR).status == "stale"
