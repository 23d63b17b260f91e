"""Who owns a thread, who has its conversation, and calls that are sent twice."""

import pytest
from langgraph.checkpoint.memory import InMemorySaver

from refundgraph import Forbidden, InvalidInput, NotFound
from tests.graph.calls import call, request, says
from tests.runs.control import meanwhile, request_until, stop, texts
from tests.shop import AGENT, CUSTOMER, STRANGER, UNOPENED, kinds, propose


def queue(desk):
    return [thread.thread_id for thread in desk.threads(needs_person=True, by=AGENT)]


def test_a_thread_that_staff_began_is_not_taken_by_writing_in_it(desk):
    hosted = desk.build_graph(InMemorySaver())
    desk.say("t", "Note: this one looks like fraud", by=AGENT)
    call(hosted, says("Note: this one looks like fraud"), AGENT)
    made = desk.create_thread(by=AGENT).thread_id
    desk.graph.update_state({"configurable": {"thread_id": made}}, says("Note: ring them"))
    for attempt in [
        lambda: desk.say(made, "hi", by=STRANGER),
        lambda: desk.say("t", "hi", by=STRANGER),
        lambda: desk.request("t", "4821", by=CUSTOMER),
        lambda: desk.say(desk.create_thread(by=AGENT).thread_id, "hi", by=STRANGER),
        lambda: call(desk.graph, None, STRANGER),
        lambda: call(hosted, says("hi"), STRANGER),
    ]:
        with pytest.raises(NotFound):
            attempt()
    assert desk.thread("t", by=AGENT).customer_id is None


def test_staff_name_a_threads_owner(desk):
    thread_id = desk.create_thread(CUSTOMER.id, by=AGENT).thread_id
    assert desk.say(thread_id, "hi", by=CUSTOMER).customer_id == CUSTOMER.id
    with pytest.raises(Forbidden):
        desk.create_thread(CUSTOMER.id, by=STRANGER)


def test_a_hosted_threads_first_checkpoint_is_its_owners_too(desk):
    hosted = desk.build_graph(InMemorySaver())
    call(hosted, request())
    *_, first = hosted.get_state_history({"configurable": {"thread_id": "t"}})
    with pytest.raises(NotFound):
        hosted.invoke(None, first.config, context={"principal": STRANGER})


def test_a_thread_keeps_its_customers_language(desk):
    desk.say("t", "hi", by=CUSTOMER.model_copy(update={"language": "de"}))
    desk.say("t", "hi", by=AGENT.model_copy(update={"language": "fr"}))
    assert desk.say("t", "hi", by=CUSTOMER).language == "de"


def test_while_a_person_has_it_each_message_puts_it_before_staff(desk):
    desk.say("t", "hi", by=CUSTOMER)
    for _ in range(2):
        assert (desk.reply("t", "Sam here.", by=AGENT).with_person, queue(desk)) == (True, [])
        desk.say("t", "A replacement please", by=CUSTOMER)
        assert queue(desk) == ["t"]
    with pytest.raises(Forbidden):
        desk.hand_back("t", by=CUSTOMER)

    thread = desk.hand_back("t", by=AGENT)
    assert (thread.with_person, queue(desk)) == (False, [])
    assert "refund" in [choice.id for choice in thread.messages[-1].choices]


def test_a_hosted_thread_that_needs_a_person_reaches_staff_and_gets_their_reply(desk):
    hosted = desk.build_graph(InMemorySaver())
    own = desk.say("t", "hi", by=STRANGER)
    assert "needs_person" not in call(hosted, says("hi"))
    assert call(hosted, says("I want to talk to a person"))["needs_person"]

    (copy,) = queue(desk)
    thread = desk.reply(copy, "Sam here.", by=AGENT)
    assert (thread.hosted_thread_id, thread.customer_id, queue(desk)) == ("t", CUSTOMER.id, [])
    assert texts(thread)[::2] == ["hi", "I want to talk to a person", "Sam here."]

    call(hosted, says("It broke"))
    assert (queue(desk), "It broke" in texts(desk.thread(copy, by=AGENT))) == ([copy], True)
    desk.hand_back(copy, by=AGENT)
    output = call(hosted, says("hi"))
    assert [message.content for message in output["messages"]].count("Sam here.") == 1
    assert (output["needs_person"], queue(desk), desk.thread("t", by=STRANGER)) == (None, [], own)


def test_a_repeat_under_its_key_adds_nothing_and_other_content_is_refused(desk):
    first = desk.say("t", "hi", by=CUSTOMER, idempotency_key="k")
    assert first.messages[0].idempotency_key == "k"
    assert desk.say("t", "hi", 0, by=CUSTOMER, idempotency_key="k") == first
    for text, by in [("ho", CUSTOMER), ("hi", AGENT)]:
        with pytest.raises(InvalidInput, match="another call"):
            desk.say("t", text, by=by, idempotency_key="k")
    with pytest.raises(NotFound):
        desk.say("t", "ho", by=STRANGER, idempotency_key="k")
    assert desk.thread("t", by=CUSTOMER) == first


def test_a_repeat_that_races_the_first_call_waits_for_its_answer(desk, open_desk, postgres):
    def ask(desk):
        return desk.request("t", "4821", facts=UNOPENED, by=CUSTOMER, idempotency_key="k")

    other = open_desk()
    with postgres.holding_commits("idempotency_keys"):
        calls = [meanwhile(ask, desk), meanwhile(ask, other)]
        postgres.wait_until_blocked(2)
    assert [kinds(each.result()) for each in calls] == [["proposal"]] * 2


def test_a_stopped_turn_can_be_answered_after_staff_have_approved(desk, orders):
    orders.add("1", 1000)
    waiting = propose(desk, "1")
    stop(desk, request_until(orders.pause(), desk))
    desk.approve(waiting.id, by=AGENT)

    thread = desk.thread("t", by=CUSTOMER)
    assert (thread.unanswered, "resume" in thread.allowed_actions) == (True, True)
    thread = desk.resume("t", thread.checkpoint_id, thread.state_version, by=CUSTOMER)
    assert (kinds(thread), thread.unanswered) == (["proposal", "receipt", "proposal"], False)
    assert thread.proposal.order_id == "4821"
