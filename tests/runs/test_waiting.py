"""A proposal that waits survives the conversation around it."""

import pytest
from langgraph.types import Command

from refundgraph import InvalidInput
from tests.runs.control import REQUEST, acting, go_on, on_thread, request_until, stop
from tests.shop import AGENT, CUSTOMER, eventually, kinds, propose


def answer(desk, resume):
    return desk.graph.invoke(Command(resume=resume), on_thread(), **acting(AGENT))


def waiting(out):
    (interrupt,) = out["__interrupt__"]
    return [card["proposal_id"] for card in interrupt.value["open"]]


def test_it_outlasts_a_message_and_an_answer_under_the_old_interrupt_id_counts(desk, provider):
    first = desk.graph.invoke(REQUEST, on_thread(), **acting(CUSTOMER))
    later = desk.graph.invoke({"messages": [("user", "yes")]}, on_thread(), **acting(CUSTOMER))
    (proposal_id,) = waiting(first)
    assert (waiting(later), provider.requests) == ([proposal_id], [])

    old_id = first["__interrupt__"][0].id
    out = answer(desk, {old_id: {"proposal_id": proposal_id, "decision": "approve"}})

    assert (out["messages"][-1]["kind"], "__interrupt__" in out) == ("receipt", False)


def test_two_proposals_share_one_interrupt_and_invalid_answers_are_not_kept(desk, orders, provider):
    orders.add("5000", 1000)
    first, second = propose(desk), propose(desk, "5000")
    for invalid in ("approve", {"proposal_id": first.id, "decision": "maybe"}):
        with pytest.raises(InvalidInput):
            answer(desk, invalid)
    assert waiting(desk.graph.invoke(None, on_thread(), **acting(AGENT))) == [first.id, second.id]

    assert waiting(answer(desk, {"proposal_id": first.id, "decision": "approve"})) == [second.id]
    assert provider.paid_minor() == 7900


def test_it_outlasts_a_cancelled_turn(desk, orders):
    proposal = propose(desk)
    thread = go_on(desk, stop(desk, request_until(orders.pause(), desk, "no-such-order")))

    assert (kinds(thread), thread.run.status) == (["proposal", "declined"], "waiting")
    assert desk.approve(proposal.id, by=AGENT).status == "completed"


@pytest.mark.parametrize(
    ("decision", "recorded", "told"),
    [("approve", "approved", "receipt"), ("reject", "rejected", "status")],
)
def test_a_decision_that_meets_a_running_turn_is_recorded_now_and_acted_on_after(
    desk, orders, provider, decision, recorded, told
):
    proposal = propose(desk)
    request_until(lookup := orders.pause(), desk, "no-such-order")

    answer(desk, {"proposal_id": proposal.id, "decision": decision})
    assert (desk.proposal(proposal.id, by=AGENT).status, provider.requests) == (recorded, [])

    lookup.open()
    eventually(lambda: kinds(desk.thread("t", by=CUSTOMER)) == ["proposal", "declined", told])
