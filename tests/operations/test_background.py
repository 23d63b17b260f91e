"""Background work puts money first, and outlives whatever goes wrong in it."""

import asyncio

import pytest

from refundgraph.database import background
from refundgraph.runtime import sweep
from tests.runs.control import meanwhile
from tests.shop import AGENT, PATIENCE, eventually, propose

COPIES = """
    WITH copies AS (
        INSERT INTO refundgraph.proposals
        SELECT copy.* FROM refundgraph.proposals p, generate_series(1, %s) n,
            jsonb_populate_record(p, jsonb_build_object(
                'id', 'copy-' || n, 'order_id', 'copy-' || n, 'hosted', true, 'seq', -n
            )) copy
        WHERE p.id = %s
        RETURNING id, status, created_at
    ), books AS (
        INSERT INTO refundgraph.books SELECT id, 1 FROM copies
    )
    INSERT INTO refundgraph.entries (proposal_id, kind, status, at)
    SELECT id, 'proposed', status, created_at FROM copies
"""


@pytest.mark.parametrize("due", ["before the sweep", "during it"])
def test_an_unknown_payment_waits_for_no_expiry(
    desk, orders, provider, postgres, clock, monkeypatch, due
):
    monkeypatch.setattr(sweep, "REPEAT_SECONDS", 0.05)
    postgres.rows(COPIES, 200, propose(desk).id)
    clock.advance(days=15)
    provider.script("lose_request")
    unknown = desk.approve(propose(desk, orders.add("8", 1000).id, thread_id="u").id, by=AGENT)
    if due == "before the sweep":
        clock.advance(minutes=10)

    with postgres.holding_commits("proposals", "NEW.status = 'expired'"):
        sweeping = meanwhile(desk.sweep)
        postgres.wait_until_blocked()
        if due == "during it":
            clock.advance(minutes=10)
        eventually(lambda: desk.proposal(unknown.id, by=AGENT).status == "completed")

    assert (sweeping.result(PATIENCE).expired, sweeping.result().paid) == (201, 1)


def test_a_port_that_raises_cancelled_error_ends_no_sweep(desk, orders, provider, clock):
    async def cancelled(_):
        raise asyncio.CancelledError

    waiting = propose(desk)
    provider.script("lose_request")
    unknown = desk.approve(propose(desk, orders.add("8", 1000).id, thread_id="u").id, by=AGENT)
    clock.advance(days=15)
    provider.list_refunds = cancelled

    assert desk.sweep().expired == 1
    assert desk.health() is not None
    assert desk.proposal(waiting.id, by=AGENT).status == "expired"
    assert desk.proposal(unknown.id, by=AGENT).status in ("unknown", "needs_review")


@pytest.mark.anyio
async def test_a_supervised_task_is_reported_and_started_again(monkeypatch, caplog):
    monkeypatch.setattr(background, "RESTART_SECONDS", 0)
    errors, running = [KeyError("a secret"), asyncio.CancelledError()], asyncio.Future()

    async def work():
        if errors:
            raise errors.pop()
        running.set_result(asyncio.current_task())
        await asyncio.Event().wait()

    async with background.supervised("test", work):
        task = await running

    assert task.cancelled()
    first, second = caplog.messages
    assert "CancelledError" in first
    assert "KeyError" in second
    assert "in work" in second
    assert "a secret" not in caplog.text
