"""Real processes, killed or frozen at each gap. The sweep alone puts things right."""

import asyncio

import pytest

from tests.faults.helpers import current, history, sent, standing_approval, told
from tests.faults.victims import (
    approves,
    approves_until_claimed,
    everything_stored,
    held_statement,
    refunds_on_a_hosts_checkpointer,
    requests,
    sweeps,
)
from tests.shop import AGENT, CUSTOMER, eventually, propose

pytestmark = pytest.mark.slow

STATEMENTS = {
    "the approval": ("entries", "kind = 'approved'"),
    "the run's start": ("events", "type = 'run.started'"),
    "the claim": ("entries", "kind = 'paying'"),
    "the outcome": ("entries", "kind = 'completed'"),
    "the receipt": ("messages", "kind = 'receipt'"),
    "the run's end": ("events", "type = 'run.finished'"),
}
GAPS = [
    (statement, fate)
    for statement in STATEMENTS
    for fate in ("roll_back", "commit")
    if (statement, fate) != ("the approval", "roll_back")
]


@pytest.fixture
def sweep_until(desk, clock, postgres):
    """Call it once the victim is dead or frozen. Its lease runs out, and then its send's time."""

    def swept(condition):
        postgres.expire_leases()
        clock.advance(seconds=1)
        assert desk.sweep().errors == 0
        postgres.expire_sends()
        return condition()

    return lambda condition: eventually(lambda: swept(condition))


@pytest.fixture
def recovers(desk, provider, sweep_until):
    """Sweep, and see one refund, one receipt message and no run left over."""

    def check(proposal):
        sweep_until(lambda: "receipt" in told(desk) and run_of(desk).ended_at)
        assert desk.sweep().told == 0
        assert [refund.key for refund in provider.refunds] == [proposal.id]
        assert {request.key for request in provider.requests} == {proposal.id}
        assert [r.reference for r in current(desk, proposal).receipts] == ["re_1"]
        assert told(desk).count("receipt") == 1

    return check


def run_of(desk):
    return desk.thread("t", by=AGENT).run


@pytest.mark.parametrize(("statement", "fate"), GAPS)
def test_a_kill_around_each_write_recovers(
    desk, provider, database_url, victim, recovers, statement, fate
):
    proposal = propose(desk)
    with held_statement(database_url, *STATEMENTS[statement]) as held:
        process = victim(approves, proposal.id)
        held.wait_until_reached()
        process.kill()
        getattr(held, fate)()

    recovers(proposal)
    assert len(provider.requests) == 1


def test_a_kill_before_the_approval_is_stored_pays_nothing(desk, provider, database_url, victim):
    proposal = propose(desk)
    with held_statement(database_url, *STATEMENTS["the approval"]) as held:
        process = victim(approves, proposal.id)
        held.wait_until_reached()
        process.kill()
        held.roll_back()

    desk.sweep()

    assert current(desk, proposal).status == "awaiting_approval"
    assert provider.requests == []


@pytest.mark.parametrize("where", ["order", "lookup", "before_refund", "after_refund"])
def test_a_kill_during_each_outside_call_recovers(desk, orders, provider, victim, recovers, where):
    proposal = propose(desk)
    gate = orders.pause() if where == "order" else provider.pause(where)
    process = victim(approves, proposal.id)
    gate.wait_until_reached()
    process.kill()

    recovers(proposal)
    assert len(provider.requests) == (2 if where == "before_refund" else 1)


def test_a_kill_after_unknown_is_published_does_not_publish_it_again(
    desk, provider, victim, recovers
):
    proposal = propose(desk)
    provider.script("lose_reply")
    paid = provider.pause("after_refund")
    process = victim(approves, proposal.id)
    paid.wait_until_reached()
    looking = provider.pause("lookup")
    paid.open()
    looking.wait_until_reached()
    process.kill()
    assert (told(desk), run_of(desk).status) == (["proposal", "status"], "running")

    recovers(proposal)
    assert told(desk) == ["proposal", "status", "receipt"]


def test_a_kill_after_the_receipt_is_published_does_not_publish_it_again(
    desk, orders, provider, victim, recovers
):
    proposal = sent(desk, provider, "pending")
    provider.settle(proposal.id, "succeeded")
    gate = orders.pause()
    process = victim(requests, orders.add("8", 500).id)
    gate.wait_until_reached()
    process.kill()
    dead = run_of(desk)
    assert (told(desk)[-1], dead.status) == ("receipt", "running")

    recovers(proposal)
    assert told(desk) == ["proposal", "status", "receipt", "proposal"]
    assert (run_of(desk).run_id, run_of(desk).status) == (dead.run_id, "waiting")


@pytest.mark.parametrize("fate", ["roll_back", "commit"])
def test_a_kill_while_proposing_makes_one_proposal(desk, database_url, victim, sweep_until, fate):
    with held_statement(database_url, "entries", "kind = 'proposed'") as held:
        process = victim(requests, "4821")
        held.wait_until_reached()
        process.kill()
        getattr(held, fate)()

    sweep_until(lambda: run_of(desk).status == "waiting")

    assert told(desk) == ["proposal"]
    assert len(desk.proposals(by=AGENT).items) == 1


@pytest.mark.parametrize("where", ["before_refund", "after_refund"])
def test_a_sweep_that_is_killed_while_paying_is_made_good_by_the_next(
    desk, orders, provider, clock, victim, recovers, where
):
    proposal = standing_approval(desk, orders)
    clock.advance(minutes=1)
    gate = provider.pause(where)
    process = victim(sweeps)
    gate.wait_until_reached()
    process.kill()

    recovers(proposal)


@pytest.mark.parametrize("where", ["before_refund", "after_refund"])
def test_a_kill_after_the_claim_on_a_hosts_checkpointer_recovers(
    desk, provider, victim, sweep_until, where
):
    gate = provider.pause(where)
    process = victim(refunds_on_a_hosts_checkpointer)
    gate.wait_until_reached()
    process.kill()

    (proposal,) = sweep_until(lambda: desk.proposals("completed", by=AGENT).items)

    assert [refund.key for refund in provider.refunds] == [proposal.id]


def test_a_kill_after_the_claim_sends_nothing_twice_without_keys(
    desk, provider, victim, sweep_until
):
    provider.key_lifetime *= 0
    proposal = propose(desk)
    gate = provider.pause("before_refund")
    process = victim(approves, proposal.id)
    gate.wait_until_reached()
    process.kill()

    sweep_until(lambda: current(desk, proposal).status == "needs_review")
    gate.open()
    sweep_until(lambda: "receipt" in told(desk))

    assert (len(provider.requests), provider.paid_minor()) == (1, 7900)


def test_a_run_that_dies_three_times_ends_as_failed(
    desk, orders, postgres, victim, recovers, monkeypatch
):
    def new_lookup():
        operation = run_of(desk).active_operation
        return operation not in (None, *lookups) and operation

    proposal, lookups = propose(desk), []
    with monkeypatch.context() as patch:
        patch.setattr(orders, "get_order", lambda order_id: asyncio.Event().wait())
        for job in [(approves, proposal.id), (sweeps,), (sweeps,)]:
            process = victim(*job)
            lookups.append(eventually(new_lookup))
            process.kill()
            postgres.expire_leases()
    run_id = run_of(desk).run_id

    recovers(proposal)

    run = desk.run(run_id, by=AGENT)
    assert (run.status, run.error) == ("failed", "Its process died 3 times.")


@pytest.mark.parametrize("where", ["order", "lookup", "after_refund"])
def test_a_frozen_process_that_wakes_writes_and_sends_nothing(
    desk, orders, provider, database_url, victim, recovers, where
):
    proposal = propose(desk)
    gate = orders.pause() if where == "order" else provider.pause(where)
    process = victim(approves, proposal.id)
    gate.wait_until_reached()
    process.freeze()
    gate.open()
    recovers(proposal)
    before = everything_stored(database_url)

    process.thaw_and_finish()

    assert everything_stored(database_url) == before
    assert len(provider.requests) == 1
    assert history(desk, proposal).count("completed") == 1


@pytest.mark.parametrize("key_hours", [24, 0])
def test_a_process_frozen_between_its_claim_and_its_send_never_sends(
    desk, provider, database_url, victim, sweep_until, key_hours
):
    provider.key_lifetime *= key_hours / 24
    proposal = propose(desk)
    with held_statement(database_url, *STATEMENTS["the claim"]) as held:
        process = victim(approves_until_claimed, proposal.id, provider_timeout_seconds=1)
        held.wait_until_reached()
        process.freeze()
        held.commit()
    eventually(lambda: not current(desk, proposal).in_flight)
    sweep_until(lambda: current(desk, proposal).status in ("completed", "needs_review"))
    provider.forget_keys()
    provider.requests.clear()

    process.thaw_and_finish()

    assert provider.requests == []
    assert provider.paid_minor() == (7900 if key_hours else 0)


def test_a_frozen_process_pays_nothing_after_payment_none(desk, provider, victim):
    proposal = propose(desk)
    gate = provider.pause("lookup")
    process = victim(approves, proposal.id)
    gate.wait_until_reached()
    process.freeze()
    gate.open()

    answer = desk.cancel(run_of(desk).run_id, by=AGENT)
    process.thaw_and_finish()

    assert (answer.payment, run_of(desk).status) == ("none", "cancelled")
    assert current(desk, proposal).status == "awaiting_approval"
    assert provider.requests == []


@pytest.mark.parametrize("fate", ["roll_back", "commit"])
def test_a_process_frozen_while_its_thread_moves_on_writes_nothing(
    desk, database_url, victim, sweep_until, fate
):
    """It wakes with a proposal to announce, or with an error to report."""
    with held_statement(database_url, "entries", "kind = 'proposed'") as held:
        process = victim(requests, "4821")
        held.wait_until_reached()
        process.freeze()
        getattr(held, fate)()
    sweep_until(lambda: run_of(desk).status == "waiting")
    desk.request("t", "no such order", by=CUSTOMER)
    before = everything_stored(database_url)

    process.thaw_and_finish()

    assert everything_stored(database_url) == before
