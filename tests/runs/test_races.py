"""Each race, with its order of events forced. Two desks stand for two processes."""

import asyncio

import pytest

from refundgraph import StateVersionConflict, ThreadBusy
from tests.fakes.openai import Pause, say
from tests.runs.control import (
    REQUEST,
    acting,
    deltas,
    ended,
    go_on,
    last_run_id,
    meanwhile,
    on_thread,
    request_until,
    say_until,
    stop,
    streamed,
    texts,
)
from tests.shop import AGENT, CUSTOMER, UNOPENED, eventually, kinds, propose

CANCELLING = "NEW.cancel_requested_at IS NOT NULL"


def test_a_delta_that_comes_after_the_cancel_is_never_shown(talking, desk, model, postgres):
    model.add(say("Early ", pause := Pause(), "late", Pause()))
    run_id = say_until(pause, talking)
    streamed(desk, "Early ")

    with postgres.holding_commits("runs", CANCELLING):
        cancel = meanwhile(desk.cancel, run_id, by=CUSTOMER)
        postgres.wait_until_blocked()
        pause.release()
        postgres.wait_until_blocked(2)

    assert cancel.result().status == "cancel_requested"
    assert ended(desk, run_id).status == "cancelled"
    eventually(lambda: not postgres.blocked())
    assert [delta.text for delta in deltas(desk)] == ["Early "]
    assert texts(desk.thread("t", by=CUSTOMER)) == ["Hello"]


def test_an_answer_that_is_whole_just_after_the_cancel_is_not_published(
    talking, desk, model, postgres
):
    model.add(say("A whole question?", pause := Pause()))
    run_id = say_until(pause, talking)
    streamed(desk, "A whole question?")

    with postgres.holding_commits("runs", CANCELLING):
        cancel = meanwhile(desk.cancel, run_id, by=CUSTOMER)
        postgres.wait_until_blocked()
        pause.release()
        postgres.wait_until_blocked(2)

    run = ended(desk, run_id)
    assert (run.status, run.published_message_id) == ("cancelled", None)
    assert run.resume_checkpoint_id == cancel.result().resume_checkpoint_id
    assert postgres.tables_holding("A whole question?") == {"deltas"}


def test_a_run_that_ends_first_keeps_its_answer_and_the_cancel_says_so(
    talking, desk, model, postgres
):
    model.add(say(pause := Pause(), "A whole question?"))
    run_id = say_until(pause, talking)

    with postgres.holding_commits("runs", "NEW.status = 'completed'"):
        pause.release()
        postgres.wait_until_blocked()
        cancel = meanwhile(desk.cancel, run_id, by=CUSTOMER)
        postgres.wait_until_blocked(2)

    answer, thread = cancel.result(), desk.thread("t", by=CUSTOMER)
    assert answer.status == thread.run.status == "completed"
    assert texts(thread) == ["Hello", "A whole question?"]
    assert answer.published_message_id == thread.messages[-1].message_id
    assert answer.accepted_state_version == thread.state_version


def test_a_lookup_that_finishes_during_the_cancel_is_dropped_and_made_again(
    desk, open_desk, orders, postgres
):
    run_id = request_until(lookup := orders.pause(), desk)

    with postgres.holding_commits("runs", CANCELLING):
        cancel = meanwhile(open_desk().cancel, run_id, by=CUSTOMER)
        postgres.wait_until_blocked()
        lookup.open()
        postgres.wait_until_blocked(2)

    run = ended(desk, run_id)
    assert (run.status, run.pending.step) == ("cancelled", "load_order")
    assert "load_order" not in run.completed_steps
    assert postgres.tables_holding("Wireless headphones") == set()

    orders.add("4821", ("Wireless headphones", 1, 6900))
    assert go_on(desk, cancel.result()).proposal.amount_minor == 6900
    assert orders.lookups == 2


def test_of_two_tabs_that_go_on_from_one_checkpoint_one_gets_a_conflict(
    desk, open_desk, orders, postgres
):
    answer = stop(desk, request_until(orders.pause(), desk))

    with postgres.holding_commits("runs"):
        first = meanwhile(go_on, desk, answer)
        postgres.wait_until_blocked()
        second = meanwhile(go_on, open_desk(), answer, "From the second tab")
        postgres.wait_until_blocked(2)

    assert kinds(first.result()) == ["proposal"]
    conflict = second.exception()
    assert isinstance(conflict, StateVersionConflict)
    assert conflict.current_state_version > answer.accepted_state_version
    assert conflict.allowed_actions == ["reload", f"fork_from_{answer.resume_checkpoint_id}"]
    assert postgres.tables_holding("From the second tab") == set()
    assert orders.lookups == 2

    branch = desk.fork("t", answer.resume_checkpoint_id, by=CUSTOMER)
    assert (branch.messages, branch.proposals) == ([], [])


def test_of_two_first_messages_only_one_makes_the_thread(desk, open_desk, orders, postgres):
    lookup = orders.pause()
    with postgres.holding_commits("runs"):
        first = meanwhile(desk.request, "t", "4821", None, UNOPENED, by=CUSTOMER)
        postgres.wait_until_blocked()
        second = meanwhile(open_desk().request, "t", "4821", None, UNOPENED, by=AGENT)
        postgres.wait_until_blocked(2)

    assert isinstance(second.exception(), ThreadBusy)
    lookup.open()
    assert kinds(first.result()) == ["proposal"]
    assert postgres.column("SELECT started_by ->> 'id' FROM refundgraph.runs") == [CUSTOMER.id]


def test_a_listener_who_leaves_cancels_nothing(talking, desk, model):
    model.add(say("Still ", pause := Pause(), "here?"))
    run_id = say_until(pause, talking)
    events = talking.events("t", follow=True, by=CUSTOMER)
    last_seen = next(event for event in events if event.type == "message.delta")
    events.close()

    assert desk.run(run_id, by=CUSTOMER).status == "running"
    pause.release()
    assert ended(desk, run_id).status == "completed"
    missed = desk.events("t", after=last_seen.id, by=CUSTOMER)
    assert [e.text for e in missed if e.type == "message.published"] == ["Still here?"]


def test_closing_the_graphs_stream_cancels_nothing(desk, orders, provider):
    lookup = provider.pause("lookup")
    stream = desk.graph.stream(REQUEST, on_thread(), stream_mode="values", **acting(CUSTOMER))
    next(stream)
    lookup.wait_until_reached()
    stream.close()

    lookup.open()
    assert ended(desk, last_run_id(desk)).status == "waiting"
    assert kinds(desk.thread("t", by=CUSTOMER)) == ["proposal"]


@pytest.mark.anyio
async def test_a_caller_whose_task_is_cancelled_cancels_nothing(async_desk, orders):
    lookup = orders.pause()
    caller = asyncio.create_task(async_desk.request("t", "4821", None, UNOPENED, by=CUSTOMER))
    await lookup.await_until_reached()
    caller.cancel()
    await asyncio.wait([caller])

    lookup.open()
    async for event in async_desk.events("t", follow=True, by=CUSTOMER):
        if event.status:
            break
    assert event.status == "waiting"


# Approve against cancel


def approve_until_the_last_check(desk, provider):
    proposal, check = propose(desk), provider.pause("lookup")
    desk.approve(proposal.id, wait=False, by=AGENT)
    check.wait_until_reached()
    return proposal, check, last_run_id(desk)


def test_a_cancel_that_locks_the_run_first_shuts_the_claim_out(desk, open_desk, provider, postgres):
    proposal, check, run_id = approve_until_the_last_check(desk, provider)

    with postgres.holding_commits("runs", CANCELLING):
        cancel = meanwhile(open_desk().cancel, run_id, by=AGENT)
        postgres.wait_until_blocked()
        check.open()
        postgres.wait_until_blocked(2)

    assert (cancel.result().status, cancel.result().payment) == ("cancel_requested", "none")
    assert ended(desk, run_id).status == "cancelled"
    desk.sweep()
    thread = go_on(desk, cancel.result(), by=AGENT)
    assert (thread.proposal.status, thread.proposal.decision) == ("awaiting_approval", None)
    assert "stopped before anything was paid" in thread.messages[-1].text
    assert provider.requests == []
    assert [entry.kind for entry in desk.entries(by=AGENT)][-2:] == ["approved", "approval_voided"]

    assert desk.approve(proposal.id, by=AGENT).status == "completed"
    assert provider.paid_minor() == 7900


@pytest.mark.parametrize(("fault", "outcome"), [("ok", "completed"), ("lose_reply", "unknown")])
def test_a_claim_that_locks_the_run_first_is_carried_to_its_end(
    desk, open_desk, provider, postgres, fault, outcome
):
    proposal, check, run_id = approve_until_the_last_check(desk, provider)
    provider.script(fault)
    send, other = provider.pause("before_refund"), open_desk()

    with postgres.holding_commits("proposals", "NEW.status = 'paying'"):
        check.open()
        postgres.wait_until_blocked()
        cancel = meanwhile(other.cancel, run_id, by=AGENT)
        postgres.wait_until_blocked(2)

    answer = cancel.result()
    assert (answer.status, answer.payment) == ("cancelling", "handed_to_provider")
    send.wait_until_reached()
    assert desk.cancel(run_id, by=AGENT) == answer
    with pytest.raises(ThreadBusy):
        desk.request("t", "4821", by=CUSTOMER)

    send.open()
    assert ended(desk, run_id).status == "cancelled"
    thread = desk.thread("t", by=AGENT)
    assert (thread.proposal.status, kinds(thread)) == (outcome, ["proposal"])

    assert kinds(go_on(desk, answer, by=AGENT)).count("receipt") == 1
    assert [request.key for request in provider.requests] == [proposal.id]


def standing_approval(desk, orders, clock):
    """Approved, but left for the sweep because the order could not be checked."""
    proposal = propose(desk)
    asking_run_id = last_run_id(desk)
    orders.down = True
    assert desk.approve(proposal.id, by=AGENT).status == "approved"
    orders.down = False
    clock.advance(hours=1)
    return proposal, asking_run_id


def test_a_cancel_that_locks_the_order_first_shuts_the_sweep_out(
    desk, orders, provider, clock, postgres
):
    proposal, run_id = standing_approval(desk, orders, clock)
    check = provider.pause("lookup")
    sweep = meanwhile(desk.sweep)
    check.wait_until_reached()

    with postgres.holding_commits("stops"):
        cancel = meanwhile(desk.cancel, run_id, by=CUSTOMER)
        postgres.wait_until_blocked()
        check.open()
        postgres.wait_until_blocked(2)

    assert (cancel.result().payment, sweep.result().paid) == ("none", 0)
    assert desk.proposal(proposal.id, by=AGENT).status == "awaiting_approval"
    assert provider.requests == []


def test_a_sweep_that_locks_the_order_first_is_owned_up_to(desk, orders, provider, clock, postgres):
    _, run_id = standing_approval(desk, orders, clock)

    with postgres.holding_commits("proposals", "NEW.status = 'paying'"):
        sweep = meanwhile(desk.sweep)
        postgres.wait_until_blocked()
        cancel = meanwhile(desk.cancel, run_id, by=CUSTOMER)
        postgres.wait_until_blocked(2)

    assert (cancel.result().payment, sweep.result().paid) == ("handed_to_provider", 1)
    assert provider.paid_minor() == 7900


def test_a_decision_that_commits_just_before_the_cancel_is_voided(desk, orders, provider, postgres):
    proposal = propose(desk)
    run_id = request_until(orders.pause(), desk)

    with postgres.holding_commits("proposals", "NEW.status = 'approved'"):
        approval = meanwhile(desk.approve, proposal.id, by=AGENT)
        postgres.wait_until_blocked()
        cancel = meanwhile(desk.cancel, run_id, by=CUSTOMER)
        postgres.wait_until_blocked(2)

    assert (cancel.result().payment, approval.result().status) == ("none", "awaiting_approval")
    desk.sweep()
    assert provider.requests == []


def test_a_decision_that_commits_just_after_the_cancel_is_a_new_one(
    desk, orders, provider, postgres
):
    proposal = propose(desk)
    run_id = request_until(orders.pause(), desk)

    with postgres.holding_commits("stops"):
        cancel = meanwhile(desk.cancel, run_id, by=CUSTOMER)
        postgres.wait_until_blocked()
        approval = meanwhile(desk.approve, proposal.id, by=AGENT)
        postgres.wait_until_blocked(2)

    assert (cancel.result().payment, approval.result().decision.approved) == ("none", True)
    eventually(lambda: desk.proposal(proposal.id, by=AGENT).status == "completed")
    assert provider.paid_minor() == 7900


def test_a_decision_made_while_a_turn_commits_its_end_is_paid_without_a_sweep(
    desk, orders, provider, postgres
):
    proposal = propose(desk)
    request_until(lookup := orders.pause(), desk)

    with postgres.holding_commits("runs", "NEW.status = 'waiting'"):
        lookup.open()
        postgres.wait_until_blocked()
        approval = meanwhile(desk.approve, proposal.id, wait=False, by=AGENT)
        eventually(lambda: approval.done() or len(postgres.blocked()) == 2)

    eventually(lambda: "receipt" in kinds(desk.thread("t", by=CUSTOMER)))
    assert provider.paid_minor() == 7900
