"""The answer to a cancel, in each state that a run can be in."""

import asyncio
from contextlib import suppress

import psycopg
import pytest
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessageChunk
from langchain_core.outputs import ChatGenerationChunk

from refundgraph import Forbidden, InvalidInput, NotFound, StateVersionConflict
from refundgraph.testing import Gate
from tests.fakes.openai import Pause, say
from tests.runs.control import (
    ended,
    go_on,
    last_run_id,
    meanwhile,
    request_until,
    say_until,
    stop,
    streamed,
    texts,
)
from tests.shop import AGENT, CUSTOMER, PATIENCE, STRANGER, UNOPENED, kinds, propose, write_policy


def test_cancelling_a_generation_from_another_desk_closes_the_models_request(talking, desk, model):
    model.add(say("Let me ", "think", pause := Pause(), " about it."))
    run_id = say_until(pause, talking)
    streamed(desk, "Let me think")
    before = desk.thread("t", by=CUSTOMER)
    assert (before.run.status, before.run.active_operation.kind) == ("running", "model_generation")

    answer = desk.cancel(run_id, "wrong order", before.state_version, by=CUSTOMER)

    assert answer.model_dump() == {
        "run_id": run_id,
        "status": "cancel_requested",
        "accepted_state_version": before.state_version + 1,
        "resume_checkpoint_id": before.checkpoint_id,
        "published_message_id": None,
        "payment": "none",
    }
    assert pause.hung_up.wait(PATIENCE)
    run = ended(desk, run_id)
    assert (run.status, run.cancel_reason, run.error) == ("cancelled", "wrong order", None)
    assert run.started_at < run.cancel_requested_at <= run.ended_at
    assert (run.active_operation, run.pending) == (None, before.run.pending)
    assert run.pending.input_hash.startswith("sha256:")
    assert run.cancelled_generation.model_dump() == {
        "discarded_stream_chars": len("Let me think"),
        "resume_policy": "regenerate_pending_step",
    }
    assert texts(desk.thread("t", by=CUSTOMER)) == ["Hello"]


def test_a_model_client_that_swallows_the_cancellation_is_stopped_at_its_next_chunk(open_desk):
    """As `asyncio.wait_for` does on Python 3.11, around each of ChatOpenAI's chunks."""
    gate, read_on = Gate(), []

    class Swallowing(GenericFakeChatModel):
        def bind_tools(self, tools):
            return self

        async def _astream(self, *_, **__):
            with suppress(asyncio.CancelledError):
                await gate.pass_through()
            yield ChatGenerationChunk(message=AIMessageChunk("One more"))
            read_on.append(True)

    desk = open_desk(model=Swallowing(messages=iter([])))
    run_id = desk.say("t", "Hello", by=CUSTOMER, wait=False).run.run_id
    gate.wait_until_reached()

    stop(desk, run_id)

    assert read_on == []


def test_a_cancelled_lookup_is_abandoned_and_the_waiting_caller_returns(desk, orders):
    lookup = orders.pause()
    caller = meanwhile(desk.request, "t", "4821", None, UNOPENED, by=CUSTOMER)
    lookup.wait_until_reached()
    running = desk.thread("t", by=CUSTOMER).run
    assert (running.active_operation.kind, running.pending.step) == ("order_lookup", "load_order")

    desk.cancel(running.run_id, by=CUSTOMER)

    run = caller.result(PATIENCE).run
    assert (run.status, run.cancel_reason) == ("cancelled", "user_requested")
    assert run.cancelled_generation is None


def test_a_cancel_is_noticed_when_its_notification_is_lost(desk, orders, postgres):
    run_id = request_until(orders.pause(), desk)
    database = postgres.column("SELECT current_database()")[0]
    postgres.rows(f"""
        CREATE FUNCTION public.pg_notify(text, text) RETURNS void LANGUAGE sql AS 'SELECT';
        ALTER DATABASE {database} SET search_path = public, pg_catalog;
    """)
    postgres.drop_connections()

    with psycopg.connect(postgres.url, autocommit=True) as listener:
        listener.execute("LISTEN refundgraph")
        assert stop(desk, run_id).status == "cancel_requested"
        assert list(listener.notifies(timeout=0.01)) == []


def test_cancelling_twice_changes_nothing(desk, orders):
    run_id = request_until(orders.pause(), desk)
    first, before = stop(desk, run_id), desk.thread("t", by=AGENT)

    second = desk.cancel(run_id, "another reason", expected_state_version=0, by=AGENT)

    assert second == first.model_copy(update={"status": "cancelled"})
    assert desk.thread("t", by=AGENT) == before


def test_a_reason_that_staff_give_is_not_shown_to_the_customer(desk, orders):
    run_id = request_until(orders.pause(), desk)
    desk.cancel(run_id, "Looks like fraud", by=AGENT)

    run = ended(desk, run_id)
    assert (run.cancel_reason, run.cancelled_by) == ("Looks like fraud", AGENT)
    for seen in (desk.run(run_id, by=CUSTOMER), desk.thread("t", by=CUSTOMER)):
        assert "fraud" not in seen.model_dump_json()


def test_cancelling_a_finished_run_changes_nothing_and_owns_up_to_its_payment(desk):
    proposal = propose(desk)
    asked = desk.thread("t", by=CUSTOMER)
    answer = desk.cancel(asked.run.run_id, by=CUSTOMER)
    assert (answer.status, answer.payment) == ("waiting", "none")
    assert desk.thread("t", by=CUSTOMER) == asked

    desk.approve(proposal.id, by=AGENT)
    paid = desk.thread("t", by=AGENT)
    answer = desk.cancel(paid.run.run_id, by=AGENT)
    assert (answer.status, answer.payment) == ("completed", "handed_to_provider")
    assert desk.thread("t", by=AGENT) == paid

    later = desk.request("t", "4821", by=CUSTOMER)
    assert desk.cancel(later.run.run_id, by=CUSTOMER).payment == "none"


def test_cancelling_an_earlier_run_leaves_the_present_one_alone(desk, orders):
    earlier = desk.request("t", "4821", by=CUSTOMER).run.run_id
    present = request_until(lookup := orders.pause(), desk)

    assert desk.cancel(earlier, by=CUSTOMER).status == "completed"
    lookup.open()
    assert ended(desk, present).status == "waiting"


@pytest.mark.parametrize(
    ("lease_has_run_out", "status"), [(True, "cancelled"), (False, "cancel_requested")]
)
def test_cancelling_a_dead_run_frees_its_thread_at_once(
    desk, open_desk, freeze, postgres, lease_has_run_out, status
):
    meanwhile(open_desk(orders=freeze).request, "t", "4821", None, UNOPENED, by=CUSTOMER)
    assert freeze.frozen.wait(PATIENCE)
    if lease_has_run_out:
        postgres.expire_leases()

    answer = desk.cancel(last_run_id(desk), by=CUSTOMER)

    assert answer.status == status
    assert "resume" in desk.thread("t", by=CUSTOMER).allowed_actions
    assert kinds(go_on(desk, answer)) == ["proposal"]
    assert desk.run(answer.run_id, by=CUSTOMER).status == "cancelled"


def test_a_sweep_ends_a_dead_run_that_was_cancelled_and_does_not_take_it_over(
    desk, open_desk, freeze, postgres
):
    meanwhile(open_desk(orders=freeze).request, "t", "4821", None, UNOPENED, by=CUSTOMER)
    assert freeze.frozen.wait(PATIENCE)
    desk.cancel(last_run_id(desk), by=CUSTOMER)
    postgres.expire_leases()

    assert desk.sweep().taken_over == 0
    thread = desk.thread("t", by=CUSTOMER)
    assert (thread.run.status, thread.messages) == ("cancelled", [])


def test_a_refused_cancel_changes_nothing(desk, provider):
    proposal, check = propose(desk), provider.pause("lookup")
    desk.approve(proposal.id, wait=False, by=AGENT)
    check.wait_until_reached()
    thread = desk.thread("t", by=CUSTOMER)
    run_id = thread.run.run_id
    assert "cancel" not in thread.allowed_actions

    with pytest.raises(Forbidden, match="only staff"):
        desk.cancel(run_id, by=CUSTOMER)
    with pytest.raises(NotFound):
        desk.cancel(run_id, by=STRANGER)
    with pytest.raises(NotFound):
        desk.cancel("no-such-run", by=AGENT)
    with pytest.raises(InvalidInput, match="expected_state_version"):
        desk.cancel(run_id, expected_state_version="latest", by=AGENT)
    with pytest.raises(StateVersionConflict) as conflict:
        desk.cancel(run_id, expected_state_version=thread.state_version - 1, by=AGENT)
    assert conflict.value.current_state_version == thread.state_version

    check.open()
    assert ended(desk, run_id).status == "completed"
    assert provider.paid_minor() == 7900


def test_an_unsettled_payment_from_an_earlier_run_is_owned_up_to(desk, orders, provider):
    provider.script("pending")
    desk.approve(propose(desk).id, by=AGENT)

    run_id = request_until(provider.pause("lookup"), desk)

    assert stop(desk, run_id).payment == "handed_to_provider"


def test_stopping_a_later_turn_voids_an_approval_that_stands(desk, orders, provider, clock):
    proposal = propose(desk)
    orders.down = True
    desk.approve(proposal.id, by=AGENT)
    orders.down = False
    orders.add("5000", 1000)

    assert stop(desk, request_until(orders.pause(), desk, "5000")).payment == "none"

    clock.advance(hours=1)
    desk.sweep()
    assert desk.proposal(proposal.id, by=AGENT).status == "awaiting_approval"
    assert provider.requests == []


def test_going_on_does_not_bring_back_an_automatic_approval(desk, provider, policy):
    write_policy(policy, approval='automatic_limit = { EUR = "100.00" }')
    provider.pause("lookup").open()
    answer = stop(desk, request_until(provider.pause("lookup"), desk))
    assert answer.payment == "none"
    assert "approved" in [entry.kind for entry in desk.entries(by=AGENT)]

    assert go_on(desk, answer).proposal.status == "awaiting_approval"
    assert provider.requests == []
