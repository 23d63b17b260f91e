"""What a turn reads of its thread's proposals."""

import psycopg

from tests.graph.calls import call, says, waiting
from tests.runs.control import meanwhile
from tests.shop import AGENT, propose

BUMP = """
    WITH bumped AS (UPDATE refundgraph.proposals SET revision = revision + 1)
    UPDATE refundgraph.books SET version = version + 1
"""


def test_an_open_proposal_is_read_however_many_have_followed(desk, orders):
    ids = [propose(desk, orders.add(str(n), 1000).id).id for n in range(8)]
    for id in ids[2:-1]:
        desk.reject(id, by=AGENT)
    assert waiting(call(desk.graph, says("Hello"))) == [*ids[:2], ids[-1]]


def test_a_proposal_is_read_whole_while_it_is_being_changed(desk, orders, postgres):
    for order_id in ("1", "2"):
        propose(desk, orders.add(order_id, 1000).id)
    with psycopg.connect(postgres.url) as connection:
        connection.execute("LOCK refundgraph.books")
        reading = meanwhile(desk.thread, "t", by=AGENT)
        postgres.wait_until_blocked()
        connection.execute(BUMP)
    assert [p.order_version - p.revision for p in reading.result().proposals] == [0, 0]
