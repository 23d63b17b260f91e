"""The invariants hold under any order of calls, with runs held at every kind of slow step."""

from contextlib import ExitStack, suppress

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from refundgraph import Desk, Forbidden, ProposalClosed, StateVersionConflict, ThreadBusy
from refundgraph.testing import FaultyProvider, Gate, MovableClock, check_invariants
from tests.runs.control import meanwhile
from tests.shop import AGENT, CUSTOMER, LEASE_SECONDS, UNOPENED, Orders, eventually

PLACES = st.sampled_from([None, "order", "lookup", "before_refund", "after_refund"])
PICK = st.integers(0, 5)
MESSAGES = st.sampled_from(["Refund order 4821, it is unopened.", "yes", "Any news?"])


def pick(items, index):
    return items[-1 - index % len(items)]


class Held:
    """Both ports, with at most one call held at a chosen place."""

    def __init__(self, orders, provider):
        self.name, self.key_lifetime = provider.name, provider.key_lifetime
        self.orders, self.provider = orders, provider
        self.place, self.gate = None, Gate()
        self.holding = None
        """The place at which a call is being held."""

    def release(self):
        self.place = self.holding = None
        self.gate.open()

    async def reach(self, place):
        if place == self.place:
            self.gate = gate = Gate()
            self.place, self.holding = None, place
            await gate.pass_through()

    async def get_order(self, order_id):
        await self.reach("order")
        return await self.orders.get_order(order_id)

    async def list_refunds(self, reference):
        await self.reach("lookup")
        return await self.provider.list_refunds(reference)

    async def refund(self, request):
        await self.reach("before_refund")
        try:
            return await self.provider.refund(request)
        finally:
            await self.reach("after_refund")


class Conversation(RuleBasedStateMachine):
    """Nothing moves between two rules, and which rules are on offer never depends on a run."""

    def __init__(self, new_database, policy):
        super().__init__()
        self.stack, self.clock = ExitStack(), MovableClock()
        self.orders, self.provider = Orders(self.clock), FaultyProvider(clock=self.clock)
        self.orders.add("5000", ("Mug", 20, 500))
        self.ports = Held(self.orders, self.provider)
        shop = {"orders": self.ports, "payments": self.ports, "policy": policy, "clock": self.clock}
        url = self.stack.enter_context(new_database())
        self.desk = self.stack.enter_context(
            Desk.open(database_url=url, lease_seconds=LEASE_SECONDS, **shop)
        )
        self.thread_ids, self.cancels = ["t"], []
        self.held = self.held_thread_id = None
        self.may_pay = set()
        """Proposals that were approved since their thread was last told `payment: none`."""
        self.sent = set()

    def thread(self, index=0):
        return self.desk.thread(pick(self.thread_ids, index), by=AGENT)

    def act(self, place, thread_id, call, *arguments, **options):
        """Make the call, and wait until it returns or is held. A held one returns on `release`."""
        if self.held:
            call(*arguments, **options)
            return
        self.ports.place = place
        result = meanwhile(call, *arguments, **options)
        eventually(lambda: result.done() or self.ports.holding)
        self.ports.place = None
        if self.ports.holding:
            self.held, self.held_thread_id = result, thread_id
        else:
            result.result()

    @initialize()
    def begin(self):
        self.desk.request("t", "5000", {"1": 1}, UNOPENED, by=CUSTOMER)

    @rule(index=PICK, text=MESSAGES, place=PLACES)
    def say(self, index, text, place):
        thread_id = pick(self.thread_ids, index)
        with suppress(ThreadBusy):
            self.act(place, thread_id, self.desk.say, thread_id, text, by=CUSTOMER)

    @rule(index=PICK, mugs=st.integers(1, 3), place=PLACES)
    def request(self, index, mugs, place):
        thread_id = pick(self.thread_ids, index)
        request = (thread_id, "5000", {"1": mugs}, UNOPENED)
        with suppress(ThreadBusy):
            self.act(place, thread_id, self.desk.request, *request, by=CUSTOMER)

    def a_proposal(self, index):
        waiting = self.desk.proposals("awaiting_approval", by=AGENT).items
        return pick(waiting or self.desk.proposals(limit=1000, by=AGENT).items, index)

    @rule(index=PICK, place=PLACES, fault=st.sampled_from(["ok", "lose_reply", "lose_request"]))
    def approve(self, index, place, fault):
        proposal = self.a_proposal(index)
        self.provider.script(fault)
        with suppress(ProposalClosed, Forbidden):
            wait = proposal.thread_id != self.held_thread_id
            self.act(place, proposal.thread_id, self.desk.approve, proposal.id, wait=wait, by=AGENT)
            self.may_pay.add(proposal.id)

    @rule(index=PICK)
    def reject(self, index):
        with suppress(ProposalClosed):
            self.desk.reject(self.a_proposal(index).id, by=AGENT)

    @rule(index=PICK)
    def cancel(self, index):
        thread = self.desk.thread(self.held_thread_id or pick(self.thread_ids, index), by=AGENT)
        run = thread.run or self.desk.thread("t", by=AGENT).run
        answer = self.desk.cancel(run.run_id, by=AGENT)
        if self.ports.holding in ("before_refund", "after_refund"):
            assert (answer.status, answer.payment) == ("cancelling", "handed_to_provider")
        elif self.held:
            self.held.result()
            self.release()
        self.cancels.append((run.thread_id, answer))
        if answer.payment == "none":
            self.may_pay -= {p.id for p in self.desk.thread(run.thread_id, by=AGENT).proposals}

    @precondition(lambda self: self.cancels)
    @rule(index=PICK, text=st.none() | MESSAGES, place=PLACES)
    def resume(self, index, text, place):
        thread_id, answer = pick(self.cancels, index)
        before = self.desk.thread(thread_id, by=CUSTOMER)
        start = (thread_id, answer.resume_checkpoint_id, answer.accepted_state_version)
        try:
            self.act(place, thread_id, self.desk.resume, *start, text, by=CUSTOMER)
        except StateVersionConflict:
            assert before.state_version != answer.accepted_state_version
        except ThreadBusy:
            assert "resume" not in before.allowed_actions
        else:
            assert before.state_version == answer.accepted_state_version

    @rule(text=st.none() | MESSAGES, place=PLACES)
    def cancel_and_resume(self, text, place):
        self.cancel(0)
        self.release()
        self.the_invariants_hold()
        self.resume(0, text, place)

    @precondition(lambda self: len(self.thread_ids) < 3)
    @rule(index=PICK, back=PICK)
    def fork(self, index, back):
        source = self.thread(index)
        places = [message.checkpoint_id for message in source.messages] + [source.checkpoint_id]
        fork = self.desk.fork(source.thread_id, pick(places, back), by=CUSTOMER)
        assert (fork.proposals, fork.customer_id) == ([], CUSTOMER.id)
        self.thread_ids.append(fork.thread_id)

    @rule()
    def release(self):
        self.ports.release()
        if self.held:
            self.held.result()
        self.held = self.held_thread_id = None

    @invariant()
    def the_invariants_hold(self):
        check_invariants(self.desk)
        sent = {request.proposal_id for request in self.provider.requests}
        assert sent - self.sent <= self.may_pay
        self.sent = sent

    def teardown(self):
        with self.stack:
            self.release()
            for _ in range(3):
                self.clock.advance(minutes=10)
                assert self.desk.sweep().errors == 0
            runs = [self.desk.thread(thread_id, by=AGENT).run for thread_id in self.thread_ids]
            assert all(run.ended_at for run in runs if run)
            self.the_invariants_hold()
            check_invariants(self.desk, self.provider.refunds)
            assert not self.desk.proposals("approved", by=AGENT).items
            assert not self.desk.proposals("paying", by=AGENT).items


@pytest.mark.timeout(600)
@pytest.mark.parametrize("stories", [2, pytest.param(40, marks=pytest.mark.slow)])
def test_the_invariants_hold_under_any_order_of_calls(server, template, policy, stories):
    run_state_machine_as_test(
        lambda: Conversation(lambda: server.scratch_database(template), policy),
        settings=settings(max_examples=stories, stateful_step_count=25),
    )
