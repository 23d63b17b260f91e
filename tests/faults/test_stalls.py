"""A desk that stalls between reading and acting, while another carries on."""

import threading

import pytest

from refundgraph.runs.threads import read_run
from refundgraph.runtime import sweep
from tests.faults.helpers import current, sent, sweep_when_due, told
from tests.faults.victims import held_statement, requests
from tests.runs.control import meanwhile
from tests.shop import AGENT, PATIENCE, propose


class StallingClock:
    """Once armed, its next reading stops the whole of its desk's event loop until it is let go."""

    def __init__(self, clock):
        self._clock = clock
        self.armed, self.reached, self.let_go = (threading.Event() for _ in range(3))

    def __call__(self):
        if self.armed.is_set():
            self.reached.set()
            self.let_go.wait(PATIENCE)
        return self._clock()


@pytest.fixture
def stall(clock):
    return StallingClock(clock)


def test_a_claim_that_outlives_its_key_sends_nothing(desk, provider, clock, database_url):
    """On a machine that is suspended, the time of day moves on and the monotonic clock does not."""
    proposal = sent(desk, provider, "delay")
    with held_statement(database_url, "entries", "kind = 'paying'") as claim:
        sweeping = meanwhile(sweep_when_due, desk, clock, proposal)
        claim.wait_until_reached()
        provider.land()
        clock.advance(provider.key_lifetime)
        claim.commit()
    sweeping.result()

    assert len(provider.requests) == 1
    assert sweep_when_due(desk, clock, proposal).status == "completed"


def test_a_repeated_approval_does_not_tell_the_receipt_again(desk, open_desk, database_url, stall):
    proposal, other_desk = propose(desk), open_desk(clock=stall)
    with held_statement(database_url, "messages", "kind = 'receipt'") as receipt:
        first = meanwhile(desk.approve, proposal.id, by=AGENT)
        receipt.wait_until_reached()
        stall.armed.set()
        second = meanwhile(other_desk.approve, proposal.id, by=AGENT)
        assert stall.reached.wait(PATIENCE)
        receipt.commit()
    first.result()
    stall.let_go.set()

    assert second.result().receipts == current(desk, proposal).receipts
    assert desk.thread("t", by=AGENT).run.status == "completed"
    assert told(desk) == ["proposal", "receipt"]


@pytest.mark.slow
def test_a_sweep_that_comes_second_to_a_dead_run_leaves_it_be(
    desk, open_desk, orders, stall, victim, postgres, monkeypatch
):
    async def stall_after_listing(*arguments):
        if not stall.reached.is_set():
            stall()
        return await read_run(*arguments)

    monkeypatch.setattr(sweep, "read_run", stall_after_listing)
    other_desk = open_desk()
    gate = orders.pause()
    process = victim(requests, "4821")
    gate.wait_until_reached()
    process.kill()
    postgres.expire_leases()

    stall.armed.set()
    second = meanwhile(other_desk.sweep)
    assert stall.reached.wait(PATIENCE)
    first = desk.sweep()
    stall.let_go.set()

    assert (first.taken_over, second.result().taken_over, second.result().errors) == (1, 0, 0)
    assert told(desk) == ["proposal"]
